"""Every public function of language/ and of the mail reader that takes a text, found by its signature."""

import importlib
import inspect
import pkgutil
from datetime import UTC, datetime
from functools import cache, partial

_PACKAGES = ("hearthkeep.language", "hearthkeep.outside.mail")
_A_TEXT = ("text", "words", "request", "sentence", "description", "sender", "html")
_BESIDE_IT = {"now": datetime(2026, 3, 10, 15, tzinfo=UTC), "currency": "USD", "wary": True}


@cache
def readers():
    """Not `whole`, whose words are a pattern from a word list."""
    found = {}
    for package in map(importlib.import_module, _PACKAGES):
        for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            for name, function in inspect.getmembers(importlib.import_module(each.name), inspect.isfunction):
                if (
                    function.__module__ == each.name
                    and not name.startswith("_")
                    and name != "whole"
                    and (reader := _reader(function))
                ):
                    found[f"{each.name}.{name}"] = reader
    return found


def _reader(function):
    needed = [each for each in inspect.signature(function).parameters.values() if each.default is each.empty]
    if needed and needed[0].name in _A_TEXT and needed[0].annotation is str:
        others = [each.name for each in needed[1:]]
        if set(others) <= _BESIDE_IT.keys():
            read = partial(function, **{name: _BESIDE_IT[name] for name in others})
            return (lambda text: list(read(text))) if inspect.isgeneratorfunction(function) else read
    return None
