"""An adult sets up their mail folder, tests it, says who can see its mail, and removes it."""

from datetime import timedelta

from hearthkeep.core.household.audience import Audience, audience_for_words_of
from hearthkeep.core.household.household import Role
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.payments.mail.checks import advice, messages_waiting_in
from hearthkeep.features.payments.mail.fetching import EVERY, FIRST_TIME
from hearthkeep.features.payments.mail.folders import (
    Folder,
    folder_of,
    look_into,
    remove_folder_of,
    set_audience,
    set_up_folder,
)
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.mail.imap import Mailbox, Security, check_mailbox
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.pages.memories import chosen_audience
from hearthkeep.surface.pages.page import Change, MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing

HERE = "/mail-folder"
TRIES = Limit("mail folder tests", 20, timedelta(minutes=10))


def mail_folder(visit: Visit) -> Screen:
    folder = folder_of(visit.member.id, visit.tx)
    return Screen(
        "payments/mail_folder.html",
        folder=folder,
        trouble=folder and folder.progress.trouble and advice(folder.progress.trouble, folder.mailbox),
        minutes=EVERY // timedelta(minutes=1),
        first_time=FIRST_TIME,
    )


def set_up(visit: Visit) -> Change:
    """The password is always asked for again, so that a stored one cannot be sent to another server."""
    if visit.member.role is not Role.ADULT:
        raise NotAllowed("Only an adult of the household can set up a mail folder.")
    before, mailbox = folder_of(visit.member.id, visit.tx), _typed(visit)
    audience = before.audience if before else _audience(visit)
    holds = _tried(mailbox, visit)

    def save(visit: Visit) -> Redirect:
        set_up_folder(visit.caller, mailbox, audience, visit.tx)
        return Redirect(HERE, f"It works, and holds {holds}. Hearthkeep is reading it now.")

    return save


def test(visit: Visit) -> Change:
    holds = _tried(_own(visit).mailbox, visit)

    def look(visit: Visit) -> Redirect:
        look_into(_own(visit), visit.tx)
        return Redirect(HERE, f"It works, and holds {holds}. Any that are new are being read now.")

    return look


@writing
def share(visit: Visit) -> Redirect:
    set_audience(_own(visit), _audience(visit), visit.tx)
    return Redirect(HERE, "Saved, for mail that comes from now on.")


@writing
def remove(visit: Visit) -> Redirect:
    remove_folder_of(_own(visit).member_id, visit.tx)
    return Redirect(HERE, "The folder is no longer read, and its password is deleted.")


def _typed(visit: Visit) -> Mailbox:
    fields = visit.fields
    security = next((each for each in Security if each == fields["security"]), Security.TLS)
    port = fields["port"] or ("993" if security is Security.TLS else "143")
    mailbox = Mailbox(
        host=fields["host"].lower().strip("[]"),
        port=int(port) if port.isascii() and port.isdigit() and len(port) < 6 else 0,
        security=security,
        username=fields["username"],
        password=fields.exactly("password"),
        folder=fields["folder"],
    )
    check_mailbox(mailbox)
    return mailbox


def _tried(mailbox: Mailbox, visit: Visit) -> str:
    TRIES.spend(visit.household.id, visit.home.database)
    return counted(messages_waiting_in(mailbox, visit.home.settings), "message", "messages")


def _audience(visit: Visit) -> Audience:
    return audience_for_words_of(visit.caller, chosen_audience(visit))


def _own(visit: Visit) -> Folder:
    if (folder := folder_of(visit.member.id, visit.tx)) is None:
        raise Invalid("You have no mail folder. Set one up first.")
    return folder


_BUTTONS = by_button(set_up=set_up, test=test, share=share, remove=remove)
PAGES = [MemberPage(HERE, mail_folder, _BUTTONS, MenuEntry("Mail folder", "settings", 45))]
