from sqlalchemy import select, update

from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Origin, Status
from hearthkeep.core.records.tables import audit, links, records
from hearthkeep.store.changes import log_changes


def fresh(family, record):
    with family.home.database.read() as tx:
        return next(iter(stored_by_id(family.household.id, [record.id], tx)), None)


def readers(family, record):
    return {member.name for member in fresh(family, record).audience.named_members(family.household)}


def test_what_is_derived_gets_the_narrowest_audience_and_the_least_trusted_origin(family):
    mail = family.ines.add("Pay by Friday", "household", origin=Origin.OUTSIDE, speaker="billing@example.com")
    note = family.ines.add("Money is tight", "Raj, Gran")
    other = family.ines.add("So is time", "Raj, Dana")

    recap = family.ines.add("A hard week", "household", derived_from=[mail, note, other])

    assert recap.origin is Origin.OUTSIDE
    assert not recap.audience.is_household
    assert readers(family, recap) == {"Ines", "Raj"}


def test_what_is_derived_from_a_quarantined_record_is_out_of_recall_but_can_be_forgotten(family, clock):
    source = family.ines.add("I like cheap fares")
    with family.home.database.write(family.household.id) as tx:
        tx.execute(update(records).values(quarantined_at=tx.now))
        log_changes(family.household.id, [source.id], tx)

    assert family.ines.add("Cheap fares again", derived_from=[source]).status(clock.now) is Status.QUARANTINED
    assert family.ines.recall("what fares did I use to like").status == "no_record"
    assert family.ines.forget(topic="fares").count == 2


def test_narrowing_reaches_earlier_versions_and_descendants_and_widening_does_not(family):
    old = family.ines.add("I work at Larch Dental", "household")
    child = family.raj.add("Ines is a dentist", "household", derived_from=[old])
    grandchild = family.raj.add("A recap", "household", derived_from=[child])
    new = family.ines.call("correct", memory_id=old.id, text="I work at Pike Vets")

    family.ines.call("set_audience", memory_id=new.id, audience="Gran")
    family.ines.call("set_audience", memory_id=new.id, audience="household")

    assert [readers(family, each) for each in (old, child, grandchild)] == [{"Ines", "Gran"}] * 3


def test_a_derived_record_cannot_be_shared_beyond_its_source(family):
    derived = family.ines.add("A recap", derived_from=[family.ines.add("Private")])
    assert family.ines.call("set_audience", memory_id=derived.id, audience="household").memory["audience"] == "me"


def test_erasure_takes_descendants_and_the_whole_chain_but_only_the_link_of_a_citation(family):
    first = family.ines.add("I work at Larch Dental", "household")
    second = family.ines.add("I work at Pike Vets", "household", replaces=first)
    third = family.ines.add("I work at Elm Farm", "household", replaces=second)
    rajs_recap = family.raj.add("Ines is a dentist", derived_from=[first])
    decision = family.raj.add("Book the morning", cites=[third])

    receipt = family.ines.forget(memory_id=second.id)

    assert receipt.count == 3, "Raj's private recap goes too, and is not counted"
    assert [fresh(family, each) for each in (first, second, third, rajs_recap)] == [None] * 4
    assert fresh(family, decision) is not None
    with family.home.database.read() as tx:
        assert tx.execute(select(links)).all() == []


def test_the_audit_trail_says_who_wrote_read_and_erased_what(family):
    saved = family.ines.share("The bins go out on Monday")
    family.raj.recall("bins")
    family.kitchen.recall("bins")
    family.home.database.flush()
    family.ines.forget(memory_id=saved.id)

    with family.home.database.read() as tx:
        trail = tx.execute(select(audit).order_by("position")).all()
    names = {member.id: member.name for member in family.household.members}
    assert {row.record_id for row in trail} == {saved.id}
    assert [(row.action, names.get(row.member_id), row.assurance) for row in trail] == [
        ("wrote", "Ines", "personal"),
        ("read", "Raj", "personal"),
        ("read", None, "unknown"),
        ("erased", "Ines", "personal"),
    ]
    assert trail[2].connection_id == family.kitchen.connection.id


def test_a_records_repr_holds_none_of_its_words(family):
    record = family.ines.add("heron", about=("heron",), tags=("heron",), ref="heron", speaker="heron")
    assert "heron" not in repr(record)
