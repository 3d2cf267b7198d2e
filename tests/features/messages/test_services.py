"""Each guided form, from the page to a receiver that answers under the service's own name."""

import base64
from email import message_from_bytes, policy
from urllib.parse import parse_qs

import pytest

from hearthkeep.errors import Invalid
from hearthkeep.features.messages.advice import advice
from hearthkeep.features.messages.deliveries import TEST_WORDS
from hearthkeep.features.messages.services import SERVICES
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.surface.pages.fields import Fields
from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.messages.steps import deliver

PASSWORD = "p@ss/w%41 +&#:?"
GOOD = {
    "ntfy": {"topic": "otter-plum", "server": "https://ntfy.sh", "token": "tk_heron"},
    "telegram": {"token": "123456:AAH-heron_x", "chat": "987654321"},
    "signal": {"to": "+1 (312) 555-0100", "server": "signal.example.org", "sender": "+13125550199"},
    "email": {"to": "ines+h@example.org", "server": "smtp.example.org", "password": PASSWORD, "security": "starttls"},
    "ses": {
        "to": "ines@example.org",
        "sender": "home@example.org",
        "region": "eu-west-2",
        "key": "AKIAHERONHERONHERON1",
        "secret": "heron/heron+heron/heron",
    },
    "other": {"name": "My hook", "url": "jsons://hook.example.org/heron"},
}


def set_up(family, service, **changed):
    """Gives the page, once the first test has been tried."""
    ines = signed_in(family, "Ines")
    added = ines.post(f"/messages/new/{service}", **GOOD[service] | changed)
    assert added.path == "/messages", added
    deliver(family)
    page = ines.get("/messages")
    assert not [secret for secret in ("heron", "otter", "p@ss") if secret in page.html.lower()]
    return page


@sqlite_only
def test_ntfy_gets_the_topic_and_the_token(family, receivers):
    ntfy = receivers.web("ntfy.sh")
    assert "ntfy at ntfy.sh Working" in set_up(family, "ntfy")
    [request] = ntfy.requests
    assert request.json == {"topic": "otter-plum", "title": "Hearthkeep", "message": TEST_WORDS}
    assert request.headers["Authorization"] == "Bearer tk_heron"


@sqlite_only
def test_telegram_gets_the_message_for_that_chat_alone(family, receivers):
    telegram = receivers.web("api.telegram.org")
    assert "Telegram to 987654321 Working" in set_up(family, "telegram")
    [request] = telegram.requests
    assert (request.path, request.json["chat_id"]) == ("/bot123456:AAH-heron_x/sendMessage", 987654321)
    assert TEST_WORDS in request.json["text"]


@sqlite_only
def test_a_signal_bridge_gets_both_numbers(family, receivers):
    bridge = receivers.web()
    assert "Signal to +13125550100 Working" in set_up(family, "signal", server=f"http://{bridge.address}")
    [request] = bridge.requests
    assert (request.path, request.json["number"]) == ("/v2/send", "+13125550199")
    assert request.json["recipients"] == ["+13125550100"]
    assert TEST_WORDS in request.json["message"]


@sqlite_only
@pytest.mark.parametrize("security", ["starttls", "ssl"])
def test_a_letter_arrives_over_a_secure_connection_with_any_password(family, receivers, security):
    mail = receivers.mail(security=security, password=PASSWORD)
    assert "E-mail to ines+h@example.org Working" in set_up(family, "email", security=security)
    [(recipients, letter)] = mail.letters
    assert recipients == mail.users == ["ines+h@example.org"]
    assert (letter["From"], letter["Subject"]) == ("Hearthkeep <ines+h@example.org>", "Hearthkeep")
    assert letter.get_content().strip() == TEST_WORDS


@sqlite_only
def test_a_wrong_mail_password_is_named_as_the_trouble(family, receivers):
    mail = receivers.mail(password="another")
    assert "did not accept your user name and password" in set_up(family, "email")
    assert mail.letters == []


@sqlite_only
def test_amazon_ses_gets_a_signed_request_in_the_chosen_region(family, receivers):
    ses = receivers.web("email.eu-west-2.amazonaws.com")
    assert "Amazon SES to ines@example.org Working" in set_up(family, "ses")
    [request] = ses.requests
    assert "Credential=AKIAHERONHERONHERON1/" in request.headers["Authorization"]
    form = {name: value for name, [value] in parse_qs(request.body).items()}
    letter = message_from_bytes(base64.b64decode(form["RawMessage.Data"]), policy=policy.default)
    assert (form["Action"], letter["To"]) == ("SendRawEmail", "ines@example.org")
    assert "home@example.org" in letter["From"]
    assert letter.get_content().strip() == TEST_WORDS


@sqlite_only
def test_any_other_apprise_url_is_used_as_it_was_pasted(family, receivers):
    hook = receivers.web("hook.example.org")
    assert "My hook Working" in set_up(family, "other")
    assert (hook.requests[0].path, hook.messages) == ("/heron", [TEST_WORDS])


@pytest.mark.parametrize(
    ("service", "name"),
    [(service, name) for service in SERVICES for name in GOOD[service] if name not in ("password", "name")],
)
def test_no_field_can_carry_an_option_into_the_url_and_no_refusal_repeats_it(service, name):
    with pytest.raises(Invalid) as refusal:
        SERVICES[service].read(Fields((GOOD[service] | {name: f"{GOOD[service][name]}?smtp=zyx &a"}).items()))
    assert "zyx" not in str(refusal.value)


def test_a_mail_password_is_never_sent_in_the_clear():
    with pytest.raises(Invalid, match="only sent over a secure connection"):
        SERVICES["email"].read(Fields((GOOD["email"] | {"security": "insecure"}).items()))


def test_every_problem_has_advice_for_every_service():
    problems = set(Outcome) - {Outcome.SENT, Outcome.READY}
    assert all(advice(service, problem).endswith(".") for service in SERVICES for problem in problems)
