"""What matters now: a pure score over the speaker, the device, the time of day and the date."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

import numpy as np

from hearthkeep.core.search.index import Floats
from hearthkeep.core.search.people import Person
from hearthkeep.core.search.view import Mask, View
from hearthkeep.language.vocabulary import HEALTH, MONTHS, WEEKDAYS
from hearthkeep.language.words import split_words, term, terms

WORTH_SAYING = 1.0

_PARTS_OF_DAY = {
    range(5, 12): ("morning", "breakfast"),
    range(12, 17): ("afternoon", "lunch", "noon"),
    range(17, 24): ("evening", "night", "tonight", "dinner", "bedtime"),
}
_DEVICE_WORDS = frozenset(map(term, ("speaker", "echo", "display", "room", "device", "phone", "tablet")))
_DAY = timedelta(days=1).total_seconds()


@dataclass(frozen=True)
class Moment:
    now: datetime
    speaker: Person | None
    device: str | None


def salience(view: View, moment: Moment) -> Floats:
    now, today = moment.now, moment.now.date()
    part = next((words for hours, words in _PARTS_OF_DAY.items() if now.hour in hours), ())
    room = [each for each in terms(split_words(moment.device or "")) if each not in _DEVICE_WORDS]
    theirs = view.might_concern([moment.speaker]) if moment.speaker else np.zeros(view.size, np.bool_)
    days_old = np.maximum(now.timestamp() - view["said_at"], 0) / _DAY
    # A date or a weekday that was mentioned long ago is ever less likely to be this one.
    still_likely = 0.6 + 0.4 * np.exp2(-days_old / 30)
    # By the evening, what is on tomorrow matters as much as what was on today.
    evening = now.hour >= 17
    score = (
        (2.0 if evening else 3.0) * still_likely * _falls_on(view, today, now)
        + (2.0 if evening else 1.0) * still_likely * _falls_on(view, today + timedelta(days=1), now)
        + 1.0 * view.having(map(term, part))
        + 0.8 * view.having(room)
        + 0.8 * view.having(map(term, HEALTH))
        + 0.4 * theirs
        + 1.2 * np.exp2(-days_old / 3)
    )
    # Nobody asked, so only what the household told on purpose is brought up: no outside text, no chatter.
    weighed: Floats = score * view["at_home"] * np.where(view["note"], 1, 0.25)
    return weighed


def _falls_on(view: View, day: date, now: datetime) -> Mask:
    def said_on(other: date) -> Mask:
        start, end = (datetime.combine(other + timedelta(days=n), time(), now.tzinfo) for n in (0, 1))
        said: Mask = (view["said_at"] >= start.timestamp()) & (view["said_at"] < end.timestamp())
        return said

    return (
        view.having([term(WEEKDAYS[day.weekday()])])
        | view.having_phrase([(term(MONTHS[day.month - 1]), str(day.day))])
        | (view.having(map(term, ("today", "tonight"))) & said_on(day))
        | (view.having([term("tomorrow")]) & said_on(day - timedelta(days=1)))
    )
