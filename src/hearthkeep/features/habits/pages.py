"""Routines on a chart of the day, the sensors that they come from, and reorders."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime

from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.events.events import KEPT_FOR, SENSORS
from hearthkeep.core.events.purchases import ITEMS, visible_purchases
from hearthkeep.core.events.series import Sort, Subject, latest_times, visible_series
from hearthkeep.core.records.erasure import erase, plan_erasure
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import PURCHASE, Record
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.habits.chart import Bar, bar_of
from hearthkeep.features.habits.habits import Habit, habits_of
from hearthkeep.features.habits.marks import bring_back, dismiss, dismissals, habit_named
from hearthkeep.features.habits.regulars import regulars_among
from hearthkeep.features.habits.watching import trouble_in_words
from hearthkeep.features.habits.windows import EVERY_DAY
from hearthkeep.features.habits.wording import clock, days_in_words, evidence, how_often, title
from hearthkeep.surface.pages.memories import seen_by
from hearthkeep.surface.pages.page import Change, MemberPage, MenuEntry, Redirect, Screen, Visit, by_button


@dataclass(frozen=True, repr=False)
class RoutineCard:
    id: str
    title: str
    days: str
    evidence: str
    hours: str
    bar: Bar
    private_to: str


@dataclass(frozen=True, repr=False)
class SensorCard:
    """All the states and places of one sensor that have the same audience."""

    name: str
    ids: str
    details: str
    last: datetime | None
    private_to: str


def routines(visit: Visit) -> Screen:
    dismissed, cards = dismissals(visit.caller, visit.tx), defaultdict(list)
    for habit in habits_of(visit.caller, visit.tx):
        is_dismissed = any(mark.fits(habit) for mark in dismissed)
        cards["dismissed" if is_dismissed else "faded" if habit.has_faded else "current"].append(_card(visit, habit))
    hub = hub_of(visit.household.id, visit.tx) if visit.member.is_admin else None
    return Screen(
        "habits/routines.html",
        cards=cards,
        has_sensors=bool(visible_series(visit.caller, SENSORS, visit.tx)),
        trouble=hub and hub.watched and trouble_in_words(visit.household.id, hub, visit.tx),
    )


def sensors(visit: Visit) -> Screen:
    found = visible_series(visit.caller, SENSORS, visit.tx)
    latest = latest_times(found, visit.tx)
    together: defaultdict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in found:
        together[Subject.of(record).identity[0], _private_to(visit, [record])].append(record)
    cards = [
        SensorCard(
            records[0].text,
            " ".join(record.id for record in records),
            ", ".join(dict.fromkeys(filter(None, (each for r in records for each in (r.source.device, *r.tags))))),
            max((latest[record.id] for record in records if record.id in latest), default=None),
            private_to,
        )
        for (_, private_to), records in sorted(together.items(), key=lambda each: each[0])
    ]
    return Screen("habits/sensors.html", sensors=cards, kept_days=KEPT_FOR.days, site=visit.site)


def reorders(visit: Visit) -> Screen:
    purchases, today, cards = visible_purchases(visit.caller, visit.tx), visit.local_now.date(), defaultdict(list)
    regulars = regulars_among(purchases, visit.local_now)
    behind = visible_by_id(visit.caller, {each for regular in regulars for each in regular.record_ids}, visit.tx)
    by_id = {record.id: record for record in behind}
    for regular in regulars:
        cycle, its = regular.cycle, [by_id[each] for each in regular.record_ids]
        cards["due" if cycle.is_due(today) else "lapsed" if cycle.has_lapsed(today) else "later"].append(
            {
                "item": regular.item,
                "cycle": cycle,
                "how_often": how_often(cycle.days),
                "ids": " ".join(record.id for record in its if record.kind == PURCHASE),
                "private_to": _private_to(visit, its),
            }
        )
    count = sum(len(each.times) for each in purchases)
    imported = sum(len(each.times) for each in purchases if each.imported)
    return Screen("habits/reorders.html", cards=cards, purchases=count, imported=imported)


def _card(visit: Visit, habit: Habit) -> RoutineCard:
    routine, window = habit.routine, habit.routine.window
    return RoutineCard(
        habit.id,
        title(habit.subject),
        "" if window.days == EVERY_DAY else days_in_words(window.days),
        evidence(routine, habit.place, visit.local_now.date()),
        f"{clock(window.start)} and {clock(window.end)}",
        bar_of(routine),
        _private_to(visit, habit.sensors),
    )


def _private_to(visit: Visit, records: Iterable[Record]) -> str:
    """Empty for what everyone at home can see."""
    return next((seen_by(visit, record.audience) for record in records if not record.audience.is_household), "")


def _marking(mark: Callable[..., None], done: str) -> Callable[[Visit], Change]:
    def submit(visit: Visit) -> Change:
        habit = habit_named(visit.caller, visit.fields["routine"], visit.tx)

        def change(visit: Visit) -> Redirect:
            mark(visit.caller, habit, visit.tx)
            return Redirect("/routines", done)

        return change

    return submit


def _erasing(sort: Sort, back: str) -> Callable[[Visit], Change]:
    """What was ticked, or with the button "all", everything of this sort that is the visitor's to erase."""

    def change(visit: Visit) -> Redirect:
        caller, tx = visit.caller, visit.tx
        ticked = visible_by_id(caller, " ".join(visit.fields.all("ids")).split(), tx)
        chosen = list(visible_series(caller, sort, tx)) if visit.fields["do"] == "all" else ticked
        plan = plan_erasure(caller, [record for record in chosen if record.kind == sort.kind], tx)
        if not plan.going:
            raise NotAllowed("That is not yours to erase.") if plan.staying else Invalid("Tick what is to be erased.")
        erase(caller, plan, tx)
        tx.after_commit(visit.home.database.scrub)
        return Redirect(back, "Erased for good." + " What others brought in stays." * bool(plan.staying))

    return lambda _: change


_MARKS = by_button(dismiss=_marking(dismiss, "Dismissed."), restore=_marking(bring_back, "Brought back."))

PAGES = [
    MemberPage("/routines", routines, _MARKS, MenuEntry("Routines", "house", 50)),
    MemberPage("/routines/sensors", sensors, _erasing(SENSORS, "/routines/sensors")),
    MemberPage("/reorders", reorders, _erasing(ITEMS, "/reorders"), MenuEntry("Reorders", "house", 60)),
]
