"""What the family's pages share."""

from collections.abc import Iterable

from hearthkeep.errors import Invalid
from hearthkeep.features.journal.entries import Entry
from hearthkeep.surface.pages.memories import Card, cards
from hearthkeep.surface.pages.page import Redirect, UseTool, Visit
from hearthkeep.surface.reply import Reply


def as_cards(visit: Visit, entries: Iterable[Entry]) -> dict[str, Card]:
    """By record. A child's words that are heard by a guardian's consent have no page of their own, and so no card."""
    shown = cards(visit, list({entry.record.id: entry.record for entry in entries}.values()))
    return {card.record.id: card for card in shown if card.record.audience.admits(visit.caller)}


def answering(visit: Visit, kind: str, audience: str | None, back: str) -> UseTool:
    """A page shows its question without putting it, so the question is put now, and then answered."""
    if not visit.fields["text"]:
        raise Invalid("Write a few words first.")

    def saved(reply: Reply) -> Redirect:
        # Anything else is an answer in place of saving, which has none of the writer's words in it.
        return Redirect(back, "Thank you. It's saved." if reply.status == "saved" else reply.speech)

    def put(reply: Reply) -> UseTool:
        words = {"text": visit.fields["text"], "prompt_id": reply.fields["prompt_id"], "audience": audience}
        return UseTool("save_journal_entry", words, saved)

    return UseTool("journal_prompt", {"kind": kind}, put)
