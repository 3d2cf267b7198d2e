"""Keeping check-ins: laying out each day's windows, noting signs of the person, and acting when none comes."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from sqlalchemy import ColumnElement, delete, insert, select, update

from hearthkeep.errors import Invalid
from hearthkeep.features.care.days import wording
from hearthkeep.features.care.days.alerts import raise_alert, sound_all_clear
from hearthkeep.features.care.days.asking import About, ask, asks, note_as_answered
from hearthkeep.features.care.days.escalation import Kind
from hearthkeep.features.care.days.plans import Care, change_plan, is_away, plan_of, wake_the_watch
from hearthkeep.features.care.days.tables import care_asks, care_windows, check_ins
from hearthkeep.features.care.days.windows import Asked, CheckIn, Ending, Sign, Step, Window, next_step
from hearthkeep.store.schema import new_id

# While a window is waiting, the watch runs this often. If it is as late again, Hearthkeep was down.
PULSE = timedelta(minutes=5)
_MOST_WINDOWS = 6
_A_DAY = timedelta(days=1)
_LONGEST_GAP = timedelta(days=31)
_THE_SAME_CHECK_IN = timedelta(hours=1)
_UNMET = check_ins.c.met_at.is_(None)
_UNDECIDED = _UNMET & check_ins.c.ending.is_(None)
_CHECK_INS = select(*(column for column in check_ins.c if column.name not in ("household_id", "person_id")))


def windows_of(care: Care) -> list[Window]:
    theirs = select(care_windows.c.id, care_windows.c.opens, care_windows.c.closes).filter_by(**care.key)
    return [Window(**row._mapping) for row in care.tx.execute(theirs.order_by(care_windows.c.opens))]


def add_window(care: Care, opens: time, closes: time) -> None:
    """If it is open now, it counts from now."""
    window, others = Window(new_id(), opens, closes), windows_of(care)
    if not window.minutes:
        raise Invalid("A window needs some time between its start and its end.")
    if any(window.minutes & other.minutes for other in others):
        raise Invalid("That overlaps a window that is already there. Remove that one first, or choose other times.")
    if len(others) >= _MOST_WINDOWS:
        raise Invalid(f"There can be {_MOST_WINDOWS} windows in a day. Remove one to make room.")
    catch_up(care)
    care.tx.execute(insert(care_windows).values(vars(window) | care.key))
    for day in (care.now.date() - timedelta(1), care.now.date()):
        opens_at, closes_at = window.on(day, care.household.zone)
        if closes_at > care.tx.now:
            _store(care, CheckIn(new_id(), window.id, max(opens_at, care.tx.now), closes_at))
    wake_the_watch(care)


def remove_window(care: Care, window_id: str) -> None:
    """What it has shown so far is kept."""
    care.tx.execute(delete(care_windows).filter_by(id=window_id, **care.key))
    care.tx.execute(delete(check_ins).filter_by(window_id=window_id, **care.key).where(_UNDECIDED))


def check_ins_between(care: Care, start: datetime, end: datetime) -> list[CheckIn]:
    return _check_ins(care, check_ins.c.opens_at >= start, check_ins.c.opens_at < end)


def is_awaited(care: Care) -> bool:
    """Whether a sign of the person would change anything."""
    return plan_of(care).laid_out_to != care.now.date() or bool(_awaiting(care, care.tx.now))


def note_sign(care: Care, sign: Sign, through: str, at: datetime) -> None:
    catch_up(care)
    if awaiting := _awaiting(care, at):
        met = update(check_ins).where(check_ins.c.id.in_([each.id for each in awaiting]))
        care.tx.execute(met.values(met_at=at, met_by=sign, met_through=through))
        # A sensor's news may be old, and say nothing of a later window.
        if not _check_ins(care, _UNMET, check_ins.c.closes_at <= care.tx.now):
            note_as_answered(care, About.CHECK_IN)
            sound_all_clear(care, wording.all_clear(care, sign, at))


def note_check_in(care: Care, sign: Sign, through: str) -> bool:
    """It is kept even outside a window. False if it adds nothing to one just made."""
    now, tx = care.tx.now, care.tx
    note_sign(care, sign, through, now)
    # The call that this is part of has been noted as mere speaking.
    just_met = update(check_ins).filter_by(met_at=now, met_by=Sign.SPOKE, **care.key).values(met_by=sign)
    is_new = tx.execute(just_met).rowcount > 0
    just_now = (check_ins.c.met_at > now - _THE_SAME_CHECK_IN, check_ins.c.met_at <= now)
    if not _check_ins(care, check_ins.c.met_by == sign, *just_now):
        _store(care, CheckIn(new_id(), None, now, now, now, sign, through))
        return True
    return is_new or sign is Sign.CLAIMED


def catch_up(care: Care) -> None:
    """Lay out the windows up to today's, and note on those that were waiting if Hearthkeep has been down."""
    plan, now, today = plan_of(care), care.tx.now, care.now.date()
    if plan.laid_out_to != today:
        # If the clock has gone back, it begins again from today. If it has leapt, a month of the gap is enough.
        first = max(min(plan.laid_out_to + timedelta(1), today), today - _LONGEST_GAP)
        windows, went_back = windows_of(care), today < plan.laid_out_to
        if went_back:
            # They are laid out again when their day comes.
            care.tx.execute(delete(check_ins).filter_by(**care.key).where(_UNDECIDED, check_ins.c.opens_at > now))
        for day in map(date.fromordinal, range(first.toordinal(), today.toordinal() + 1)):
            for window in windows:
                check_in = CheckIn(new_id(), window.id, *window.on(day, care.household.zone))
                _lay_out(care, check_in, went_back=went_back)
        change_plan(care, laid_out_to=today)
    if now > plan.due_at + PULSE:
        for each in _check_ins(care, _UNDECIDED, check_ins.c.opens_at < now - PULSE):
            down = {"down_from": each.down_from or max(plan.due_at, each.opens_at), "down_until": now}
            care.tx.execute(update(check_ins).filter_by(id=each.id).values(down))


