import json

import pytest

from hearthkeep.core.household.notices import Notice
from hearthkeep.core.records.quarantine import quarantine, release
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.record import RULE
from hearthkeep.core.records.reminders import remind, words_of_notice
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from tests.console import signed_in
from tests.family import sqlite_only


def do(change, voice, record):
    caller = voice.caller
    with voice.home.database.write(caller.household.id) as tx:
        return change(caller, visible_record(caller, record.id, tx), tx)


def is_aside(voice, record):
    return do(lambda _, fresh, __: fresh.quarantined_at is not None, voice, record)


def test_nothing_that_an_assistant_is_told_has_it_until_it_is_released(family):
    note = family.ines.remember("I need to collect the zither tomorrow")
    asks = {
        "recall": {"query": "what do I need to collect"},
        "session_brief": {},
        "know_about": {"person": "me"},
        "summarize_period": {"period": "today"},
        "reflect": {},
    }

    def told():
        return {tool for tool, given in asks.items() if "zither" in json.dumps(family.ines.call(tool, **given))}

    assert told() == set(asks)
    do(quarantine, family.ines, note)
    assert told() == set()
    do(release, family.ines, note)
    assert told() == set(asks)


def test_releasing_one_source_leaves_what_another_still_holds(family):
    one, other = family.ines.add("One"), family.ines.add("The other")
    both = family.ines.add("From both", derived_from=[one, other])
    further = family.ines.add("From that", derived_from=[both])
    chosen = family.ines.add("From one, and set aside itself", derived_from=[one])
    for record in (one, other, chosen):
        do(quarantine, family.ines, record)

    do(release, family.ines, one)
    assert [is_aside(family.ines, each) for each in (one, both, further, chosen)] == [False, True, True, True]
    with pytest.raises(Invalid, match="that one back first"):
        do(release, family.ines, further)

    do(release, family.ines, other)
    assert [is_aside(family.ines, each) for each in (both, further, chosen)] == [False, False, True]


@sqlite_only
def test_only_whoever_answers_for_a_memory_sets_it_aside_or_brings_it_back(family):
    hers, private = family.ines.add("Hers", "household"), family.ines.add("Private")
    nobodys, childs = family.kitchen.add("Nobody's", "household"), family.milo.add("A child's")
    for other in (family.raj, family.milo, family.kitchen, family.kitchen.saying("Ines")):
        with pytest.raises(NotAllowed):
            do(quarantine, other, hers)
    with pytest.raises(NoRecord):
        do(quarantine, family.raj, private)
    with pytest.raises(Invalid, match="house rule"):
        do(quarantine, family.ines, family.ines.add("No sweets", "household", kind=RULE))

    for record, overruled in ((nobodys, family.kitchen), (childs, family.milo)):
        do(quarantine, overruled, record)
        assert not do(release, overruled, record).quarantined_at
        do(quarantine, family.ines, record)
        do(quarantine, overruled, record)
        with pytest.raises(NotAllowed):
            do(release, overruled, record)


@sqlite_only
def test_a_message_that_is_not_yet_sent_leaves_it_out(family):
    note, sent = family.ines.add("Collect the zither"), []
    family.home.database.listen(Notice, lambda notice, _: sent.append(notice))
    do(lambda caller, record, tx: remind(caller.household, caller.member, "Open.", [record], tx), family.ines, note)
    do(quarantine, family.ines, note)

    with family.home.database.read() as tx:
        assert words_of_notice(sent[0], tx) == "Open."


@sqlite_only
def test_its_own_page_sets_it_aside_and_brings_it_back(family):
    page, ines = f"/memories/{family.ines.share('The zither is in the loft').id}", signed_in(family, "Ines")

    assert "No assistant is told of it" in ines.post(page, do="aside")
    assert "zither" not in ines.get("/memories")
    assert "is in the loft" in ines.get("/memories?aside=yes")
    assert "is in the loft" in ines.post("/memories?aside=yes", words="zither")
    assert "You set aside 1 memory" in ines.get("/activity")
    assert "Bring it back" not in signed_in(family, "Raj").get(page)

    assert "It is back." in ines.post(page, do="release")
    assert "zither" in ines.get("/memories")
