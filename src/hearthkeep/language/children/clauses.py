"""Making one clause of a child's whole. Only grammar is added: a form of "be" or "do", an article, a "to".

A clause is a list of words, in lower case but for names, with contractions spelt out. What cannot be read is None.
"""

from itertools import pairwise

from hearthkeep.language import vocabulary
from hearthkeep.language.children.forms import can_be, inflected, tags_of
from hearthkeep.language.children.lists import word_class
from hearthkeep.language.vocabulary import base_of

Clause = list[str]

SUBJECTS = frozenset({"i", "we", "he", "she", "they"})
_AS_A_SUBJECT = {"me": "i", "him": "he", "them": "they", "us": "we"}
_STANDING_ALONE = word_class("standing_alone") | SUBJECTS
_PLURAL = frozenset(
    {"i", "we", "they", "these", "those", "people", "children", "men", "women", "feet", "teeth", "mice"}
)
_DETERMINERS = vocabulary.DETERMINERS | vocabulary.NUMBERS
_MODALS = frozenset({"can", "could", "will", "would", "should", "might", "must", "did"})
# Each as it goes with one, and with several.
_AGREEING = {
    word: pair for pair in (("is", "are"), ("was", "were"), ("has", "have"), ("does", "do")) for word in pair
} | {"am": ("is", "are")}
_ADVERBS = vocabulary.ADVERBS | {"all", "both", "even", "nearly", "almost", "finally", "actually", "accidentally"}
_STATES, _DESCRIBING = word_class("states"), word_class("describing")
_COUNTABLE, _PLACES = word_class("countable"), word_class("places")
_NEEDING_MORE = word_class("needing_more")
_AFTER_NOT = {"no": "any", "nothing": "anything", "nobody": "anybody", "nowhere": "anywhere"}
_SETTING = word_class("setting")
_NAMED_BARE = frozenset({"school", "bed", "church", "nursery", "work"})


def made_whole(clause: Clause, *, past: bool) -> Clause | None:
    """`past` says that something else in the sentence puts it in the past."""
    setting = clause[: setting_length(clause)]
    length = len(setting) + _subject_length(clause[len(setting) :])
    subject, rest = [_AS_A_SUBJECT.get(word, word) for word in clause[len(setting) : length]], clause[length:]
    if subject[-2:] == ["and", "i"]:
        subject = ["i", "and", *subject[:-2]]
    if not subject or not rest or ("myself" in rest and subject != ["i"]):
        return None
    # "Mummy do it" may well be said to her, and not of her.
    if (subject[0] in vocabulary.KIN_NAMES or not subject[0].islower()) and length == 1 and rest[0] in ("do", "want"):
        return None
    if rest[0] == "like" and len(rest) > 1 and rest[1] in ("did", "had", "was", "went", "got"):
        # "We like went out."
        rest = rest[1:]
    adverbs = rest[:1] if rest[0] in _ADVERBS and len(rest) > 1 else []
    predicate = _with_a_verb(rest[len(adverbs) :], _is_plural(subject, rest), past)
    if predicate is None or predicate[-1] in _NEEDING_MORE:
        return None
    if len(predicate) > len(rest) - len(adverbs) and adverbs:
        predicate, adverbs = [predicate[0], *adverbs, *predicate[1:]], []
    whole = _with_small_words([*subject, *adverbs, *predicate])
    return [*setting, *(["the"] if subject[0] in _COUNTABLE else []), *whole]


def as_a_thing(words: Clause) -> Clause | None:
    """For an answer that only names something: "big truck" is "a big truck"."""
    *before, noun = words
    described = before[1:] if before[:1] and before[0] in _DETERMINERS - {"no", "that", "this"} else before
    if not (noun in _COUNTABLE or noun.removesuffix("s") in _COUNTABLE) or not set(described) <= _DESCRIBING:
        return None
    if before[:1] == ["a"] and noun not in _COUNTABLE:
        return None
    return _with_small_words(words if described != before or noun not in _COUNTABLE else ["a", *words])


