"""Taking back one message and all that came from it, once an adult has approved."""

from collections.abc import Sequence
from itertools import pairwise

from hearthkeep.core.approvals.proposals import Decision, Proposal, audience_with_an_approver, propose, whose_approval
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.disputes import Dispute, Keep
from hearthkeep.core.records.erasure import erase, plan_erasure
from hearthkeep.core.records.lineage import CITED, reached_from, versions_of
from hearthkeep.core.records.reading import visible_by_id, visible_record
from hearthkeep.core.records.record import LOGGED, PAYMENT, Origin, Record
from hearthkeep.core.records.replacing import settle_dispute
from hearthkeep.core.records.rights import may_dispose_of
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.mentions import what_outlives
from hearthkeep.features.payments.preparing import APPROVAL_WAITS
from hearthkeep.features.payments.trails import came_from, sources_of
from hearthkeep.language.phrasing import counted, upper_first
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.feature import GoAhead
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

PROPOSAL_KIND = "inbox"


class PlanRetraction(Arguments):
    memory_id: Label
    """The id of the message, or of a note that came from it, as explain_trail and audit_beliefs give it."""


def plan_retraction(call: Call, args: PlanRetraction) -> Write:
    """Take back a forged or mistaken message together with every note that came from it. It lists what would go, and
    nothing is erased until an adult approves on their phone. For the family's own memories, use forget."""

    def plan(call: Call) -> Reply:
        caller, tx = call.caller, call.tx
        books = Books(caller, tx)
        message = _message(books, visible_record(caller, args.memory_id, tx))
        going = came_from(books, message)
        audience = audience_with_an_approver(caller)
        # It is erased with its approver's rights, so whoever brought it in is asked.
        if (bringer := caller.household.by_id.get(message.author_id or "")) and bringer.role is Role.ADULT:
            audience = audience.including(bringer, caller.household)
        record = add_record(caller, Draft("Take back a message", audience, kind=PAYMENT, cites=going), tx)

        others = f" and {counted(len(going) - 1, 'memory', 'memories')} that came from it" * (len(going) > 1)
        kept = what_outlives(call, going)
        needs = f"needs {whose_approval(caller, audience)} approval in Hearthkeep."
        speech = f"Erasing that message{others} {needs}" + (f" I keep {kept}." if kept else "")
        # Whoever approves may not see all that the asker does, so what is kept for them has no count in it.
        line = f"Erasing that message and what came from it {needs}"
        details = [("What goes for good", "Everything listed below that is yours to erase")]
        details += [("What stays", upper_first(kept))] if kept else []
        site = call.home.settings.public_url
        proposal = propose(caller.household, record, PROPOSAL_KIND, line, details, tx, waits=APPROVAL_WAITS, site=site)
        return Reply("awaiting_approval", speech, proposal_id=proposal.id, memories=shown(call, going))

    return plan


def on_approval(_: Call, proposal: Proposal) -> GoAhead:
    def go_ahead(call: Call) -> tuple[Decision, str]:
        """Exactly what the page showed. A note that has come since stays, and its account stays blocked."""
        caller, tx = call.caller, call.tx
        listed_ids = reached_from([proposal.record.id], tx, CITED) - {proposal.record.id}
        going = sorted(visible_by_id(caller, listed_ids, tx), key=lambda record: record.number)
        if not going:
            return Decision.APPROVED, "That had already been erased."
        if not may_dispose_of(caller, versions_of(going[:1], tx)[going[0].id]):
            raise NotAllowed("That message is someone else's to erase. Ask them to approve this.")
        _part_from_the_familys_own(caller, going, tx)
        plan = plan_erasure(caller, visible_by_id(caller, listed_ids, tx), tx)
        erase(caller, plan, tx)
        tx.after_commit(call.home.database.scrub)
        erased = counted(sum(record.kind not in LOGGED for record in plan.going), "memory was", "memories were")
        staying = f" {counted(len(plan.staying), 'is', 'are')} someone else's to forget." if plan.staying else ""
        return Decision.APPROVED, f"{erased} erased.{staying} Its accounts stay blocked."

    return go_ahead


def _message(books: Books, record: Record) -> Record:
    if record.origin is not Origin.OUTSIDE:
        for source in visible_by_id(books.caller, sources_of(books, [record])[record.id][:1], books.tx):
            return source
    if record.origin.is_a_voice_at_home or record.kind in LOGGED:
        raise Invalid("That did not come from an outside message. To erase it, ask me to forget it.")
    return record


def _part_from_the_familys_own(caller: Caller, going: Sequence[Record], tx: Transaction) -> None:
    """A memory's versions are erased together, and a retyped forgery may have replaced the real account's note."""
    doomed = {record.id for record in going}
    for versions in {chain[0].id: chain for chain in versions_of(going, tx).values()}.values():
        if may_dispose_of(caller, versions):
            for older, newer in pairwise(versions):
                if (older.id in doomed) != (newer.id in doomed) and Origin.OUTSIDE not in (older.origin, newer.origin):
                    settle_dispute(caller, Dispute(newer=newer, older=older), Keep.BOTH, tx)
