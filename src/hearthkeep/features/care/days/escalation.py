"""Whom an alert goes to next, and when. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from hearthkeep.core.household.reach import Reach

_LOOK_AT_DELIVERY = timedelta(minutes=1)
_BETWEEN_TRIES = timedelta(minutes=45)
KEEP_TRYING = timedelta(days=1)


class Kind(StrEnum):
    CHECK_IN = "check_in"
    HELP = "help"
    HURT = "hurt"
    SECOND_DOSE = "second_dose"
    DRILL = "drill"


@dataclass(frozen=True)
class Telling:
    carer_id: str
    notice_id: str
    at: datetime
    tried_at: datetime
    reach: Reach


@dataclass(frozen=True)
class Alert:
    """With `only_for_id`, no other carer may learn that it exists."""

    id: str
    kind: Kind
    at: datetime
    sentence: str
    only_for_id: str | None = None
    acknowledged_by: str | None = None
    acknowledged_at: datetime | None = None
    cleared_at: datetime | None = None
    tellings: Sequence[Telling] = ()

    @property
    def is_open(self) -> bool:
        return not (self.acknowledged_at or self.cleared_at)


@dataclass(frozen=True)
class Moves:
    """Carers to tell now, messages to send again now, and otherwise when to look again."""

    tell: Sequence[str] = ()
    again: Sequence[Telling] = ()
    look_at: datetime | None = None


def next_moves(alert: Alert, carer_ids: Sequence[str], step: timedelta, now: datetime) -> Moves:
    """Each carer is told once. Nobody waits for a carer whom the message did not reach."""
    if not alert.is_open:
        return Moves()
    told = {telling.carer_id for telling in alert.tellings}
    untold = [each for each in carer_ids if each not in told and alert.only_for_id in (None, each)]
    tellings = [telling for telling in alert.tellings if telling.carer_id in carer_ids]
    if untold and (alert.kind is Kind.HELP or not tellings):
        return Moves(tell=untold if alert.kind is Kind.HELP else untold[:1])
    if untold:
        last = tellings[-1]
        if abs(now - last.at) >= step or last.reach not in (Reach.DELIVERED, Reach.ON_ITS_WAY):
            return Moves(tell=untold[:1])
        return Moves(look_at=last.at + step if last.reach is Reach.DELIVERED else now + _LOOK_AT_DELIVERY)
    return _until_someone_has_it(alert, tellings, now)


def _until_someone_has_it(alert: Alert, tellings: Sequence[Telling], now: datetime) -> Moves:
    if not tellings or abs(now - alert.at) >= KEEP_TRYING or any(each.reach is Reach.DELIVERED for each in tellings):
        return Moves()
    tried_at = max(each.tried_at for each in tellings)
    return Moves(again=tellings) if abs(now - tried_at) >= _BETWEEN_TRIES else Moves(look_at=tried_at + _BETWEEN_TRIES)
