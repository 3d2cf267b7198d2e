"""Whether each silent morning reaches a carer once, and no answered one does: in a simulated month, and in a real home.

Everything runs as in a server, on an injected clock. Only the last step of a message, its sending, is stood in for.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch
from zoneinfo import ZoneInfo

from sqlalchemy import func, select

from benchmarks.routines import DAYS, FIRST_DAY, LOGS, real_home
from hearthkeep.core.events.events import add_events
from hearthkeep.core.events.series import Entry, Subject
from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.core.search.meanings import NO_MODEL, Meanings
from hearthkeep.features import load_features
from hearthkeep.features.care.days import sensors
from hearthkeep.features.care.days.alerts import OPEN, acknowledge, alerts_of
from hearthkeep.features.care.days.check_ins import add_window
from hearthkeep.features.care.days.plans import WATCH_JOB, Care, Plan
from hearthkeep.features.care.days.windows import on_the_clock
from hearthkeep.features.habits.event_rows import read_events
from hearthkeep.features.messages.channels import add_channel
from hearthkeep.features.messages.deliveries import DELIVERY_JOB
from hearthkeep.features.messages.services import Destination
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.settings import Settings
from hearthkeep.store.schema import jobs
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

CARERS = ("Ines", "Dana")
SPRING, AUTUMN = date(2026, 2, 22), date(2026, 10, 18)
_KINDS = (WATCH_JOB, DELIVERY_JOB)


@dataclass
class Post:
    """Stands in for every member's channel, whose URL ends with their name."""

    clock: Callable[[], datetime]
    failing: set[str] = field(default_factory=set)
    arrived: list[tuple[datetime, str, str]] = field(default_factory=list)

    def send(self, url: str, words: str, _allowed: str) -> Outcome:
        if (name := url.removeprefix("nowhere://")) in self.failing:
            return Outcome.UNREACHABLE
        self.arrived.append((self.clock(), name, words))
        return Outcome.SENT

    def to(self, *names: str) -> list[str]:
        return [words for _, name, words in self.arrived if name in names]


def run_until(
    home: Home, moment: datetime, set_clock: Callable[[datetime], None], kinds: Sequence[str] = _KINDS
) -> None:
    """Each job runs when it falls due, as it would in a server that stays up."""
    while True:
        with home.database.read() as tx:
            due = tx.execute(select(func.min(jobs.c.due_at)).where(jobs.c.kind.in_(kinds))).scalar()
        if due is None or due > moment:
            return set_clock(max(moment, tx.now).astimezone(UTC))
        set_clock(max(due, tx.now))
        home.run_due_jobs(*kinds)


class Simulation:
    """Gran, her two carers, and one window a day."""

    def __init__(self, folder: Path, first_day: date, zone: str, window: tuple[time, time]) -> None:
        self.folder, self.zone = folder, ZoneInfo(zone)
        self.now = on_the_clock(first_day, time(), self.zone)
        self.post, self.home = Post(lambda: self.now), self._opened()
        with self.home.database.write(None) as tx:
            ours = create_household("Simulated", zone, "US", "USD", tx).id
            for name in ("Gran", *CARERS):
                add_channel(ours, add_member(ours, name, tx).id, "other", Destination(name, f"nowhere://{name}"), tx)
            self.household = load_household(ours, tx)
            for name in CARERS:
                self.household = link_carer(self.household, *map(self.household.member, (name, "Gran")), tx, by=None)
        with self.care() as care:
            add_window(care, *window)

    @contextmanager
    def care(self) -> Iterator[Care]:
        with self.home.database.write(self.household.id) as tx:
            yield Care(self.household, self.household.member("Gran"), tx)

    @property
    def gran(self) -> Caller:
        return at_this_machine(self.household, self.household.member("Gran"), "her phone")

    def at(self, day: date, minutes: float) -> datetime:
        return on_the_clock(day, time(*divmod(int(minutes), 60)), self.zone)

    def run_until(self, moment: datetime) -> None:
        run_until(self.home, moment, lambda now: setattr(self, "now", now))

    def restart(self, down_for: timedelta) -> None:
        self.home.close()
        self.now += down_for
        self.home = self._opened()

    def call(self, tool: str, **arguments: str) -> None:
        assert not call_tool(self.home, self.gran.connection, tool, arguments).is_error

    def sense(self, entries: Sequence[Entry]) -> None:
        with self.care() as care:
            add_events(self.gran, entries, audience_from(self.gran, HOUSEHOLD), care.tx)

    def count_every_sensor(self, subjects: Sequence[Subject]) -> None:
        """A sensor can be chosen once it has been heard from."""
        self.sense([(subject, self.now - timedelta(days=1)) for subject in subjects])
        with self.care() as care:
            sensors.choose_sensors(care, self.gran, [each.id for each in sensors.sensors_on_offer(care, self.gran)])

    def acknowledge_what_arrived(self) -> None:
        with self.care() as care:
            for alert in alerts_of(care, OPEN):
                if reached := [telling.carer_id for telling in alert.tellings if telling.reach == "delivered"]:
                    acknowledge(care, alert.id, self.household.by_id[reached[0]])

    def _opened(self) -> Home:
        settings = Settings(home=self.folder, database_url=None)
        return Home(settings, load_features(), clock=lambda: self.now, meanings=Meanings(NO_MODEL))


@contextmanager
def simulation(first_day: date, zone: str, window: tuple[time, time]) -> Iterator[Simulation]:
    with TemporaryDirectory() as folder:
        simulated = Simulation(Path(folder), first_day, zone, window)
        try:
            with patch("hearthkeep.features.messages.jobs.send", simulated.post.send):
                simulated.run_until(simulated.now)
                simulated.post.arrived.clear()
                yield simulated
        finally:
            simulated.home.close()


