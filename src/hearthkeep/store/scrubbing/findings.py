from dataclasses import dataclass


@dataclass(frozen=True)
class Left:
    """A place where erased words may still be. One that is `beyond_reach` is no failure: no scrub could clear it."""

    check: str
    detail: str
    beyond_reach: bool = False
