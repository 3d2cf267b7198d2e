"""Forgetting from the console: a preview of all that would go, a yes to exactly that, and the receipt."""

from collections.abc import Callable, Sequence

from hearthkeep.core.records.erasure import Plan, erase_own_withheld, plan_erasure
from hearthkeep.core.records.reading import visible_by_id, visible_record
from hearthkeep.core.records.record import Record
from hearthkeep.errors import Invalid
from hearthkeep.features.remembering.forgetting import Forget, carry_out, chosen_to_go, outliving
from hearthkeep.features.remembering.pages.people import person_named
from hearthkeep.features.remembering.waiting import stop_waiting
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, Visit, writing

# What a page is about to forget: its heading, and the records.
Choice = Callable[[Visit], tuple[str, Sequence[Record]]]


def _one(visit: Visit) -> tuple[str, Sequence[Record]]:
    return "Forget this?", [visible_record(visit.caller, visit.fields["memory"], visit.tx)]


def _person(visit: Visit) -> tuple[str, Sequence[Record]]:
    name = person_named(visit).name
    return f"Forget {name}?", chosen_to_go(visit, Forget(person=name), visit.member)


def _everything(visit: Visit) -> tuple[str, Sequence[Record]]:
    return "Forget everything of yours?", chosen_to_go(visit, Forget(everything=True), visit.member)


def _waiting(visit: Visit) -> tuple[str, Sequence[Record]]:
    return "Did you ask a speaker to forget these?", chosen_to_go(visit, Forget(waiting=True), visit.member)


def _page(path: str, choose: Choice, back: str) -> MemberPage:
    def preview(visit: Visit) -> Screen:
        heading, chosen = choose(visit)
        plan, asked_for = plan_erasure(visit.caller, chosen, visit.tx), {record.id for record in chosen}
        going = [record for record in reversed(plan.going) if record.id in asked_for]
        also = [record for record in reversed(plan.going) if record.id not in asked_for]
        return Screen(
            "remembering/forget.html",
            heading=heading,
            plan=plan,
            going=cards(visit, going[:PAGE_SIZE]),
            also=cards(visit, also[:PAGE_SIZE]),
            kept=outliving(visit, plan),
            previewed=_digest(visit, plan),
            back=back.format(memory=visit.fields["memory"], person=visit.fields["person"]),
            waiting=choose is _waiting,
        )

    def forget(visit: Visit) -> Change:
        if visit.fields["do"] == "keep":
            return _keep(visit)
        chosen = [record.id for record in choose(visit)[1]]

        def erase(visit: Visit) -> Screen:
            plan = plan_erasure(visit.caller, visible_by_id(visit.caller, chosen, visit.tx), visit.tx)
            if visit.fields["previewed"] != _digest(visit, plan):
                raise Invalid("These memories have changed since you looked, so nothing was erased. Look again.")
            if choose is _everything:
                erase_own_withheld(visit.caller, visit.tx)
            return Screen("remembering/receipt.html", receipt=carry_out(visit, plan).fields)

        return erase

    return MemberPage(path, preview, forget)


@writing
def _keep(visit: Visit) -> Redirect:
    stop_waiting(visit.member, visit.tx)
    return Redirect("/memories", "Nothing was erased. If you didn't ask for that, someone may know your PIN.")


def _digest(visit: Visit, plan: Plan) -> str:
    return visit.household.fingerprint("preview", [record.id for record in plan.going])


PAGES = [
    _page("/memories/{memory}/forget", _one, "/memories/{memory}"),
    _page("/people/{person}/forget", _person, "/people/{person}"),
    _page("/forget/everything", _everything, "/sharing"),
    _page("/forget/waiting", _waiting, "/memories"),
]
