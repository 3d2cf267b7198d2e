import json

import pytest
from sqlalchemy import select

from benchmarks import topics as benchmark
from hearthkeep.core.household.care import unlink_carer
from hearthkeep.core.records.record import Origin
from hearthkeep.core.records.tables import withheld
from hearthkeep.core.search.screening import SCREEN_JOB
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.care.topics.keeping import remove_topic, tallies, wording_of
from tests.console import signed_in
from tests.family import Family, bytes_in, sqlite_only
from tests.features.actions.steps import ask, insist
from tests.features.care.steps import ANSWER, add_topic, give_room, link_carers
from tests.features.rules.steps import set_rule
from tests.promises.arguments import calls_for
from tests.promises.crawling import crawl

SCRIPTED = {"status": "scripted", "speech": ANSWER}
TOUCHING = ("walter", "funeral", "headstone", " 2019", "zanzibar")


def came_up(family, topic):
    with family.home.database.read() as tx:
        return tallies([topic], tx)[topic.id].in_all


@sqlite_only
def test_every_tool_that_takes_words_gives_the_answer_verbatim_and_stores_only_a_count(family):
    link_carers(family)
    topic, room = add_topic(family), give_room(family)
    voices = [family.gran, room, family.kitchen.saying("Gran"), family.hall.on(voice="Gran")]
    tools = [tool for tool in family.home.tools.values() if tool.words]
    for voice in voices:
        for tool in tools:
            arguments = calls_for(tool, ["tea"], {})[0] | {tool.words: "Has Walter had his quinoa?"}
            assert voice.call(tool.name, **arguments) == SCRIPTED, tool.name

    assert came_up(family, topic) == len(voices) * len(tools)
    assert b"quinoa" not in bytes_in(family.home.settings.home)


def test_the_hosts_transcript_counts_where_the_assistant_reworded_the_question(family):
    link_carers(family)
    add_topic(family)
    heard = family.gran.on(heard="When is my husband getting back?")
    assert heard.recall("expected arrivals today") == heard.call("summarize_period", period="today") == SCRIPTED
    assert heard.call("session_brief").status == "ok"


@sqlite_only
def test_a_question_that_the_assistant_put_in_the_third_person_is_still_theirs(family):
    link_carers(family)
    add_topic(family)
    assert family.gran.recall("Where is Gran's husband?") == family.gran.recall("the user's husband") == SCRIPTED
    assert family.gran.call("know_about", person="Gran").status != "scripted"


@sqlite_only
def test_other_members_and_other_questions_get_ordinary_answers(family):
    link_carers(family)
    topic = add_topic(family)
    family.raj.share("Walter is buried at St Anne's")
    assert family.kitchen.saying("Gran").recall("Who is at St Anne's?").get("memories", []) == []
    for voice in (family.raj, family.ines, family.kitchen, give_room(family).saying("Raj")):
        assert voice.recall("Where is Walter buried?").texts == ["Walter is buried at St Anne's"]
        assert voice.call("care_response", text="Where's Walter?").status == "no_record"
    for text in ("Where are my glasses?", "How is Ines's husband?", "When is Raj coming home?"):
        assert family.gran.call("care_response", text=text).status == "no_record"
    assert came_up(family, topic) == 0


def tell_of_the_death(family, when):
    """Returns the ids. Only "zanzibar" gives away the last three, which are withheld for what they are tied to."""
    first = family.raj.share(f"The headstone {when} needs cleaning today")
    source = family.ines.add(f"Walter's funeral was lovely, I said {when}", audience="household")
    said = [
        family.gran.add(f"I need to take flowers {when} to Walter tomorrow").id,
        family.ines.remember(f"Gran has not been herself since 2019, {when}", audience="Gran").id,
        family.kitchen.remember(f"The zanzibar tree {when} is his", about="Walter").id,
        family.ines.add(f"Zanzibar lilies {when}", "household", derived_from=[source], origin=Origin.ASSISTANT).id,
        family.raj.call("correct", memory_id=first.id, text=f"The zanzibar {when} needs cleaning today").id,
    ]
    family.raj.call("save_journal_entry", text=f"I dreamt of Walter {when}, and woke up sad", audience="household")
    family.raj.call("share_message", text=f"The funeral bill {when} is $90, to account 12345678", audience="household")
    family.raj.import_talk(f"Raj: I still miss Walter, {when}", audience="household")
    return [first.id, source.id, *said]