def keep_check_ins(care: Care) -> list[datetime]:
    """Gives the times at which to look again."""
    catch_up(care)
    undecided, now, wakes = _check_ins(care, _UNDECIDED), care.tx.now, []
    grace = timedelta(minutes=plan_of(care).grace_minutes)
    # After a jump of the clock, the window that overtakes one may have been decided already.
    others = [*undecided, *_check_ins(care, check_ins.c.window_id.is_not(None), check_ins.c.closes_at > now - _A_DAY)]
    for each in undecided:
        earlier = asks(care, About.CHECK_IN, each.closes_at).get(each.closes_at) if now >= each.closes_at else None
        asked = Asked(earlier.at, earlier.tried, earlier.reached) if earlier else None
        away = not care.carers or is_away(care, each.opens_at)
        step = next_step(each, asked, others, grace, now, away=away)
        if step is Step.ASK:
            ask(care, About.CHECK_IN, each.closes_at, wording.how_are_you(care))
            wakes += [now + PULSE, now + grace]
        elif step is Step.WAIT:
            wakes += [max(each.opens_at, now + PULSE), asked.at + grace if asked else each.closes_at]
        else:
            care.tx.execute(update(check_ins).filter_by(id=each.id).values(ending=step))
            if asked and step is not Ending.AWAY:
                raise_alert(care, Kind.CHECK_IN, wording.missed(care, each, step, asked))
    return wakes


def _lay_out(care: Care, check_in: CheckIn, *, went_back: bool) -> None:
    """A clock that ran ahead may have been here already, and what it made of a window that is not over does not hold.

    But a clock that has just gone back may be the wrong one. Only a window that was leapt over is opened again for it.
    """
    same = (check_ins.c.window_id == check_in.window_id) & (check_ins.c.closes_at == check_in.closes_at)
    earlier, now = next(iter(_check_ins(care, same)), None), care.tx.now
    if check_in.closes_at <= now:
        if not (earlier or went_back):
            _store(care, check_in)
    elif earlier is None or earlier.down_from or (not went_back and (earlier.ending or (earlier.met_at or now) > now)):
        care.tx.execute(delete(check_ins).filter_by(**care.key).where(same))
        asked = delete(care_asks).filter_by(about=About.CHECK_IN, due_at=check_in.closes_at, **care.key)
        care.tx.execute(asked)
        _store(care, check_in)


def _awaiting(care: Care, at: datetime) -> list[CheckIn]:
    return _check_ins(care, _UNMET, check_ins.c.opens_at <= at)


def _store(care: Care, check_in: CheckIn) -> None:
    care.tx.execute(insert(check_ins).values(vars(check_in) | care.key))


def _check_ins(care: Care, *conditions: ColumnElement[bool]) -> list[CheckIn]:
    theirs = _CHECK_INS.where(check_ins.c.person_id == care.person.id, *conditions).order_by(check_ins.c.opens_at)
    return [
        replace(
            CheckIn(**row._mapping), met_by=row.met_by and Sign(row.met_by), ending=row.ending and Ending(row.ending)
        )
        for row in care.tx.execute(theirs)
    ]
