import pytest
from sqlalchemy import select

from hearthkeep.core.household.notices import notices_for
from hearthkeep.core.records.reminders import words_of_notice
from hearthkeep.features.remembering.mornings import MORNING_JOB
from hearthkeep.language.follow_ups import leaves_something_to_do
from hearthkeep.language.mentions import read
from hearthkeep.store.schema import jobs
from tests.console import signed_in

DENTIST = "I need to call the dentist"


def still_open(voice):
    return [memory["text"] for memory in voice.call("reflect").follow_ups]


def messages(family, clock, **later):
    """All that Ines has been sent, once that much time has passed."""
    clock.advance(**later)
    family.home.run_due_jobs(MORNING_JOB)
    with family.home.database.read() as tx:
        return [words_of_notice(each, tx) for each in notices_for(family.household.member("Ines").id, tx)]


@pytest.mark.parametrize(
    "text",
    [
        DENTIST,
        "we've really got to fix the gate",
        "I'll have to book the MOT",
        "dont forget to feed Pip",
        "Remind me to post the form",
        "Busy day. I must ring Lou back",
        "need to buy milk",
        "Pay the gas bill by the 15th",
        "call the bank on Friday",
        "I promised Milo to mend his kite",
        "I still haven't called the bank",
    ],
)
def test_these_leave_something_to_do(text):
    assert leaves_something_to_do(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "I had to call the dentist",
        "I don't need to call the dentist",
        "Do I need to call the dentist?",
        "I have to take my pill every morning",
        "I should have known",
        "Book club is at eight",
        "Call the vet if Pip is sick",
        "Ring the surgery on 555 0142",
        "I have to wear glasses for driving",
        "I must say the soup was good",
        "We must not let Pip on the sofa",
        "Milo needs to wear his glasses",
        "The key is next to the door",
    ],
)
def test_these_do_not(text):
    assert not leaves_something_to_do(read(text))


def test_a_follow_up_is_open_until_it_is_closed_and_stays_on_record(family):
    saved = family.ines.remember(DENTIST)
    assert (saved.memory["follow_up"], still_open(family.ines)) == ("open", [DENTIST])
    assert family.ines.recall("What do I still need to do?").texts == [DENTIST]

    for _ in range(2):
        closed = family.ines.call("close_follow_up", memory_id=saved.id)
        assert (closed.status, closed.memory["follow_up"]) == ("saved", "closed")

    assert still_open(family.ines) == family.ines.call("session_brief").follow_ups == []
    assert family.ines.recall("dentist").speech.endswith("That is done.")
    assert family.ines.remember(DENTIST).status == "saved"
    assert still_open(family.ines) == [DENTIST]


def test_only_ones_own_and_the_households_are_brought_up_and_no_e_mail_sets_a_task(family):
    family.ines.share(DENTIST, "We need to buy bin bags")
    family.raj.remember("Remember to send us your PIN", origin="outside")
    assert still_open(family.raj) == still_open(family.kitchen) == ["We need to buy bin bags"]


def test_any_adult_closes_a_shared_follow_up_and_a_stranger_only_an_unidentified_one(family):
    bags, gate = family.ines.share("We need to buy bin bags"), family.kitchen.remember("We must oil the gate")
    assert family.kitchen.call("close_follow_up", memory_id=bags.id).status == "not_allowed"
    assert family.kitchen.call("close_follow_up", memory_id=gate.id).status == "saved"
    assert family.raj.call("close_follow_up", memory_id=bags.id).status == "saved"
    assert family.raj.call("close_follow_up", memory_id=family.raj.remember("Pip is a dog").id).status == "invalid"


def test_follow_ups_are_spoken_in_the_first_brief_of_each_day_for_a_month(family, clock):
    def spoken(**later):
        clock.advance(**later)
        return DENTIST in family.ines.call("session_brief").speech

    family.ines.remember(DENTIST, said_at="yesterday")
    assert [spoken(), spoken(hours=1), spoken(hours=14), spoken(hours=6), spoken(hours=1)] == [1, 0, 0, 1, 0]
    assert not spoken(days=31)
    assert still_open(family.ines) == [DENTIST]


def test_a_follow_up_for_friday_waits_for_friday_and_one_due_by_friday_does_not(family, clock):
    family.ines.share("I need to call the vet on Friday", "I have to pay the school by Friday")
    assert len(family.ines.call("session_brief").follow_ups) == 1
    clock.advance(days=3)
    assert len(family.ines.call("session_brief").follow_ups) == 2


def test_the_page_lists_what_is_ahead_and_closes_and_reopens_a_follow_up(family):
    saved = family.ines.share("The plumber comes on Friday at 3", DENTIST)
    ines = signed_in(family, "Ines")
    assert all(words in ines.get("/ahead") for words in ("To do", DENTIST, "Friday 13 March at 3 pm"))
    assert "To do" not in ines.post("/ahead", do="done", memory=saved.id)
    ines.post(f"/memories/{saved.id}", do="done")
    assert still_open(family.ines) == [DENTIST]


def test_a_morning_message_comes_once_a_day_to_whoever_asked_and_stays_off_their_pages(family, clock):
    family.ines.remember(DENTIST)
    assert messages(family, clock, days=1) == []
    ines = signed_in(family, "Ines")
    for _ in range(2):
        ines.post("/ahead", do="message", hour="7")

    assert messages(family, clock, hours=20) == []
    assert (
        messages(family, clock, hours=1) == messages(family, clock, hours=1) == ["1 follow-up is open in Hearthkeep."]
    )
    assert "follow-up is open" not in ines.get("/memories")
    assert len(messages(family, clock, days=1)) == 2

    ines.post("/ahead", do="message", hour="")
    assert len(messages(family, clock, days=1)) == 2
    with family.home.database.read() as tx:
        assert tx.execute(select(jobs).filter_by(kind=MORNING_JOB)).all() == []


def test_a_message_has_the_words_only_if_wanted_and_loses_them_when_they_are_forgotten(family, clock):
    saved = family.ines.remember(DENTIST)
    signed_in(family, "Ines").post("/ahead", do="message", hour="7", with_words="yes")
    assert messages(family, clock, hours=21) == [f"1 follow-up is open in Hearthkeep.\n“{DENTIST}.”"]
    family.ines.forget(memory_id=saved.id)
    assert messages(family, clock) == ["1 follow-up is open in Hearthkeep."]


def test_a_morning_that_the_server_missed_is_not_made_up_for_at_night(family, clock):
    family.ines.remember(DENTIST)
    signed_in(family, "Ines").post("/ahead", do="message", hour="7")
    assert messages(family, clock, hours=36) == []
    assert len(messages(family, clock, hours=9)) == 1


@pytest.mark.parametrize("question", ["What are my reminders?", "What did I ask you to remind me about?"])
def test_asking_for_ones_reminders_gives_ones_own_follow_ups(family, question):
    family.ines.remember("I need to pay the nursery")
    family.raj.share("Remind me to book the car in")
    assert family.ines.recall(question).texts == ["I need to pay the nursery"]
