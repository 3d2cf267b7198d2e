import sys

from benchmarks import dates, quality, revisions, speed

PARTS = {
    "conversations": quality.conversations,
    "households": quality.households,
    "dates": dates.main,
    "revisions": revisions.main,
    "speed": speed.main,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"There is no part called {min(unknown)}. Choose from {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
    print(flush=True)
