"""Noticing a rule among things that are only being told. "Milo can't eat peanuts" and "I never watch TV" are facts."""

import re
from collections.abc import Mapping
from contextlib import suppress

from hearthkeep.language.requests import read_activity
from hearthkeep.language.rules.reading import LONGEST_RULE, read_rule
from hearthkeep.language.rules.rule import EVERYONE
from hearthkeep.language.rules.schedule import ALWAYS
from hearthkeep.language.rules.unclear import Unclear
from hearthkeep.language.words import fold

_SAYS_SO = re.compile(r"^(?:\w+ ){0,2}(?:house|family|new) rule\b(?: is|[:,]| no\b| the kids\b)")
# Few plain facts are worded like this.
_COMMANDING = re.compile(
    r"^(?:no|never|don'?t|do not|only|(?:always )?ask)\b"
    r"|\b(?:allowed|banned|forbidden|off.limits|permission|approval)\b"
    r"|\b(?:must(?: not|n'?t| never| ask)|may not|may only|can only|without asking)\b"
)
# This may as well tell what someone is unable to do.
_UNABLE = re.compile(r"\b(?:can'?t|cannot|nobody can|no one can)\b")
# "No deliveries on Friday" is news of one day.
_ONE_DAY = re.compile(r"\b(?:on|until) (?:mon|tues|wednes|thurs|fri|satur|sun)day\b(?! \w+s\b| (?:and|or|to) )")
_WITH_A_CONDITION = re.compile(r"^no (?P<what>[\w ]{2,30}?) (?:until|unless|before|after|while|during)\b")


def looks_like_rule(text: str, names: Mapping[str, str]) -> bool:
    """Most text is turned away by a pattern or two, and never meets the grammar."""
    if len(text) > LONGEST_RULE:
        return False
    plain = fold(text)
    if _SAYS_SO.search(plain):
        return True
    commands = bool(_COMMANDING.search(plain))
    if not (commands or _UNABLE.search(plain)) or _ONE_DAY.search(plain):
        return False
    with suppress(Unclear):
        rule = read_rule(text, names, "")
        is_known, is_timed = rule.activity is not None and rule.activity.is_known, rule.schedule != ALWAYS
        if rule.limit or (is_known and (is_timed or rule.unless_approved)):
            return True
        # With no hours, "no news" is only news.
        return commands and (is_timed and rule.people != EVERYONE if not is_known else not plain.startswith("no "))
    conditional = _WITH_A_CONDITION.match(plain)
    activity = conditional and read_activity(conditional["what"])
    return bool(activity and activity.is_known)
