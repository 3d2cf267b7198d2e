"""The carer's page: today at a glance, the week, and the log for the doctor."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from typing import Any

from hearthkeep.core.household.reach import Reach, with_a_channel
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.care.days.alerts import OPEN, acknowledge, alerts_for
from hearthkeep.features.care.days.calls import confidant_of, words_confided
from hearthkeep.features.care.days.check_ins import windows_of
from hearthkeep.features.care.days.dose_log import doses_between, log_report
from hearthkeep.features.care.days.dose_words import STATES
from hearthkeep.features.care.days.doses import Report, State
from hearthkeep.features.care.days.plans import Care, plan_of
from hearthkeep.features.care.days.status import CHECK_IN_STATES, days_up_to_today
from hearthkeep.features.care.days.tables import care_alerts
from hearthkeep.features.care.days.wording import SIGNS
from hearthkeep.features.care.relations import person_cared_for, person_in_care
from hearthkeep.language.care.emergency import whom_to_ring
from hearthkeep.language.phrasing import listed
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, by_button, writing

REACHES = {
    Reach.DELIVERED: "message sent",
    Reach.ON_ITS_WAY: "message on its way",
    Reach.RETRYING: "message not delivered yet",
    Reach.DOUBTFUL: "message may not have arrived",
    Reach.FAILED: "message not delivered",
    Reach.NO_CHANNEL: "no channel for messages",
}
_WEEK = 7
_LOG_LENGTHS = {"7": 7, "30": 30, "90": 90}


def care_at(visit: Visit) -> Care:
    return Care(visit.household, person_in_care(visit), visit.tx)


def screen(care: Care, name: str, **values: Any) -> Screen:
    return Screen(
        f"care/{name}.html",
        person=care.person,
        base=f"/care/{care.person.id}",
        number=whom_to_ring(care.household.country),
        words={"check_in": CHECK_IN_STATES, "dose": STATES, "sign": SIGNS, "reach": REACHES},
        **values,
    )


def today(visit: Visit) -> Screen:
    care = care_at(visit)
    week = days_up_to_today(care, _WEEK)
    alerts = alerts_for(care, visit.member, OPEN | (care_alerts.c.at > visit.tx.now - timedelta(_WEEK)))
    doses = [dose for day in week for dose in day.doses]
    rows = {(dose.medicine, care.local(dose.at).time() if dose.scheduled else None) for dose in doses}
    return screen(
        care,
        "today",
        week=week,
        alerts=alerts,
        confided={alert.id: words_confided(care, visit.caller, alert) for alert in alerts if alert.only_for_id},
        dose_rows=sorted(rows, key=lambda row: (row[1] is None, row[1], row[0].name, row[0].started_at)),
        gaps=_gaps(care) if visit.member != care.person else [],
    )


def take_up(visit: Visit) -> Redirect:
    care = Care(visit.household, person_cared_for(visit), visit.tx)
    acknowledge(care, visit.fields["alert"], visit.member)
    return Redirect(f"/care/{care.person.id}/today", "You have it. No other carer will be alerted.")


def vouch(visit: Visit) -> Redirect:
    care = Care(visit.household, person_cared_for(visit), visit.tx)
    try:
        at = datetime.fromisoformat(visit.fields["at"])
        is_recent = abs(at - visit.tx.now) < timedelta(_WEEK)
    except (ValueError, TypeError):
        is_recent = False
    if not is_recent:
        raise Invalid("That dose is no longer on this page. Please try again.")
    doses = [d for d in doses_between(care, at, at + timedelta(seconds=1)) if d.medicine.id == visit.fields["medicine"]]
    if not doses:
        raise NoRecord
    log_report(care, doses, Report(visit.tx.now, visit.fields["do"] == "taken", visit.member.id))
    return Redirect(f"/care/{care.person.id}/today", "That is in the log.")


def log(visit: Visit) -> Screen:
    care, length = care_at(visit), _LOG_LENGTHS.get(visit.fields["days"], 30)
    days = days_up_to_today(care, length)
    totals: defaultdict[str, Counter[State]] = defaultdict(Counter)
    for dose in (dose for day in days for dose in day.doses if dose.reports or dose.at <= visit.tx.now):
        totals[dose.medicine.name][dose.state] += 1
    return screen(care, "log", days=days, totals=totals, length=length, lengths=_LOG_LENGTHS.values())


def _gaps(care: Care) -> list[tuple[str, str]]:
    """What would keep an alert from working, and the page that mends it."""
    name, plan, base = care.person.name, plan_of(care), f"/care/{care.person.id}"
    reachable = with_a_channel([care.person, *care.carers], care.tx)
    unreachable = listed([carer.name for carer in care.carers if carer not in reachable])
    has_windows = bool(windows_of(care))
    gaps = [
        (not has_windows, "Set a check-in window", f"{base}/check-ins"),
        (bool(unreachable), f"{unreachable} can get no alerts without a channel", "/messages"),
        (
            has_windows and not plan.speaker_entity_id and care.person not in reachable,
            f"There is no way to ask {name} first",
            f"{base}/check-ins",
        ),
        (confidant_of(care) is None, f"Nobody would be told if {name} spoke of being hurt", f"{base}/alerts"),
        (not (plan.all_well_at or plan.heartbeat_url), "Nobody would notice if Hearthkeep stopped", f"{base}/alerts"),
    ]
    return [(sentence, to) for is_so, sentence, to in gaps if is_so]


PAGES = [
    MemberPage(
        "/care/{person}/today",
        today,
        by_button(acknowledge=writing(take_up), taken=writing(vouch), not_taken=writing(vouch)),
    ),
    MemberPage("/care/{person}/log", log),
]
