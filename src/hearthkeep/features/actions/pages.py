"""The action log, with what is still to come on top."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.features.actions import describing
from hearthkeep.features.actions.log import Action, State, Step, steps_of, visible_actions
from hearthkeep.features.actions.pending import cancel, may_cancel, pending_actions
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, Visit, writing

_STEPS_SHOWN = 4


@dataclass(frozen=True)
class Line:
    """One action on the page. Each step comes with its reasons, in words."""

    action: Action
    card: Card
    when: str
    steps: list[tuple[datetime, Step, list[str]]]
    may_cancel: bool


def action_log(visit: Visit) -> Screen:
    caller, tx = visit.caller, visit.tx
    pending = [action for action in pending_actions(caller, tx) if action.state is not State.APPROVED]
    logged = visible_actions(caller, tx, limit=PAGE_SIZE + 1, offset=visit.fields.page * PAGE_SIZE)
    over = [action for action in logged[:PAGE_SIZE] if action.id not in {each.id for each in pending}]
    return Screen(
        "actions/log.html",
        pending=[] if visit.fields.page else _lines(visit, pending),
        over=_lines(visit, over),
        more=len(logged) > PAGE_SIZE,
    )


@writing
def cancel_one(visit: Visit) -> Redirect:
    cancel(visit.caller, visit.fields["action"], visit.tx)
    return Redirect("/actions", "Cancelled.")


def _lines(visit: Visit, shown: Sequence[Action]) -> list[Line]:
    steps = steps_of(shown, visit.tx)
    cited = {each for its in steps.values() for _, step in its for _, each in step.reasons if each}
    words = {record.id: record.text for record in visible_by_id(visit.caller, cited, visit.tx)}

    def in_words(check: str, record_id: str | None) -> str:
        if record_id not in words:
            return describing.CHECKS.get(check, "The checks on payments stopped it")
        return f"{'The rule' if check == 'rule' else describing.CHECKS[check] + ':'} “{words[record_id]}”"

    return [
        Line(
            action,
            card,
            describing.when(visit, action.wish) if action.wish.at else "",
            [(at, step, [in_words(*each) for each in step.reasons]) for at, step in steps[action.id][:_STEPS_SHOWN]],
            may_cancel(visit.caller, action),
        )
        for action, card in zip(shown, cards(visit, [action.record for action in shown]), strict=True)
    ]


PAGES = [MemberPage("/actions", action_log, cancel_one, MenuEntry("Actions", "house", 30))]
