"""A lived-in week for the demo's grandmother, played through the same code as a real one."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.notices import clear_notices
from hearthkeep.data_files import toml_in
from hearthkeep.features.care.days import sensors
from hearthkeep.features.care.days.alerts import OPEN, acknowledge, alerts_of
from hearthkeep.features.care.days.asking import note_as_briefed, waiting_for_the_brief
from hearthkeep.features.care.days.calls import choose_confidant
from hearthkeep.features.care.days.check_ins import add_window, note_sign
from hearthkeep.features.care.days.dose_log import Which, doses_to_log, log_report
from hearthkeep.features.care.days.doses import Report
from hearthkeep.features.care.days.medicines import schedule_medicine, set_words_when_unsure
from hearthkeep.features.care.days.plans import Care, change_plan
from hearthkeep.features.care.days.watch import watch
from hearthkeep.features.care.days.windows import Sign, on_the_clock
from hearthkeep.surface.sample import Sample


def add_sample_week(sample: Sample) -> None:
    script = toml_in(__package__, "sample.toml")
    household = sample.household
    rosa, ines, dana = map(household.member, ("Rosa", "Ines", "Dana"))
    setting_up, first_day = at_this_machine(household, ines, "the console"), sample.now.date() - timedelta(6)
    with sample.home.database.write(household.id) as tx:

        def at(moment: datetime) -> Care:
            care = Care(household, rosa, replace(tx, now=moment))
            # The watch is only run when something happens, and must not take the gaps for downtime.
            change_plan(care, due_at=moment)
            return care

        care = at(on_the_clock(first_day, time(), household.zone))
        add_window(care, *map(time.fromisoformat, script["window"]))
        for name, times in script["medicines"].items():
            schedule_medicine(care, setting_up, name, [time.fromisoformat(each) for each in times], range(7))
        set_words_when_unsure(care, setting_up, script["unsure"])
        choose_confidant(care, ines, by=rosa)
        change_plan(care, all_well_at=time(20))
        offered = sensors.sensors_on_offer(care, setting_up)
        sensor = next(each.id for each in offered if each.text == script["sensor"])
        sensors.choose_sensors(care, setting_up, [sensor])

        def sign(sign: Sign, care: Care) -> None:
            note_sign(care, sign, sensor if sign is Sign.SENSOR else script["speaker"], care.tx.now)

        def dose(taken: bool, carer_id: str | None, care: Care) -> None:
            doses = doses_to_log(care, setting_up, Which("pills", care.tx.now))
            log_report(care, doses, Report(care.tx.now, taken, carer_id))

        def ask(care: Care) -> None:
            watch(care)
            note_as_briefed(waiting_for_the_brief(care), tx)

        happenings: dict[str, Callable[[Care], None]] = {
            **{each.value: partial(sign, each) for each in Sign},
            "taken": partial(dose, True, None),
            "not_taken": partial(dose, False, None),
            "given": partial(dose, True, dana.id),
            "asked": ask,
            "acknowledged": lambda care: acknowledge(care, alerts_of(care, OPEN)[0].id, ines),
        }
        for number, day in enumerate(script["days"]):
            for clock, what in map(str.split, day.split(", ")):
                moment = on_the_clock(first_day + timedelta(number), time.fromisoformat(clock), household.zone)
                if moment <= tx.now:
                    happenings[what](at(moment))
        watch(at(tx.now))
        for carer in household.carers_of(rosa):
            clear_notices(carer.id, tx)
