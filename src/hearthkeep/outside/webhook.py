"""Sending an event, signed as https://www.standardwebhooks.com describes."""

import base64
import json
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from standardwebhooks import Webhook as Signer

from hearthkeep.outside.web import Deadline, Url, fetch


@dataclass(frozen=True)
class Event:
    """`id` is the same each time that one event is sent, so that a receiver can act on it once."""

    id: str
    type: str
    at: datetime
    data: Mapping[str, object] = field(repr=False)


def new_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"


def send_event(event: Event, url: str, secret: str, *, allowed: str, deadline: Deadline) -> None:
    """Once, with no retry. Raises WebFailure unless the receiver answers with success."""
    body = json.dumps({"type": event.type, "timestamp": event.at.isoformat(), "data": dict(event.data)}).encode()
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Hearthkeep",
        "webhook-id": event.id,
        "webhook-timestamp": str(int(event.at.timestamp())),
        "webhook-signature": Signer(secret).sign(event.id, event.at, body),
    }
    fetch(Url.read(url), headers, body, allowed=allowed, deadline=deadline, most_bytes=0)
