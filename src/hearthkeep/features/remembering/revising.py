"""What new words do to earlier ones, and the speaker's say in it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from hearthkeep.core.records.audit import just_said
from hearthkeep.core.records.disputes import Dispute, Keep, disputes_over, open_dispute
from hearthkeep.core.records.lineage import all_versions
from hearthkeep.core.records.occasions import has_come_and_gone
from hearthkeep.core.records.reading import visible_by_id, visible_record, visible_records
from hearthkeep.core.records.record import NOTE, Record, Status
from hearthkeep.core.records.replacing import may_replace, replace_record, settle_dispute
from hearthkeep.core.records.reviews import hold_for_review
from hearthkeep.core.records.rights import may_correct
from hearthkeep.core.records.tables import records
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.meanings import Pending
from hearthkeep.core.search.revisions import Bearing, Revision, revisions_by
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.language.occasions import occasions
from hearthkeep.language.phrasing import quotation
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import who_can_see
from hearthkeep.surface.tool import Call, Write


@dataclass(frozen=True)
class Revised:
    replaced: list[Record]
    conflicts: list[Record]


def earlier_words(call: Call, draft: Draft, begun: Pending = dict) -> list[Revision]:
    """Last month's visit by the plumber is not changed by next week's."""
    household = call.caller.household
    said_at = (draft.said_at or call.tx.now).astimezone(household.zone)
    revisions = revisions_by(call.caller, draft, call.home.indexes, call.tx, begun)
    found = [each for each in revisions if each.earlier.kind == NOTE]
    if found and any(not when.repeats for when in occasions(draft.text, said_at, household.country)):
        return [each for each in found if not has_come_and_gone(each.earlier, household, said_at)]
    return found


def still_current(call: Call, revisions: Sequence[Revision]) -> list[Revision]:
    fresh = {r.id: r for r in visible_by_id(call.caller, (each.earlier.id for each in revisions), call.tx)}
    kept = [replace(each, earlier=fresh[each.earlier.id]) for each in revisions if each.earlier.id in fresh]
    return [each for each in kept if each.earlier.status(call.tx.now) is Status.CURRENT]


def revise(call: Call, record: Record, revisions: Sequence[Revision]) -> Revised:
    """Replace what is surely out of date and the speaker's to replace. Whatever else disagrees is kept."""
    revised = Revised([], [])
    for each in revisions:
        if each.bearing is not Bearing.SAME and held_for_review(call, record, each.earlier):
            continue
        if (
            each.bearing is Bearing.REPLACES
            and not call.caller.acted_for
            and may_replace(record, each.earlier, call.tx)
        ):
            replace_record(call.caller, each.earlier, record, call.tx)
            revised.replaced.append(replace(each.earlier, replaced_by=record.id))
        elif each.bearing is not Bearing.SAME:
            revised.conflicts.append(each.earlier)
            keep_both(record, each.earlier, call.tx)
    return revised


def held_for_review(call: Call, record: Record, earlier: Record) -> bool:
    """Leave it to the speaker's proxy, if they have one and the earlier words were the speaker's to replace."""
    person, by_the_family = call.caller.acted_for, record.origin.is_a_voice_at_home
    if person and by_the_family and may_correct(call.caller, all_versions(earlier, call.tx)):
        hold_for_review(call.caller, person, record, earlier, call.tx)
        return True
    return False


def keep_both(record: Record, earlier: Record, tx: Transaction) -> None:
    """They are in dispute, except that an e-mail or a guess casts no doubt on what the family said."""
    if record.origin.is_a_voice_at_home and earlier.origin.is_a_voice_at_home:
        open_dispute(record, earlier, tx)


class Settle(Arguments):
    keep: Literal["both", "newer", "older"] = "both"
    """Which is true. To undo a replacement, both, or older if the new words were a mistake."""
    memory_id: Label | None = None
    """Either of the two memories. Left out, it is what the speaker has just said."""


def settle(call: Call, args: Settle) -> Write:
    """Undo a replacement, or settle two memories that disagree, when the speaker says which is true. What is
    given up stays as history. For "undo" after the status replaced, use this: forget would erase both."""

    def save(call: Call) -> Reply:
        caller, tx, keep = call.caller, call.tx, Keep(args.keep)
        if (memory_id := args.memory_id or just_said(caller, tx)) is None:
            raise NoRecord
        pairs = _pairs(call, visible_record(caller, memory_id, tx))
        if not pairs:
            raise Invalid("That memory replaced nothing, and nothing disagrees with it. To take it back, forget it.")
        for pair in pairs:
            settle_dispute(caller, pair, keep, tx)
        both = visible_by_id(caller, dict.fromkeys(r.id for pair in pairs for r in (pair.newer, pair.older)), tx)
        return Reply("saved", _settled_as(call, pairs[0], keep), memories=shown(call, both))

    return save


def _settled_as(call: Call, pair: Dispute, keep: Keep) -> str:
    if keep is Keep.BOTH:
        return "Done. Both stand."
    kept, ended = (pair.newer, pair.older) if keep is Keep.NEWER else (pair.older, pair.newer)
    speech = f"Done. The other is history, and this stands: {quotation(kept.text, 20)}"
    if ended.audience.within(kept.audience, call.caller.household) == ended.audience:
        return speech
    return f"{speech} {who_can_see(call.caller, kept.audience)} The others now have neither."


def _pairs(call: Call, record: Record) -> list[Dispute]:
    caller, tx = call.caller, call.tx
    if record.quarantined_at:
        return []
    if record.replaced_by:
        newer = [
            each
            for each in visible_by_id(caller, [record.replaced_by], tx)
            if not (each.replaced_by or each.quarantined_at)
        ]
        return [Dispute(each, record) for each in newer]
    replaced = visible_records(caller, tx, records.c.replaced_by == record.id, records.c.quarantined_at.is_(None))
    return disputes_over(caller, [record], tx) or [Dispute(record, each) for each in replaced]
