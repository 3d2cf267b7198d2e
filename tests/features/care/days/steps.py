"""Gran is looked after by Ines and then Dana. It is ten in the morning when a test begins."""

from contextlib import contextmanager
from datetime import datetime, time, timedelta

from benchmarks.check_ins import run_until
from hearthkeep.features.care.days.asking import ANNOUNCE_JOB
from hearthkeep.features.care.days.check_ins import add_window
from hearthkeep.features.care.days.medicines import schedule_medicine
from hearthkeep.features.care.days.plans import WATCH_JOB, Care
from hearthkeep.features.care.days.watch import HEARTBEAT_JOB
from hearthkeep.features.messages.channels import add_channel
from hearthkeep.features.messages.deliveries import DELIVERY_JOB
from hearthkeep.features.messages.services import Destination
from tests.console import signed_in
from tests.family import Family
from tests.features.care.steps import link_carers

JOBS = (WATCH_JOB, ANNOUNCE_JOB, HEARTBEAT_JOB, DELIVERY_JOB)


def settle_in(home, channels=("Gran", "Ines", "Dana")):
    family = Family.move_in(home)
    link_carers(family, "Ines", "Dana")
    for name in channels:
        give_channel(family, name)
    return family


def give_channel(family, name, to=None, **options):
    with family.home.database.write(family.household.id) as tx:
        destination = Destination("Phone", f"nowhere://{to or name}")
        add_channel(family.household.id, family.household.member(name).id, "other", destination, tx, **options)


def path(family, page):
    return f"/care/{family.household.member('Gran').id}/{page}"


def look(family, page="today", who="Ines"):
    return signed_in(family, who).get(path(family, page))


def submit(family, page, who="Ines", **fields):
    return signed_in(family, who).post(path(family, page), **fields)


def set_up(family, page, who="Ines", **fields):
    seen = submit(family, page, who, **fields)
    assert seen.status == 200, seen
    return seen


@contextmanager
def caring(family):
    """For setting up without the console, whose start takes longer than most tests do."""
    with family.home.database.write(family.household.id) as tx:
        yield Care(family.household, family.household.member("Gran"), tx)


def window(family, opens="10:30", closes="11:00"):
    with caring(family) as care:
        add_window(care, time.fromisoformat(opens), time.fromisoformat(closes))


def medicine(family, name, *times):
    ines = family.ines.caller
    with caring(family) as care:
        schedule_medicine(care, ines, name, list(map(time.fromisoformat, times)), range(7))


def acknowledge(family, who):
    return set_up(family, "today", who, do="acknowledge", alert=look(family, who=who).field("alert"))


def moment(family, clock_time, days=0):
    zone = family.household.zone
    today = family.home.database.clock().astimezone(zone).date()
    return datetime.combine(today + timedelta(days), time.fromisoformat(clock_time), zone)


def until(family, clock_time, days=0):
    """With the server running all the while."""
    clock = family.home.database.clock
    run_until(family.home, moment(family, clock_time, days), lambda now: setattr(clock, "now", now), JOBS)


def down_until(family, clock_time, days=0):
    clock = family.home.database.clock
    clock.now += moment(family, clock_time, days) - clock.now
    deliver(family)


def deliver(family):
    family.home.run_due_jobs(*JOBS)


def states(family, of):
    return [each["state"] for each in family.ines.call("care_status", person="Gran")[of]]
