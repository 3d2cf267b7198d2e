from dataclasses import replace

import pytest
from sqlalchemy import select

from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.notices import unseen_notices
from hearthkeep.core.household.roster import alter_member
from hearthkeep.features.payments.mail import fetching
from hearthkeep.features.payments.mail.checks import try_mail_folders
from hearthkeep.features.payments.mail.folders import FETCH_JOB
from hearthkeep.features.payments.mail.tables import mail_folders
from hearthkeep.outside.mail import imap
from hearthkeep.outside.mail.imap import Mailbox, OpenFolder, Security, open_folder
from hearthkeep.outside.web import Deadline, Trouble, WebFailure
from tests.console import signed_in
from tests.dovecot import PASSWORD, running_dovecot
from tests.family import Family, sqlite_only
from tests.letters import eml, nested

PAGE = "/mail-folder"
WATER, GAS, PHONE = (
    eml(f"Your {what} costs $80.", sender="a@b.example", subject="Due") for what in ("water", "gas", "phone")
)


@pytest.fixture(scope="module")
def dovecot():
    with running_dovecot() as server:
        yield server


@pytest.fixture
def account(dovecot, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(dovecot.authority))
    return dovecot.new_account()


@pytest.fixture
def family(open_home, dovecot):
    return Family.move_in(open_home(settings=dovecot.settings))


@pytest.fixture
def look(family, clock):
    def looked(**later):
        clock.advance(**later or {"minutes": 5})
        family.home.run_due_jobs(FETCH_JOB)
        return bills_seen_by(family.ines)

    return looked


def bills_seen_by(voice):
    return sorted(text.split()[-3] for text in voice.recall("costs").texts)


def set_up(family, account, name="Ines", **changes):
    form = {"host": "127.0.0.1", "port": account.server.tls_port, "security": "tls", "folder": "Bills", "who": "me"}
    form |= {"username": account.name, "password": PASSWORD}
    return signed_in(family, name).post(PAGE, do="set_up", **form | changes)


def stored(family):
    with family.home.database.read() as tx:
        return tx.execute(select(mail_folders)).all()


def test_only_new_mail_is_fetched_and_none_is_marked(family, account, look, monkeypatch):
    account.deliver(WATER, GAS)
    flags = account.flags()
    assert "It works, and holds 2 messages" in set_up(family, account)
    assert look() == ["gas", "water"]
    assert account.flags() == flags
    assert family.ines.recall("water").memories[0]["origin"] == "outside"

    fetched, fetch = [], OpenFolder.message
    monkeypatch.setattr(OpenFolder, "message", lambda self, uid: fetched.append(uid) or fetch(self, uid))
    assert look() == ["gas", "water"]
    account.deliver(PHONE)
    assert (look(), fetched) == (["gas", "phone", "water"], [3])


def test_a_renumbered_folder_repeats_nothing_and_revives_nothing(family, account, look):
    account.deliver(WATER, GAS)
    set_up(family, account)
    look()
    family.ines.forget(memory_id=family.ines.recall("water").memories[0]["id"])
    account.start_afresh()
    account.deliver(PHONE, GAS, WATER)
    assert look() == ["gas", "phone"]


@sqlite_only
def test_bad_messages_hold_up_no_others(family, account, look, monkeypatch):
    monkeypatch.setattr(imap, "MAX_MESSAGE_BYTES", 20_000)
    account.deliver(nested(50), WATER, eml("phone\n" * 5_000), GAS)
    set_up(family, account)
    assert look() == ["gas", "water"]
    assert "2 messages The latest: It is larger than the limit" in signed_in(family, "Ines").get(PAGE)


@sqlite_only
def test_a_message_at_which_the_server_hangs_up_is_passed_in_the_end(family, account, look):
    account.deliver(WATER, GAS)
    next(file for file in account.files() if b"water" in file.read_bytes()).chmod(0)
    set_up(family, account)
    assert [look(hours=1) for _ in range(4)] == [[], [], [], ["gas"]]
    assert "could not be fetched in 3 tries" in signed_in(family, "Ines").get(PAGE)


@sqlite_only
def test_it_starts_with_the_newest_and_takes_turns_with_other_jobs(family, account, look, monkeypatch):
    monkeypatch.setattr(fetching, "FIRST_TIME", 2)
    monkeypatch.setattr(fetching, "_TURN_SECONDS", -1)
    account.deliver(WATER, GAS, PHONE)
    set_up(family, account)
    assert look() == ["gas", "phone"]


