"""Hearthkeep: a memory that a household owns, and that any assistant can use over MCP."""

import os as _os

__all__ = ["__version__"]
__version__ = "0.1.0"

# These libraries report home unless told not to, and read the switch as they are imported.
_os.environ["ORT_DISABLE_TELEMETRY"] = "1"
_os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
_os.environ["PYDANTIC_AI_NO_BANNER"] = "1"
