from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime

from hearthkeep.core.events.series import times_of
from hearthkeep.core.records.record import PURCHASE, SENSOR, Record
from hearthkeep.surface.exporting import Exported
from hearthkeep.surface.tool import Call


def export_times(call: Call, visible: Sequence[Record]) -> Exported:
    """When each sensor fired, and when each item was bought."""
    times: defaultdict[str, list[datetime]] = defaultdict(list)
    for record_id, at in times_of((record.id for record in visible if record.kind in (SENSOR, PURCHASE)), call.tx):
        times[record_id].append(at)
    return Exported({record_id: {"times": sorted(each)} for record_id, each in times.items()})
