"""Making one try at a delivery: record the intent, send outside any transaction, record what came of it."""

from dataclasses import replace
from datetime import datetime, timedelta

from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.reach import State
from hearthkeep.core.household.roster import load_household
from hearthkeep.features.messages.channels import PRETEND, Channel, channel_by_id, note_outcome, url_of
from hearthkeep.features.messages.deliveries import (
    Delivery,
    Purpose,
    come_back_to,
    find_delivery,
    save,
    treat_as_warning,
    words_of,
)
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.outside.messages.sending import send
from hearthkeep.store.jobs import Job
from hearthkeep.store.ledger import Acting
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

PAUSES = (timedelta(minutes=1), timedelta(minutes=5), timedelta(minutes=30))
_LONGER_THAN_ANY_TRY = timedelta(minutes=1)
_HOPELESS = (Outcome.UNREADABLE, Outcome.UNSUPPORTED, Outcome.FORBIDDEN)


def deliver(home: Home, job: Job) -> None:
    with home.database.write(job.household_id) as tx:
        delivery = find_delivery(job.subject_id, tx)
        if delivery is None or not delivery.under_way:
            return
        if tx.now < delivery.due_at <= tx.now + 2 * PAUSES[-1]:
            # A job may run twice. Any further ahead, and the clock has gone back.
            come_back_to(delivery, tx)
            return
        if delivery.state is State.SENDING:
            # Whoever was sending it died, before or after the message left.
            _settle(delivery, Outcome.UNKNOWN, tx)
            return
        save(replace(delivery, state=State.SENDING, tries=delivery.tries + 1, due_at=tx.now + _LONGER_THAN_ANY_TRY), tx)
        # An alert that comes twice does less harm than one that waits for a disk.
        tx.announce(Acting(job.household_id, delivery.id, urgent=True))
        channel = channel_by_id(delivery.channel_id, tx)
        url, words = url_of(channel, tx), words_of(delivery, tx)

    outcome = Outcome.SENT if channel.service == PRETEND else send(url, words, home.settings.allowed_destinations)

    with home.database.write(job.household_id) as tx:
        # Its channel may have been removed meanwhile.
        if delivery := find_delivery(job.subject_id, tx):
            _settle(delivery, outcome, tx)


def after(delivery: Delivery, outcome: Outcome, now: datetime) -> Delivery:
    """What becomes of a delivery. Only a certain failure is tried again, since anything else could arrive twice."""
    delivery = replace(delivery, outcome=outcome, due_at=now)
    if outcome is Outcome.SENT:
        return replace(delivery, state=State.SENT)
    if outcome is Outcome.UNKNOWN:
        return replace(delivery, state=State.UNKNOWN)
    # Whoever sent a test is waiting for the answer.
    if outcome in _HOPELESS or delivery.purpose is Purpose.TEST or delivery.tries > len(PAUSES):
        return replace(delivery, state=State.FAILED)
    return replace(delivery, state=State.WAITING, due_at=now + PAUSES[delivery.tries - 1])


def _settle(delivery: Delivery, outcome: Outcome, tx: Transaction) -> None:
    delivery, channel = after(delivery, outcome, tx.now), channel_by_id(delivery.channel_id, tx)
    save(delivery, tx)
    is_news = delivery.given_up and delivery.purpose is Purpose.NOTICE and not channel.warned
    note_outcome(channel, outcome, tx, warned=is_news or (channel.warned and outcome is not Outcome.SENT))
    if is_news:
        _warn(channel, delivery, tx)


def _warn(channel: Channel, delivery: Delivery, tx: Transaction) -> None:
    member = load_household(channel.household_id, tx).by_id[channel.member_id]
    # Without the channel's label, since a brief may read this aloud.
    what = "did not reach" if delivery.state is State.FAILED else "may not have reached"
    sentence = f"A message {what} one of your channels. Open Messages in Hearthkeep to see what to check."
    treat_as_warning(notify(channel.household_id, member, sentence, tx), channel, tx)
