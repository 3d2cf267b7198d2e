from typing import Annotated

import typer

from hearthkeep.core.household.care import assume_speaker, link_carer, name_proxy, stop_assuming, unlink_carer
from hearthkeep.core.household.connections import find_connection
from hearthkeep.core.household.household import Household, Member, Room
from hearthkeep.errors import Invalid
from hearthkeep.features.care.days.calls import choose_confidant, confidant_of
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.relations import room_warning
from hearthkeep.features.care.topics.commands import For, topic_commands
from hearthkeep.language.phrasing import listed
from hearthkeep.language.words import fold
from hearthkeep.surface.commands import Json, Which, changing, notice, report

commands = typer.Typer()
care = typer.Typer(help="Look after someone: carers, a proxy, their room and hard topics.", no_args_is_help=True)
commands.add_typer(care, name="care")
care.add_typer(topic_commands, name="topic")

End = Annotated[bool, typer.Option("--end", help="End this arrangement.")]
Carer = Annotated[str, typer.Argument(metavar="CARER")]


@care.command()
def link(context: typer.Context, carer: Carer, person: For, household: Which = None, as_json: Json = False) -> None:
    """Make a member one of a person's carers. Carers are alerted in the order in which they were linked."""
    with changing(context, household) as (ours, tx):
        ours = link_carer(ours, ours.member(carer), ours.member(person), tx, by=None)
        confidant = confidant_of(Care(ours, ours.member(person), tx))
    if confidant is None:
        notice(f"Nobody would be told if {person} spoke of being hurt. Choose a carer with `hearthkeep care confide`.")
    _report_care(ours, ours.member(person), as_json)


@care.command()
def unlink(context: typer.Context, carer: Carer, person: For, household: Which = None, as_json: Json = False) -> None:
    """End a member's time as a person's carer."""
    with changing(context, household) as (ours, tx):
        ours = unlink_carer(ours, ours.member(carer), ours.member(person), tx, by=None)
    _report_care(ours, ours.member(person), as_json)


@care.command()
def proxy(
    context: typer.Context,
    person: For,
    carer: Annotated[str | None, typer.Argument(metavar="CARER")] = None,
    end: End = False,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Record which carer acts for a person who cannot manage an account."""
    if end == (carer is not None):
        raise Invalid("Either name the carer who acts for them, or give --end.")
    with changing(context, household) as (ours, tx):
        ours = name_proxy(ours, None if carer is None else ours.member(carer), ours.member(person), tx, by=None)
    _report_care(ours, ours.member(person), as_json)


@care.command()
def room(
    context: typer.Context,
    label: Annotated[str, typer.Argument(metavar="CONNECTION", help="A shared connection's label or id.")],
    person: For,
    device: Annotated[str | None, typer.Option(metavar="NAME", help="Only this device, as its host names it.")] = None,
    end: End = False,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Have the speaker in a person's room assume that it is them."""
    with changing(context, household) as (ours, tx):
        connection, theirs, warning = find_connection(ours.id, label, tx), ours.member(person), None
        if not end:
            warning = room_warning(ours, connection, assume_speaker(ours, connection, device, theirs, tx, by=None), tx)
        elif (named := Room(connection.id, fold(device or ""), theirs.id)) in ours.rooms:
            stop_assuming(ours, named, tx, by=None)
        else:
            raise Invalid(f"That speaker is not taken to be {theirs.name}. If it is one device, give --device.")
    if warning:
        notice(warning)
    result = {"person": theirs.name, "connection": connection.label, "device": device, "warning": warning}
    report(result, f"{connection.label} {'no longer' if end else 'now'} assumes that it is {theirs.name}.", as_json)


@care.command()
def confide(context: typer.Context, carer: Carer, person: For, household: Which = None, as_json: Json = False) -> None:
    """Choose the one carer who is told if the person says that someone is hurting them."""
    with changing(context, household) as (ours, tx):
        chosen, whose = ours.member(carer), ours.member(person)
        choose_confidant(Care(ours, whose, tx), chosen, by=None)
    words = f"If {whose.name} speaks of being hurt, only {chosen.name} is told."
    report({"person": whose.name, "confidant": chosen.name}, words, as_json)


def _report_care(household: Household, person: Member, as_json: bool) -> None:
    carers = [carer.name for carer in household.carers_of(person)]
    proxy = household.by_id[person.proxy_id].name if person.proxy_id else None
    words = f"{person.name} is cared for by {listed(carers)}." if carers else f"{person.name} has no carers."
    acting = f" {proxy} acts for {person.name}." if proxy else ""
    report({"person": person.name, "carers": carers, "proxy": proxy}, words + acting, as_json)
