"""What went wrong, as a sentence that says what to check."""

from hearthkeep.data_files import toml_in
from hearthkeep.outside.messages.errand import Outcome


def advice(service: str, outcome: Outcome) -> str:
    sentences: dict[str, dict[str, str]] = toml_in(__package__, "advice.toml")
    return sentences.get(service, {}).get(outcome) or sentences["any"][outcome]
