"""A record, as an immutable value."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Assurance
from hearthkeep.core.household.household import Household

NOTE = "note"
TURN = "turn"
# Of a journal. It tells of one day, and so neither replaces a note nor disputes one.
ENTRY = "entry"
# These two are written by the household's generative model, from other records.
FACT = "fact"
SUMMARY = "summary"
# Of a knowledge graph (graph.py).
ENTITY = "entity"
RELATION = "relation"
# A feature keeps structure beside each of these, which their words alone must not drift from.
RULE = "rule"
ACTION = "action"
CARE_LOG = "care_log"
PURCHASE = "purchase"
SENSOR = "sensor"
HARD_TOPIC = "hard_topic"
PAYMENT = "payment"
DECISION = "decision"
# What was done is no memory: it has pages of its own, and search finds it only in order to forget it.
LOGGED = (ACTION, CARE_LOG, DECISION, PAYMENT, PURCHASE, SENSOR, HARD_TOPIC)

# In place of a connection's id, for a record whose source is only what a file says.
IMPORTED = "local:import"


class Origin(StrEnum):
    """From most trusted to least."""

    FAMILY = "family"
    UNIDENTIFIED = "unidentified"
    ASSISTANT = "assistant"
    OUTSIDE = "outside"

    @property
    def is_a_voice_at_home(self) -> bool:
        return self in (Origin.FAMILY, Origin.UNIDENTIFIED)


_BY_TRUST = tuple(Origin)


def least_trusted(*origins: Origin) -> Origin:
    return max(origins, key=_BY_TRUST.index)


class Status(StrEnum):
    CURRENT = "current"
    REPLACED = "replaced"
    QUARANTINED = "quarantined"
    EXPIRED = "expired"


class Link(StrEnum):
    DERIVED_FROM = "derived_from"
    REPLACES = "replaces"
    CITES = "cites"


@dataclass(frozen=True, slots=True)
class Source:
    """Who said it, how sure we are of that, when, and through what.

    `speaker_name` names a speaker who is no member: a guest in a transcript, the sender of an e-mail.
    """

    speaker_id: str | None
    speaker_name: str | None = field(repr=False)
    assurance: Assurance
    said_at: datetime
    connection_id: str
    via: str
    device: str | None

    def said_by(self, household: Household) -> str | None:
        return household.by_id[self.speaker_id].name if self.speaker_id else self.speaker_name


@dataclass(frozen=True, slots=True)
class Record:
    """`author_id` is the member who put it here: the speaker, or whoever imported or relayed the words.

    Its words are left out of its repr, so that they cannot reach a log by accident.
    """

    id: str
    household_id: str
    number: int
    kind: str
    text: str = field(repr=False)
    author_id: str | None
    source: Source
    origin: Origin
    audience: Audience
    received_at: datetime
    about: tuple[str, ...] = field(default=(), repr=False)
    tags: tuple[str, ...] = field(default=(), repr=False)
    conversation: str | None = field(default=None, repr=False)
    ref: str | None = field(default=None, repr=False)
    replaced_by: str | None = None
    quarantined_at: datetime | None = None
    expires_at: datetime | None = None
    closed_at: datetime | None = None

    @property
    def is_by_a_model(self) -> bool:
        return self.kind in (FACT, SUMMARY)

    def status(self, now: datetime) -> Status:
        if self.quarantined_at:
            return Status.QUARANTINED
        if self.replaced_by:
            return Status.REPLACED
        return Status.EXPIRED if self.expires_at and self.expires_at <= now else Status.CURRENT


def recency(record: Record) -> tuple[datetime, int]:
    return record.source.said_at, record.number
