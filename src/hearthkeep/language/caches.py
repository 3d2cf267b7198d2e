"""Every cache whose keys or values are somebody's words, so that an erasure can empty them all."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Concatenate, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_TEXTS = 4096
_SHORT = 1000
# Some patterns are made of a name or an account's number, and Python keeps those that it has compiled.
_emptiers: list[Callable[[], None]] = [re.purge]


def holding_words(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps the latest results, which all callers share and none may alter."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(function)
        _emptiers.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def holding_texts(function: Callable[Concatenate[str, P], T]) -> Callable[Concatenate[str, P], T]:
    """The same for a function of a whole text, since one answer reads a record several times over.

    Only short texts are kept, which bounds the memory.
    """
    cached = holding_words(_TEXTS)(function)

    @wraps(function)
    def either(text: str, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return (cached if len(text) <= _SHORT else function)(text, *args, **kwargs)

    return either


def forget_cached_words() -> None:
    for empty in _emptiers:
        empty()
