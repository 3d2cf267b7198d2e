"""What to say to a child where there is no good recast. It judges nothing, and names no feeling."""

from hearthkeep.language.children.lists import LISTS, is_unhappy, one_of


def acknowledgement(answer: str) -> str:
    return one_of(LISTS["acknowledgements"]["unhappy" if is_unhappy(answer) else "anything"], answer)
