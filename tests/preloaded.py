"""What the process that forking.py forks from has imported."""

import gc
from importlib import import_module

from hearthkeep.features import load_features
from hearthkeep.store.clock import system_clock
from hearthkeep.surface.warming import load_language

load_features()
for name in ("hearthkeep.cli.app", "hearthkeep.server.running", "psycopg", "tests.forking"):
    import_module(name)
load_language(system_clock())
gc.freeze()
