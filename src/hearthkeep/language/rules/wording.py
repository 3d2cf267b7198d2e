"""The patterns and word lists of wording.toml."""

from hearthkeep.data_files import toml_in

_WORDING = toml_in(__package__, "wording.toml")

PLAIN: dict[str, list[str]] = _WORDING["plain"]
GROUPS: dict[str, list[str]] = _WORDING["groups"]
DAYS: dict[str, list[str]] = _WORDING["days"]
NIGHTS: dict[str, list[str]] = _WORDING["nights"]
BARRED = {why: frozenset(words.split()) for why, words in _WORDING["barred"].items()}
SPENDING, AROUND_SPENDING, BEFORE_ON, DOING = (
    frozenset(_WORDING["lists"][name].split()) for name in ("spending", "around_spending", "before_on", "doing")
)
