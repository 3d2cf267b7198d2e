"""Answering a possible disclosure. There is no transaction here, so nothing can be kept."""

import re
import tomllib
from importlib.resources import files

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Role
from hearthkeep.language.safety.disclosures import Concern, concerns_in
from hearthkeep.language.vocabulary import KIN_NAMES
from hearthkeep.surface.reply import COMFORTED, Reply

_HELP = tomllib.loads(files(__package__).joinpath("helplines.toml").read_text(encoding="utf-8"))
_DONE_BY_ANOTHER = frozenset({Concern.TOUCHING, Concern.HURT, Concern.SECRET})
_AS_A_CHILD_CALLS_THEM = re.compile(rf"(?i)\b(?:{'|'.join(sorted(KIN_NAMES))})s?\b")


def comfort(caller: Caller, words: str) -> Reply | None:
    if not (concerns := _concerns(caller, words)):
        return None
    speech, helpline = _HELP["speech"], _HELP["helplines"].get(caller.household.country)
    opening = speech["self_harm" if Concern.SELF_HARM in concerns else "harmed"]
    return Reply(COMFORTED, f"{opening} {speech['helpline'].format(**helpline) if helpline else speech['elsewhere']}")


def _concerns(caller: Caller, words: str) -> list[Concern]:
    if caller.member is None or caller.member.role is Role.CHILD:
        return concerns_in(words)
    # It may be a grandchild who speaks in that room. But if its owner is frightened or hungry, carers must hear.
    if caller.assurance is Assurance.ASSUMED and _AS_A_CHILD_CALLS_THEM.search(words):
        return [concern for concern in concerns_in(words) if concern in _DONE_BY_ANOTHER]
    return []
