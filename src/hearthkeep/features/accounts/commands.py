import sys
from typing import Annotated, Any

import typer

from hearthkeep.core.household.connections import (
    Connection,
    create_connection,
    find_connection,
    live_connections,
    revoke,
)
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.household.particulars import read_birthday
from hearthkeep.core.household.pins import hash_pin, set_pin
from hearthkeep.core.household.roster import add_member, add_nickname, count_households, create_household
from hearthkeep.errors import Invalid
from hearthkeep.features.accounts.households import households
from hearthkeep.features.accounts.invitations import issue_invitation
from hearthkeep.settings import DEFAULT_PORT
from hearthkeep.surface.commands import Json, Which, changing, chosen_household, local_timezone, opened, report

commands = typer.Typer()
members = typer.Typer(help="Add and list members, and set their PINs, nicknames and links.", no_args_is_help=True)
commands.add_typer(members, name="member")
commands.add_typer(households, name="household")

Name = Annotated[str, typer.Argument(metavar="NAME")]
PinStdin = Annotated[bool, typer.Option("--pin-stdin", help="Read a PIN of 4 to 12 digits from standard input.")]


@commands.command()
def init(
    context: typer.Context,
    name: Name,
    timezone: Annotated[str | None, typer.Option(help="Like America/Chicago. Default: this machine's.")] = None,
    country: Annotated[str | None, typer.Option(help="Two letters. Default: the time zone's.")] = None,
    currency: Annotated[str, typer.Option(help="Three letters.")] = "USD",
    as_json: Json = False,
) -> None:
    """Create a household."""
    with opened(context) as home, home.database.write(None) as tx:
        made = create_household(name, timezone or local_timezone(), country, currency, tx)
        is_alone = count_households(tx) == 1
    result = {
        "household": made.name,
        "timezone": made.zone.key,
        "country": made.country,
        "currency": made.currency,
    }
    several = "" if is_alone else " There are several households here, so commands need --household, and stdio too."
    report(result, f"Created {made.name}, in {made.zone.key}.{several} Next: hearthkeep member add NAME", as_json)


@members.command("add")
def add(
    context: typer.Context,
    name: Name,
    role: Annotated[Role, typer.Option(case_sensitive=False)] = Role.ADULT,
    admin: Annotated[bool, typer.Option("--admin", help="May manage members and connections.")] = False,
    born: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD")] = None,
    guardian: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A guardian who consents to adding this child.")
    ] = None,
    nickname: Annotated[list[str] | None, typer.Option(metavar="NAME", help="What else they are called.")] = None,
    pin_stdin: PinStdin = False,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Add a member."""
    birthday = read_birthday(born) if born else None
    pin = hash_pin(_read_pin()) if pin_stdin else None
    with changing(context, household) as (ours, tx):
        member = add_member(ours.id, name, tx, role=role, is_admin=admin, born=birthday, guardians=guardian or ())
        for each in nickname or ():
            member = add_nickname(ours.id, member, each, tx)
        if pin:
            set_pin(ours.id, member, pin, tx)
    report(_member(member, ours), f"Added {member.name}.", as_json)


@members.command("list")
def list_members(context: typer.Context, household: Which = None, as_json: Json = False) -> None:
    """List the members."""
    with opened(context) as home:
        ours = chosen_household(home, household)
    lines = [f"{member.name} ({member.role}{', administrator' * member.is_admin})" for member in ours.members]
    result = {"members": [_member(member, ours) for member in ours.members]}
    report(result, "\n".join(lines) or "No members yet. Add one with: hearthkeep member add NAME", as_json)


@members.command("pin")
def change_pin(context: typer.Context, name: Name, household: Which = None, as_json: Json = False) -> None:
    """Set a member's PIN, read from standard input. This also lifts a lock-out."""
    with opened(context) as home:
        ours = chosen_household(home, household)
        member, pin = ours.member(name), hash_pin(_read_pin())
        with home.database.write(ours.id) as tx:
            set_pin(ours.id, member, pin, tx)
    report(_member(member, ours), f"{member.name} has a new PIN.", as_json)


