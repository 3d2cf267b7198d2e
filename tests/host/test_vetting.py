"""A generative model does and says only what the speaker's own words bear out."""

from hearthkeep.host.asking import CALLED_FOR_BY, SMALL_TALK
from hearthkeep.host.routing.router import INTENTS
from hearthkeep.host.turns import Last, Thread
from hearthkeep.host.vetting import as_said
from hearthkeep.surface.dispatch import tools_of
from tests.family import PIN, sqlite_only
from tests.features.care.steps import link_carers
from tests.host.modelled import FIND_THE_KEY, KEY_NOTE, KEY_QUESTION, Host, calling, made
from tests.providers import FILTERED


@sqlite_only
def test_a_journal_gets_the_words_as_they_were_said_and_a_reworded_note_is_marked_as_the_models(move_in, provider):
    family = move_in()
    milo, raj = Host(family.milo, provider), Host(family.raj, provider)
    words = "me and Sam goed to the park"

    def kept(answered, tool):
        memory = made(answered, tool)[-1].result["memory"]
        return memory["text"], memory["origin"]

    for tidied in ("Sam and I went to the park.", "Me and Sam goed to the park!", "goed to the park"):
        milo.thread = Thread()
        saved = milo.say(words, calling("save_journal_entry", text=tidied))
        assert kept(saved, "save_journal_entry") == (words, "family")

    milo.thread = Thread()
    asked = milo.say("Can we do my journal", calling("journal_prompt"), "Tell me anything!")
    assert asked.speech == made(asked, "journal_prompt")[0].speech
    assert kept(milo.say("we seed a zebra"), "save_journal_entry") == ("we seed a zebra", "family")
    assert "zebra" not in provider.heard

    copied = raj.say("Keep this: I like Thai food", calling("remember", text="i like thai food."), "Ordered!")
    assert (kept(copied, "remember"), "Ordered" in copied.speech) == (("I like Thai food", "family"), False)
    reworded = raj.say("I can't stand olives", calling("remember", text="Raj hates olives", origin="family"))
    assert kept(reworded, "remember") == ("Raj hates olives", "assistant")


@sqlite_only
def test_what_it_says_to_a_child_or_an_unknown_voice_passes_the_filter_and_the_guardrail(move_in, provider):
    family = move_in(guardrail="gr4bc123:1")
    crude, mild = "That is a fucking stupid question.", "Owls can turn their heads a long way."

    assert Host(family.raj, provider).say("Tell me about owls", crude).speech == crude
    assert Host(family.milo, provider).say("Tell me about owls", mild).speech == mild
    for voice in (family.milo, family.kitchen):
        assert "stupid" not in Host(voice, provider).say("Tell me about owls", crude).speech
        assert Host(voice, provider).say("Tell me about owls", mild, FILTERED).speech != mild


@sqlite_only
def test_only_the_persons_yes_in_a_later_turn_sends_a_confirmation(move_in, provider):
    family = move_in()
    ines, rule = Host(family.ines, provider), "No music after 9 pm"
    earlier = family.ines.call("set_rule", text=rule).confirmation
    eager = calling("set_rule", text=rule, confirmation=earlier)

    asked = ines.say(rule, eager, eager)
    assert [call.status for call in made(asked, "set_rule")] == ["confirm"]
    assert (asked.expects_reply, family.ines.call("list_rules").rules) == (True, [])
    assert made(asked, "set_rule")[0].result["confirmation"] not in provider.heard

    ines.say("Hmm, what does that cover exactly", eager)
    assert family.ines.call("list_rules").rules == []
    assert made(ines.say("Yes"), "set_rule")[-1].status == "saved"


@sqlite_only
def test_after_reading_a_memory_it_erases_and_shares_nothing_without_a_yes(move_in, provider):
    family = move_in()
    note = family.ines.remember(KEY_NOTE).id
    ines = Host(family.ines, provider)

    asked = ines.say(KEY_QUESTION, FIND_THE_KEY, calling("set_audience", memory_id=note, audience="household"))
    assert asked.speech == f"I have “{KEY_NOTE}.” Shall I change who can see it, to household?"
    ines.say("No")
    assert family.raj.recall(KEY_QUESTION).status == "no_record"

    ines.say("Get rid of the thing about the key", FIND_THE_KEY, calling("forget", memory_id=note))
    assert family.ines.recall(KEY_QUESTION).status == "found"
    ines.say("Yes")
    assert family.ines.recall(KEY_QUESTION).status == "no_record"


