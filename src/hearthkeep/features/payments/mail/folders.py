"""An adult's folder on a mail server, and how far it has been read. It is theirs alone."""

from dataclasses import dataclass, fields, replace
from datetime import datetime

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.features.payments.mail.tables import mail_folders
from hearthkeep.outside.mail.imap import Mailbox, Security
from hearthkeep.outside.web import Trouble
from hearthkeep.store.jobs import schedule
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

FETCH_JOB = "fetch_mail"


@dataclass(frozen=True)
class Progress:
    """`tries` counts the attempts at the message after `last_uid`, and `failures` the looks in a row that met trouble.

    `unreadable` messages were passed over. `why_unreadable` is the latest one's reason, without its words."""

    validity: int | None = None
    last_uid: int = 0
    tries: int = 0
    unreadable: int = 0
    why_unreadable: str | None = None
    looked_at: datetime | None = None
    trouble: Trouble | None = None
    failures: int = 0


@dataclass(frozen=True)
class Folder:
    id: str
    household_id: str
    member_id: str
    mailbox: Mailbox
    audience: Audience
    progress: Progress


def folders(tx: Transaction, **matching: str) -> list[Folder]:
    found = []
    for row in tx.execute(select(mail_folders).filter_by(**matching).order_by(mail_folders.c.member_id)):
        mailbox = Mailbox(row.host, row.port, Security(row.security), row.username, row.password, row.folder)
        progress = Progress(**{each.name: row._mapping[each.name] for each in fields(Progress)})
        progress = replace(progress, trouble=row.trouble and Trouble(row.trouble))
        found.append(
            Folder(row.id, row.household_id, row.member_id, mailbox, Audience.from_stored(row.audience), progress)
        )
    return found


def folder_of(member_id: str, tx: Transaction) -> Folder | None:
    return next(iter(folders(tx, member_id=member_id)), None)


def set_up_folder(caller: Caller, mailbox: Mailbox, audience: Audience, tx: Transaction) -> None:
    """With only a new password, it goes on where it was. The id is new, so a look that is under way stores nothing."""
    member, progress = caller.in_person, Progress()
    before = folder_of(member.id, tx)
    if before and replace(before.mailbox, password=mailbox.password) == mailbox:
        progress = replace(before.progress, trouble=None, failures=0)
    remove_folder_of(member.id, tx)
    folder = Folder(new_id(), caller.household.id, member.id, mailbox, audience, progress)
    whose = {"id": folder.id, "household_id": folder.household_id, "member_id": member.id}
    tx.execute(insert(mail_folders).values(**whose, **vars(mailbox), **vars(progress), audience=audience.stored))
    look_into(folder, tx)


def look_into(folder: Folder, tx: Transaction, at: datetime | None = None) -> None:
    schedule(folder.household_id, FETCH_JOB, tx, subject_id=folder.id, at=at)


def set_audience(folder: Folder, audience: Audience, tx: Transaction) -> None:
    tx.execute(update(mail_folders).filter_by(id=folder.id).values(audience=audience.stored))


def note_progress(folder: Folder, tx: Transaction, **changes: object) -> None:
    tx.execute(update(mail_folders).filter_by(id=folder.id).values(**changes))


def remove_folder_of(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(mail_folders).filter_by(member_id=member_id))
