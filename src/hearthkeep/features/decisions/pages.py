"""The decisions, and one decision's page: a row for each memory, with what was chosen without it."""

from dataclasses import dataclass
from datetime import date
from statistics import mode

from hearthkeep.attribution import Cause
from hearthkeep.core.records.lineage import MADE_FROM_IT, reached_from
from hearthkeep.core.records.quarantine import may_quarantine, may_release, quarantine, release
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record, Status
from hearthkeep.core.records.replacing import set_expiry
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.decisions.describing import influence_of, is_exact
from hearthkeep.features.decisions.rechecks import newest_version, recheck_of
from hearthkeep.features.decisions.replays import Replay, State, budget_of, replay_of, state_of
from hearthkeep.features.decisions.snapshots import Decision, Entry, visible_decision, visible_decisions
from hearthkeep.language.times import Period
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, UseTool, Visit, by_button, writing

_ORDER = ("high", "medium", "none", None)
_LAST_YEAR = 2200


@dataclass(frozen=True)
class Line:
    """`card` is the memory as it was, and `newest` as it is. `without` is the usual choice with only it left out."""

    entry: Entry
    card: Card
    newest: Record
    influence: str | None
    without: int | None
    causes: list[Cause[Entry, int]]
    may_change: bool
    may_release: bool


def all_decisions(visit: Visit) -> Screen:
    found = visible_decisions(visit.caller, visit.tx, limit=PAGE_SIZE + 1, offset=visit.fields.page * PAGE_SIZE)
    shown = found[:PAGE_SIZE]
    states = [state_of(decision, visit.tx) for decision in shown]
    lines = zip(shown, cards(visit, [decision.record for decision in shown]), states, strict=True)
    return Screen("decisions/all.html", lines=list(lines), more=len(found) > PAGE_SIZE)


def one_decision(visit: Visit) -> Screen:
    caller, tx, decision = visit.caller, visit.tx, _decision(visit)
    replay = replay_of(decision, tx)
    card, *its_cards = cards(visit, [decision.record, *(entry.record for entry in decision.entries)])
    lines = [_line(visit, entry, its, replay) for entry, its in zip(decision.entries, its_cards, strict=True)]
    notes = visible_by_id(caller, reached_from([decision.id], tx, MADE_FROM_IT) - {decision.id}, tx)
    rules = visible_by_id(caller, filter(None, decision.question.forbidden_by), tx)
    return Screen(
        "decisions/one.html",
        decision=decision,
        card=card,
        replay=replay,
        budget=budget_of(decision),
        recheck=recheck_of(visit, decision, replay),
        exact=is_exact(visit, decision),
        lines=sorted(lines, key=lambda line: _ORDER.index(line.influence)),
        notes=sorted(notes, key=lambda note: note.number),
        rules={rule.id: rule.text for rule in rules},
    )


def report(visit: Visit) -> UseTool:
    decision = _decision(visit)
    reported = {"decision_id": decision.id, "note": visit.fields["note"]}
    return UseTool("report_decision", reported, lambda _: Redirect(f"/decisions/{decision.id}"))


@writing
def set_aside(visit: Visit) -> Redirect:
    quarantine(visit.caller, _memory(visit), visit.tx)
    return _back(visit, "It is set aside.")


@writing
def bring_back(visit: Visit) -> Redirect:
    still_aside = release(visit.caller, _memory(visit), visit.tx).quarantined_at
    return _back(visit, "It was made from another memory, which is still set aside." if still_aside else "It is back.")


def correct(visit: Visit) -> UseTool:
    record, text = _memory(visit), visit.fields["text"]
    if text == record.text:
        raise Invalid("Those are the same words. Change them first.")
    return UseTool("correct", {"memory_id": record.id, "text": text}, lambda _: _back(visit, "It is corrected."))


@writing
def let_expire(visit: Visit) -> Redirect:
    record = _memory(visit)
    try:
        last_day = date.fromisoformat(visit.fields["last_day"])
    except ValueError:
        raise Invalid("Write the date like 2026-03-14.") from None
    if not visit.local_now.date() <= last_day < date(_LAST_YEAR, 1, 1):
        raise Invalid("Choose today or a day to come. To stop using it at once, set it aside.")
    set_expiry(visit.caller, record, Period.of_days(last_day, visit.household.zone).end, visit.tx)
    return _back(visit, "It will expire when that day is over.")


def _decision(visit: Visit) -> Decision:
    return visible_decision(visit.caller, visit.fields["decision"], visit.tx)


def _memory(visit: Visit) -> Record:
    for entry in _decision(visit).entries:
        if entry.record.id == visit.fields["memory"]:
            return newest_version(visit.caller, entry, visit.tx)
    raise NoRecord


def _back(visit: Visit, done: str) -> Redirect:
    return Redirect(f"/decisions/{visit.fields['decision']}", done)


def _line(visit: Visit, entry: Entry, card: Card, replay: Replay | None) -> Line:
    caller, tx, newest = visit.caller, visit.tx, newest_version(visit.caller, entry, visit.tx)
    explained = replay if replay and replay.state is State.EXPLAINED else None
    without = explained.choices_without(entry.position) if explained else []
    return Line(
        entry,
        card,
        newest,
        influence=influence_of(entry, explained) if explained else None,
        without=mode(without) if without else None,
        causes=[cause for cause in explained.causes if entry.position in cause.positions] if explained else [],
        may_change=newest.status(tx.now) is Status.CURRENT and may_quarantine(caller, newest, tx),
        may_release=may_release(caller, newest, tx),
    )


_BUTTONS = by_button(report=report, aside=set_aside, release=bring_back, correct=correct, expire=let_expire)

PAGES = [
    MemberPage("/decisions", all_decisions, menu=MenuEntry("Decisions", "memory", 35)),
    MemberPage("/decisions/{decision}", one_decision, _BUTTONS),
]
