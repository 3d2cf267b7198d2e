"""The forms for windows, sensors, away days, medicines and how carers are alerted."""

import re
from collections.abc import Callable
from datetime import date, time

from hearthkeep.core.devices.announcing import speakers_of
from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.household.care import may_arrange_care
from hearthkeep.core.household.reach import with_a_channel
from hearthkeep.errors import Invalid
from hearthkeep.features.care.days import medicines, sensors
from hearthkeep.features.care.days.calls import choose_confidant, confidant_of
from hearthkeep.features.care.days.check_ins import add_window, remove_window, windows_of
from hearthkeep.features.care.days.pages import care_at, screen
from hearthkeep.features.care.days.plans import (
    Care,
    absences,
    add_absence,
    change_plan,
    end_absence,
    plan_of,
    wake_the_watch,
)
from hearthkeep.features.care.days.watch import HEARTBEAT_JOB
from hearthkeep.language.vocabulary import WEEKDAYS
from hearthkeep.outside.web import Trouble, Url, WebFailure, check_address
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.pages.page import Change, MemberPage, Outcome, Redirect, Screen, Visit, by_button

_MINUTES = (5, 10, 15, 30, 45, 60, 90, 120)
_HEARTBEAT_TROUBLES = {
    Trouble.MALFORMED: "Paste the whole address, starting with https://.",
    Trouble.NO_SUCH_HOST: "There is no server of that name. Check the address.",
    Trouble.CLOSED: "That is on a private network, which whoever runs Hearthkeep must first open to it.",
}
Form = Callable[[Care, Visit], None]


def check_ins_page(visit: Visit) -> Screen:
    care = care_at(visit)
    chosen, offered = sensors.chosen_sensors(care), sensors.sensors_on_offer(care, visit.caller)
    return screen(
        care,
        "check_ins",
        plan=plan_of(care),
        windows=windows_of(care),
        sensors=[(each.id, sensors.name_of(each), each.id in chosen) for each in offered],
        chosen_by_others=sorted(sensors.sensor_names(care, set(chosen) - {each.id for each in offered}).values()),
        speakers=[(each.entity_id, each.name) for each in speakers_of(hub_of(care.household.id, care.tx))],
        has_channel=bool(with_a_channel([care.person], care.tx)),
        absences=[away for away in absences(care) if away.last >= care.now.date()],
        minutes=_MINUTES,
    )


def medicines_page(visit: Visit) -> Screen:
    care = care_at(visit)
    scheduled, unsure = medicines.scheduled_medicines(care), medicines.words_when_unsure(care)
    return screen(care, "medicines", medicines=scheduled, unsure=unsure, weekdays=[day.title() for day in WEEKDAYS])


def alerts_page(visit: Visit) -> Screen:
    care = care_at(visit)
    plan = plan_of(care)
    return screen(
        care,
        "alerts",
        plan=plan,
        carers=care.carers,
        reachable=with_a_channel(care.carers, care.tx),
        groups=with_a_channel(care.carers, care.tx, group=True),
        confidant=confidant_of(care),
        may_choose=may_arrange_care(visit.member, care.person, care.tx),
        heartbeat_host=plan.heartbeat_url and Url.read(plan.heartbeat_url).host,
        minutes=_MINUTES,
    )


def _asking(care: Care, visit: Visit) -> None:
    speaker = visit.fields["speaker"]
    if speaker and speaker not in {each.entity_id for each in speakers_of(hub_of(care.household.id, care.tx))}:
        raise Invalid("That speaker is no longer allowed. Choose another.")
    change_plan(care, speaker_entity_id=speaker or None, grace_minutes=_minutes(visit.fields["grace"]))
    wake_the_watch(care)


def _medicine(care: Care, visit: Visit) -> None:
    times = [_time(typed) for number in "1234" if (typed := visit.fields[f"time{number}"])]
    weekdays = [number for number in range(len(WEEKDAYS)) if str(number) in visit.fields.all("weekday")]
    medicines.schedule_medicine(care, visit.caller, visit.fields["name"], times, weekdays)


def _messages(care: Care, visit: Visit) -> None:
    fields = visit.fields
    owner = next((carer.id for carer in care.carers if carer.id == fields["group"]), None)
    all_well_at = _time(fields["all_well"]) if fields["all_well"] else None
    change_plan(care, step_minutes=_minutes(fields["step"]), all_well_at=all_well_at, group_owner_id=owner)
    wake_the_watch(care)


def _confidant(care: Care, visit: Visit) -> None:
    if (carer := care.household.by_id.get(visit.fields["confidant"])) is None:
        raise Invalid("Choose one of the carers.")
    choose_confidant(care, carer, by=visit.member)


def _heartbeat(visit: Visit) -> Outcome:
    """Judging an address looks its name up, which must not happen in the write."""
    care_at(visit)
    try:
        check_address(visit.fields["url"], visit.home.settings.allowed_destinations)
    except WebFailure as failure:
        raise Invalid(_HEARTBEAT_TROUBLES.get(failure.trouble, "Hearthkeep may not send to that address.")) from None

    def start(care: Care, visit: Visit) -> None:
        change_plan(care, heartbeat_url=visit.fields["url"], heartbeat_trouble=None)
        schedule(care.household.id, HEARTBEAT_JOB, care.tx, subject_id=care.person.id)

    return _saving("alerts", start)(visit)


def _saving(page: str, form: Form) -> Callable[[Visit], Change]:
    def save(visit: Visit) -> Redirect:
        form(care := care_at(visit), visit)
        return Redirect(f"/care/{care.person.id}/{page}", "Saved.")

    return lambda _: save


def _page(
    page: str, show: Callable[[Visit], Screen], forms: dict[str, Form], **slow: Callable[[Visit], Outcome]
) -> MemberPage:
    buttons = {name: _saving(page, form) for name, form in forms.items()}
    return MemberPage(f"/care/{{person}}/{page}", show, by_button(**buttons, **slow))


def _time(typed: str) -> time:
    if not (match := re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(?::00)?", typed)):
        raise Invalid("Give a time of day, such as 07:30.")
    return time(int(match[1]), int(match[2]))


def _date(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise Invalid("Choose the first and the last day away.") from None


def _minutes(chosen: str) -> int:
    if chosen not in map(str, _MINUTES):
        raise Invalid("Choose how long to wait from the list.")
    return int(chosen)


_CHECK_INS: dict[str, Form] = {
    "add_window": lambda care, visit: add_window(care, _time(visit.fields["opens"]), _time(visit.fields["closes"])),
    "remove_window": lambda care, visit: remove_window(care, visit.fields["window"]),
    "sensors": lambda care, visit: sensors.choose_sensors(care, visit.caller, visit.fields.all("sensor")),
    "asking": _asking,
    "away": lambda care, visit: add_absence(care, _date(visit.fields["first"]), _date(visit.fields["last"])),
    "back": lambda care, visit: end_absence(care, visit.fields["away"]),
}
_MEDICINES: dict[str, Form] = {
    "add": _medicine,
    "stop": lambda care, visit: medicines.stop_medicine(care, visit.fields["medicine"]),
    "unsure": lambda care, visit: medicines.set_words_when_unsure(care, visit.caller, visit.fields["unsure"]),
}
_ALERTS: dict[str, Form] = {
    "messages": _messages,
    "confidant": _confidant,
    "no_heartbeat": lambda care, _: change_plan(care, heartbeat_url=None),
}
PAGES = [
    _page("check-ins", check_ins_page, _CHECK_INS),
    _page("medicines", medicines_page, _MEDICINES),
    _page("alerts", alerts_page, _ALERTS, heartbeat=_heartbeat),
]
