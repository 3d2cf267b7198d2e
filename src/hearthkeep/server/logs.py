"""The log, on stderr, as text or as JSON lines. An exception's text may quote someone, so none gets into it."""

import json
import logging
import sys
import threading
import warnings
from datetime import UTC, datetime

from hearthkeep.errors import without_words
from hearthkeep.settings import Settings

log = logging.getLogger(__name__)


def start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines() if settings.log_format == "json" else _Text())
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    # Below warnings, libraries log whole requests.
    logging.basicConfig(level=max(level, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("hearthkeep").setLevel(level)
    # Python itself would print each of these, text and all.
    logging.raiseExceptions = False
    threading.excepthook = lambda failed: log.error("A thread failed", exc_info=failed.exc_value)
    sys.unraisablehook = lambda failed: log.warning("Clearing up failed", exc_info=failed.exc_value)
    warnings.showwarning = _log_warning


def _log_warning(
    message: object, category: type[Warning], filename: str, lineno: int, file: object = None, line: object = None
) -> None:
    log.warning("A %s came from %s, line %d", category.__name__, filename, lineno)


def _wordless(record: logging.LogRecord) -> str:
    """A library may quote the request that it could not handle. Only where it complained gets through."""
    if record.name.partition(".")[0] == "hearthkeep":
        message = record.getMessage()
    else:
        message = f"{record.name}: {record.msg if record.args else f'a problem in {record.funcName}'}"
    error = record.exc_info and record.exc_info[1]
    return f"{message}: {without_words(error)}" if error else message


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} {_wordless(record)}"


class _JsonLines(logging.Formatter):
    """A line has more keys where it was logged with `extra={"fields": ...}`."""

    def format(self, record: logging.LogRecord) -> str:
        message, _, stack = _wordless(record).partition("\n")
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": message,
        }
        fields = getattr(record, "fields", {}) if record.name.startswith("hearthkeep.") else {}
        return json.dumps(line | fields | ({"stack": stack} if stack else {}))
