"""The end of a stop that does not end by itself, as when the database hangs. It loses no more than a crash would."""

import logging
import os
import threading

# Under the minute that the unit, Compose and the AWS task allow before they kill.
PATIENCE_SECONDS = 45

log = logging.getLogger(__name__)


def end_if_stuck(drain_seconds: int = 0) -> None:
    timer = threading.Timer(drain_seconds + PATIENCE_SECONDS, _give_up)
    timer.daemon = True
    timer.start()


def _give_up() -> None:
    log.warning("Stopping without waiting any longer for the database or a job. Nothing acknowledged is lost.")
    os._exit(1)
