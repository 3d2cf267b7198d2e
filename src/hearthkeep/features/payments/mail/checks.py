"""Trying a folder without fetching from it, for its page and for `doctor`."""

from collections.abc import Iterator

from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.data_files import toml_in
from hearthkeep.errors import Invalid
from hearthkeep.features.payments.mail.folders import folders
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.mail.imap import Mailbox, open_folder
from hearthkeep.outside.web import Deadline, Trouble, Url, WebFailure
from hearthkeep.settings import Settings
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

_PATIENCE_SECONDS = 20


def messages_waiting_in(mailbox: Mailbox, settings: Settings) -> int:
    """Trouble is `Invalid`, with a sentence that says what to check."""
    try:
        with open_folder(
            mailbox, allowed=settings.allowed_destinations, deadline=Deadline(_PATIENCE_SECONDS)
        ) as server:
            return server.size
    except WebFailure as failure:
        raise Invalid(advice(failure.trouble, mailbox)) from None


def try_mail_folders(home: Home) -> Iterator[Finding]:
    check = "mail_folder"
    with home.database.read() as tx:
        found = [(each, load_household(each.household_id, tx)) for each in folders(tx)]
    if not found:
        yield Finding(check, "off", "No mail folder is read. An adult can set one up on the Mail folder page.")
    for folder, household in found:
        member = household.by_id[folder.member_id]
        whose, progress = f"{household.name}, {member.name}'s folder", folder.progress
        if member.standing is not Standing.HERE:
            yield Finding(check, "off", f"{whose} is not read, since they have been removed.")
            continue
        try:
            messages_waiting_in(folder.mailbox, home.settings)
        except Invalid as reason:
            yield Finding(check, "problem", f"{whose}: {reason}")
            continue
        if progress.trouble:
            yield Finding(
                check, "problem", f"{whose} opens, but the last look failed: {advice(progress.trouble, folder.mailbox)}"
            )
        else:
            unreadable = f" {counted(progress.unreadable, 'message', 'messages')} could not be read." * bool(
                progress.unreadable
            )
            yield Finding(check, "ok", f"{whose} opens.{unreadable}")


def advice(trouble: Trouble, mailbox: Mailbox) -> str:
    sentence: str = toml_in(__package__, "advice.toml")[trouble]
    return sentence.format(place=Url("imap", mailbox.host, mailbox.port, "").place)
