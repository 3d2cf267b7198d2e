import sys
from functools import partial

from benchmarks import (
    attribution,
    calls,
    check_ins,
    children,
    cold,
    dates,
    decisions,
    devices,
    graph,
    import_rate,
    importing,
    journal,
    load,
    mail,
    model,
    payments,
    quality,
    recurrence,
    reorders,
    requests,
    revisions,
    router,
    routines,
    safety,
    speed,
    threads,
    tools,
    topics,
)
from benchmarks.faults import report as faults

PARTS = {
    "conversations": quality.conversations,
    "households": quality.households,
    "dates": dates.main,
    "recurrence": recurrence.main,
    "revisions": revisions.main,
    "routines": routines.main,
    "check-ins": check_ins.main,
    "calls": calls.main,
    "reorders": reorders.main,
    "devices": devices.main,
    "requests": requests.main,
    "payments": payments.main,
    "mail": mail.main,
    "journal": journal.main,
    "topics": topics.main,
    "attribution": attribution.main,
    "decisions": decisions.main,
    "safety": safety.main,
    "children": children.main,
    "threads": threads.main,
    "importing": importing.main,
    "import-rate": import_rate.main,
    "graph": graph.main,
    "router": router.main,
    "speed": speed.main,
    "cold": cold.main,
    "load": load.main,
    "growth": speed.growth,
    "tools": tools.main,
    "faults": faults.main,
}
# These run only when named, since "faults" has them all.
ALONE = {f"faults-{name}": partial(faults.main, [name]) for name in faults.FAULTS}

# It needs a generative model, and may cost money, so it runs only when asked for, and alone.
if sys.argv[1:2] == ["model"]:
    model.main(sys.argv[2:])
    sys.exit()
if sys.argv[1:2] == ["tools"] and sys.argv[2:] and sys.argv[2].startswith("-"):
    tools.main(sys.argv[2:])
    sys.exit()
if unknown := set(sys.argv[1:]) - PARTS.keys() - ALONE.keys():
    sys.exit(f"There is no part called {min(unknown)}. Choose from {', '.join(PARTS | ALONE)}.")
for name in sys.argv[1:] or PARTS:
    (PARTS | ALONE)[name]()
    print(flush=True)
