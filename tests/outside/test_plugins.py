"""Which services and options are refused. These URLs are only parsed, and never given to a courier."""

import pytest
from apprise.plugins import url_to_dict

from hearthkeep.outside.messages.plugins import is_supported

MAIL = "mailto://example.org?from=a@example.org&to=b@example.org"


@pytest.mark.parametrize("url", ["syslog://", "dbus://", "gnome://", "macosx://", "windows://", "blink1://"])
def test_a_service_that_acts_on_the_server_is_refused(url):
    assert not is_supported(url_to_dict(url))


@pytest.mark.parametrize("url", ["rsyslog://example.org", "mqtt://example.org/topic", "growl://example.org"])
def test_a_service_that_speaks_neither_http_nor_smtp_is_refused(url):
    assert not is_supported(url_to_dict(url))


@pytest.mark.parametrize(
    ("url", "option"),
    [
        ("tgram://1:a/1?verify=yes", "template"),
        ("discord://1/a?verify=yes", "template"),
        ("fcm://project/device?verify=yes", "keyfile"),
        ("vapid://a@example.org?verify=yes", "subfile"),
        (MAIL, "pgppub"),
        (MAIL, "pgpprv"),
    ],
)
def test_an_option_that_names_a_file_is_refused(url, option):
    assert is_supported(url_to_dict(url))
    assert not is_supported(url_to_dict(f"{url}&{option}=private.json"))


def test_a_template_that_is_kept_by_the_service_is_allowed():
    assert is_supported(url_to_dict("sendgrid://key:a@example.org?template=d-123"))
