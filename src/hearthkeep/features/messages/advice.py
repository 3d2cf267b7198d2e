"""What went wrong, as a sentence that says what to check."""

import tomllib
from functools import cache
from importlib.resources import files

from hearthkeep.outside.messages.errand import Outcome


def advice(service: str, outcome: Outcome) -> str:
    sentences = _sentences()
    return sentences.get(service, {}).get(outcome) or sentences["any"][outcome]


@cache
def _sentences() -> dict[str, dict[str, str]]:
    return tomllib.loads((files(__package__) / "advice.toml").read_text(encoding="utf-8"))
