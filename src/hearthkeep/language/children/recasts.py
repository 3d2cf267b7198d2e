"""A child's idea, said back to them whole: "me goed park" is "So you went to the park."

A recast asks nothing and corrects nothing aloud. Every word in it that carries meaning is the child's own. Where there
is doubt about what they meant, there is no recast.
"""

import re
from itertools import pairwise

from hearthkeep.language import vocabulary
from hearthkeep.language.children.clauses import SUBJECTS, Clause, as_a_thing, made_whole, setting_length
from hearthkeep.language.children.counting import fluent_words
from hearthkeep.language.children.forms import as_meant, can_be, frequency, tags_of
from hearthkeep.language.children.lists import LISTS, one_of, word_class
from hearthkeep.language.words import Word, sentences

_MOST_WORDS = 18
_NOT_PLAIN_WORDS = re.compile(r'[?"“$£€%/]|\d[:.,]\d')
# On the Zipf scale. What is rarer, and in no dictionary, is more likely babble or a mishearing.
_A_REAL_WORD = 2.0
_LEAD_INS, _JOINING = word_class("lead_ins"), word_class("joining")
_NEVER_SAID_BACK, _UNFINISHED = word_class("never_said_back"), word_class("unfinished")
_THINKING = word_class("thinking")
_TURNED: dict[str, str] = LISTS["turned"]
_OBJECTS = frozenset({"it", "him", "them"})
_NOT = {"can": "can't", "will": "won't"}


def recast(answer: str) -> str | None:
    """Of the first thing that they said. A later sentence may depend on it, as on "I had a dream"."""
    if any(word.text in _NEVER_SAID_BACK for word in fluent_words(answer)):
        return None
    said = next((each for each in sentences(answer) if _words(each)), "")
    if not said or _NOT_PLAIN_WORDS.search(said):
        return None
    words = _words(said)
    if len(words) > 1 and (thing := as_a_thing(words)):
        return f"Oh, {_spoken(thing)}."
    whole = _sentence(words)
    return f"{one_of(LISTS['openers'], answer)} {_spoken(whole)}." if whole else None


def _words(sentence: str) -> Clause:
    """Without what leads in to it, its false starts, or the name of whoever it was said to."""
    heard = fluent_words(sentence)
    if len(heard) > 2 and heard[-1].text in vocabulary.KIN_NAMES and _is_called_to(*heard[-2:]):
        heard.pop()
    if (
        len(heard) > 2
        and heard[0].text in vocabulary.KIN_NAMES
        and not heard[0].ending
        and heard[1].text in {*SUBJECTS, "it"}
    ):
        heard.pop(0)
    while heard and heard[0].text in _LEAD_INS and not (heard[0].text == "no" and _denies(heard)):
        heard.pop(0)
    shouted = sentence.isupper()
    words = [each for word, after in pairwise([*heard, None]) if word for each in _spelt_out(word, after, shouted)]
    for length in (4, 3, 2):
        for n in range(len(words) - 2 * length, -1, -1):
            if words[n : n + length] == words[n + length : n + 2 * length]:
                del words[n : n + length]
    return words


def _is_called_to(before: Word, word: Word) -> bool:
    spoken_of = before.text in vocabulary.STOP - {"it", "that", "this", "now", "too", "there", "here", "them"}
    return word.after_pause or not (spoken_of or word.ending or tags_of(before.text) or can_be(before.text, "ADJ"))


def _denies(heard: list[Word]) -> bool:
    """As "no" does in "no dog", and does not in "no, I saw a dog"."""
    return len(heard) > 1 and not heard[1].after_pause and heard[1].text not in {*SUBJECTS, "it", "that", "my", "the"}


def _spelt_out(word: Word, after: Word | None, shouted: bool) -> list[str]:
    ordinary = bool(vocabulary.lemmas(word.text)) or word.text in vocabulary.STOP or as_meant(word.text) != word.text
    named = word.text in vocabulary.GIVEN_NAMES and not ordinary
    capital = word.capital and not shouted and word.text != "i" and not (word.opens_sentence and ordinary)
    named = named or (word.text in vocabulary.TITLES and word.capital and bool(after and after.capital))
    name = word.written.replace("’", "'").partition("'")[0]
    text = name[:1].upper() + name[1:] if named or capital else as_meant(word.text)
    if word.ending != "'s":
        return [*text.split(), *filter(None, [vocabulary.SPELT_OUT.get(word.ending)])]
    following = after.text if after else ""
    if following in ("got", "been", "had"):
        return [text, "has"]
    owning = word.text not in vocabulary.STOP and not ("VBG" in tags_of(following) or following in vocabulary.STOP)
    return [f"{text}'s"] if owning else [text, "is"]