@sqlite_only
def test_its_owner_says_who_sees_new_mail_and_removes_it(family, account, look):
    ines = signed_in(family, "Ines")
    account.deliver(WATER)
    set_up(family, account)
    look()
    ines.post(PAGE, do="share", who="household")
    account.deliver(GAS)
    assert "holds 2 messages" in ines.post(PAGE, do="test")
    look(seconds=1)
    assert bills_seen_by(family.raj) == ["gas"]
    assert account.name not in signed_in(family, "Raj").get(PAGE).html
    assert "ss word" not in ines.get(PAGE).html

    ines.post(PAGE, do="remove")
    account.deliver(PHONE)
    assert (look(), stored(family)) == (["gas", "water"], [])


@sqlite_only
def test_nothing_is_read_for_a_member_who_was_removed(family, account, look):
    set_up(family, account, "Raj", who="household")
    account.deliver(WATER)
    for standing, found in [(Standing.REMOVED, []), (Standing.HERE, ["water"])]:
        with family.home.database.write(family.household.id) as tx:
            alter_member(family.household.id, family.household.member("Raj"), tx, standing=standing)
        assert look(hours=1) == found


@sqlite_only
def test_what_is_wrong_is_said_and_not_saved(family, account):
    for changes, sentence in [
        ({"password": "wrong"}, "did not accept the user name and password"),
        ({"folder": "Bils"}, "no folder of that name"),
        ({"folder": 'Bills"\r\nx DELETE "Bills'}, "Give the folder, on one line"),
        ({"port": "many"}, "The port must be a number"),
        ({"port": account.server.port}, "No secure connection"),
        ({"name": "Milo"}, "Only an adult"),
        ({"name": "Dana"}, "Only an adult"),
    ]:
        assert sentence in set_up(family, account, **changes)
    assert stored(family) == []


@sqlite_only
def test_the_servers_own_network_is_closed_until_it_is_opened(open_home, account):
    seen = set_up(Family.move_in(open_home()), account)
    assert f"HEARTHKEEP_ALLOWED_DESTINATIONS=127.0.0.1:{account.server.tls_port}" in seen


@sqlite_only
def test_trouble_shows_on_the_page_and_in_doctor_and_is_told_once(family, account, look, monkeypatch):
    def doctor():
        return [finding.status for finding in try_mail_folders(family.home)]

    assert doctor() == ["off"]
    set_up(family, account)
    account.deliver(WATER)
    with monkeypatch.context() as untrusted:
        untrusted.setenv("SSL_CERT_FILE", "")
        assert [look(hours=1) for _ in range(4)] == [[]] * 4
        assert doctor() == ["problem"]
    assert "No secure connection" in signed_in(family, "Ines").get(PAGE)
    with family.home.database.read() as tx:
        assert len(unseen_notices(family.household.member("Ines"), tx)) == 1
    assert (look(hours=1), doctor()) == (["water"], ["ok"])


def size_of(account, **changes):
    mailbox = replace(
        Mailbox("127.0.0.1", account.server.port, Security.NONE, account.name, PASSWORD, "Bills"), **changes
    )
    with open_folder(mailbox, allowed=account.server.settings["allowed_destinations"], deadline=Deadline(20)) as folder:
        return folder.size


def test_starttls_checks_the_certificate_and_folders_may_have_any_letters(account, monkeypatch):
    with account.signed_in() as program:
        program.create('"Geb&APw-hren &- Co"')
    account.deliver(WATER, folder='"Geb&APw-hren &- Co"')
    assert size_of(account, security=Security.STARTTLS, folder="Gebühren & Co") == 1
    monkeypatch.setenv("SSL_CERT_FILE", "")
    with pytest.raises(WebFailure, match=Trouble.INSECURE):
        size_of(account, security=Security.STARTTLS)


def test_only_this_machine_is_spoken_to_without_encryption(account, monkeypatch):
    assert size_of(account) == 0
    monkeypatch.setattr(imap, "judged_addresses", lambda *_: ["127.0.0.1", "192.0.2.1"])
    monkeypatch.setattr(imap, "connect", lambda *_, **__: pytest.fail("It tried to connect."))
    with pytest.raises(WebFailure, match=Trouble.INSECURE):
        size_of(account)
