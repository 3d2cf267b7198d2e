from hearthkeep.core.approvals.proposals import Decision, decide, may_approve, visible_proposal, waiting_proposals
from hearthkeep.core.approvals.tokens import approval_token, check_approval_token
from hearthkeep.core.records.lineage import CITED, reached_from
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.surface.pages.memories import cards
from hearthkeep.surface.pages.page import Change, MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing


def waiting(visit: Visit) -> Screen:
    proposals = waiting_proposals(visit.caller, visit.tx)
    shown = zip(proposals, cards(visit, [proposal.record for proposal in proposals]), strict=True)
    return Screen("approvals/waiting.html", proposals=list(shown))


def one_proposal(visit: Visit) -> Screen:
    caller, tx = visit.caller, visit.tx
    proposal = visible_proposal(caller, visit.fields["proposal"], tx)
    record = proposal.record
    cited = visible_by_id(caller, reached_from([record.id], tx, CITED) - {record.id}, tx)
    theirs_to_decide = proposal.is_waiting(tx.now) and may_approve(caller, proposal)
    return Screen(
        "approvals/proposal.html",
        proposal=proposal,
        card=cards(visit, [record])[0],
        cited=cards(visit, sorted(cited, key=lambda each: each.number)),
        token=approval_token(caller, proposal, tx.now) if theirs_to_decide else None,
        decider=visit.household.by_id.get(proposal.decided_by or ""),
    )


def approve(visit: Visit) -> Change:
    proposal = visible_proposal(visit.caller, visit.fields["proposal"], visit.tx)
    check_approval_token(visit.caller, proposal, visit.fields["approval"], visit.tx.now)
    [approval] = (f.approvals[proposal.kind] for f in visit.home.features if proposal.kind in f.approvals)
    checked = approval(visit, proposal)

    def go_ahead(visit: Visit) -> Redirect:
        # If the proposal turns out to be decided already, this is rolled back with all that it set going.
        decision, sentence = checked(visit)
        decide(visit.caller, proposal, decision, visit.tx)
        return Redirect(f"/approvals/{proposal.id}", sentence)

    return go_ahead


@writing
def decline(visit: Visit) -> Redirect:
    proposal = visible_proposal(visit.caller, visit.fields["proposal"], visit.tx)
    decide(visit.caller, proposal, Decision.DECLINED, visit.tx)
    return Redirect("/approvals", "Declined. Nothing was done.")


PAGES = [
    MemberPage("/approvals", waiting, menu=MenuEntry("Approvals", "house", 10)),
    MemberPage("/approvals/{proposal}", one_proposal, by_button(approve=approve, decline=decline)),
]
