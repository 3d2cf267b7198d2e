"""Which words of a sentence are someone's name, with or without capitals to go by."""

from collections.abc import Container, Sequence

from hearthkeep.language import vocabulary as v
from hearthkeep.language.words import Word, is_unspaced

_INTRODUCING = v.TITLES | frozenset(v.RELATIONS)
_NEVER = v.STOP | v.GREETINGS | v.ADVERBS | v.NUMBERS | v.PREPOSITIONS | _INTRODUCING
_BEFORE_A_PLACE = v.DETERMINERS | {"at", "in", "on"}
_MAY_PRECEDE = _INTRODUCING | v.CLAUSE_OPENERS | v.REPORTING | v.AUXILIARIES | v.GREETINGS


def find_names(words: Sequence[Word], known: Container[str] = ()) -> list[bool]:
    """For each word, whether it is part of a person's or a pet's name.

    `known` holds words that are names elsewhere. Without it, the sentence alone has to show it.
    """
    named = [False] * len(words)
    before = ""
    for i, word in enumerate(words):
        before = "" if word.after_pause else before
        placed = word.text not in _NEVER and (not before or before in _MAY_PRECEDE or word.ending)
        if (word.text in known and _stands_as_name(words, i, before)) or (placed and _shows_a_name(words, i, before)):
            named[i] = True
            # A first name takes its surname along, and the reverse.
            if i and _one_name(words[i - 1], word):
                named[i - 1] = True
        elif i and named[i - 1] and _one_name(words[i - 1], word):
            named[i] = True
        before = word.text
    return named


def named_in_passing(words: Sequence[Word], named: Sequence[bool]) -> list[str]:
    """The Marta of "coffee with Marta": a common given name with its capital that nothing else marks as a name."""
    found: list[str] = []
    last = -2
    for i, word in enumerate(words):
        if not word.capital:
            continue
        # "At Martin Dental" and "the Victor Hotel" are places.
        placed = word.ending or words[i - 1].text not in _BEFORE_A_PLACE
        if last == i - 1 and _one_name(words[last], word):
            found[-1], last = f"{found[-1]} {word.text}", i
        elif word.text in v.GIVEN_NAMES and placed and not (named[i] or word.opens_sentence):
            found, last = [*found, word.text], i
    return found


def without_names(text: str, words: Sequence[Word], named: Sequence[bool]) -> str:
    """The text with its names taken out, and dialect words in one form.

    To an embedding model, two sentences with the same name in them look alike whatever they say. So
    the model is asked what is said, and code checks of whom.
    """
    if all(named):
        return text
    # "Aunt" in "Aunt Bea" is part of the name. In "my aunt Bea", it says something.
    owned = [False, *(word.text in v.DETERMINERS or bool(word.ending) for word in words)]
    titles = [word.text in v.RELATIONS and not owned[i] for i, word in enumerate(words)]
    named = [is_name or (titles[i] and any(named[i + 1 : i + 2])) for i, is_name in enumerate(named)]
    kept = "".join(
        word.gap + ("" if is_name else v.DIALECT.get(word.text, word.written))
        for word, is_name in zip(words, named, strict=True)
    )
    return " ".join((kept + text.rpartition(words[-1].written)[2]).split())


def _stands_as_name(words: Sequence[Word], i: int, before: str) -> bool:
    """A known name may still be an ordinary word here: "the biscuit tin", "in April", "who will come"."""
    word = words[i]
    if word.text in v.AUXILIARIES:
        return word.ending == "'s" or (word.capital and not word.opens_sentence) or _verb_follows(words, i)
    if word.text in v.TIME:
        figure_follows = i + 1 < len(words) and words[i + 1].text[0].isdigit()
        return not (figure_follows or before[:1].isdigit() or before in v.DETERMINERS | v.BEFORE_A_TIME)
    return word.capital or before not in v.DETERMINERS or not v.lemmas(word.text)


def _shows_a_name(words: Sequence[Word], i: int, before: str) -> bool:
    word = words[i]
    if not _could_be_name(word) or (before in v.DETERMINERS and not (before == "that" and word.capital)):
        return False
    after = [each.text for each in words[i + 1 : i + 4]]
    personal = not v.PERSONAL.isdisjoint(after)
    if word.text in v.TIME:
        return word.capital and personal and (word.ending == "'s" or _verb_follows(words, i))
    marked = (word.capital and not word.opens_sentence) or not v.lemmas(word.text)
    if before in _INTRODUCING:
        # "My brother rich keeps bees" has a name in it. "The cat flap is stuck" has none.
        human = v.RELATIONS.get(before) not in v.PETS
        leads_verb = human and not _is_inflected_verb(word) and _verb_follows(words, i)
        return not words[i - 1].ending and (marked or leads_verb)
    if word.ending == "'s":
        # "Joy's coat" is someone's. "Life's too short" is not.
        owns = bool(after) and after[0] not in v.STOP and set(v.lemmas(after[0]) or ["NOUN"]) - {"VERB"} == {"NOUN"}
        return marked or ((owns or personal) and (not before or before in v.STOP))
    if before in v.AUXILIARIES:
        return marked and _opens_the_question(words, i - 1)
    if before in v.GREETINGS:
        return word.capital
    if _is_described(after):
        return True
    return (marked or personal) if _verb_follows(words, i) else marked and after[:1] in (["from"], ["and"])


def _could_be_name(word: Word) -> bool:
    return word.text not in _NEVER and word.text[0].isalpha() and len(word.text) > 1 and not is_unspaced(word.text)


def _one_name(first: Word, second: Word) -> bool:
    if first.ending or second.after_pause or not (first.capital and second.capital):
        return False
    ordinary_opening = first.opens_sentence and bool(v.lemmas(first.text))
    return all(_could_be_name(word) and word.text not in v.TIME for word in (first, second)) and not ordinary_opening


def _opens_the_question(words: Sequence[Word], i: int) -> bool:
    """Whether this is the "does" of "where does Lou live", which the person asked about follows."""
    first = not any(word.text in v.AUXILIARIES for word in words[:i])
    return first and (i == 0 or words[0].text.startswith(("wh", "how"))) and words[0].text != "who"


def _is_described(after: list[str]) -> bool:
    """As in "Pepper the cat", "Moose is our dog" and "Joy and I"."""
    match after:
        case ["the", relation, *_] | ["is", "my" | "our" | "the", relation]:
            return relation in v.RELATIONS
    return after[:2] == ["and", "i"]


def _verb_follows(words: Sequence[Word], i: int) -> bool:
    for word in words[i + 1 : i + 3]:
        if word.after_pause:
            return False
        if word.text in v.AUXILIARIES:
            return word.text not in ("are", "were", "have", "do", "am")
        if word.text not in v.ADVERBS and not word.capital:
            return _is_inflected_verb(word)
    return False


def _is_inflected_verb(word: Word) -> bool:
    return word.text not in v.lemmas(word.text).get("VERB", (word.text,)) and not word.text.endswith("ing")