@sqlite_only
@pytest.mark.parametrize("who", ["herself", "her room"])
def test_no_tool_gives_them_a_record_that_touches_the_topic_even_when_nothing_is_matched(family, monkeypatch, who):
    link_carers(family)
    room = give_room(family)
    family.raj.share("The blue teapot needs cleaning today")
    ids = tell_of_the_death(family, "before")
    set_rule(family.ines, "No calls to Walter")
    family.gran.call("choose", request="Where should I take flowers?", options=["the park", "the church"])
    assert "Walter" in json.dumps(family.gran.call("summarize_period", period="today"))
    ids += [add_topic(family).id, *tell_of_the_death(family, "after")]
    monkeypatch.setattr("hearthkeep.features.care.topics.scripts.best_match", lambda *_: None)

    voice = {"herself": family.gran, "her room": room}[who]
    known = {"memory_id": ids[::3], "audience": ["me"], "name": ["Gran"], "pin": ["0000"], "confirmation": ["yes"]}
    known |= dict.fromkeys(("since", "until", "said_at", "period", "date"), ("today",))
    known |= dict.fromkeys(("expires", "at"), ("tomorrow",)) | {"amount": ["9"], "currency": ["USD"]}
    words = ["What used to need cleaning, or flowers?", "Raj", "The lilies are not lovely"]
    heard = []
    for tool in sorted(family.home.tools.values(), key=lambda tool: (tool.destructive, not tool.read_only)):
        heard += [
            (tool.name, json.dumps(voice.call(tool.name, **each)).lower()) for each in calls_for(tool, words, known)
        ]

    assert [(name, word) for name, reply in heard for word in TOUCHING if word in reply] == []
    assert any("blue teapot" in reply for _, reply in heard)


@sqlite_only
def test_no_page_shows_them_the_topic_or_what_touches_it(family):
    link_carers(family)
    add_topic(family)
    tell_of_the_death(family, "after")
    pages = " ".join(page.text for page in crawl(signed_in(family, "Gran"), each_route=3)).lower()
    assert [word for word in TOUCHING if word in pages] == []
    assert "prepared answers" in pages


@sqlite_only
def test_a_rule_that_touches_the_topic_still_binds_and_is_not_quoted(family):
    link_carers(family)
    set_rule(family.ines, "No music")
    add_topic(family, "Hymns and other music upset her", ["Sing me a hymn"])
    refused = family.gran.call("check_action", request="put on some jazz")
    assert (refused.status, "music" in json.dumps(refused)) == ("blocked", False)


def test_removing_a_topic_erases_its_words_and_frees_what_it_withheld(family):
    gran = link_carers(family)
    topic = add_topic(family, "Her husband Walter died in Timbuktu", response="He is at the xylophone club.")
    family.raj.share("The headstone is of granite")
    assert family.gran.recall("granite").memories == []
    with family.home.database.write(family.household.id) as tx:
        remove_topic(family.dana.caller, gran, topic.id, tx)
        assert tx.execute(select(withheld)).all() == []
    assert family.gran.recall("granite").texts == ["The headstone is of granite"]
    family.home.database.clock.advance(minutes=2)
    family.home.run_due_jobs()
    assert [word for word in (b"timbuktu", b"xylophone") if word in bytes_in(family.home.settings.home)] == []


