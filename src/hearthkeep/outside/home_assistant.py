"""Home Assistant's REST API: https://developers.home-assistant.io/docs/api/rest. Every failure is a WebFailure."""

import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, TypeVar
from urllib.parse import urlencode

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from hearthkeep.outside.web import Deadline, Trouble, Url, WebFailure, fetch
from hearthkeep.store.transaction import batches

T = TypeVar("T")

MOST_BYTES = 2**24
# The states say nothing of rooms. Only a template can ask for them.
_ROOMS = "{% for s in states if area_name(s.entity_id) %}{{ s.entity_id }} {{ area_name(s.entity_id) }}\n{% endfor %}"
_IDS_IN_A_URL = 50


class State(BaseModel):
    model_config = ConfigDict(frozen=True)

    entity_id: str = Field(pattern=r"^\w+\.\w+$", max_length=255)
    state: str
    last_changed: AwareDatetime
    attributes: dict[str, Any] = {}


_STATES = TypeAdapter(list[State])
_HISTORIES = TypeAdapter(list[list[dict[str, Any]]])


@dataclass(frozen=True)
class HomeAssistant:
    """All the calls on one client share its deadline, so make one for each piece of work."""

    address: str
    token: str = field(repr=False)
    allowed_destinations: str
    deadline: Deadline

    def states(self) -> list[State]:
        return _read(_STATES, self._ask("states"))

    def call_service(self, domain: str, service: str, data: Mapping[str, object]) -> list[State]:
        """Returns the states that changed meanwhile. An entity that is missing or offline is no error to it."""
        return _read(_STATES, self._ask(f"services/{domain}/{service}", data))

    def history(self, entity_ids: Collection[str], since: datetime, until: datetime) -> list[State]:
        """Oldest first, without attributes. An entity's first is its state as of `since`, which is no change."""
        found: list[State] = []
        for some in batches(sorted(entity_ids), _IDS_IN_A_URL):
            query = urlencode({"filter_entity_id": ",".join(some), "end_time": until.astimezone(UTC).isoformat()})
            path = f"history/period/{since.astimezone(UTC).isoformat()}?{query}&minimal_response&no_attributes"
            for states in _read(_HISTORIES, self._ask(path)):
                # Only the first of each names its entity.
                found += _read(_STATES, json.dumps([states[0] | each for each in states]).encode())
        return sorted(found, key=lambda each: each.last_changed)

    def rooms(self) -> dict[str, str]:
        """By entity. Empty for a token that may not render templates, as only an administrator's may."""
        try:
            lines = self._ask("template", {"template": _ROOMS}).decode(errors="replace").splitlines()
        except WebFailure as failure:
            if failure.trouble in (Trouble.UNAUTHORISED, Trouble.REJECTED):
                return {}
            raise
        return {entity_id: room for entity_id, _, room in (line.partition(" ") for line in lines)}

    def _ask(self, path: str, data: Mapping[str, object] | None = None) -> bytes:
        base = Url.read(self.address)
        return fetch(
            replace(base, target=f"{base.target.rstrip('/')}/api/{path}"),
            {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"},
            None if data is None else json.dumps(data).encode(),
            allowed=self.allowed_destinations,
            deadline=self.deadline,
            most_bytes=MOST_BYTES,
        )


def _read(shape: TypeAdapter[T], answer: bytes) -> T:
    try:
        return shape.validate_json(answer)
    except ValidationError:
        raise WebFailure(Trouble.UNREADABLE) from None
