from datetime import date

import pytest
from sqlalchemy import select

from hearthkeep.core.household.connections import authenticate, create_connection, revoke
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import add_member, add_nickname, choose_household, create_household
from hearthkeep.core.household.tables import connections, guardianships, pins
from hearthkeep.errors import Invalid
from tests.family import PIN, Family


@pytest.mark.parametrize(
    ("name", "details", "sentence"),
    [
        ("ines", {}, "already means Ines"),
        ("Inés ", {}, "already means Ines"),
        ("Me", {}, "cannot hold a comma"),
        ("household", {}, "cannot hold a comma"),
        ("Lee, Jr", {}, "cannot hold a comma"),
        ("  ", {}, "needs a letter"),
        ("x" * 61, {}, "at most 60"),
        ("Zoe", {"role": Role.CHILD}, "guardian's consent"),
        ("Zoe", {"role": Role.CHILD, "guardians": ["Dana"]}, "Dana is not"),
        ("Zoe", {"role": Role.CHILD, "guardians": ["Nobody"]}, "Nobody in this household"),
        ("Zoe", {"guardians": ["Ines"]}, "Only a child"),
        ("Zoe", {"role": Role.CARER, "is_admin": True}, "Only an adult"),
        ("Zoe", {"born": date(2030, 1, 1)}, "future"),
    ],
)
def test_a_member_who_cannot_be_added_gets_the_reason(family, name, details, sentence):
    with pytest.raises(Invalid, match=sentence), family.home.database.write(family.household.id) as tx:
        add_member(family.household.id, name, tx, **details)


@pytest.mark.parametrize(
    ("details", "sentence"),
    [
        (("SILVA", "UTC", "US", "USD"), "already a household"),
        (("New", "Mars/Olympus", "US", "USD"), "not a time zone"),
        (("New", "UTC", "USA", "USD"), "two letters"),
        (("New", "UTC", "US", "$"), "three letters"),
    ],
)
def test_a_household_that_cannot_be_created_gets_the_reason(family, details, sentence):
    with pytest.raises(Invalid, match=sentence), family.home.database.write(None) as tx:
        create_household(*details, tx)


def test_among_several_households_one_must_be_named(family):
    Family.move_in(family.home, "Next door")
    with family.home.database.read() as tx, pytest.raises(Invalid, match="Next door or Silva"):
        choose_household(None, tx)


def test_a_guardians_consent_is_recorded_with_its_time(family, clock):
    with family.home.database.read() as tx:
        consent = tx.execute(select(guardianships)).one()
    assert (consent.guardian_id, consent.consented_at) == (family.household.member("Ines").id, clock.now)


def test_a_member_who_joins_later_sees_what_the_household_was_told(family, open_home):
    family.ines.share("The bins go out on Monday")
    family.ines.recall("bins")
    with open_home().database.write(family.household.id) as tx:
        add_nickname(family.household.id, add_member(family.household.id, "Zoe", tx), "Zo", tx)
    assert family.hall.on(voice="zo").call("session_brief").speaker == "Zoe"
    assert family.hall.on(voice="Zoe").recall("When do the bins go out?").status == "found"


def test_tokens_and_pins_are_stored_only_as_hashes_and_a_revoked_token_is_dead(family):
    database = family.home.database
    with database.write(family.household.id) as tx:
        connection, token = create_connection(family.household, "Tablet", None, tx)
        assert token not in str(tx.execute(select(connections)).all())
        assert all(row.hash.startswith("$argon2id$") and row.hash != PIN for row in tx.execute(select(pins)))
        assert authenticate(token, tx) == connection
        assert authenticate(token[:-1], tx) is None
        revoke(family.household.id, [connection.id], tx)
        assert authenticate(token, tx) is None
