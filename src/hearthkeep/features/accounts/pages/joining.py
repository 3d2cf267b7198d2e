"""The pages behind one-time links: setting up the first household, and choosing a password."""

from hearthkeep.core.household.roster import add_member, create_household
from hearthkeep.core.household.sessions import has_password
from hearthkeep.errors import NotAllowed
from hearthkeep.features.accounts import passwords
from hearthkeep.features.accounts.invitations import Invitation, accept, invitation_with, opens_setup
from hearthkeep.features.accounts.pages.place import zones
from hearthkeep.features.accounts.pages.signing_in import welcome
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.commands import local_timezone
from hearthkeep.surface.pages.page import Knock, OpenPage, Screen

_SPENT = "This link has been used, has run out or was cancelled."


def setup_form(knock: Knock) -> Screen:
    with knock.home.database.read() as tx:
        _check_setup(knock, tx)
    return Screen("accounts/setup.html", zones=zones(), zone=local_timezone())


def set_up(knock: Knock) -> Screen:
    fields, database = knock.fields, knock.home.database
    with database.read() as tx:
        _check_setup(knock, tx)
    password_hash = passwords.hash_password(fields.exactly("password"))
    with database.write(None) as tx:
        _check_setup(knock, tx)
        household = create_household(fields["household"], fields["timezone"], fields["country"], fields["currency"], tx)
        member = add_member(household.id, fields["name"], tx, is_admin=True)
        passwords.set_password(household.id, member, password_hash, tx)
        return welcome(household, member, passwords.new_recovery_code(member, tx), tx, then="/household")


def join_form(knock: Knock) -> Screen:
    with knock.home.database.read() as tx:
        invitation = _invitation(knock, tx)
        return Screen(
            "accounts/join.html",
            invitation=invitation,
            again=has_password(invitation.member, tx),
            now=tx.now.astimezone(invitation.household.zone),
        )


def join(knock: Knock) -> Screen:
    database = knock.home.database
    with database.read() as tx:
        household = _invitation(knock, tx).household
    password_hash = passwords.hash_password(knock.fields.exactly("password"))
    with database.write(household.id) as tx:
        invitation = _invitation(knock, tx)
        if invitation.usable_from > tx.now:
            raise NotAllowed("This link does not work yet.")
        return welcome(household, invitation.member, accept(invitation, password_hash, tx), tx)


def _check_setup(knock: Knock, tx: Transaction) -> None:
    if not opens_setup(knock.fields["token"], tx):
        raise NotAllowed(f"{_SPENT} If there is no household yet, start Hearthkeep again for a new one.")


def _invitation(knock: Knock, tx: Transaction) -> Invitation:
    if invitation := invitation_with(knock.fields["token"], tx):
        return invitation
    raise NotAllowed(f"{_SPENT} Ask whoever sent it for a new one.")


PAGES = [OpenPage("/setup/{token}", setup_form, set_up), OpenPage("/join/{token}", join_form, join)]
