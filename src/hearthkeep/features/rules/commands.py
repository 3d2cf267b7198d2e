from typing import Annotated

import typer

from hearthkeep.surface.commands import As, Json, Which, Yes, acting_as, ask_first, opened, report_reply
from hearthkeep.surface.dispatch import call_tool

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
        if reply.status == "confirm" and (yes or not as_json):
            if not yes:
                ask_first(reply.speech, "save it", "Nothing was saved.")
            reply = call_tool(
                home, connection, "set_rule", {"text": text, "confirmation": reply.fields["confirmation"]}
            )
    report_reply(reply, as_json, failing=["unclear"])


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
    report_reply(reply, as_json, failing=["no_record"])
