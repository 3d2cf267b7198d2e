from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from hearthkeep.core.household.care import link_carer, unlink_carer
from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.roster import load_household
from hearthkeep.language.phrasing import listed
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.commands import Json, Which, chosen_household, opened, report

commands = typer.Typer()
care = typer.Typer(help="Look after someone: carers, a proxy, their room and hard topics.", no_args_is_help=True)
commands.add_typer(care, name="care")

Carer = Annotated[str, typer.Argument(metavar="CARER")]
For = Annotated[str, typer.Option("--for", metavar="NAME", help="The person who is cared for.")]


@care.command()
def link(context: typer.Context, carer: Carer, person: For, household: Which = None, as_json: Json = False) -> None:
    """Make a member one of a person's carers. Carers are alerted in the order in which they were linked."""
    with _changing(context, household) as (ours, tx):
        ours = link_carer(ours, ours.member(carer), ours.member(person), tx, by=None)
    _report_care(ours, ours.member(person), as_json)


@care.command()
def unlink(context: typer.Context, carer: Carer, person: For, household: Which = None, as_json: Json = False) -> None:
    """End a member's time as a person's carer."""
    with _changing(context, household) as (ours, tx):
        ours = unlink_carer(ours, ours.member(carer), ours.member(person), tx, by=None)
    _report_care(ours, ours.member(person), as_json)


@contextmanager
def _changing(context: typer.Context, household: str | None) -> Iterator[tuple[Household, Transaction]]:
    with opened(context) as home:
        ours = chosen_household(home, household).id
        with home.database.write(ours) as tx:
            yield load_household(ours, tx), tx


def _report_care(household: Household, person: Member, as_json: bool) -> None:
    carers = [carer.name for carer in household.carers_of(person)]
    proxy = household.by_id[person.proxy_id].name if person.proxy_id else None
    words = f"{person.name} is cared for by {listed(carers)}." if carers else f"{person.name} has no carers."
    acting = f" {proxy} acts for {person.name}." if proxy else ""
    report({"person": person.name, "carers": carers, "proxy": proxy}, words + acting, as_json)
