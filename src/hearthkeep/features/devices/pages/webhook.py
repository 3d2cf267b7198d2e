"""An administrator sets up the webhook, tests it, and chooses what it takes."""

from dataclasses import replace

from hearthkeep.core.devices.outcomes import Via
from hearthkeep.core.devices.webhooks import Topic, Webhook, remove_webhook, save_webhook, webhook_of
from hearthkeep.errors import Invalid
from hearthkeep.features.devices.pages.setting_up import check_administrator, tell_the_other_adults, trying
from hearthkeep.outside.web import check_address
from hearthkeep.outside.webhook import new_secret
from hearthkeep.store.schema import new_id
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, Visit, by_button, writing

HERE = "/devices/webhook"


def webhook(visit: Visit) -> Screen:
    check_administrator(visit)
    return Screen("devices/webhook.html", webhook=webhook_of(visit.household.id, visit.tx))


def add(visit: Visit) -> Change:
    """Nothing is sent yet, since the receiver does not have the secret."""
    check_administrator(visit)
    url = visit.fields["url"]
    with trying(Via.WEBHOOK, url, visit):
        check_address(url, visit.home.settings.allowed_destinations)
    return lambda visit: _with_a_new_secret(Webhook(url, new_secret(), _ticked(visit)), visit)


@writing
def renew(visit: Visit) -> Screen:
    return _with_a_new_secret(replace(_set_up(visit), secret=new_secret()), visit)


@writing
def choose(visit: Visit) -> Redirect:
    _save(replace(_set_up(visit), takes=_ticked(visit)), visit)
    return Redirect(HERE, "Saved.")


def test(visit: Visit) -> Redirect:
    ours = _set_up(visit)
    with trying(Via.WEBHOOK, ours.url, visit):
        ours.post("test", new_id(), {}, visit.tx.now, visit.home.settings)
    return Redirect(HERE, "The webhook accepted the test.")


@writing
def remove(visit: Visit) -> Redirect:
    _set_up(visit)
    remove_webhook(visit.household.id, visit.tx)
    return Redirect("/devices", "The webhook is removed.")


def _with_a_new_secret(ours: Webhook, visit: Visit) -> Screen:
    _save(ours, visit)
    return Screen("devices/secret.html", secret=ours.secret)


def _save(ours: Webhook, visit: Visit) -> None:
    """Whoever has the webhook reads everyone's requests, so it is never set up or widened quietly."""
    check_administrator(visit)
    before = webhook_of(visit.household.id, visit.tx)
    if ours.takes - (before.takes if before and before.url == ours.url else frozenset()):
        tell_the_other_adults("set up a webhook, which is sent the words of requests, yours too.", visit)
    save_webhook(visit.household.id, ours, visit.tx)


def _ticked(visit: Visit) -> frozenset[Topic]:
    return frozenset(topic for topic in Topic if topic in visit.fields.all("takes"))


def _set_up(visit: Visit) -> Webhook:
    check_administrator(visit)
    if (ours := webhook_of(visit.household.id, visit.tx)) is None:
        raise Invalid("There is no webhook. Add one first.")
    return ours


PAGES = [MemberPage(HERE, webhook, by_button(add=add, renew=renew, choose=choose, test=test, remove=remove))]
