from datetime import datetime

from hearthkeep.core.rules.rulebook import house_rules
from hearthkeep.core.rules.verdicts import in_force, judge
from hearthkeep.language.amounts import read_amount

MUSIC = "no music after 9:30 on school nights"


def set_rule(voice, text):
    """Says yes. Gives the rule's id."""
    asked = voice.call("set_rule", text=text)
    return voice.call("set_rule", text=text, confirmation=asked.confirmation).rule["id"]


def verdict(voice, request, at=None, amount=None):
    """`at` is a moment, or a time on the household's clock in ISO 8601."""
    caller = voice.caller
    if isinstance(at, str):
        at = datetime.fromisoformat(at).replace(tzinfo=caller.household.zone)
    with voice.home.database.read() as tx:
        speaker, household = caller.identified, caller.household
        rules = in_force(house_rules(caller, tx), speaker, household, at or tx.now, tx)
    return judge(rules, speaker, household, request, amount and read_amount(amount, "USD"), None)


def ruling(voice, request, at=None, amount=None):
    return verdict(voice, request, at, amount).ruling
