"""Messages: a member sets up, tests and removes their own channels, and sees what became of each message."""

import secrets
from datetime import timedelta
from functools import partial

from hearthkeep.errors import Invalid
from hearthkeep.features.messages.advice import advice
from hearthkeep.features.messages.channels import (
    MOST_CHANNELS,
    Channel,
    add_channel,
    channels_of,
    check_room_for_a_channel,
    own_channel,
    remove_channel,
)
from hearthkeep.features.messages.deliveries import own_delivery, queue_again, queue_test, recent_deliveries, words_of
from hearthkeep.features.messages.services import SERVICES
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.outside.messages.sending import rehearse
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.pages.page import Change, MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing

# Adding, testing and trying again each start a process, and may reach a stranger's server.
TRIES = Limit("message tests", 10, timedelta(minutes=10))


def messages(visit: Visit) -> Screen:
    deliveries = recent_deliveries(visit.member.id, visit.tx)
    return Screen(
        "messages/messages.html",
        channels={channel.id: channel for channel in channels_of(visit.member.id, visit.tx)},
        deliveries=[(delivery, words_of(delivery, visit.tx)) for delivery in deliveries],
        most_channels=MOST_CHANNELS,
        advice=advice,
    )


def send_a_test(visit: Visit) -> Change:
    _channel(visit)
    TRIES.spend(visit.member.id, visit.home.database)

    def queue(visit: Visit) -> Redirect:
        queue_test(_channel(visit), visit.tx)
        return Redirect("/messages")

    return queue


def try_again(visit: Visit) -> Change:
    own_delivery(visit.member.id, visit.fields["delivery"], visit.tx)
    TRIES.spend(visit.member.id, visit.home.database)

    def queue(visit: Visit) -> Redirect:
        queue_again(own_delivery(visit.member.id, visit.fields["delivery"], visit.tx), visit.tx)
        return Redirect("/messages")

    return queue


def choice_of_services(_: Visit) -> Screen:
    return Screen("messages/services.html", services=SERVICES)


def channel_form(service: str, _: Visit) -> Screen:
    # On a public ntfy server, anyone who guesses a topic can read it.
    topic = secrets.token_hex(12)
    return Screen("messages/new_channel.html", name=service, title=SERVICES[service].title, topic=topic)


def add(service: str, visit: Visit) -> Change:
    destination = SERVICES[service].read(visit.fields)
    check_room_for_a_channel(visit.member.id, visit.tx)
    TRIES.spend(visit.member.id, visit.home.database)
    if (outcome := rehearse(destination.url, visit.home.settings.allowed_destinations)) is not Outcome.READY:
        raise Invalid(advice(service, outcome))

    def save(visit: Visit) -> Redirect:
        is_group = bool(visit.fields["is_group"])
        channel = add_channel(visit.household.id, visit.member.id, service, destination, visit.tx, is_group=is_group)
        queue_test(channel, visit.tx)
        return Redirect("/messages", "The channel is added. See below how its first test went.")

    return save


def removal_form(visit: Visit) -> Screen:
    return Screen("messages/remove.html", channel=_channel(visit))


@writing
def remove(visit: Visit) -> Redirect:
    remove_channel(_channel(visit), visit.tx)
    return Redirect("/messages", "The channel is removed.")


def _channel(visit: Visit) -> Channel:
    return own_channel(visit.member.id, visit.fields["channel"], visit.tx)


PAGES = [
    MemberPage(
        "/messages", messages, by_button(test=send_a_test, again=try_again), MenuEntry("Messages", "settings", 30)
    ),
    MemberPage("/messages/new", choice_of_services),
    *(MemberPage(f"/messages/new/{name}", partial(channel_form, name), partial(add, name)) for name in SERVICES),
    MemberPage("/messages/{channel}/remove", removal_form, remove),
]
