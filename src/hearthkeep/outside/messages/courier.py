"""The process that runs one errand. The server itself never imports Apprise."""

import faulthandler
import json
import os
import sys
from pathlib import Path

from apprise import Apprise, AppriseAsset, NotifyBase, NotifyFormat
from apprise.manager_plugins import NotificationManager
from apprise.plugins import url_to_dict

from hearthkeep.outside.addresses import allowances
from hearthkeep.outside.messages.errand import Errand, Outcome
from hearthkeep.outside.messages.fence import Fence, Halt
from hearthkeep.outside.messages.plugins import is_supported
from hearthkeep.outside.messages.witness import Witness

_MOST_BYTES = 2**29
_PATIENCE_SECONDS = 10


def main() -> None:
    errand = Errand(**json.load(sys.stdin))
    _limit_itself(errand.seconds)
    # Standard output is for outcomes alone, whatever a plug-in prints.
    server, sys.stdout = sys.stdout.fileno(), sys.stderr

    def report(outcome: Outcome) -> None:
        os.write(server, f"{outcome}\n".encode())

    NotificationManager().load_modules()
    witness = Witness(report)
    witness.watch()
    apprise_folder = Path(sys.modules["apprise"].__path__[0])
    Fence(allowances(errand.allowed), apprise_folder, witness.note, rehearsal=errand.rehearsal).put_up()
    try:
        if _service(errand.url).notify(body=errand.words, title="Hearthkeep", body_format=NotifyFormat.TEXT):
            witness.note_success()
    except Halt as halt:
        witness.note(halt.outcome)


def _limit_itself(seconds: float) -> None:
    # The server may be killed before it can kill us.
    faulthandler.dump_traceback_later(seconds, exit=True)
    if sys.platform == "linux":
        import resource

        # An answer that never ends would otherwise be read into memory.
        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if not 0 <= ceiling < _MOST_BYTES:
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, ceiling))


def _service(url: str) -> NotifyBase:
    options = url_to_dict(url)
    if not options:
        raise Halt(Outcome.UNREADABLE)
    if not is_supported(options):
        raise Halt(Outcome.UNSUPPORTED)
    # Following a redirect turns a POST into a GET, whose success would pass for a delivery.
    asset = AppriseAsset(app_id="Hearthkeep", app_desc="Hearthkeep", image_url_mask="", http_redirects=False)
    service = Apprise.instantiate({"rto": _PATIENCE_SECONDS, **options}, asset=asset)
    if service is None:
        raise Halt(Outcome.UNREADABLE)
    return service


if __name__ == "__main__":
    main()