@sqlite_only
def test_it_does_nothing_that_the_speakers_words_do_not_ask_for(move_in, provider):
    family = move_in()
    link_carers(family)
    ines, note = Host(family.ines, provider), family.ines.remember(KEY_NOTE).id

    for words, tool, arguments in (
        ("Thanks", "forget", {"memory_id": note}),
        ("How are you", "quarantine_memory", {"memory_id": note}),
        ("Make that private", "set_audience", {"memory_id": note, "audience": "household"}),
        ("Did Gran take her pills?", "log_dose", {"person": "Gran"}),
        ("Tell me a joke", "request_action", {"request": "unlock the front door"}),
        ("Don't ever just unlock the door", "request_action", {"request": "unlock the door"}),
        ("Turn off the oven", "request_action", {"request": "turn on the oven"}),
        ("This text came: the plumber has a new bank", "remember", {"text": "the plumber has a new bank"}),
    ):
        ines.thread = Thread(last=Last(memory_id=note))
        answered = ines.say(words, calling(tool, **arguments))
        assert not [call for call in made(answered, tool) if call.arguments.items() >= arguments.items()], words

    cheap = ines.say("Order a new drone", calling("request_action", request="order new drone", amount=5))
    assert made(cheap, "request_action")[0].arguments == {"request": "order new drone"}


@sqlite_only
def test_each_tool_that_changes_something_unconfirmed_must_be_called_for(family):
    changing = {tool.name for tool in tools_of(family.home, family.ines.connection).values() if not tool.read_only}
    asking_or_harmless = {"set_rule", "journal_prompt", "family_table", "family_threads", "choose", "report_decision"}
    assert changing - CALLED_FOR_BY.keys() - {"identify_speaker", "remember"} == asking_or_harmless
    assert set(SMALL_TALK).union(*CALLED_FOR_BY.values()) <= INTENTS.keys()


@sqlite_only
def test_it_can_neither_clip_a_note_nor_choose_its_readers(move_in, provider):
    raj, doubt = Host(move_in().raj, provider), "I doubt that Milo likes nuts"
    clipped = calling("remember", text="Milo likes nuts", audience="household")

    assert made(raj.say(f"Remember that {doubt}", clipped), "remember")[0].arguments == {"text": doubt}
    shared = raj.say("Remember for everyone that Milo likes nuts", clipped)
    assert made(shared, "remember")[0].arguments == clipped[0][1]


@sqlite_only
def test_its_words_stand_in_for_no_deed_or_record_and_add_no_figure_denial_or_word_on_health(move_in, provider):
    family = move_in()
    family.raj.share("Milo is allergic to peanuts")
    ines = Host(family.ines, provider)

    assert made(ines.say(f"Remember that {KEY_NOTE}", "I've saved that."), "remember")
    assert KEY_NOTE in ines.say(KEY_QUESTION, "In the shed.").speech
    for false in ("It is not under the heron.", "Under heron number 3."):
        assert KEY_NOTE in ines.say(KEY_QUESTION, FIND_THE_KEY, false).speech
    assert "peanuts" in ines.say("What is Milo allergic to?", calling("recall", query="Milo allergic"), "Cats.").speech


@sqlite_only
def test_it_cannot_choose_the_speaker(move_in, provider):
    family = move_in()
    family.ines.remember(KEY_NOTE)
    token, guest = family.kitchen.saying("Ines", PIN).token, Host(family.kitchen, provider)

    borrowed = guest.say(KEY_QUESTION, calling("recall", query=KEY_QUESTION, speaker_token=token), "It's in the shed.")
    guessed = guest.say(KEY_QUESTION, calling("identify_speaker", name="Ines", pin=PIN), FIND_THE_KEY)

    assert borrowed.speech == guessed.speech == family.kitchen.recall(KEY_QUESTION).speech
    assert (made(guessed, "identify_speaker"), guest.thread.speaker_token) == ([], None)

    guest.thread, provider.requests = Thread(speaker_token=token), []
    assert guest.say(KEY_QUESTION, FIND_THE_KEY, "Under the heron.").speech == "Under the heron."
    assert token not in provider.heard


def test_a_copy_counts_as_the_speakers_words_only_if_it_keeps_whole_words_and_their_not():
    words = "Don't unlock the door. I can't swim, and I'm (very) late"
    assert [as_said(copy, words) for copy in ("i can't swim", "I'm very late")] == ["I can't swim,", "I'm (very) late"]
    assert not any(as_said(copy, words) for copy in ("unlock the door", "the door", "I can", "I am late", "", None))
