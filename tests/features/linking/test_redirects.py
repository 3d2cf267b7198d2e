import pytest

from hearthkeep.errors import Invalid
from hearthkeep.features.linking.redirects import checked_redirects, destination, is_registered


@pytest.mark.parametrize(
    ("uri", "shown"),
    [
        ("https://Assistant.example/api/callback?team=1", "assistant.example"),
        ("http://127.0.0.1:33418", "a program on this device"),
        ("http://[::1]:6276/oauth/callback", "a program on this device"),
        ("editor://some.extension/oauth/callback", "an app on this device (editor://some.extension)"),
        ("com.example.app:/callback", "an app on this device (com.example.app)"),
    ],
)
def test_a_site_a_local_program_and_an_app_can_each_be_returned_to(uri, shown):
    assert checked_redirects([uri, uri]) == (uri,)
    assert destination(uri) == shown


@pytest.mark.parametrize(
    "uri",
    [
        "",
        "/callback",
        "http://assistant.example/callback",
        "http://localhost.other.example/",
        "https://assistant.example@other.example/",
        "https://assistant.example\\.other.example/",
        "https://assistant.example/callback#part",
        "https://assistant.example/\n",
        "https:/other.example",
        "javascript://x/%0Aalert(1)",
        "file:///callback",
        "https://assistant.example/" + "x" * 500,
    ],
)
def test_an_address_that_is_unsafe_or_could_be_read_two_ways_is_refused(uri):
    with pytest.raises(Invalid, match="redirect address"):
        checked_redirects([uri])


def test_only_a_loopback_port_may_differ_from_what_was_registered():
    registered = ["http://127.0.0.1:1000/callback", "https://assistant.example/callback"]

    assert is_registered("http://127.0.0.1:2000/callback", registered)
    assert not is_registered("http://127.0.0.1:1000/other", registered)
    assert not is_registered("https://assistant.example:2000/callback", registered)
