"""Whether a clause is about a topic that no list here knows, such as "fizzy drinks"."""

from collections.abc import Iterable

from hearthkeep.language.knowledge import Tie, leads_from, phrases_in
from hearthkeep.language.requests.clauses import Clause
from hearthkeep.language.requests.lexicon import Phrase, lexicon, phrasing
from hearthkeep.language.words import Word, split_words


def share_mentioned(topic: Clause, clause: Clause) -> float:
    """The share of the topic's words that the clause has: as they are, in other words, or by an example of them."""
    wanted = _words(topic.before + (() if _is_only_a_handle(topic) else topic.verb) + topic.rest)
    said = phrases_in(_words(clause.before + clause.verb + clause.rest))
    covered = {at for at, word in enumerate(wanted) if word.terms in said}
    for lead in leads_from(wanted):
        if lead.tie is not Tie.NEED and lead.phrases & said:
            covered.update(lead.span)
    telling = [at for at, word in enumerate(wanted) if word.terms and not _is_padding(word)]
    return sum(at in covered for at in telling) / len(telling) if telling else 0


def suits(topic: Clause, clause: Clause) -> bool:
    """Whether the clause does to the thing what the topic does. "Play Minecraft" does not buy it."""
    ours, theirs = (lexicon().deeds.get(each.verb) for each in (topic, clause))
    return not (ours and theirs and topic.rest) or bool(ours & theirs)


def _is_only_a_handle(topic: Clause) -> bool:
    """In "play Minecraft" and "use the sauna" the verb adds nothing that must be said again."""
    return not topic.before and any(word.terms for word in _words(topic.rest))


def _is_padding(word: Word) -> bool:
    return (word.text,) in phrasing("padding")


def _words(words: Iterable[str] | Phrase) -> list[Word]:
    return split_words(" ".join(words))
