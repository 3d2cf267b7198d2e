"""The household's webhook: where it is, what it takes, and sending it an event of any type."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from urllib.parse import urlsplit

from sqlalchemy import delete, insert, select

from hearthkeep.core.devices.outcomes import PATIENCE_SECONDS, Done, Outcome, Via, not_done
from hearthkeep.core.devices.tables import webhooks
from hearthkeep.outside.web import Deadline, WebFailure
from hearthkeep.outside.webhook import Event, send_event
from hearthkeep.settings import Settings
from hearthkeep.store.transaction import Transaction


class Topic(StrEnum):
    """What a webhook can be given. Each is the type of its events."""

    PURCHASE = "purchase.requested"
    ACTION = "action.requested"
    PAYMENT = "payment.approved"


@dataclass(frozen=True)
class Webhook:
    url: str = field(repr=False)
    secret: str = field(repr=False)
    takes: frozenset[Topic]

    @property
    def host(self) -> str:
        return urlsplit(self.url).netloc

    def post(self, type: str, key: str, data: Mapping[str, object], now: datetime, settings: Settings) -> None:
        """Raises WebFailure."""
        event, deadline = Event(key, type, now, data), Deadline(PATIENCE_SECONDS)
        send_event(event, self.url, self.secret, allowed=settings.allowed_destinations, deadline=deadline)

    def send(self, topic: Topic, key: str, data: Mapping[str, object], now: datetime, settings: Settings) -> Outcome:
        """Outside any transaction. `key` is the idempotency key."""
        try:
            self.post(topic, key, data, now, settings)
        except WebFailure as failure:
            return not_done(Via.WEBHOOK, failure.trouble, self.url)
        return Outcome(Done.DONE, "The webhook has accepted it.")


def webhook_of(household_id: str, tx: Transaction) -> Webhook | None:
    row = tx.execute(select(webhooks).filter_by(household_id=household_id)).first()
    return Webhook(row.url, row.secret, frozenset(map(Topic, row.takes.split()))) if row else None


def webhook_for(topic: Topic, household_id: str, tx: Transaction) -> Webhook | None:
    webhook = webhook_of(household_id, tx)
    return webhook if webhook and topic in webhook.takes else None


def save_webhook(household_id: str, webhook: Webhook, tx: Transaction) -> None:
    remove_webhook(household_id, tx)
    takes = " ".join(sorted(webhook.takes))
    tx.execute(insert(webhooks).values(household_id=household_id, url=webhook.url, secret=webhook.secret, takes=takes))


def remove_webhook(household_id: str, tx: Transaction) -> None:
    tx.execute(delete(webhooks).filter_by(household_id=household_id))
