"""What the house rules say of each option."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta

from hearthkeep.core.rules.rulebook import house_rules
from hearthkeep.core.rules.verdicts import Ruling, Verdict, in_force, judge
from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.choosing import read_offer
from hearthkeep.language.words import split_words, terms
from hearthkeep.surface.tool import Call


def verdicts_on(call: Call, request: str, options: Sequence[str]) -> list[Verdict]:
    """Each is judged for the time that it names, or else the request does, or else now."""
    caller, household, meaning = call.caller, call.caller.household, call.home.meanings.fitted
    rules, verdicts = house_rules(caller, call.tx), []
    # "Jazz" is music only beside "what shall I play?". But "games or a book?" must not count against the book.
    asked = set(terms(split_words(request)))
    lists_them = " or " in request and any(asked.intersection(terms(split_words(option))) for option in options)
    for option in options:
        binding = rules and in_force(rules, caller.identified, household, _time_of(call, option, request), call.tx)
        amount = next(iter(amounts_in(option, household.currency)), None)
        readings = [option] if lists_them else [option, f"{request.rstrip('?.!')}: {option}"]
        judged = [judge(binding, caller.identified, household, words, amount, meaning) for words in readings]
        verdicts.append(max(judged, key=lambda verdict: list(Ruling).index(verdict.ruling)))
    return verdicts


def _time_of(call: Call, *texts: str) -> datetime:
    now, household = call.local_now, call.caller.household
    slots = [read_offer(text, now, household.currency, household.country).slot for text in texts]
    day = next((slot.day for slot in slots if slot.day), now.date())
    at = datetime.combine(day, now.time(), household.zone)
    if hours := next((slot.hours for slot in slots if slot.hours), None):
        start, end = (datetime.combine(day, time(), household.zone) + timedelta(minutes=each) for each in hours)
        # At ten at night, "tonight" is now, and not six o'clock.
        return now if start <= now < end else start
    return at
