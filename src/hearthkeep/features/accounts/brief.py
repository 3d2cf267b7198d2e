"""Someone who never opens the console still hears what was done to their account."""

from datetime import timedelta

from hearthkeep.core.household.notices import unseen_notices
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.tool import Call

_SPOKEN_FOR = timedelta(days=2)


def brief_part(call: Call) -> BriefPart:
    member = call.caller.identified
    unseen = unseen_notices(member, call.tx) if member else []
    if not (recent := [notice for notice in unseen if notice.at > call.tx.now - _SPOKEN_FOR]):
        return BriefPart("", {})
    return BriefPart(recent[0].sentence, {"waiting": [{"kind": "notice", "count": len(recent)}]})
