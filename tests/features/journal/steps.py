"""What a family does with its journals."""

from hearthkeep.core.household.notices import notices_for
from hearthkeep.features.journal.choices import Choices, choose
from hearthkeep.features.journal.entries import entries_heard_at_home, entries_of
from tests.promises.arguments import calls_for


def log(voice, text, **arguments):
    return voice.call("save_journal_entry", text=text, **arguments)


def practise(voice, *answers):
    """One conversation. Returns the question, and the reply to each answer."""
    replies = [voice.call("journal_prompt")]
    for text in answers:
        replies.append(log(voice, text, prompt_id=replies[-1].prompt_id))
    return replies


def decide(voice, whose, **chosen):
    caller = voice.caller
    with voice.home.database.write(caller.household.id) as tx:
        choose(caller, caller.household.member(whose), Choices(**chosen), tx)


def entries_seen_by(voice):
    caller = voice.caller
    with voice.home.database.read() as tx:
        return entries_of(caller, tx)


def heard_at_home(voice):
    caller = voice.caller
    with voice.home.database.read() as tx:
        return [entry.record.text for entry in entries_heard_at_home(caller, tx)]


def notices_of(family, name):
    with family.home.database.read() as tx:
        return [notice.sentence for notice in notices_for(family.household.member(name).id, tx)]


def everything_said_to(voice, words, memory_id):
    """The reply of every tool that erases nothing, to every call that can be made of these."""
    known = {"memory_id": [memory_id], "period": ["this week"], "date": ["today", "yesterday"], "audience": ["me"]}
    tools = sorted((tool for tool in voice.home.tools.values() if not tool.destructive), key=lambda t: not t.read_only)
    return str([voice.call(tool.name, **call) for tool in tools for call in calls_for(tool, words, known)])
