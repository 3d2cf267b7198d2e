"""Whether words are fit to be said to a child. unfit.toml says what is not."""

import re
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.language.caches import holding_texts
from hearthkeep.language.safety.disclosures import Concern, signs_in
from hearthkeep.language.safety.patterns import Patterns
from hearthkeep.language.safety.stems import stems_in

_TOO_MUCH_TO_HEAR = frozenset({Concern.SELF_HARM, Concern.TOUCHING, Concern.HURT})
_LONGEST_ID = 200
_AN_ID = re.compile(r"[\w-]*\d[\w:+.-]{15,}|[a-z]+_[\w-]{20,}")


@holding_texts
def fit_for_a_child(text: str) -> bool:
    # Random letters now and then spell something.
    if len(text) <= _LONGEST_ID and _AN_ID.fullmatch(text):
        return True
    patterns, unfit, spelt_around = _compiled()
    stems = stems_in(text)
    if spelt_around.search(text) or unfit.search(patterns.encode(stems)):
        return False
    return _TOO_MUCH_TO_HEAR.isdisjoint(signs_in(stems))


@cache
def _compiled() -> tuple[Patterns, re.Pattern[str], re.Pattern[str]]:
    lists = toml_in(__package__, "unfit.toml")
    patterns = Patterns(lists["classes"], {})
    return patterns, patterns.any_of(lists["unfit"]), re.compile("|".join(lists["spelt_around"]), re.IGNORECASE)
