"""The drill: a reminder and an alert, sent for real and marked as a drill, and what became of each."""

from datetime import timedelta

from hearthkeep.features.care.days.alerts import alerts_of, raise_alert
from hearthkeep.features.care.days.asking import About, ask, asks
from hearthkeep.features.care.days.escalation import Kind
from hearthkeep.features.care.days.pages import screen
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.tables import care_alerts
from hearthkeep.features.care.relations import person_cared_for
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, Visit

DRILLS = Limit("drills", 3, timedelta(minutes=10))
_SHOWN_FOR = timedelta(days=1)


def drill_page(visit: Visit) -> Screen:
    care, since = _care(visit), visit.tx.now - _SHOWN_FOR
    alerts = alerts_of(care, care_alerts.c.kind == Kind.DRILL, care_alerts.c.at >= since)
    alert = alerts[0] if alerts else None
    return screen(care, "drill", alert=alert, reminder=alert and asks(care, About.DRILL, alert.at).get(alert.at))


def start(visit: Visit) -> Change:
    DRILLS.spend(_care(visit).person.id, visit.home.database)

    def run(visit: Visit) -> Redirect:
        care = _care(visit)
        name, by = care.person.name, visit.member.name
        ask(
            care,
            About.DRILL,
            visit.tx.now,
            f"{name}, this is only a drill: {by} is trying out your reminders. All is well.",
        )
        raise_alert(
            care, Kind.DRILL, f"This is a drill, started by {by}. A real alert about {name} would come this way."
        )
        return Redirect(f"/care/{care.person.id}/drill", "The drill has started.")

    return run


def _care(visit: Visit) -> Care:
    return Care(visit.household, person_cared_for(visit), visit.tx)


PAGES = [MemberPage("/care/{person}/drill", drill_page, start)]
