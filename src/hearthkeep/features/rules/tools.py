"""Listing rules, removing them and making exceptions."""

import re
from contextlib import suppress
from datetime import datetime, time

from hearthkeep.core.rules.rulebook import erase_rule, house_rule, house_rules, lift_rule, rule_setter
from hearthkeep.errors import Invalid
from hearthkeep.features.rules.describing import all_shown, binding_now, shown, spoken_moment
from hearthkeep.features.rules.setting import set_rule
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.language.rules.schedule import end_of_the_night
from hearthkeep.language.times import Period, read_time
from hearthkeep.language.times.clocks import HALF_DAY
from hearthkeep.language.words import fold
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import SPOKEN_WORDS
from hearthkeep.surface.tool import Call, Tool, Write

_QUOTED = 14
_TONIGHT = re.compile(
    r"(?:(?:the )?(?:rest|end) of )?(?:tonight|today|this evening|the (?:night|evening|day))|(?:the |tomorrow )?morning"
)
_LEADING_UP = re.compile(r"^(?:just |only )?(?:until |till |for (?=to|th))?|(?: only)?[.!]{0,9}$")


class RemoveRule(Arguments):
    rule_id: Label
    """From list_rules."""


class AllowException(RemoveRule):
    until: Label
    """When the rule applies again: tonight (until the night is over), words such as 11 pm, Sunday or for an hour,
    or ISO 8601. Give now to end an exception."""


def list_rules(call: Call, args: Arguments) -> Reply:
    """List the house rules, as they were said and as they were understood, and which bind the speaker right now. It
    also gives the ids for remove_rule and allow_exception. For whether one particular thing is allowed, use
    check_action."""
    rules = all_shown(call)
    if not rules:
        return Reply("ok", "There are no house rules for you yet.", rules=[])
    said = [f"There {'is' if len(rules) == 1 else 'are'} {counted(len(rules), 'house rule', 'house rules')}."]
    for n, rule in enumerate(sorted(rules, key=lambda rule: not rule["in_force"])):
        quoted = quotation(rule["text"], _QUOTED) + " That one is lifted for now." * bool(rule["exception_until"])
        if n and len(" ".join([*said, quoted]).split()) > SPOKEN_WORDS - 3:
            said.append(f"And {len(rules) - n} more.")
            break
        said.append(quoted)
    return Reply("ok", " ".join(said), rules=rules)


def remove_rule(call: Call, args: RemoveRule) -> Write:
    """Remove a house rule for good, when an adult asks for that. To lift it for a while, use allow_exception."""
    rule_setter(call.caller)

    def remove(call: Call) -> Reply:
        rule = house_rule(call.caller, args.rule_id, call.tx)
        erase_rule(call.caller, rule, call.tx)
        call.tx.after_commit(call.home.database.scrub)
        return Reply("ok", f"This is no longer a rule: {quotation(rule.record.text, _QUOTED)}", rules=all_shown(call))

    return remove


def allow_exception(call: Call, args: AllowException) -> Write:
    """Lift one house rule for a while, for everyone, when an adult asks for that: "music is fine tonight"."""
    rule_setter(call.caller)

    def lift(call: Call) -> Reply:
        rule, until = house_rule(call.caller, args.rule_id, call.tx), _end_of_exception(args.until, call)
        lift_rule(call.caller, rule, until, call.tx)
        state = f"is lifted until {spoken_moment(until, call.local_now)}" if until > call.tx.now else "applies again"
        speech = f"This rule {state}: {quotation(rule.record.text, _QUOTED)}"
        return Reply("ok", speech, rules=all_shown(call), until=until.isoformat(timespec="seconds"))

    return lift


def _end_of_exception(words: str, call: Call) -> datetime:
    """A day or an evening lasts until its night is over."""
    now, plain = call.local_now, _LEADING_UP.sub("", fold(words))
    if plain == "now":
        return now
    if _TONIGHT.fullmatch(plain):
        return end_of_the_night(now)
    period = _hour_soon(plain, now) or read_time(plain, now, ahead=True, country=call.caller.household.country)
    end = period.end.astimezone(now.tzinfo)
    if period.start != period.end and (end.time() == time() or end.hour >= 23):
        end = end_of_the_night(end)
    if end <= call.tx.now:
        raise Invalid("That time has already passed. Say until when, like tonight, 11 pm or Sunday.")
    return end


def _hour_soon(words: str, now: datetime) -> Period | None:
    """ "Until 11", said in the evening, is not tomorrow morning."""
    for half in ("am", "pm") if not re.search(r"[ap]\.?m\b|noon|midnight|\d{4}", words) else ():
        with suppress(Invalid):
            if now < (period := read_time(f"{words} {half}", now, ahead=True)).end <= now + HALF_DAY:
                return period
    return None


def brief_part(call: Call) -> BriefPart:
    return BriefPart("", {"rules": shown(call, binding_now(call, house_rules(call.caller, call.tx)))})


TOOLS = [
    Tool(set_rule, "actions", ("confirm", "saved", "unclear"), words="text"),
    Tool(list_rules, "actions", ("ok",), read_only=True),
    Tool(remove_rule, "actions", ("ok", "no_record"), destructive=True),
    Tool(allow_exception, "actions", ("ok", "no_record")),
]