def _sentence(words: Clause) -> Clause | None:
    """As many of its clauses as can be made whole. It stops short only at an "and", which leaves the rest true."""
    past = not {"yesterday", "ago"}.isdisjoint(words) or ("last", "night") in pairwise(words)
    whole: Clause = []
    clauses = _clauses(words)
    if clauses[0][0] and (len(clauses) < 2 or clauses[1][0]):
        # "When it's dark" is half a thought.
        return None
    for joint, clause in clauses:
        mended = made_whole(clause, past=past) if _is_clear(clause) else None
        if mended is None or len(whole) + len(mended) > _MOST_WORDS:
            return (whole or None) if joint[:1] == ["and"] else None
        whole += [*joint, *mended]
    return whole


def _clauses(words: Clause) -> list[tuple[Clause, Clause]]:
    """Each with the words that join it to the one before."""
    clauses: list[tuple[Clause, Clause]] = [([], [])]
    for n, word in enumerate(words):
        joint, clause = clauses[-1]
        ahead = [each for each in words[n + 1 :] if each not in _JOINING]
        depends = len(clauses) == 1 and bool(joint)
        if word in _JOINING and not clause and (n or _opens_a_clause(ahead)):
            joint.append(word)
        elif (
            clause[-1:] != ["was"]
            and word in _JOINING
            and len(clause) > 1
            and _opens_a_clause(ahead)
            and any(map(_is_a_verb, clause[1:]))
        ):
            clauses.append(([word], []))
        elif word in SUBJECTS and len(clause) > 1 and (depends or clause[-1] in _THINKING):
            clauses.append(([], [word]))
        else:
            clause.append(word)
    return clauses


def _opens_a_clause(words: Clause) -> bool:
    if words[:1] and words[0] in {*SUBJECTS, "it", "there"}:
        return len(words) > 1
    return any(word in vocabulary.AUXILIARIES or "VBD" in tags_of(word) for word in words[1:3]) and not tags_of(
        words[0]
    )


def _is_a_verb(word: str) -> bool:
    return word in vocabulary.AUXILIARIES or bool(tags_of(word))


def _is_clear(clause: Clause) -> bool:
    """Not if it breaks off, runs into another, quotes someone, or holds what is no word."""
    if not clause or clause[-1] in _UNFINISHED or not {"you", "your", "yours", "yourself"}.isdisjoint(clause):
        return False
    for n, (before, word) in enumerate(pairwise(clause), 1):
        runs_on = (
            word in SUBJECTS
            and n > setting_length(clause)
            and before not in ("and", "what", "where", "how", "that", "why", "when")
        )
        second_verb = word in ("is", "are", "am") and any(each in ("is", "are", "am") for each in clause[:n])
        stumbles = before in ("a", "an", "the", "my") and word in _UNFINISHED | {"in", "on", "it", "that", "this", "is"}
        stumbles = (
            stumbles or {before, word} <= _OBJECTS or (before == "the" and word.lower() in vocabulary.GIVEN_NAMES)
        )
        if runs_on or second_verb or stumbles or word == before or before in ("said", "says", "say"):
            return False
    unknown = (word for word in clause if word.islower() and not vocabulary.lemmas(word))
    return all(frequency(word) >= _A_REAL_WORD for word in unknown)


def _spoken(words: Clause) -> str:
    spoken: list[str] = []
    for before, word in pairwise(["", *words]):
        if word == "not" and before in vocabulary.AUXILIARIES - {"might", "may", "must"}:
            spoken[-1] = _NOT.get(before, f"{spoken[-1]}n't")
        elif before == "i" and word in ("am", "was"):
            spoken.append("are" if word == "am" else "were")
        else:
            spoken.append(
                word.title()
                if word in vocabulary.KIN_NAMES and before not in vocabulary.DETERMINERS
                else _TURNED.get(word, word)
            )
    return " ".join(spoken)
