"""Adding a rule: in words, which are read back, or with a form."""

from datetime import time

from hearthkeep.core.rules.rulebook import add_rule, already_set, rule_setter
from hearthkeep.errors import Invalid
from hearthkeep.features.rules.describing import understood
from hearthkeep.language.amounts import read_amount
from hearthkeep.language.phrasing import upper_first
from hearthkeep.language.requests import KINDS, Activity
from hearthkeep.language.rules.rule import EVERYONE, Group, People, Rule
from hearthkeep.language.rules.schedule import HOUR, WEEK, Day, Schedule
from hearthkeep.language.rules.subjects import as_bought, read_subject
from hearthkeep.language.rules.timing import EVENING, Days, Face, Hours
from hearthkeep.language.rules.unclear import Unclear
from hearthkeep.language.rules.windows import Piece, forbidding
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, UseTool, Visit
from hearthkeep.surface.reply import Reply

_LONGEST_TOPIC = 60
_GROUPS = {
    Group.EVERYONE: "Everyone",
    Group.CHILDREN: "The kids",
    Group.ADULTS: "Adults",
    Group.CARERS: "Carers",
    Group.GUESTS: "Guests",
}
_DAYS = {
    Day.SCHOOL_EVE: "School nights",
    Day.SCHOOL: "School days",
    **{day: day.title() for day in WEEK},
    Day.HOLIDAY: "Public holidays",
    Day.BREAK: "School breaks",
}


def in_words(visit: Visit) -> Screen:
    rule_setter(visit.caller)
    return Screen("rules/new.html")


def read_back(visit: Visit) -> UseTool:
    def then(reply: Reply) -> Screen | Redirect:
        if reply.status == "unclear":
            raise Invalid(f"{reply.fields['reasons'][0]['detail']} Try other words, or use the form.")
        if reply.status == "confirm":
            return Screen("rules/read_back.html", **reply.fields)
        return _saved(reply.fields["already_set"])

    return UseTool("set_rule", {"text": visit.fields["text"], "confirmation": visit.fields["confirmation"]}, then)


def form(visit: Visit) -> Screen:
    rule_setter(visit.caller)
    kinds = sorted(
        ((kind, upper_first(each.spoken.removeprefix("the "))) for kind, each in KINDS.items()),
        key=lambda pair: pair[1],
    )
    return Screen("rules/form.html", kinds=[("", "Choose…"), *kinds], people=_people(visit), days=_DAYS)


def save_form(visit: Visit) -> Change:
    rule_setter(visit.caller)
    try:
        rule = _as_filled_in(visit)
    except Unclear as unclear:
        raise Invalid(str(unclear)) from None

    def save(visit: Visit) -> Redirect:
        known = already_set(visit.caller, rule, visit.tx)
        add_rule(visit.caller, understood(rule, visit.household), rule, visit.tx)
        return _saved(known is not None)

    return save


def _saved(already: bool) -> Redirect:
    return Redirect("/rules", "That is already a rule." if already else "The rule is saved.")


def _people(visit: Visit) -> dict[str, str]:
    return {group.value: words for group, words in _GROUPS.items()} | {m.id: m.name for m in visit.household.members}


def _as_filled_in(visit: Visit) -> Rule:
    fields = visit.fields
    limit = read_amount(fields["limit"][:40], visit.household.currency) if fields["limit"] else None
    activity = _activity(fields)
    if not (activity or limit):
        raise Invalid("Choose what the rule restricts, or give a spending limit.")
    named = frozenset(fields.all("who"))
    if not named or not named <= _people(visit).keys():
        raise Invalid("Choose whom the rule binds.")
    people = EVERYONE if Group.EVERYONE in named else People(named)
    return Rule(
        as_bought(activity) if limit and activity else activity, limit, people, _schedule(fields), bool(fields["ask"])
    )


def _activity(fields: Fields) -> Activity | None:
    if len(fields["topic"]) > _LONGEST_TOPIC:
        raise Invalid("Name what is restricted in a few words, such as “fizzy drinks”.")
    chosen = [KINDS[fields["kind"]]] if fields["kind"] in KINDS else []
    if fields["topic"]:
        chosen.append(read_subject(fields["topic"]))
    kinds = dict.fromkeys(kind for each in chosen for kind in each.kinds)
    return Activity(tuple(kinds), chosen[-1].topics) if chosen else None


def _schedule(fields: Fields) -> Schedule:
    hours = Hours(_face(fields["from"]), _face(fields["until"]))
    days = [
        Days(frozenset({day}), EVENING if day is Day.SCHOOL_EVE else None) for day in _DAYS if day in fields.all("days")
    ]
    pieces = [Piece(each, parts=True) for each in days]
    return forbidding([*pieces, Piece(hours)] if hours.start or hours.end else pieces, [])


def _face(written: str) -> Face | None:
    try:
        clock = time.fromisoformat(written) if written else None
    except ValueError:
        raise Invalid("Give the hours as times of day, such as 21:30.") from None
    return Face(clock.hour * HOUR + clock.minute) if clock else None


PAGES = [MemberPage("/rules/new", in_words, read_back), MemberPage("/rules/form", form, save_form)]
