"""Pairs of memories that disagree, each settled with one tap."""

from hearthkeep.core.records.disputes import Keep, disputes_over, open_disputes
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.replacing import choices, settle_dispute
from hearthkeep.errors import Invalid
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, writing


def disagreements(visit: Visit) -> Screen:
    pairs = [
        (dispute, cards(visit, [dispute.newer, dispute.older]), choices(visit.caller, dispute, visit.tx))
        for dispute in open_disputes(visit.caller, visit.tx)[:PAGE_SIZE]
    ]
    return Screen("remembering/disagreements.html", pairs=pairs)


@writing
def settle(visit: Visit) -> Redirect:
    caller, fields, tx = visit.caller, visit.fields, visit.tx
    newer = visible_record(caller, fields["newer"], tx)
    dispute = next((each for each in disputes_over(caller, [newer], tx) if each.older.id == fields["older"]), None)
    if dispute is None or fields["keep"] not in list(Keep):
        raise Invalid("That has been settled already.")
    settle_dispute(caller, dispute, keep := Keep(fields["keep"]), tx)
    return Redirect("/disagreements", "Both stand." if keep is Keep.BOTH else "Settled. The other is kept as history.")


PAGES = [MemberPage("/disagreements", disagreements, settle)]
