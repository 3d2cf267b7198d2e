"""A home: one data folder, opened, with its database, its search and its features wired together."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Self

from hearthkeep.core.devices.hub import Watching
from hearthkeep.core.events.events import Event
from hearthkeep.core.household.notices import Notice
from hearthkeep.core.household.roster import count_households, forget_cached_rosters
from hearthkeep.core.records.erasure import SCRUB_JOB, VACUUM_JOB, Erasing
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.withholding import Unscreened
from hearthkeep.core.records.writing import Added
from hearthkeep.core.search.cold import ColdStarts
from hearthkeep.core.search.embeddings import EMBED_JOB, embed_or_await, embed_some, households_behind
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.pgvector import take_up_pgvector
from hearthkeep.core.search.remote import embed_one_remotely, reconsider_what_was_passed_over
from hearthkeep.core.search.screening import SCREEN_JOB, households_with_topics, screen_and_get_ready, screen_some
from hearthkeep.errors import Invalid, TooOften
from hearthkeep.language.phrasing import listed
from hearthkeep.outside.embedder import OnnxEmbedder
from hearthkeep.outside.models.configured import Models
from hearthkeep.settings import Settings
from hearthkeep.store.backups.shelf import Occasion, Shelf
from hearthkeep.store.backups.writing import Backup, back_up
from hearthkeep.store.changes import latest_changes
from hearthkeep.store.clock import Clock, system_clock
from hearthkeep.store.database import Database
from hearthkeep.store.jobs import Handler, Job, run_next, schedule
from hearthkeep.store.ledger import Gone, entries_in, last_number, lines_after
from hearthkeep.store.ledger_file import LedgerFile
from hearthkeep.store.migrations import migrate
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.store.throttle import Limit
from hearthkeep.store.timekeeper import Timekeeper
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.applying import catch_up_with_the_ledger
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.lulls import Lulls
from hearthkeep.surface.recovery import keep_time

_WOKEN_AT_ONCE = 250


class Home:
    def __init__(
        self,
        settings: Settings,
        features: Sequence[Feature],
        *,
        clock: Clock = system_clock,
        meanings: Meanings | None = None,
    ) -> None:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.settings = settings
        self.features = features
        self.tools = {tool.name: tool for feature in features for tool in feature.tools}
        self.toolset_uses = {name: use for feature in features for name, use in feature.toolsets.items()}
        self.models = Models.named_in(settings, clock)
        remote = self.models.embedder
        self.meanings = meanings or Meanings(settings.embedding_model, (lambda *_: remote) if remote else OnnxEmbedder)
        self.indexes = Indexes(self.meanings, settings.index_memory_mb * 10**6)
        self.shelf = Shelf(settings)
        self.lulls = Lulls(clock)
        self.timekeeper = Timekeeper(settings.home)
        url = settings.database_url
        self.database = Database(
            settings.home, url.get_secret_value() if url else None, clock, settings.database_connections
        )
        self.cold_starts = ColdStarts(self.indexes, self.database)
        self.ledger = LedgerFile(settings.home, self.database)

        self.database.listen(Added, embed_or_await)
        for feature in features:
            if feature.on_record:
                self.database.listen(Record, feature.on_record)
            if feature.on_erasing:
                self.database.listen(Erasing, feature.on_erasing)
            if feature.on_watching:
                self.database.listen(Watching, feature.on_watching)
            if feature.on_event:
                self.database.listen(Event, feature.on_event)
            if feature.on_notice:
                self.database.listen(Notice, feature.on_notice)
        self.database.listen(Gone, self._see_off)
        self.database.listen(Gone, self._drop_from_memory)
        self.database.listen(Unscreened, self._screen)
        embed = embed_one_remotely if remote else embed_some
        self.model_jobs = {
            kind: job for feature in features for kind, job in feature.model_jobs.items() if self.models.generative
        }
        self._followed_to: int | None = None
        self._woken_at: dict[str, int] = {}
        self._woken_up_to = ""
        self.jobs: dict[str, Handler] = {
            EMBED_JOB: lambda job: embed(job.household_id, self.meanings, self.database),
            SCREEN_JOB: lambda job: screen_and_get_ready(job.household_id, self.meanings, self.database),
            SCRUB_JOB: self._scrub,
            VACUUM_JOB: self._vacuum,
            **{kind: partial(run, self) for feature in features for kind, run in feature.jobs.items()},
            **{kind: partial(job.run, self) for kind, job in self.model_jobs.items()},
        }
        try:
            migrate(self.database, before=lambda: self._shelve("before-upgrade"))
            take_up_pgvector(self.database)
            self.keep_the_ledger()
            if self.timekeeper.last_reading():
                with unless_out_of_order():
                    keep_time(self)
            self.keep_backups(make=False)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.cold_starts.close()
        self.models.close()
        self.database.close()

    def toolsets(self, words: str) -> frozenset[str]:
        """Read "memory,care" or "all"."""
        chosen = frozenset(filter(None, (name.strip().lower() for name in words.split(","))))
        known = sorted({tool.toolset for tool in self.tools.values()})
        if not chosen or not chosen <= {*known, "all"}:
            raise Invalid(f"Choose toolsets from {listed([*known, 'all'], 'or')}, separated by commas.")
        return chosen

    def embed_everything(self) -> None:
        """Have every household's vectors checked against the model that has just been loaded."""
        with self.database.read() as tx:
            behind = households_behind(self.meanings, tx) | households_with_topics(tx)
        for household_id in behind:
            with self.database.write(household_id) as tx:
                schedule(household_id, EMBED_JOB, tx)
                schedule(household_id, SCREEN_JOB, tx)
                if self.meanings.remote:
                    reconsider_what_was_passed_over(household_id, tx)

    def lanes(self) -> list[dict[str, Handler]]:
        """The jobs, in groups that run side by side, so that one which waits holds up no other kind."""
        apart = [{VACUUM_JOB}, set(self.model_jobs), {EMBED_JOB} if self.models.embedder else set()]
        apart += [set(feature.jobs) for feature in self.features if feature.jobs_wait_on_others]
        return [
            {kind: self.jobs[kind] for kind in kinds} for kinds in (set(self.jobs).difference(*apart), *apart) if kinds
        ]

    def wake_model_jobs(self) -> None:
        """It goes by the change log, so it costs a tool nothing, and sees what any process did.

        Where there are many households, each call takes the next few.
        """
        if not self.model_jobs:
            return
        with self.database.read() as tx:
            turn = latest_changes(tx, after=self._woken_up_to, most=_WOKEN_AT_ONCE)
        self._woken_up_to = [*turn][-1] if len(turn) == _WOKEN_AT_ONCE else ""
        for household_id, latest in turn.items() - self._woken_at.items():
            with self.database.write(household_id) as tx:
                for kind, job in self.model_jobs.items():
                    schedule(household_id, kind, tx, at=tx.now + job.after)
            self._woken_at[household_id] = latest

    def run_due_jobs(self, *kinds: str) -> None:
        """All that are due, or only those of these kinds, for a caller who cannot wait for a worker."""
        handlers = {kind: self.jobs[kind] for kind in kinds or self.jobs}
        while run_next(self.database, handlers, beside_twins=True):
            pass

    def keep_the_ledger(self) -> None:
        self.ledger.reconcile(partial(catch_up_with_the_ledger, self.features))

    def follow_erasures(self) -> None:
        """This process may have cached the words that another has erased, with or without an index of them."""
        with self.database.read() as tx:
            last = last_number(tx)
            if self._followed_to is not None and self._followed_to < last:
                for entry in entries_in(lines_after(self._followed_to, tx)):
                    if entry.household:
                        self._let_go_of(entry.kind, entry.household, entry.ids)
        self._followed_to = last

    def back_up(self, path: Path, passphrase: str | None) -> Backup:
        return back_up(self.database, path, passphrase)

    def keep_backups(self, *, make: bool = True) -> None:
        """Make the scheduled backup if it is due, and remove those that have had their time.

        An empty home does neither: its database may have been lost, and the backups be all that is left.
        """
        with self.database.read() as tx:
            if not count_households(tx):
                return
        try:
            if make and self.shelf.every and self.shelf.is_due(tx.now):
                self._shelve_unless_another_does(self.shelf.every)
        finally:
            self.shelf.clear_out(self.timekeeper.settled(tx.now))

    def _shelve_unless_another_does(self, every: timedelta) -> None:
        """Other servers may have other folders. If one is killed over it, the next tries within the hour."""
        begun, made = Limit("backup begun", 1, timedelta(hours=1)), Limit("backup made", 1, every)
        with suppress(TooOften):
            made.check(None, self.database)
            begun.spend(None, self.database)
            try:
                made.check(None, self.database)
                self._shelve("scheduled")
                made.spend(None, self.database)
            finally:
                begun.refund(None, self.database)

    def _shelve(self, occasion: Occasion) -> None:
        self.back_up(self.shelf.place_for(occasion, self.database.clock()), self.shelf.passphrase)

    def _see_off(self, gone: Gone, tx: Transaction) -> None:
        for member_id in gone.ids if gone.kind == "left" else ():
            for feature in self.features:
                if feature.on_leaving:
                    feature.on_leaving(member_id, tx)

    def _drop_from_memory(self, gone: Gone, tx: Transaction) -> None:
        tx.after_commit(partial(self._let_go_of, gone.kind, gone.household_id, gone.ids))

    def _let_go_of(self, kind: str, household_id: str, ids: Collection[str]) -> None:
        if kind == "erased":
            self.indexes.drop(household_id, ids)
        elif kind == "removed":
            self.indexes.drop_household(household_id, self.database.clock())
            forget_cached_rosters()

    def _screen(self, unscreened: Unscreened, tx: Transaction) -> None:
        schedule(unscreened.household_id, SCREEN_JOB, tx)
        tx.after_commit(partial(screen_some, unscreened.household_id, self.meanings, self.database, someone_waits=True))

    def _scrub(self, _: Job) -> None:
        if not self.database.scrub():
            raise TimeoutError("a reader is holding the write-ahead log")

    def _vacuum(self, job: Job) -> None:
        try:
            self.database.vacuum()
        finally:
            # One that ran out of room has filled the disk with its log, and must give that back.
            self._scrub(job)
