"""A message that quotes records. It holds their ids, and their words are read only as it is sent."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.notices import Notice, notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reading import stored_by_id, visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import notice_quotes
from hearthkeep.language.phrasing import quotation
from hearthkeep.store.transaction import Transaction

_QUOTED_WORDS = 30


def remind(household: Household, member: Member, sentence: str, quoting: Sequence[Record], tx: Transaction) -> None:
    """It goes to their channels alone, and not to their console or their brief."""
    notice = notify(household.id, member, sentence, tx, only_by_message=True)
    for record in stored_by_id(household.id, (record.id for record in quoting), tx):
        tx.execute(insert(notice_quotes).values(household_id=household.id, notice_id=notice.id, record_id=record.id))


def words_of_notice(notice: Notice, tx: Transaction) -> str:
    """Without whatever has been erased, set aside, or hidden from its member, since."""
    record_ids = tx.execute(select(notice_quotes.c.record_id).filter_by(notice_id=notice.id)).scalars().all()
    if not record_ids:
        return notice.sentence
    household = load_household(notice.household_id, tx)
    reader = at_this_machine(household, household.by_id[notice.member_id], "a message")
    quoted = sorted(visible_by_id(reader, record_ids, tx), key=lambda record: record.number)
    return "\n".join(
        [notice.sentence, *(quotation(record.text, _QUOTED_WORDS) for record in quoted if not record.quarantined_at)]
    )
