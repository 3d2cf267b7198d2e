from hearthkeep.core.approvals.proposals import approvers, waiting_proposals
from hearthkeep.language.phrasing import counted
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.tool import Call


def brief_part(call: Call) -> BriefPart:
    caller = call.caller
    waiting = waiting_proposals(caller, call.tx) if caller.identified else []
    if count := sum(caller.identified in approvers(caller.household, each.record.audience) for each in waiting):
        speech = f"{counted(count, 'request is', 'requests are')} waiting for your approval."
        return BriefPart(speech, {"waiting": [{"kind": "approval", "count": count}]})
    return BriefPart("", {})