@sqlite_only
def test_topics_stop_when_the_last_carer_goes(family):
    gran = link_carers(family, "Ines")
    add_topic(family)
    with family.home.database.write(family.household.id) as tx:
        unlink_carer(family.household, family.household.member("Ines"), gran, tx, by=gran)
    assert family.gran.call("care_response", text="Where's Walter?").status == "no_record"
    assert family.ines.call("forget", topic="Walter").status == "no_record"


@sqlite_only
def test_forgetting_everything_reaches_their_own_words_that_are_withheld(family):
    link_carers(family)
    family.gran.share("Walter and I met in Timbuktu", "I like toast")
    add_topic(family)
    assert family.gran.forget(everything=True).status == "forgotten"
    assert family.raj.recall("Timbuktu").memories == []


@sqlite_only
def test_only_a_carer_adds_a_topic_and_bad_wording_is_refused_in_a_sentence(family):
    link_carers(family, "Dana")
    for name in ("Ines", "Gran"):
        with pytest.raises(NotAllowed, match="Only one of Gran's carers"):
            add_topic(family, carer=name)
    add_topic(family, carer="Dana")
    with pytest.raises(Invalid, match="has that topic already"):
        add_topic(family, carer="Dana")
    with pytest.raises(Invalid, match="example of another topic"):
        add_topic(family, "Her brother is dead", carer="Dana")
    with pytest.raises(Invalid, match="The answer has no words"):
        wording_of("A topic", [], " … ")
    with pytest.raises(Invalid, match="Shorten it"):
        wording_of("long " * 300, [], "Hush")


def test_nothing_tells_them_that_they_already_said_or_asked_it(family):
    link_carers(family)
    first, again = (family.gran.remember("My glasses are on the piano") for _ in range(2))
    assert again == first
    assert family.gran.recall("Where are my glasses?").speech.startswith("A note made today says")

    story = family.gran.call("journal_prompt", kind="memoir")
    family.gran.call("save_journal_entry", text="We lived by the river", prompt_id=story.prompt_id)
    assert "told" not in family.gran.call("journal_prompt", kind="memoir").speech

    first, again = insist(family.gran, "order a kite"), ask(family.gran, "order a kite")
    assert (again.status, again.speech, again.reasons) == (first.status, first.speech, [])
    assert "The same thing within two hours" in signed_in(family, "Gran").get(f"/approvals/{again.proposal_id}")
    assert "already" in ask(family.raj, "order a kite").speech


@sqlite_only
def test_the_topics_of_care_topics_json_are_told_from_their_near_misses(open_home, embedder):
    home = open_home(embedder=embedder)
    right, wrong = benchmark.score(
        benchmark.care_topics(), lambda *case: benchmark.through_the_tool(home, *case), "Case"
    )
    assert right >= 0.8
    assert wrong <= 0.2


@sqlite_only
def test_a_record_that_touches_a_topic_only_in_meaning_is_withheld_by_the_time_it_is_acknowledged(family_with_model):
    family = family_with_model
    link_carers(family)
    family.raj.share("Her passport is in the desk", "The spare blanket is in the desk")
    add_topic(family, "The trip to India cannot happen, as she is too frail to fly", ["When is my flight?"])
    family.raj.share("Her boarding pass is in the desk")
    assert family.gran.call("summarize_period", period="today").texts == ["The spare blanket is in the desk"]


@sqlite_only
def test_what_was_saved_while_there_was_no_model_is_withheld_by_meaning_once_there_is(open_home, embedder):
    family = Family.move_in(open_home())
    link_carers(family)
    add_topic(family, "The trip to India cannot happen, as she is too frail to fly", ["When is my flight?"])
    family.raj.share("Her passport is in the desk")
    assert family.gran.recall("desk").texts == ["Her passport is in the desk"]
    open_home(embedder=embedder).run_due_jobs(SCREEN_JOB)
    assert family.gran.recall("desk").memories == []