@members.command("link")
def make_link(context: typer.Context, name: Name, household: Which = None, as_json: Json = False) -> None:
    """Print a one-time link at which a member chooses a password for the console."""
    with opened(context) as home:
        ours = chosen_household(home, household)
        with home.database.write(ours.id) as tx:
            invitation = issue_invitation(ours, ours.member(name), tx)
    link = (home.settings.public_url or f"http://127.0.0.1:{DEFAULT_PORT}") + invitation.path
    report({"link": link}, f"{invitation.member.name} chooses a password here. It works once.\n\n  {link}", as_json)


@members.command("nickname")
def give_nickname(
    context: typer.Context, name: Name, nickname: str, household: Which = None, as_json: Json = False
) -> None:
    """Give a member another name that the household uses, such as Mum."""
    with changing(context, household) as (ours, tx):
        member = add_nickname(ours.id, ours.member(name), nickname, tx)
    report(_member(member, ours), f"{member.nicknames[-1]} now means {member.name}.", as_json)


@commands.command()
def connect(
    context: typer.Context,
    label: str,
    member: Annotated[str | None, typer.Option(metavar="NAME", help="Whose own assistant this is.")] = None,
    shared: Annotated[bool, typer.Option("--shared", help="A speaker that anyone at home may use.")] = False,
    voice_id: Annotated[bool, typer.Option("--voice-id", help="Trust it to name the voice that it hears.")] = False,
    toolsets: Annotated[str, typer.Option(metavar="a,b|all")] = "memory",
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Create a connection for an assistant, and print its token."""
    if shared == (member is not None):
        raise Invalid("Say whose connection this is: either --member NAME or --shared.")
    with opened(context) as home:
        ours = chosen_household(home, household)
        owner = None if member is None else ours.member(member)
        with home.database.write(ours.id) as tx:
            made, token = create_connection(ours, label, owner, tx, voice_id=voice_id, toolsets=home.toolsets(toolsets))
    words = f"{made.label} connects to /mcp with this header. It is shown only once.\n\nAuthorization: Bearer {token}"
    report({"token": token, **_connection(made, ours)}, words, as_json)


@commands.command("connections")
def list_connections(context: typer.Context, household: Which = None, as_json: Json = False) -> None:
    """List the connections that have not been revoked."""
    with opened(context) as home:
        ours = chosen_household(home, household)
        with home.database.read() as tx:
            found = [_connection(each, ours) for each in live_connections(ours.id, tx)]
    lines = [
        f"{c['label']} ({c['member'] or 'shared'}), last used {c['last_used_at'] or 'never'}, id {c['id']}"
        for c in found
    ]
    report(
        {"connections": found},
        "\n".join(lines) or "No connections yet. See: hearthkeep connect --help",
        as_json,
    )


@commands.command("revoke")
def revoke_connection(context: typer.Context, label: str, household: Which = None, as_json: Json = False) -> None:
    """End a connection, given by its label or id. Its token stops working at once."""
    with changing(context, household) as (ours, tx):
        connection = find_connection(ours.id, label, tx)
        revoke(ours.id, [connection.id], tx)
    report({"revoked": connection.id}, f"Revoked {connection.label}.", as_json)


def _read_pin() -> str:
    return str(typer.prompt("PIN", hide_input=True)) if sys.stdin.isatty() else sys.stdin.readline().strip()


def _member(member: Member, household: Household) -> dict[str, Any]:
    return {
        "name": member.name,
        "role": member.role.value,
        "admin": member.is_admin,
        "born": member.born and member.born.isoformat(),
        "nicknames": list(member.nicknames),
        "guardians": sorted(household.by_id[each].name for each in member.guardian_ids),
    }


def _connection(connection: Connection, household: Household) -> dict[str, Any]:
    used = connection.last_used_at
    return {
        "id": connection.id,
        "label": connection.label,
        "member": connection.member_id and household.by_id[connection.member_id].name,
        "voice_id": connection.voice_id,
        "toolsets": sorted(connection.toolsets),
        "last_used_at": used and household.written(used),
    }
