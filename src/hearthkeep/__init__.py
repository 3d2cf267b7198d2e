"""Hearthkeep: a memory that a household owns, and that any assistant can use over MCP."""

import os as _os
import typing as _typing
from importlib import import_module as _import_module

if _typing.TYPE_CHECKING:
    from hearthkeep.attribution import Cause, Explanation, Run, find_causes

__all__ = ["Cause", "Explanation", "Run", "__version__", "find_causes"]
__version__ = "0.1.0"

# These libraries report home unless told not to, and read the switch as they are imported.
_os.environ["ORT_DISABLE_TELEMETRY"] = "1"
_os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
_os.environ["PYDANTIC_AI_NO_BANNER"] = "1"

# Hidden from type checkers, which would otherwise take any misspelt name for an export.
if not _typing.TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'hearthkeep' has no attribute {name!r}")
        return getattr(_import_module("hearthkeep.attribution"), name)
