"""What to say to a child where there is no good recast. It judges nothing, and names no feeling."""

from hearthkeep.language.children.lists import LISTS, UNHAPPY, one_of
from hearthkeep.language.words import split_words


def acknowledgement(answer: str) -> str:
    unhappy = any(word.text in UNHAPPY for word in split_words(answer))
    return one_of(LISTS["acknowledgements"]["unhappy" if unhappy else "anything"], answer)
