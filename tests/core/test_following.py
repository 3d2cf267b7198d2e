"""What was made from a record is current only while that record is."""

from datetime import timedelta

from hearthkeep.core.records.disputes import Dispute, Keep, open_dispute
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Status
from hearthkeep.core.records.replacing import renew, replace_record, settle_dispute


def fresh(family, *records):
    with family.home.database.read() as tx:
        return stored_by_id(family.household.id, [record.id for record in records], tx)


def current(family, *records):
    return [record.status(family.home.database.clock()) is Status.CURRENT for record in fresh(family, *records)]


def writing(family):
    return family.home.database.write(family.household.id)


def test_it_expires_with_the_first_of_its_sources(family, clock):
    brief = family.ines.add("The road is shut", expires_at=clock.now + timedelta(days=1))
    made = family.ines.add("Go by the river", derived_from=[family.ines.add("School is in town"), brief])
    assert (made.expires_at, family.ines.recall("river").status) == (brief.expires_at, "found")
    clock.advance(days=1)
    assert family.ines.recall("river").status == "no_record"


def test_a_correction_ends_all_that_descends_from_the_old_words(family):
    source = family.ines.add("I work at the mill")
    child = family.ines.add("Wages come weekly", derived_from=[source])
    grandchild = family.ines.add("Friday is payday", derived_from=[child])
    assert family.ines.recall("payday").status == "found"
    family.ines.call("correct", memory_id=source.id, text="I work at the bank")
    assert current(family, child, grandchild) == [False, False]
    assert family.ines.recall("payday").status == "no_record"


def test_undoing_a_replacement_brings_it_back_with_its_own_expiry(family, clock):
    ines, ends = family.ines.caller, clock.now + timedelta(days=9)
    old, new = family.ines.add("I work at the mill"), family.ines.add("I work at the bank")
    made = family.ines.add("Wages come weekly", derived_from=[old], expires_at=ends)
    with writing(family) as tx:
        replace_record(ines, old, new, tx)
    assert current(family, made) == [False]

    undone = Dispute(*fresh(family, new, old))
    with writing(family) as tx:
        settle_dispute(ines, undone, Keep.BOTH, tx)
    assert fresh(family, made)[0].expires_at == ends


def test_it_stays_ended_while_any_of_its_sources_is(family):
    ines = family.ines.caller
    given_up, rival = family.ines.add("Bins are Monday", "household"), family.raj.add("Bins are Friday", "household")
    other = family.ines.add("The bin is green")
    made, made_of_both = (family.ines.add("Put it out", derived_from=s) for s in ([given_up], [given_up, other]))
    with writing(family) as tx:
        open_dispute(given_up, rival, tx)
        settle_dispute(ines, Dispute(rival, given_up), Keep.NEWER, tx)
    family.ines.call("correct", memory_id=other.id, text="The bin is black")
    assert current(family, made, made_of_both) == [False, False]

    with writing(family) as tx:
        renew(ines, given_up, tx)
    assert current(family, made, made_of_both) == [True, False]
