"""The drill: a script tried, and a reminder and an alert sent for real, and what became of each."""

from datetime import timedelta

from hearthkeep.features.care.days.alerts import alerts_of, raise_alert
from hearthkeep.features.care.days.asking import About, ask, asks
from hearthkeep.features.care.days.escalation import Kind
from hearthkeep.features.care.days.pages import screen
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.tables import care_alerts
from hearthkeep.features.care.relations import person_cared_for
from hearthkeep.features.care.topics.keeping import topics_for_carer
from hearthkeep.features.care.topics.scripts import topic_raised
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.pages.page import Change, MemberPage, Screen, Visit

DRILLS = Limit("drills", 3, timedelta(minutes=10))
_SHOWN_FOR = timedelta(days=1)


def drill_page(visit: Visit, answer: str | None = None) -> Screen:
    care, since = _care(visit), visit.tx.now - _SHOWN_FOR
    alerts = alerts_of(care, care_alerts.c.kind == Kind.DRILL, care_alerts.c.at >= since)
    alert = alerts[0] if alerts else None
    reminder = alert and asks(care, About.DRILL, alert.at).get(alert.at)
    topics = topics_for_carer(visit.caller, care.person, visit.tx)
    example = next((each for topic in topics for each in topic.wording.examples), "")
    return screen(
        care, "drill", alert=alert, reminder=reminder, has_topics=bool(topics), example=example, answer=answer
    )


def start(visit: Visit) -> Change:
    """A script is only shown to the carer. Said unasked, it would bring the topic up."""
    person, sentence = person_cared_for(visit), visit.fields["sentence"]
    DRILLS.spend(person.id, visit.home.database)
    topic = topic_raised(visit, person, sentence)
    answer = topic.wording.response if topic else "" if sentence else None

    def run(visit: Visit) -> Screen:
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
        return drill_page(visit, answer)

    return run


def _care(visit: Visit) -> Care:
    return Care(visit.household, person_cared_for(visit), visit.tx)


PAGES = [MemberPage("/care/{person}/drill", drill_page, start)]
