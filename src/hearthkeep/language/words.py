"""Text as words, and words as the terms that search compares."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise, starmap
from typing import Literal

import Stemmer

from hearthkeep.language import vocabulary
from hearthkeep.language.caches import holding_texts, holding_words

# Chinese, Japanese, Korean, Thai, Lao, Burmese and Khmer: a space does not end a word there.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\uac00-\ud7af\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
# Python does not count combining marks as letters, but the scripts of India are written with them.
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0981-\u0dff])"
# Each match is the gap before a word, and the word. Most text is plain, and the plain pattern is much faster.
_TITLE = r"\b(?:Mr|Mrs|Ms|Dr|St)\."
_ANY_WORD = re.compile(rf"(?s)(.*?)({_TITLE}|[{_UNSPACED}]+|{_LETTER}+(?:['’]{_LETTER}+)*|\Z)")
_PLAIN_WORD = re.compile(rf"([^A-Za-z0-9]*+)({_TITLE}|[A-Za-z0-9]++(?:'[A-Za-z0-9]++)*+|\Z)")
_ENDS_SENTENCE = re.compile(r"[.!?][\"”’)]*\s|[。！？\n]")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_ACCENTS = re.compile("[\u0300-\u036f]")
_MOST_ACCENTS = 30
_MAYBE_ACCENTS = re.compile(rf"(?:[^\w\x00-\u02ff]|[\uff9e\uff9f]){{{_MOST_ACCENTS + 1},}}+")
_MATCHED_AS = str.maketrans("İıſ", "iis")
_ENDING = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))")
_ORDINAL = re.compile(r"(\d+)(?:st|nd|rd|th)")
_BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
# Speech transcripts and quick typists leave the apostrophe out.
_UNMARKED = {
    word.replace("'", ""): word
    for word in (
        *("what's", "where's", "when's", "who's", "how's", "that's", "there's", "she's", "he's"),
        *("i'm", "i've", "don't", "doesn't", "didn't", "can't", "won't", "isn't"),
    )
}
_UNPRINTABLE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff\u200b\ud800-\udfff]")
_PAUSES = re.compile(r"(?<![.,;:!。])[.,;:!。]++(?=\s|$)|[\"“”]")
_SENTENCE_END = re.compile(
    r"[.!?](?<!\bMr\.)(?<!\bMrs\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)[.!?]{0,9}[\"”’)]*\s+|[。！？\n]+\s*"
)


@dataclass(frozen=True, slots=True)
class Word:
    """One word of a text. "Milo's" is the word "milo" with the ending "'s"."""

    text: str
    ending: str
    written: str
    gap: str
    capital: bool
    opens_sentence: bool
    after_pause: bool
    terms: tuple[str, ...]


def fold(text: str) -> str:
    """Text without the differences that nobody hears: case, accents, width and spacing."""
    if not text.isascii():
        text = _ACCENTS.sub("", normalised("NFKD", text))
        text = unicodedata.normalize("NFC", text).replace("’", "'")
    return " ".join(text.casefold().split())


def tidy(text: str) -> str:
    """Text as it is stored: composed and trimmed, without colour codes or control characters."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = _UNPRINTABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    return normalised("NFC", text).strip()


def normalised(form: Literal["NFC", "NFKC", "NFKD"], text: str) -> str:
    """Sorting the accents on one letter takes the square of their number, so any past the thirtieth are dropped."""
    return text if text.isascii() else unicodedata.normalize(form, _MAYBE_ACCENTS.sub(_with_fewer_accents, text))


def lowered(text: str) -> str:
    """For looking up what a pattern matched while ignoring case, which takes "İ" and "ı" for "i", and "ſ" for "s"."""
    return text.translate(_MATCHED_AS).lower()


def as_heard(text: str) -> str:
    """Equal for two texts that differ only in case, spacing or the punctuation between their words."""
    return " ".join(_PAUSES.sub(" ", normalised("NFKC", text).replace("’", "'")).casefold().split())


def sentences(text: str) -> list[str]:
    cuts = [0, *(end.end() for end in _SENTENCE_END.finditer(text)), len(text)]
    return [sentence for a, b in pairwise(cuts) if (sentence := text[a:b].strip())]


def statements(text: str) -> list[str]:
    """The sentences that tell something, and do not ask."""
    return [sentence for sentence in sentences(text) if not sentence.rstrip('"”’)!').endswith(("?", "？"))]


def split_words(text: str) -> list[Word]:
    return list(_split(text))


def terms(words: Iterable[Word]) -> list[str]:
    """What search compares: the stems of the words that carry meaning, in order."""
    return [each for word in words for each in word.terms]


def is_unspaced(word: str) -> bool:
    return bool(_IS_UNSPACED.match(word))


@holding_words(50_000)
def term(word: str) -> str:
    """One term for all forms of a word: "bought" and "buying", "colours" and "color"."""
    if ordinal := _ORDINAL.fullmatch(word):
        return ordinal[1]
    forms = vocabulary.lemmas(word)
    base = (forms.get("VERB") or forms.get("NOUN") or (word,))[0]
    # A stemmer must not be shared between threads, and a new one costs next to nothing.
    stem: str = Stemmer.Stemmer("english", 0).stemWord(vocabulary.SAME.get(word) or vocabulary.SAME.get(base, base))
    return stem


@holding_texts
def _split(text: str) -> list[Word]:
    pattern = _PLAIN_WORD if text.isascii() else _ANY_WORD
    found = pattern.findall("\n" + text)
    while found and not found[-1][1]:
        found.pop()
    return list(starmap(word_after, found))


@holding_words(100_000)
def word_after(gap: str, written: str) -> Word:
    text, ending = fold(written).rstrip(".").replace(" ", ""), ""
    if parts := _ENDING.fullmatch(_UNMARKED.get(text, text)):
        text, ending = parts.groups()
        text = _BEFORE_NOT.get(text, text) if ending == "n't" else text
    if is_unspaced(text):
        meaningful = tuple(text[i : i + 2] for i in range(max(len(text) - 1, 1)))
    else:
        meaningful = () if text in vocabulary.STOP else (term(text),)
    opens = bool(_ENDS_SENTENCE.search(gap))
    pause = opens or (gap.strip() not in ("", ".", "'", "’") and gap != "-")
    return Word(text or written, ending, written, gap, written[0].isupper(), opens, pause, meaningful)


def _with_fewer_accents(run: re.Match[str]) -> str:
    stretches = groupby(run[0], lambda each: unicodedata.combining(unicodedata.normalize("NFKD", each)[0]) > 0)
    return "".join("".join(stretch)[: _MOST_ACCENTS if are_accents else None] for are_accents, stretch in stretches)