def setting_length(clause: Clause) -> int:
    """Of "today", "last night" or "at school", before the subject."""
    start = int(clause[0] in _SETTING)
    opening = clause[start : start + 2]
    if len(opening) == 2 and opening[0] in ("this", "last", "one") and opening[1] in vocabulary.TIME:
        return start + 2
    if len(opening) == 2 and opening[0] in ("at", "in", "on", "for", "after", "before") and opening[1] != "when":
        subjects = (
            n for n, word in enumerate(clause[: start + 5]) if n > start + 1 and word in {*SUBJECTS, "me", "my"}
        )
        return next(subjects, start)
    return start


def _subject_length(clause: Clause) -> int:
    length = _noun_phrase_length(clause)
    if length and clause[length : length + 1] == ["and"] and (second := _noun_phrase_length(clause[length + 1 :])):
        return length + 1 + second
    return length


def _noun_phrase_length(words: Clause) -> int:
    if not words:
        return 0
    first, following = words[0], words[1] if len(words) > 1 else ""
    a_noun_follows = can_be(following, "NOUN") and not tags_of(following) - {"VB", "VBP"}
    if first in _AS_A_SUBJECT or (first in _STANDING_ALONE and not (first in _DETERMINERS and a_noun_follows)):
        return 1
    length = int(first in _DETERMINERS - {"no"})
    while length < len(words) - 1 and (words[length] in _DESCRIBING or words[length].endswith("'s")):
        length += 1
    if length == len(words):
        return 0
    head = words[length]
    a_person = not head.islower() or head in vocabulary.KIN_NAMES or head in vocabulary.GIVEN_NAMES
    if not (a_person or head in _COUNTABLE or (length and (can_be(head, "NOUN") or head == "one"))):
        return 0
    # "My friend Sam", "Miss Patel", "the fire engine".
    after = words[length + 1] if length + 2 < len(words) else "is"
    goes_on = not after.islower() or after in vocabulary.GIVEN_NAMES - {"will"} or after == "one"
    return length + 1 + int(goes_on or (can_be(after, "NOUN") and not can_be(after, "VERB")))


def _is_plural(subject: Clause, rest: Clause) -> bool:
    """True of "I" as well, which is said back as "you"."""
    if subject == ["there"]:
        return rest[0] in ("are", "were") or any(
            word in ("lots", "two", "three", "loads", "many") for word in rest[1:3]
        )
    head = subject[-1]
    return (
        "and" in subject
        or head in _PLURAL
        or (can_be(head, "NOUN") and (head not in vocabulary.lemmas(head)["NOUN"] or head.endswith("ers")))
    )


def _with_a_verb(words: Clause, plural: bool, past: bool) -> Clause | None:
    verb, *after = words
    be = _AGREEING["was" if past else "is"][plural]
    if verb in ("not", "no"):
        if after and after[0] in _STATES:
            return ["did" if past else _AGREEING["do"][plural], "not", *after]
        return [be, "not", *after] if after and _follows_be(after) else None
    if verb in ("am", "is", "are") and after[:2] == ["not", "got"]:
        # As "ain't" is spelt out.
        verb = "have"
    if verb in _AGREEING or verb in _MODALS:
        return _after_a_helper(_AGREEING[verb][plural] if verb in _AGREEING else verb, after)
    if _follows_be(words):
        return [be, *words]
    tags = tags_of(verb)
    if verb == "seed":
        return ["saw", *after]
    if "VBD" in tags or verb == "had":
        return words
    if verb in ("seen", "done"):
        return [inflected(base_of(verb), "VBD"), *after]
    if "VBZ" in tags:
        return [base_of(verb) if plural else verb, *after]
    if "VB" in tags and verb != "be" and (past or plural or verb in _STATES):
        return [inflected(verb, "VBD") if past else verb if plural else inflected(verb, "VBZ"), *after]
    # "Daddy fix it" may be what he did, what he will do, or an order.
    return None


