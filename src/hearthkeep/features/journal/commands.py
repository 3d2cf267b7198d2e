from dataclasses import asdict, replace
from typing import Annotated, Any

import typer

from hearthkeep.core.household.household import Member, Role
from hearthkeep.errors import Invalid
from hearthkeep.features.journal.choices import Choices, check_may_decide, choices_for, choose, years_from
from hearthkeep.language.phrasing import counted
from hearthkeep.surface.commands import As, Json, Which, acting_as, opened, report

commands = typer.Typer()
journal = typer.Typer(help="Who may hear a journal, and how long it is kept.", no_args_is_help=True)
commands.add_typer(journal, name="journal")

_FOR_A_CHILD = {"spoken_at_home": "Spoken at home", "nudges": "Care nudges"}
_FOR_AN_ADULT = {"aloud": "Read aloud on a shared speaker"}


@journal.command()
def settings(
    context: typer.Context,
    member: As,
    child: Annotated[str | None, typer.Option("--for", metavar="NAME", help="A child whose guardian you are.")] = None,
    spoken_at_home: Annotated[bool | None, typer.Option(help="The child's words may be in threads and radio.")] = None,
    nudges: Annotated[bool | None, typer.Option(help="What the child says may prompt a care nudge.")] = None,
    aloud: Annotated[bool | None, typer.Option(help="A shared speaker may read your private entries.")] = None,
    keep: Annotated[str | None, typer.Option(metavar="YEARS", help="1, 2, 5, 10 or always.")] = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Show or change what is chosen for your journal, or for your child's."""
    switches = {"spoken_at_home": spoken_at_home, "nudges": nudges, "aloud": aloud}
    changes: dict[str, Any] = {name: on for name, on in switches.items() if on is not None}
    with opened(context) as home:
        caller = acting_as(home, member, household)
        author = caller.household.member(child or member)
        check_may_decide(caller, author)
        if changes.keys() - _switches_of(author):
            raise Invalid("--aloud is for your own journal. --spoken-at-home and --nudges need --for and a child.")
        if keep is not None:
            changes["kept_years"] = years_from(keep)
        with home.database.write(caller.household.id) as tx:
            chosen = replace(choices_for(author, tx), **changes)
            if changes:
                choose(caller, author, chosen, tx)
    report({"person": author.name, **asdict(chosen)}, _described(author, chosen), as_json)


def _switches_of(author: Member) -> dict[str, str]:
    return _FOR_A_CHILD if author.role is Role.CHILD else _FOR_AN_ADULT


def _described(author: Member, chosen: Choices) -> str:
    kept = f"for {counted(chosen.kept_years, 'year', 'years')}" if chosen.kept_years else "until deleted"
    lines = [f"{label}: {'yes' if getattr(chosen, name) else 'no'}" for name, label in _switches_of(author).items()]
    return "\n".join([f"{author.name}'s entries are kept {kept}.", *lines])