@dataclass(frozen=True)
class Morning:
    """What happened, and the carers whom an alert and an all-clear reached that day."""

    day: date
    what: str
    failing: frozenset[str]
    restarts: int
    alerts: list[tuple[str, str]]
    all_clears: list[str]

    @property
    def is_right(self) -> bool:
        """Its words must fit too: nobody is called silent who could not be asked."""
        if self.what != "silent":
            return not self.alerts and not self.all_clears
        fitting = "could not be delivered" if "Gran" in self.failing else "did not answer"
        return len(self.alerts) == 1 and fitting in self.alerts[0][1] and self.alerts[0][0] in self.all_clears


def thirty_days(first_day: date, seed: int) -> list[Morning]:
    """The window is from 9 to 10. A carer acknowledges within ten minutes of an alert arriving."""
    chance, kettle = random.Random(seed), Subject("Kettle", "on")
    with simulation(first_day, "America/Chicago", (time(9), time(10))) as home:
        home.count_every_sensor([kettle])
        signs: dict[str, Callable[[], None]] = {
            "checks in": lambda: home.call("check_in", text="Good morning"),
            "speaks": lambda: home.call("recall", query="When is the bridge club?"),
            "answers late": lambda: home.call("check_in", text="I'm fine"),
            "boils the kettle": lambda: home.sense([(kettle, home.now)]),
        }
        mornings = []
        for day in (first_day + timedelta(n) for n in range(30)):
            clocks_change = home.at(day + timedelta(1), 0) - home.at(day, 0) != timedelta(1)
            what = "silent" if clocks_change or chance.random() < 0.35 else chance.choice(list(signs))
            failing = frozenset(chance.choice([(), (), ("Ines",), ("Gran",), CARERS]))
            home.post.failing, seen, restarts = set(failing), len(home.post.arrived), 0
            home.run_until(home.at(day, 9 * 60))
            home.call("session_brief")
            if what != "silent":
                home.run_until(
                    home.at(day, chance.uniform(601, 629) if what == "answers late" else chance.uniform(540, 599))
                )
                signs[what]()
            else:
                # While she is being asked, as the first carer is told, and before the second would be.
                for minute in sorted(chance.sample([610, 630, 634], 2)):
                    home.run_until(home.at(day, minute))
                    home.restart(timedelta(minutes=chance.uniform(0, 3)))
                    restarts += 1
                for minute in range(640, 780, 10):
                    home.run_until(home.at(day, minute))
                    home.acknowledge_what_arrived()
                    home.post.failing -= {"Dana"} if minute >= 690 else set()
                signs["speaks"]()
            home.run_until(home.at(day, 23 * 60))
            mornings.append(Morning(day, what, failing, restarts, *_alerts_and_all_clears(home.post.arrived[seen:])))
        return mornings


def real_onsets(folder: Path) -> list[Entry]:
    """The start of every sensor's rows but the bed's and the seat's. The file's times are read as UTC."""
    entries = read_events(folder / LOGS["sensors"], datetime.now(UTC)).entries
    return sorted(((s, at) for s, at in entries if s.name not in ("Bed", "Seat")), key=lambda entry: entry[1])


def replay(onsets: Sequence[Entry], silent: date | None, first: date = FIRST_DAY, days: int = DAYS) -> list[str]:
    """What the first carer gets, in order. On the `silent` day, nothing happens from 06:00 until the grace ends."""
    with simulation(first, "UTC", (time(6), time(13))) as home:
        home.count_every_sensor(list({subject for subject, _ in onsets}))
        end = home.at(first + timedelta(days), 0)
        gap = (home.at(silent, 6 * 60), home.at(silent, 13 * 60 + Plan.grace_minutes)) if silent else (end, end)
        for subject, at in onsets:
            if home.now <= at < end and not gap[0] <= at <= gap[1]:
                home.run_until(at)
                home.sense([(subject, at)])
        home.run_until(end)
        return ["all clear" if words.startswith("All clear") else "alert" for words in home.post.to(CARERS[0])]


def _alerts_and_all_clears(arrived: Sequence[tuple[datetime, str, str]]) -> tuple[list[tuple[str, str]], list[str]]:
    to_carers = [(name, words) for _, name, words in arrived if name in CARERS]
    alerts = [(name, words) for name, words in to_carers if "Please get in touch" in words]
    return alerts, [name for name, words in to_carers if words.startswith("All clear")]


def main() -> None:
    mornings = [each for seed in range(4) for each in thirty_days((SPRING, AUTUMN)[seed % 2], seed)]
    print("Check-ins in four simulated months, each with a change of the clocks:")
    for what, count in Counter(each.what for each in mornings).items():
        print(f"  {what}: {sum(each.is_right for each in mornings if each.what == what)} of {count} mornings right")
    silent = [each for each in mornings if each.what == "silent"]
    restarts, failing = sum(each.restarts for each in silent), sum(bool(each.failing) for each in silent)
    print(f"  The silent ones had {restarts} restarts, and {failing} of them a failing channel.")
    if not (folder := real_home()):
        print("Ordóñez's home A was not run: set HEARTHKEEP_TEST_DATA to the folder that holds ordonez_adl.")
        return
    onsets = real_onsets(folder)
    print(f"Ordóñez's home A, {len(onsets)} onsets in {DAYS} days: {len(replay(onsets, None))} alerts.", flush=True)
    right = sum(replay(onsets, FIRST_DAY + timedelta(n)) == ["alert", "all clear"] for n in range(DAYS))
    print(f"  With each day's morning removed in turn: one alert and then one all-clear in {right} of {DAYS} runs.")
