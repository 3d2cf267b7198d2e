"""Running the faults at full size, and saying how each went."""

import time
from collections import Counter
from collections.abc import Sequence

from benchmarks.faults import clocks, disk, kills, models, restarts, tour
from hearthkeep.settings import DEFAULT_MODEL

_UNDER_LOAD = {"kills": kills, "disk": disk, "restarts": restarts, "models": models, "clocks": clocks}
FAULTS = (*_UNDER_LOAD, "tour")


def main(names: Sequence[str] = FAULTS) -> None:
    failed = []
    for name in names:
        began = time.monotonic()
        if name in _UNDER_LOAD:
            book, said = _UNDER_LOAD[name].run(DEFAULT_MODEL)
            faults, said = book.faults, f"{said}: {book.summary()}"
        else:
            faults, said = tour.run(DEFAULT_MODEL)
        print(f"{said}. Faults found: {len(faults)} ({time.monotonic() - began:.0f} s)", flush=True)
        for fault, count in Counter(faults).most_common(10):
            print(f"  {count} x {fault}")
        failed += [name] * bool(faults)
    if failed:
        raise SystemExit(f"Faults were found by: {', '.join(failed)}.")
