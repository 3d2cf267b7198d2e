"""Questions that name a time or a teller: "what is on tomorrow?", "what did Raj say last week?"."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from hearthkeep.core.search.days import ONE_OCCASION, days_of
from hearthkeep.core.search.people import Person
from hearthkeep.core.search.view import Mask, View
from hearthkeep.language import vocabulary as v
from hearthkeep.language.questions import Question
from hearthkeep.language.times import Period, Repeats
from hearthkeep.language.words import term

# "What is coming up?" looks this far.
SOON = timedelta(days=14)


@dataclass(frozen=True)
class Timing:
    """`within` are the records that belong to the time asked about, and `elsewhen` the notes on another."""

    within: Mask
    elsewhen: Mask


def timing(view: View, question: Question, now: datetime) -> Timing:
    nothing = np.zeros(view.size, np.bool_)
    if (period := period_asked(question, now)) is None:
        return Timing(nothing, nothing)
    one_occasion = view.having([ONE_OCCASION])
    if question.asks_what_was_said and question.is_past:
        within = view.said_during(period) | view.falling_in(period, ())
    elif question.is_past:
        within = view.falling_in(period, (Repeats.YEARLY,)) | (view.said_during(period) & ~one_occasion)
    else:
        within = view.falling_in(period)
    # "Milo has fencing on Tuesday" may mean every Tuesday, so it still answers a question about Tuesday.
    named = {question.reading.words[i].text for i in question.time_words}.intersection([*v.WEEKDAYS, *v.MONTHS])
    elsewhen = one_occasion & ~within & ~view.having(map(term, named))
    return Timing(within, nothing if question.seeks_advice else elsewhen)


def period_asked(question: Question, now: datetime) -> Period | None:
    if question.time:
        days = list(days_of(question.time.period))
        whole = Period.of_days(days[0], now.tzinfo, len(days))
        return Period(whole.start, max(whole.end, question.time.period.end))
    return Period(now, now + SOON) if question.asks_what_is_ahead else None


def told_by(view: View, teller: Person) -> Mask:
    """What they said, and what someone reports them as saying."""
    reported = view.having(map(term, teller.words)) & view.having(map(term, v.REPORTING))
    return view.spoken_by(teller.keys) | reported
