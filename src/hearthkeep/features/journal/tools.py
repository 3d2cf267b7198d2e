from hearthkeep.core.household.household import Role
from hearthkeep.errors import NoRecord
from hearthkeep.features.journal.answering import answer, not_their_words
from hearthkeep.features.journal.family.overview import show_family
from hearthkeep.features.journal.kinds import KindName, kinds_to_try
from hearthkeep.features.journal.progress_tool import speaking_progress
from hearthkeep.features.journal.prompts import author_of, being_answered, offer
from hearthkeep.features.journal.radio.programme import family_radio
from hearthkeep.features.journal.screens import FAMILY, JOURNAL, PROGRESS, RADIO
from hearthkeep.features.journal.table.hosting import family_table
from hearthkeep.features.journal.table.turns import take_turn
from hearthkeep.features.journal.threads.news import family_threads
from hearthkeep.surface.arguments import Arguments, Label, Names, Text
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write

TOOLSET = "journal"


class JournalPrompt(Arguments):
    kind: KindName | None = None
    """Leave it out unless the speaker asks for one: practice is a child's talk about their day, and log an adult's;
    memoir is the day's question about their life story; thread is a story that another generation left for them."""
    skip: bool = False
    """The speaker would rather not answer the last question, and wants another. Give the same kind again."""


def journal_prompt(call: Call, args: JournalPrompt) -> Write:
    """Get a question for the speaker's journal, when they want to talk about their day or do their journal. Ask it as
    it is, and pass the answer to save_journal_entry. On a shared device, call identify_speaker first: a name is
    enough."""
    kinds = kinds_to_try(author_of(call.caller), args.kind)
    question = next(question for kind in kinds if (question := ((args.skip and kind.another) or kind.ask)(call)))
    return lambda call: Reply(
        "ok", question.text, prompt_id=offer(call.caller, question, call.tx).id, kind=question.kind
    )


class SaveJournalEntry(Arguments):
    text: Text
    """The speaker's exact words, mistakes and all. Never summarise, reword, correct or complete them."""
    prompt_id: Label | None = None
    """Of the question being answered: from journal_prompt, or from the result that asked a follow-up."""
    audience: Names | None = None
    """Who may see it: me, household, or members' names separated by commas. Give it only if the speaker said so.
    Left out, an adult's entry is private, unless it answers a story. A child's always goes to that child and
    their guardians."""
    table_id: Label | None = None
    """From family_table, for what is said at it. The words are saved as next_speaker's, unless a speaker_token says
    otherwise: so pass one only if it is of the person who spoke."""


def save_journal_entry(call: Call, args: SaveJournalEntry) -> Reply | Write:
    """Save what the speaker says for their journal, word for word. Say the speech as it is, and add no correction or
    quiz of your own. If the result has a prompt_id, the speech ends in a follow-up: save that answer too. With
    not_saved, the speech is for you: send the exact words. For a fact or a plan, use remember."""
    if args.table_id:
        return take_turn(call, args.table_id, args.text, args.audience)
    if refusal := not_their_words(call, args.text):
        return refusal
    try:
        prompt = being_answered(call.caller, args.prompt_id, call.tx)
    except NoRecord:
        return Reply("no_record", "I have no record of that question. Send the same words without it.", memories=[])
    # Words that are only taken for an answer may be an adult's private log, so the question does not share them.
    unsure = args.prompt_id is None and author_of(call.caller).role is not Role.CHILD
    return answer(call, args.text, prompt, args.audience or ("me" if unsure else None))


TOOLS = [
    Tool(journal_prompt, TOOLSET, ("ok",), shown_on=JOURNAL),
    Tool(save_journal_entry, TOOLSET, ("saved", "not_saved", "no_record"), words="text", shown_on=JOURNAL),
    Tool(speaking_progress, TOOLSET, ("found", "no_record"), read_only=True, shown_on=PROGRESS),
    Tool(family_table, TOOLSET, ("ok", "no_record"), shown_on=JOURNAL),
    Tool(family_threads, TOOLSET, ("found", "no_record")),
    Tool(family_radio, TOOLSET, ("found", "no_record"), read_only=True, shown_on=RADIO),
    Tool(show_family, TOOLSET, ("found", "no_record"), read_only=True, shown_on=FAMILY),
]
