"""Signing in and out, and getting back in with a recovery code."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import choose_household, count_households
from hearthkeep.core.household.sessions import end_session, start_session
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.accounts import passwords
from hearthkeep.features.accounts.invitations import cancel_invitation
from hearthkeep.language.words import fold
from hearthkeep.store.throttle import Limit
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.pages.page import Change, Knock, MemberPage, OpenPage, Page, Redirect, Screen, Visit, onward

FROM_ONE_ADDRESS = Limit("sign-in from", 30, timedelta(minutes=15))
AS_ONE_MEMBER = Limit("sign-in as", 10, timedelta(minutes=15))


def sign_in_form(knock: Knock) -> Screen:
    return Screen("accounts/sign_in.html", households=_households(knock))


def sign_in(knock: Knock) -> Redirect:
    database = knock.home.database
    with _one_try(knock) as (household, member), database.read() as tx:
        right = passwords.password_matches(member, knock.fields.exactly("password"), tx)
        if not (right and household and member):
            raise NotAllowed("That name and password don't match. Check both, and try again.")
    with database.write(household.id) as tx:
        # They have their password, so they need no link to a new one.
        cancel_invitation(member.id, tx)
        return Redirect(onward(knock.fields["next"]), session=start_session(household.id, member, tx))


def recovery_form(knock: Knock) -> Screen:
    return Screen("accounts/recover.html", households=_households(knock))


def recover(knock: Knock) -> Screen:
    database, code = knock.home.database, knock.fields["code"]
    wrong = NotAllowed("That name and recovery code don't match. Check both, and try again.")
    with _one_try(knock) as (household, member), database.read() as tx:
        if not (passwords.recovery_code_matches(member, code, tx) and household and member):
            raise wrong
    password_hash = passwords.hash_password(knock.fields.exactly("password"))
    with database.write(household.id) as tx:
        if not passwords.recovery_code_matches(member, code, tx):
            raise wrong
        passwords.set_password(household.id, member, password_hash, tx)
        cancel_invitation(member.id, tx)
        notify(household.id, member, "Your Hearthkeep password was changed with your recovery code.", tx)
        return welcome(household, member, passwords.new_recovery_code(member, tx), tx)


def welcome(household: Household, member: Member, code: str, tx: Transaction, then: str = "/") -> Screen:
    """Signs them in, and shows their recovery code."""
    return Screen("accounts/recovery_code.html", session=start_session(household.id, member, tx), code=code, then=then)


def sign_out(_: Visit) -> Change:
    def change(visit: Visit) -> Redirect:
        end_session(visit.session, visit.tx)
        return Redirect("/sign-in", "You are signed out.")

    return change


@contextmanager
def _one_try(knock: Knock) -> Iterator[tuple[Household | None, Member | None]]:
    """Who the form says that they are. The try counts against the limits, unless the block ends without a refusal."""
    database, fields = knock.home.database, knock.fields
    with database.read() as tx:
        try:
            household = choose_household(fields["household"] or None, tx)
        except Invalid:
            household = None
    member = household.find(fields["name"]) if household else None
    # A name that nobody has is limited too, or the limit would show which names exist.
    who = member.id if member else [household.id if household else fold(fields["household"]), fold(fields["name"])]
    tries = [(FROM_ONE_ADDRESS, knock.address), (AS_ONE_MEMBER, who)]
    for limit, key in tries:
        limit.spend(key, database)
    yield household, member
    for limit, key in tries:
        limit.refund(key, database)


def _households(knock: Knock) -> int:
    with knock.home.database.read() as tx:
        return count_households(tx)


PAGES: list[Page] = [
    OpenPage("/sign-in", sign_in_form, sign_in),
    OpenPage("/recover", recovery_form, recover),
    MemberPage("/sign-out", lambda _: Redirect("/account"), sign_out),
]
