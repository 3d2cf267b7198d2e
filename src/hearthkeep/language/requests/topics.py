"""Whether a clause is about a topic that no list here knows, such as "fizzy drinks"."""

from hearthkeep.language.knowledge import Tie, leads_from, phrases_in
from hearthkeep.language.requests.clauses import Clause
from hearthkeep.language.requests.lexicon import Kinds, Phrase, lexicon, phrasing, unpadded
from hearthkeep.language.requests.lexicon import phrases_in as known_in
from hearthkeep.language.words import Word, split_words


def share_mentioned(topic: Clause, clause: Clause) -> float:
    """The share of the topic's words that the clause has: as they are, in other words, or by an example of them."""
    wanted = _words(topic.before + (() if _is_only_a_handle(topic) else topic.verb) + topic.rest)
    said = phrases_in(_words(clause.before + clause.verb + clause.rest))
    covered = {at for at, word in enumerate(wanted) if word.terms in said}
    leads = [lead for lead in leads_from(wanted) if lead.tie is not Tie.NEED]
    for lead in leads:
        # Milk is a drink, but "fizzy drink" has examples of its own.
        if lead.phrases & said and not any(set(lead.span) < set(other.span) for other in leads):
            covered.update(lead.span)
    telling = [at for at, word in enumerate(wanted) if word.terms and not _is_padding(word)]
    return sum(at in covered for at in telling) / len(telling) if telling else 0


def suits(topic: Clause, clause: Clause) -> bool:
    """Whether the clause does to the thing what the topic does. "Play Minecraft" does not buy it."""
    ours, theirs = (lexicon().deeds.get(each.verb) for each in (topic, clause))
    return not (ours and theirs and topic.rest) or bool(ours & theirs)


def kinds_of(topic: Clause) -> Kinds:
    """The kinds that the topic is a part of."""
    return frozenset(kind for noun in _nouns(topic) for kind in lexicon().titles.get(noun, ()))


def is_qualified(topic: Clause) -> bool:
    """Whether it is a kind and something more, as "violent games" is, rather than one thing, as "Fortnite" is."""
    nouns = _nouns(topic)
    is_more = len(unpadded(topic.before + topic.rest)) > max(map(len, nouns), default=0)
    return is_more and any(noun in lexicon().things for noun in nouns)


def _nouns(topic: Clause) -> list[Phrase]:
    return [noun for _, noun in known_in(topic.before + topic.rest, lexicon().nouns)]


def _is_only_a_handle(topic: Clause) -> bool:
    """In "play Minecraft" and "use the sauna" the verb adds nothing that must be said again."""
    return not topic.before and any(word.terms for word in _words(topic.rest))


def _is_padding(word: Word) -> bool:
    return (word.text,) in phrasing("padding")


def _words(words: Phrase) -> list[Word]:
    return split_words(" ".join(words))