def _follows_be(words: Clause) -> bool:
    first = words[1] if words[0] in ("very", "so", "too") and len(words) > 1 else words[0]
    return "VBG" in tags_of(first) or (first in _DESCRIBING and len(words) <= 2 and "VBD" not in tags_of(first))


def _after_a_helper(helper: str, after: Clause) -> Clause | None:
    negation = after[:1] if after[:1] == ["not"] else []
    rest = after[len(negation) :]
    if not rest:
        return None
    tags = tags_of(rest[0])
    if helper in _MODALS - {"did"} or (negation and helper in ("do", "does", "did")):
        if not tags and rest[0] not in _ADVERBS | {"be", "have", "do"}:
            return None
        rest[0] = rest[0] if "VB" in tags or not tags else base_of(rest[0])
    elif helper in ("is", "are") and tags and tags <= {"VB", "VBP"} and not can_be(rest[0], "ADJ"):
        return None
    elif helper in ("has", "have") and tags == {"VBD"} and rest[0] != "got":
        rest[0] = inflected(base_of(rest[0]), "VBN")
    # "Don't have no" is "don't have any".
    return [helper, *negation, *(_AFTER_NOT.get(word, word) if negation else word for word in rest)]


def _with_small_words(words: Clause) -> Clause:
    whole = words[:1]
    for n, (before, word) in enumerate(pairwise(words), 1):
        going = base_of(before) == "go"
        if (word in _PLACES or word in _NAMED_BARE) and going and _ends_a_phrase(words, n + 1):
            whole += ["to"] if word in _NAMED_BARE else ["to", "the"]
        elif word in _PLACES and before in ("to", "at", "in", "on") and _ends_a_phrase(words, n + 1):
            whole.append("the")
        elif (
            before in ("want", "wants", "wanted", "need", "needs", "going")
            and "VB" in tags_of(word)
            and not _could_be_a_thing(words, n)
        ):
            whole.append("to")
        elif word == "lot" and before not in _DETERMINERS | {"whole"}:
            whole.append("a")
        elif _lacks_an_article(words, n):
            whole.append("a" if tags_of(before) or before in _AGREEING or before in ("had", "with") else "the")
        whole.append(word)
    return [_article(word, after) for word, after in pairwise([*whole, ""])]


def _could_be_a_thing(words: Clause, n: int) -> bool:
    """As "milk" is in "I want milk", and "go" is not."""
    acted_on = words[n + 1 : n + 2] and words[n + 1] in _DETERMINERS | {"it", "them", "him"}
    return can_be(words[n], "NOUN") and not acted_on and words[n] not in ("go", "play", "see", "eat", "make", "get")


def _lacks_an_article(words: Clause, n: int) -> bool:
    before, end = words[n - 1], n
    while end < len(words) - 1 and words[end] in _DESCRIBING:
        end += 1
    a_verb = tags_of(before) and before not in _DESCRIBING and _DETERMINERS.isdisjoint(words[max(n - 3, 1) : n])
    opens = (a_verb and base_of(before) not in ("play", "like", "love")) or before in (
        "has",
        "have",
        "had",
        "is",
        "was",
    )
    return bool(opens or before in ("in", "on", "with")) and words[end] in _COUNTABLE and _ends_a_phrase(words, end + 1)


def _ends_a_phrase(words: Clause, n: int) -> bool:
    return n == len(words) or words[n] in vocabulary.STOP or words[n] in vocabulary.PASSING


def _article(word: str, after: str) -> str:
    a_vowel = after.lower().startswith(tuple("aeiou")) and not after.lower().startswith(
        ("uni", "use", "one", "eu", "uk")
    )
    return "an" if word == "a" and a_vowel else word
