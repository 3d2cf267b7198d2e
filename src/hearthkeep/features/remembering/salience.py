"""What matters now: a pure score over the speaker, the device, the time of day and the date."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import numpy as np

from hearthkeep.core.search.days import HAPPENED, ONE_OCCASION
from hearthkeep.core.search.people import Person
from hearthkeep.core.search.vectors import Floats
from hearthkeep.core.search.view import View
from hearthkeep.language.times import Period, Repeats
from hearthkeep.language.vocabulary import HEALTH
from hearthkeep.language.words import split_words, term, terms

WORTH_SAYING = 1.0

_PARTS_OF_DAY = {
    range(5, 12): ("morning", "breakfast"),
    range(12, 17): ("afternoon", "lunch", "noon"),
    range(17, 24): ("evening", "night", "tonight", "dinner", "bedtime"),
}
_DEVICE_WORDS = frozenset({"speaker", "echo", "display", "room", "device", "phone", "tablet"})
_DAY = timedelta(days=1).total_seconds()


@dataclass(frozen=True)
class Moment:
    now: datetime
    speaker: Person | None
    device: str | None


def salience(view: View, moment: Moment) -> Floats:
    """Nobody asked, so the view has only what the household told on purpose: no outside text, chatter or journal."""
    now = moment.now
    part = next((words for hours, words in _PARTS_OF_DAY.items() if now.hour in hours), ())
    room = terms(word for word in split_words(moment.device or "") if word.text not in _DEVICE_WORDS)
    theirs = view.might_concern([moment.speaker]) if moment.speaker else np.zeros(view.size, np.bool_)
    days_old = np.maximum(now.timestamp() - view["said_at"], 0) / _DAY
    # By the evening, what is on tomorrow matters as much as what was on today.
    evening = now.hour >= 17
    on_today, on_tomorrow = (view.falling_in(_days(now, n, n + 1)) for n in (0, 1))
    # A birthday needs more warning than a visit does.
    once = view.having([ONE_OCCASION])
    in_days = view.falling_in(_days(now, 2, 4), ()) | (view.falling_in(_days(now, 2, 8), (Repeats.YEARLY,)) & ~once)
    # What has happened, or will happen some other day, is not brought up for being recent.
    in_season = ~once | (on_today & ~view.having([HAPPENED])) | on_tomorrow | in_days
    score = (
        (2.0 if evening else 3.0) * on_today
        + (2.0 if evening else 1.2) * on_tomorrow
        + 1.0 * in_days
        + 1.0 * view.having(map(term, part))
        + 0.8 * view.having(room)
        + 0.8 * view.having(map(term, HEALTH))
        + 0.4 * theirs
        + 1.2 * np.exp2(-days_old / 3)
    )
    # Follow-ups have a part of the brief to themselves.
    weighed: Floats = score * (in_season & ~view["to_do"])
    return weighed


def _days(now: datetime, start: int, end: int) -> Period:
    return Period.of_days(now.date() + timedelta(days=start), now.tzinfo, end - start)
