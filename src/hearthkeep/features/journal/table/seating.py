"""Who is at a table, and whose turn it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member, Standing
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.family.tables import family_tables, table_seats, table_stories
from hearthkeep.store.transaction import Transaction

# After this long in silence, the people who were named may well have left.
_LAPSES_AFTER = timedelta(minutes=45)


@dataclass(frozen=True)
class Seat:
    """Where nobody was named, everyone at home has a seat, and is `present` only once they have spoken."""

    member: Member
    turns: int = 0
    present: bool = True


@dataclass(frozen=True)
class Table:
    id: str
    connection_id: str
    story_id: str | None
    first_question: int
    seats: tuple[Seat, ...]

    @property
    def round(self) -> int:
        return min(seat.turns for seat in self.seats)

    @property
    def next_speaker(self) -> Member:
        return min(self.seats, key=lambda seat: seat.turns).member

    @property
    def members(self) -> list[Member]:
        return [seat.member for seat in self.seats]

    @property
    def present(self) -> list[Member]:
        return [seat.member for seat in self.seats if seat.present]

    def after_turn_of(self, member: Member, *, spoke: bool) -> "Table":
        """Speaking early uses up one's turn in this round. Speaking again costs nobody theirs."""
        taken = self.round + 1
        seats = (Seat(member, taken, s.present or spoke) if s.member == member else s for s in self.seats)
        return replace(self, seats=tuple(seats))

    def joined_by(self, members: Sequence[Member]) -> "Table":
        seats = [replace(seat, present=seat.present or seat.member in members) for seat in self.seats]
        return replace(self, seats=(*seats, *(Seat(m, self.round) for m in members if m not in self.members)))


def open_table(caller: Caller, table_id: str | None, tx: Transaction) -> Table | None:
    """With no id, the latest on this connection. Elsewhere, a table exists only for those who sit at it."""
    household, here = caller.household, caller.connection.id
    which = {"id": table_id} if table_id else {"connection_id": here}
    found = select(family_tables).filter_by(household_id=household.id, **which).where(family_tables.c.ends_at > tx.now)
    if (row := tx.execute(found.order_by(family_tables.c.ends_at.desc())).first()) is None:
        return None
    seated = tx.execute(select(table_seats).filter_by(table_id=row.id).order_by(table_seats.c.place))
    seats = [Seat(household.by_id[seat.member_id], seat.turns, seat.present) for seat in seated]
    remaining = tuple(seat for seat in seats if seat.member.standing is Standing.HERE)
    story_id = tx.execute(select(table_stories.c.story_id).filter_by(table_id=row.id)).scalar()
    table = Table(row.id, row.connection_id, story_id, row.first_question, remaining)
    return table if remaining and (row.connection_id == here or caller.member in table.members) else None


def keep_table(household_id: str, table: Table, tx: Transaction) -> None:
    clear_table(household_id, table, tx)
    kept = {name: value for name, value in vars(table).items() if name in family_tables.c}
    tx.execute(insert(family_tables).values(household_id=household_id, ends_at=tx.now + _LAPSES_AFTER, **kept))
    seats = [
        {"member_id": seat.member.id, "place": place, "turns": seat.turns, "present": seat.present}
        for place, seat in enumerate(table.seats)
    ]
    tx.execute(insert(table_seats).values(household_id=household_id, table_id=table.id), seats)
    # The story may have been erased since it was chosen.
    if story_id := tx.execute(select(records.c.id).filter_by(id=table.story_id)).scalar():
        tx.execute(insert(table_stories).values(household_id=household_id, table_id=table.id, story_id=story_id))


def clear_table(household_id: str, table: Table, tx: Transaction) -> None:
    """And any that have lapsed."""
    over = (family_tables.c.id == table.id) | (family_tables.c.ends_at <= tx.now)
    tx.execute(delete(family_tables).filter_by(household_id=household_id).where(over))
