"""Questions that ask for a list and not for a fact: what is on, what somebody said, what is left to do."""

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.diary import entries
from hearthkeep.core.search.people import Person, speaking
from hearthkeep.core.search.timing import period_asked, timing
from hearthkeep.core.search.view import Mask, View, best_of
from hearthkeep.language.questions import Question
from hearthkeep.store.transaction import Transaction

_MOST = 500


def listing(
    caller: Caller, view: View, question: Question, people: list[Person], eligible: Mask, tx: Transaction
) -> list[Record]:
    """Empty for any other question."""

    def latest(among: Mask) -> list[Record]:
        return visible_by_id(caller, view.ids(best_of(view["said_at"], among, _MOST)), tx)

    now = tx.now.astimezone(caller.household.zone)
    among = eligible & view["at_home"] & ~view["replaced"] & ~view["closed"]
    if question.asks_what_is_to_do and (to_do := latest(among & view.follow_ups_of(speaking(caller)))):
        return to_do
    if question.asks_for_entries:
        authors = [key for person in people for key in person.keys] or [speaking(caller)]
        theirs = among & view["entry"] & (True if question.teller and not people else view.spoken_by(authors))
        period = period_asked(question, now)
        if told := latest(theirs & view.said_during(period) if period else theirs):
            return told
    if not question.has_no_subject_matter:
        return []
    if (period := period_asked(question, now)) is None:
        return latest(among) if question.teller and not people else []
    if not question.only_of_oneself:
        among &= view.might_concern(people)
    if not question.is_past:
        return [entry.record for entry in entries(caller, view, among, period, tx)]
    if not question.asks_what_was_said:
        # That Milo's allergy was mentioned yesterday is not what he did yesterday.
        among &= view["entry"] | (view["note"] & (view.falling_in(period, ()) | (not people)))
    return latest(among & timing(view, question, now).within)
