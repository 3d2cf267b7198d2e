"""Starting a courier, and waiting for it no longer than its time."""

import json
import os
import subprocess
import sys
from dataclasses import asdict

from hearthkeep.outside.messages.errand import Errand, Outcome

# Other jobs wait while a message is sent.
MOST_SECONDS = 15.0

# What Python needs in order to start, and the certificates that the operator trusts.
_INHERITED = (
    "SYSTEMROOT",
    "PYTHONHOME",
    "LD_LIBRARY_PATH",
    "SSL_CERT_FILE",
    "SSL_CERT_DIR",
    "REQUESTS_CA_BUNDLE",
)


def send(url: str, words: str, allowed: str) -> Outcome:
    return _run(Errand(url, words, allowed, MOST_SECONDS))


def rehearse(url: str, allowed: str) -> Outcome:
    """READY, or what stands in the way. It may look up a name, but it connects to nothing."""
    return _run(Errand(url, "A rehearsal", allowed, MOST_SECONDS, rehearsal=True))


def _run(errand: Errand) -> Outcome:
    """The courier keeps saying what the outcome would be if it died now, so its last word always holds."""
    try:
        said = subprocess.run(
            [sys.executable, "-BP", "-m", "hearthkeep.outside.messages.courier"],
            # Not as arguments, which other users of the machine can read.
            input=json.dumps(asdict(errand)).encode(),
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=_environment(),
            timeout=errand.seconds,
        ).stdout
    except subprocess.TimeoutExpired as late:
        said = late.stdout or b""
    except OSError:
        said = b""
    return Outcome(said.split()[-1].decode()) if said else Outcome.BROKEN


def _environment() -> dict[str, str]:
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "NETRC": os.devnull,
        # A proxy would connect where the fence cannot see. This turns off those of macOS and Windows too.
        "NO_PROXY": "*",
    }
