"""A child's idea, said back to them."""

from hearthkeep.language.children.counting import fluent_words

_TURNED = {"i": "you", "we": "you", "me": "you", "us": "you", "my": "your", "our": "your", "am": "are"}


def recast(answer: str) -> str | None:
    words = fluent_words(answer)
    plain = not any(word.ending or word.text in ("you", "your", "was") for word in words)
    if not (plain and 3 <= len(words) <= 16 and words[0].text in ("i", "we")) or "?" in answer:
        return None
    return " ".join(["You", *(_TURNED.get(word.text, word.written) for word in words[1:])]) + "."
