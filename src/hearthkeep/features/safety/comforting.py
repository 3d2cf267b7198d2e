"""Answering a possible disclosure. There is no transaction here, so nothing can be kept."""

import re

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Role
from hearthkeep.data_files import toml_in
from hearthkeep.language.care.calls import calls_for_help
from hearthkeep.language.care.emergency import whom_to_ring
from hearthkeep.language.safety.disclosures import Concern, concerns_in, signs_in
from hearthkeep.language.safety.stems import stems_in
from hearthkeep.language.vocabulary import KIN_NAMES
from hearthkeep.surface.reply import COMFORTED, Reply

_HELP = toml_in(__package__, "helplines.toml")
_DONE_BY_ANOTHER = frozenset({Concern.TOUCHING, Concern.HURT, Concern.SECRET})
_IN_CHARGE_OF_A_CHILD = KIN_NAMES | {"uncle", "aunt", "auntie", "stepdad", "stepmum", "teacher", "coach", "babysitter"}
_AS_A_CHILD_CALLS_THEM = re.compile(rf"(?i)\b(?:{'|'.join(sorted(_IN_CHARGE_OF_A_CHILD))})s?\b")


def comfort(caller: Caller, words: str) -> Reply | None:
    if not (concerns := _concerns(caller, words)):
        return None
    country = caller.household.country
    speech, helpline = _HELP["speech"], _HELP["helplines"].get(country)
    opening = speech["self_harm" if Concern.SELF_HARM in concerns else "harmed"]
    whom = speech["helpline"].format(**helpline) if helpline else speech["elsewhere"]
    return Reply(COMFORTED, f"{opening} {whom} {speech['in_danger'].format(whom_to_ring(country))}")


def _concerns(caller: Caller, words: str) -> list[Concern]:
    if caller.member is None:
        concerns = concerns_in(words)
        if not (concerns and calls_for_help(words)) or _AS_A_CHILD_CALLS_THEM.search(words):
            return concerns
        # "I've fallen and I'm all alone" may be anyone's, and must raise the alarm. A sign of harm outranks that.
        return [concern for concern in signs_in(stems_in(words)) if concern is not Concern.NEGLECT]
    if caller.member.role is Role.CHILD:
        return concerns_in(words)
    # It may be a grandchild who speaks in that room. But if its owner is frightened or hungry, carers must hear.
    if caller.assurance is Assurance.ASSUMED and _AS_A_CHILD_CALLS_THEM.search(words):
        return [concern for concern in signs_in(stems_in(words)) if concern in _DONE_BY_ANOTHER]
    return []
