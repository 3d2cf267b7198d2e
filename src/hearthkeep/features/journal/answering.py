"""From a speaker's words to an entry in their journal, and what is said back."""

from dataclasses import replace

from hearthkeep.core.household.audience import audience_from, kept_from
from hearthkeep.core.household.connections import LOCAL
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.sessions import CONSOLE
from hearthkeep.core.records.writing import Draft
from hearthkeep.features.journal.choices import may_be_spoken_at_home
from hearthkeep.features.journal.entries import Entry, Wording, is_held_back, journal_audience, new_entry, save_entry
from hearthkeep.features.journal.exact_words import fault_in
from hearthkeep.features.journal.kinds import KINDS, own_kind
from hearthkeep.features.journal.logs import noticed
from hearthkeep.features.journal.nudges import consider_a_nudge
from hearthkeep.features.journal.prompts import Prompt, Question, author_of, offer
from hearthkeep.surface.memories import memory
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import who_can_see
from hearthkeep.surface.tool import Call, Write


def wording_of(call: Call) -> Wording:
    if call.caller.connection.id == LOCAL + CONSOLE:
        return Wording.WRITTEN
    return Wording.HEARD if call.heard and call.heard.strip() else Wording.RELAYED


def not_their_words(call: Call, text: str) -> Reply | None:
    author = author_of(call.caller)
    if wording_of(call) is not Wording.WRITTEN and (fault := fault_in(text, call.heard, [author.name])):
        return Reply("not_saved", fault.value, reasons=[{"check": fault.name.lower(), "detail": fault.value}])
    return None


def answer(call: Call, text: str, prompt: Prompt | None, asked_for: str | None) -> Write:
    caller, author = call.caller, author_of(call.caller)
    kind = KINDS.get(prompt.question.kind if prompt else "") or own_kind(author)
    audience = journal_audience(caller, asked_for or kind.audience(call, prompt))
    draft = Draft(text, audience, cites=kind.cites(call, prompt))
    new = replace(
        new_entry(caller, draft, kind.name, wording_of(call), prompt, call.tx),
        held_back=author.role is Role.CHILD and _is_to_stay_private(call, prompt, asked_for),
        kept_for_good=kind.kept_for_good,
    )
    response = kind.respond(call, new)

    def save(call: Call) -> Reply:
        entry = save_entry(caller, new, call.tx)
        kind.once_saved(call, entry)
        consider_a_nudge(caller.household, entry, call.tx)
        pattern, fields = noticed(call, entry)
        fields |= entry_fields(call, entry)
        if response.follow_up and entry.wording is not Wording.WRITTEN:
            further = Question(kind.name, response.follow_up, made_from=entry.record.id, follows_up=True)
            fields["prompt_id"] = offer(caller, further, call.tx).id
        seen_by = _who_sees(call, entry) if response.says_who_sees or asked_for else ""
        return Reply("saved", " ".join(filter(None, [response.speech, seen_by, pattern, response.follow_up])), **fields)

    return save


def entry_fields(call: Call, entry: Entry) -> dict[str, object]:
    relayed = entry.wording is Wording.RELAYED
    return {"memory": memory(call, entry.record), "big_words": list(entry.big_words), "relayed": relayed}


def _is_to_stay_private(call: Call, prompt: Prompt | None, asked_for: str | None) -> bool:
    """A child who asked for that means it of their answer to the follow-up too."""
    if asked_for is not None:
        return not audience_from(call.caller, asked_for).is_household
    return prompt is not None and prompt.question.follows_up and is_held_back(prompt.question.made_from, call.tx)


def _who_sees(call: Call, entry: Entry) -> str:
    if not entry.held_back and may_be_spoken_at_home(entry.author, call.tx):
        return "Your family may hear it too."
    seen_by = who_can_see(call.caller, entry.record.audience)
    hushed = not entry.record.audience.circles.isdisjoint(kept_from(call.caller))
    return f"{seen_by} I won't read it aloud here." if hushed else seen_by
