import sys
from typing import Annotated

import typer

from hearthkeep.errors import Invalid, Refusal
from hearthkeep.surface.commands import As, Json, Which, Yes, acting_as, notice, opened, report_reply
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.reply import Reply

commands = typer.Typer()
rule_commands = typer.Typer(help="House rules.", no_args_is_help=True)
commands.add_typer(rule_commands, name="rule")


@rule_commands.command()
def add(
    context: typer.Context, text: str, member: As, yes: Yes = False, household: Which = None, as_json: Json = False
) -> None:
    """Set a rule, such as "no music after 9:30 on school nights"."""
    with opened(context) as home:
        connection = acting_as(home, member, household).connection
        reply = call_tool(home, connection, "set_rule", {"text": text})
        if reply.status == "confirm" and (yes or (not as_json and _agrees(reply))):
            reply = call_tool(
                home, connection, "set_rule", {"text": text, "confirmation": reply.fields["confirmation"]}
            )
    _report(reply, as_json)


@rule_commands.command("list")
def list_all(context: typer.Context, member: As, household: Which = None, as_json: Json = False) -> None:
    """List the rules, as they were said and as they were understood."""
    with opened(context) as home:
        reply = call_tool(home, acting_as(home, member, household).connection, "list_rules", {})
    if as_json or not reply.fields.get("rules"):
        return report_reply(reply, as_json)
    for rule in reply.fields["rules"]:
        lifted = f" Lifted until {rule['exception_until']}." if rule["exception_until"] else ""
        print(f"{rule['id']}  {' '.join(rule['text'].split())}\n    {rule['understood']}{lifted}")
    return None


@rule_commands.command()
def remove(
    context: typer.Context,
    rule_id: Annotated[str, typer.Argument(metavar="RULE_ID", help="From rule list.")],
    member: As,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Remove a rule for good."""
    with opened(context) as home:
        reply = call_tool(home, acting_as(home, member, household).connection, "remove_rule", {"rule_id": rule_id})
    _report(reply, as_json)


def _agrees(read_back: Reply) -> bool:
    notice(f"{read_back.speech}\nType yes to save it:")
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Invalid("Nothing was saved. To go ahead without being asked, add --yes.")
    return True


def _report(reply: Reply, as_json: bool) -> None:
    """A script must be able to tell that nothing was changed."""
    failed = reply.status in ("unclear", "no_record")
    if as_json or not failed:
        report_reply(reply, as_json)
    if failed:
        raise Refusal(reply.speech)
