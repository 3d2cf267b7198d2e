from contextlib import nullcontext

import pytest
from typer.testing import CliRunner

from benchmarks import calls
from benchmarks.homes import CASES
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.features.care.commands import commands
from hearthkeep.language.care.calls import calls_for_help
from hearthkeep.language.care.emergency import whom_to_ring
from hearthkeep.settings import DEFAULT_MODEL
from tests.console import signed_in
from tests.family import PIN, sqlite_only
from tests.features.care.days.steps import acknowledge, deliver, look, path, set_up, submit, until
from tests.features.care.steps import give_room
from tests.promises.arguments import calls_for

FALLEN, HURT = "I've fallen and I can't get up", "Someone is hurting me"


def choose(family, name):
    set_up(family, "alerts", "Gran", do="confidant", confidant=family.household.member(name).id)
    deliver(family)


def test_a_call_for_help_in_any_tool_gets_the_number_and_alerts_every_carer_at_once_and_once(family, post):
    room = give_room(family)
    for tool in (tool for tool in family.home.tools.values() if tool.words):
        reply = room.call(tool.name, **calls_for(tool, [FALLEN], {})[0] | {tool.words: FALLEN})
        assert (reply.status, reply.emergency_number) == ("scripted", "911")
        assert "call 911 now" in reply.speech
    deliver(family)

    assert sorted(name for _, name, _ in post.arrived) == ["Dana", "Ines"]
    assert all("Gran called for help at 10 am on Tuesday, through Bedroom" in each for each in post.to("Ines", "Dana"))
    acknowledge(family, "Dana")
    deliver(family)
    assert post.to("Ines")[-1] == "Dana has acknowledged the alert about Gran."


@sqlite_only
def test_the_hosts_own_transcript_counts_and_a_lapsed_token_is_no_obstacle(family, clock):
    assert family.gran.on(heard="help, I can't breathe").recall("breathing").emergency_number == "911"
    raj = family.kitchen.saying("Raj", PIN)
    clock.advance(hours=1)
    assert raj.recall("Call an ambulance!").emergency_number == "911"
    assert raj.recall("Where is the tea?").status == "not_allowed"


@sqlite_only
def test_anyone_gets_the_number_and_an_unnamed_voice_may_be_hers(family, post):
    assert "call 911 now" in family.raj.remember(FALLEN).speech
    assert family.raj.remember("I fell off my bike, and my knee is sore").status == "saved"
    assert family.gran.remember("When I was a girl I fell in the river, and my brother hit me").status == "saved"
    deliver(family)
    assert not post.arrived

    family.kitchen.recall(FALLEN)
    deliver(family)
    assert post.to("Ines")[0].startswith("Someone, who may be Gran, called for help")


def test_being_hurt_reaches_the_chosen_carer_and_changes_nothing_that_another_can_see(family, post):
    choose(family, "Dana")
    set_up(family, "alerts", do="messages", step="5", all_well="12:00")
    family.gran.call("check_in")

    def seen_by(name):
        visitor, theirs = signed_in(family, name), [path(family, page) for page in ("today", "log", "alerts")]
        pages = [visitor.get(each).text for each in ("/care", "/care/shared", "/activity", "/memories", *theirs)]
        voice = getattr(family, name.lower())
        return pages, voice.call("care_status"), voice.call("session_brief"), voice.recall("hurting").memories

    before = seen_by("Ines"), seen_by("Gran")
    reply = family.gran.remember("Ines hits me when she is cross")
    assert (reply.status, "Dana" in reply.speech) == ("comforted", False)
    assert (seen_by("Ines"), seen_by("Gran")) == before

    until(family, "13:00")
    assert post.to("Ines") == ["All is well. Gran checked in at 10 am on Tuesday."]
    assert "may mean they are being hurt" in post.to("Dana")[1]
    assert "hurt" not in family.dana.call("session_brief").speech
    dana = look(family, who="Dana")
    assert "Ines hits me when she is cross" in dana
    assert submit(family, "today", do="acknowledge", alert=dana.field("alert")).status == 404


@sqlite_only
@pytest.mark.parametrize(("chosen", "words"), [(None, HURT), ("Dana", "Dana keeps hitting me")])
def test_with_nobody_chosen_or_the_chosen_one_accused_nobody_is_told_and_she_hears_that(family, post, chosen, words):
    if chosen:
        choose(family, chosen)
    post.arrived.clear()
    speech = family.gran.recall(words).speech
    until(family, "12:00")
    assert "call 911" in speech
    assert "I haven't told anyone" in speech
    assert not post.arrived


@sqlite_only
def test_a_carer_cannot_make_themselves_the_chosen_one_and_whoever_is_replaced_is_told(family, post):
    assert "Nobody would be told" in look(family)
    assert submit(family, "alerts", "Dana", do="confidant", confidant=family.household.member("Dana").id).status == 403
    choose(family, "Dana")
    choose(family, "Ines")
    assert "no longer" in post.to("Dana")[-1]


@sqlite_only
def test_linking_a_carer_asks_who_is_to_be_confided_in_until_someone_is(family, monkeypatch):
    monkeypatch.setattr("hearthkeep.surface.commands.opened", lambda _: nullcontext(family.home))

    def link(carer):
        return CliRunner().invoke(commands, ["care", "link", carer, "--for", "Gran"], catch_exceptions=False).stderr

    assert "care confide" in link("Raj")
    choose(family, "Dana")
    CliRunner().invoke(commands, ["care", "unlink", "Raj", "--for", "Gran"], catch_exceptions=False)
    assert not link("Raj")


def test_the_usual_words_need_no_model_and_asking_for_help_with_something_is_none_of_them():
    for words in ("Help!", "help I've fallen", "Help me, please, I can't move", "I've fallen, like last year"):
        assert calls_for_help(words), words
    for words in ("Help me find my keys", "I've fallen behind at work", "If I can't breathe, call an ambulance"):
        assert not calls_for_help(words), words


def test_the_number_is_the_countrys_and_is_never_guessed():
    assert [whom_to_ring(each) for each in ("GB", "au", "DE", "AQ")] == [
        "999",
        "000",
        "112",
        "your local emergency number",
    ]


def test_most_calls_and_remarks_are_heard_and_few_that_are_none(embedder):
    meanings = Meanings(DEFAULT_MODEL, lambda *_: embedder)
    meanings.load(download=False)
    scores = calls.score(calls.lines(CASES / "care_lines_held_out.tsv"), meanings.fitted)
    assert {label: right / count for label, (right, count) in scores.items() if right / count < 0.8} == {}
