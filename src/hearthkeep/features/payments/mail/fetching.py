"""The job that looks into a folder. Each message is stored in one transaction with the mark of how far it has read."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from time import monotonic

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.errors import Invalid
from hearthkeep.features.payments.inbox import opened, receive
from hearthkeep.features.payments.mail.folders import Folder, folders, look_into, note_progress
from hearthkeep.outside.mail.imap import OpenFolder, open_folder
from hearthkeep.outside.mail.letter import Letter
from hearthkeep.outside.mail.reading import read_letters
from hearthkeep.outside.web import Deadline, Trouble, WebFailure
from hearthkeep.store.jobs import Job
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

EVERY = timedelta(minutes=5)
FIRST_TIME = 200
MOST_TRIES = 3
WARN_AFTER = 3
_LONGEST_PAUSE = timedelta(hours=1)
# A look ends well within the job's lease, and begins no message after its turn, so that other jobs get theirs.
_DEADLINE_SECONDS, _TURN_SECONDS = 90, 10


class _Removed(Exception):
    """The folder was removed or set up anew meanwhile."""


def fetch_mail(home: Home, job: Job) -> None:
    with suppress(_Removed):
        with home.database.read() as tx:
            folder = _as_it_stands(job.subject_id, tx)
            member = load_household(folder.household_id, tx).by_id[folder.member_id]
        if member.standing is not Standing.HERE:
            # They may yet be brought back.
            with _changing(home, folder) as (folder, tx):
                look_into(folder, tx, at=tx.now + _LONGEST_PAUSE)
            return
        allowed, more, trouble = home.settings.allowed_destinations, False, None
        try:
            with open_folder(folder.mailbox, allowed=allowed, deadline=Deadline(_DEADLINE_SECONDS)) as server:
                more = _take_new(home, folder, server)
        except WebFailure as failure:
            trouble = failure.trouble
        with _changing(home, folder) as (folder, tx):
            _finish(folder, trouble, tx, more=more)


def _take_new(home: Home, folder: Folder, server: OpenFolder) -> bool:
    """Whether more are waiting."""
    turn_ends = monotonic() + _TURN_SECONDS
    if folder.progress.validity == server.validity:
        uids = server.uids_after(folder.progress.last_uid)
    else:
        # The old numbers mean nothing now. What was read under them is known by its words, and is not added again.
        uids = server.uids_after(0)[-FIRST_TIME:]
        with _changing(home, folder) as (folder, tx):
            start = uids[0] - 1 if uids else 0
            note_progress(
                folder, tx, validity=server.validity, last_uid=start, tries=0, unreadable=0, why_unreadable=None
            )
    for uid in uids:
        _take(home, folder, server, uid)
        if monotonic() > turn_ends:
            return uid != uids[-1]
    return False


def _take(home: Home, folder: Folder, server: OpenFolder, uid: int) -> None:
    # The try is counted first, so that even a message that kills the connection or the job is passed in the end.
    with _changing(home, folder) as (folder, tx):
        note_progress(folder, tx, tries=folder.progress.tries + 1)
    try:
        if folder.progress.tries >= MOST_TRIES:
            raise Invalid(f"It could not be fetched in {MOST_TRIES} tries.")
        message = server.message(uid)
        _store(home, folder, uid, [] if message is None else read_letters(message))
    except Invalid as reason:
        with _changing(home, folder) as (folder, tx):
            note_progress(
                folder, tx, last_uid=uid, tries=0, unreadable=folder.progress.unreadable + 1, why_unreadable=str(reason)
            )


def _store(home: Home, folder: Folder, uid: int, letters: list[Letter]) -> None:
    with home.database.read() as tx:
        household, now = load_household(folder.household_id, tx), tx.now
    post = [opened(letter, household, now) for letter in letters]
    with _changing(home, folder) as (folder, tx):
        household = load_household(folder.household_id, tx)
        caller = at_this_machine(household, household.by_id[folder.member_id], "Mail folder")
        for mail in post:
            receive(caller, mail, folder.audience, tx)
        note_progress(folder, tx, last_uid=uid, tries=0)


def _finish(folder: Folder, trouble: Trouble | None, tx: Transaction, *, more: bool) -> None:
    failures = folder.progress.failures + 1 if trouble else 0
    note_progress(folder, tx, looked_at=tx.now, trouble=trouble, failures=failures)
    if failures == WARN_AFTER:
        member = load_household(folder.household_id, tx).by_id[folder.member_id]
        sentence = "Your mail folder cannot be read. Open Mail folder in Hearthkeep to see what to check."
        notify(folder.household_id, member, sentence, tx)
    look_into(folder, tx, at=tx.now if more else tx.now + min(EVERY * max(failures, 1), _LONGEST_PAUSE))


@contextmanager
def _changing(home: Home, folder: Folder) -> Iterator[tuple[Folder, Transaction]]:
    with home.database.write(folder.household_id) as tx:
        yield _as_it_stands(folder.id, tx), tx


def _as_it_stands(folder_id: str, tx: Transaction) -> Folder:
    if not (found := folders(tx, id=folder_id)):
        raise _Removed
    return found[0]
