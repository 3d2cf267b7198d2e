"""The routes that a device uses."""

from dataclasses import replace
from datetime import timedelta
from typing import Annotated, Any

from pydantic import Field, ValidationError
from sqlalchemy import insert, select

from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.disputes import open_disputes
from hearthkeep.errors import Invalid
from hearthkeep.features.offline.feed import BEGINNING, arrears_of, catch_up, stretch_after
from hearthkeep.features.offline.shapes import Changes, HouseholdCopy, RecordCopy, Told
from hearthkeep.features.offline.tables import handed_in
from hearthkeep.surface.api import ApiCall, Endpoint
from hearthkeep.surface.arguments import Label, Parameters
from hearthkeep.surface.dispatch import Turn, run_tool
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

SNAPSHOT, CHANGES, TOLD = "/api/device/snapshot", "/api/device/changes", "/api/device/told"
START_AGAIN = "start_again"


class Snapshot(Parameters):
    limit: Annotated[int, Field(ge=1, le=1000)] = 500
    """The most records and tombstones in one reply."""


class Following(Snapshot):
    cursor: Label
    """From the last reply that the device has stored."""


def device_snapshot(call: ApiCall) -> Reply | Write:
    """All that a device of this connection may hold. While `more` is true, fetch the changes after `cursor`."""
    return _from(call, BEGINNING, Snapshot.read(call.given).limit)


def device_changes(call: ApiCall) -> Reply | Write:
    """What to hold and what to erase since a cursor. After a restore it may be unknown: then erase the copy, and take
    a snapshot."""
    args = Following.read(call.given)
    return _from(call, args.cursor, args.limit)


def _from(call: Call, cursor: str, limit: int) -> Reply | Write:
    if (arrears := arrears_of(call.caller, call.tx)) is None:
        return _changes(call, cursor, limit)

    def once_caught_up(call: Call) -> Reply:
        catch_up(call.caller, arrears, call.tx)
        return _changes(call, cursor, limit)

    return once_caught_up


def _changes(call: Call, cursor: str, limit: int) -> Reply:
    caller, tx = call.caller, call.tx
    if (stretch := stretch_after(caller, cursor, limit, tx)) is None:
        return Reply(START_AGAIN, "That cursor is not known here. Erase the copy, and take a snapshot.")
    note_in_audit(caller, Action.READ, [record.id for record in stretch.held], tx)
    changes = Changes(
        household=HouseholdCopy.of(caller),
        records=tuple(RecordCopy.of(record, caller.household) for record in stretch.held),
        tombstones=() if cursor == BEGINNING else tuple(stretch.gone),
        disputes=tuple((each.newer.id, each.older.id) for each in open_disputes(caller, tx)),
        cursor=stretch.cursor,
        more=stretch.more,
    )
    return Reply("ok", "", **changes.model_dump(mode="json"))


def device_told(call: ApiCall) -> Reply:
    """Remember something once, however often it is sent, even if it was forgotten in between."""
    told, remember = _read(call.body), call.home.tools["remember"]
    household = call.caller.household
    key = {"household_id": household.id, "key": household.fingerprint(call.caller.connection.member_id, told.key)}

    def remember_once(call: Call, args: Any) -> Reply | Write:
        again = Reply("already_known", "I was told that before.")
        if call.tx.execute(select(handed_in).filter_by(**key)).first():
            return again
        save = remember.run(call, args)

        def save_once(call: Call) -> Reply:
            if call.tx.execute(select(handed_in).filter_by(**key)).first():
                return again
            call.tx.execute(insert(handed_in).values(key))
            return save if isinstance(save, Reply) else save(call)

        return save_once

    tool, arguments = remember.doing(remember_once), told.arguments
    if told.said_at:
        # Nobody is there now to hear a script, and that they spoke then does not show that they are up and well now.
        tool = replace(tool, words=None, automatic=True)
        arguments = arguments | {"said_at": min(told.said_at, call.tx.now).isoformat()}
        if told.expires_at:
            arguments["expires"] = max(told.expires_at, call.tx.now + timedelta(seconds=1)).isoformat()
    return run_tool(call.home, call.caller.connection, tool, arguments, Turn(told.speaker, told.device, told.heard))


def _read(body: object) -> Told:
    try:
        return Told.model_validate(body)
    except ValidationError as problems:
        name = next(iter(problems.errors()[0]["loc"]), "body")
        raise Invalid(f"The {name} is missing or malformed. Send a key and the arguments of remember.") from None


ENDPOINTS = [
    Endpoint("GET", SNAPSHOT, device_snapshot, "memory", takes=Snapshot, gives=Changes),
    Endpoint("GET", CHANGES, device_changes, "memory", takes=Following, gives=Changes, codes={START_AGAIN: 410}),
    Endpoint("POST", TOLD, device_told, "memory", takes=Told),
]
