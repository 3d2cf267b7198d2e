"""Static clients, from the console and from the command line."""

from tests.console import signed_in
from tests.family import sqlite_only
from tests.oauth import CALLBACK, Assistant, details_on, gets_in, linked, refusal


def test_removing_an_app_ends_all_that_was_issued_to_it(family, server, ines):
    app = Assistant.set_up_by(ines, server)
    tokens = [app.link(signed_in(family, "Raj")), app.post("/token", grant_type="client_credentials").json()]

    assert "Our app is removed" in ines.post(f"/apps/{app.id}", do="remove")

    assert [gets_in(server, each["access_token"]) for each in tokens] == [False, False]
    assert refusal(app.refresh(tokens[0])) == (401, "invalid_client")
    assert linked(family) == {}


def test_new_redirect_addresses_replace_the_old_and_the_secret_is_never_shown_again(server, ines):
    app = Assistant.set_up_by(ines, server)

    page = ines.post(f"/apps/{app.id}", do="redirects", redirects="https://app.example/a\r\nhttps://app.example/b")

    assert (details_on(page)["Client ID"], app.secret in page.html) == (app.id, False)
    assert "not its own" in ines.get(app.request())
    app.redirect_uri = "https://app.example/b"
    assert gets_in(server, app.link(ines).access_token)


@sqlite_only
def test_only_an_administrator_sees_or_changes_apps(family, server, ines):
    app, raj = Assistant.set_up_by(ines, server), signed_in(family, "Raj")

    assert raj.get("/apps").status == raj.post("/apps/new/other", name="Mine", redirects=CALLBACK).status == 403
    assert raj.get(f"/apps/{app.id}").status == raj.post(f"/apps/{app.id}", do="remove").status == 404
    assert "ask an administrator to set it up" in raj.get("/assistants")


@sqlite_only
def test_an_app_that_could_not_work_is_refused_with_the_reason(server, ines):
    Assistant.set_up_by(ines, server)
    for kind, form, sentence in (
        ("other", {"name": "OUR APP", "redirects": CALLBACK}, "already an app called"),
        ("other", {"name": "...", "redirects": CALLBACK}, "needs a letter or a digit"),
        ("other", {"name": "New"}, "at least one redirect address"),
        ("other", {"name": "New", "redirects": "http://app.example/"}, "must begin with https://"),
        ("home-assistant", {"name": "New", "address": "http://hub.example:8123"}, "own address must begin"),
        ("alexa-plus", {"name": "New"}, "needs a public HTTPS address"),
    ):
        page = ines.post(f"/apps/new/{kind}", **form)
        assert (page.status, sentence in page) == (422, True), sentence


@sqlite_only
def test_clients_are_added_listed_changed_and_removed_from_the_command_line(family, machine):
    added = machine.run("client", "add", "Our app", "--redirect-uri", CALLBACK).stdout
    assert "Client secret: hks_" in added
    hub = machine.json("client", "home-assistant", "--address", "https://hub.example/")
    assert hub.redirect_uris[1] == "https://hub.example/auth/external/callback"

    machine.run("client", "redirects", "our app", "https://app.example/back")
    assert machine.json("client", "remove", hub.client_id).removed == hub.client_id

    (left,) = machine.json("client", "list").clients
    assert (left["name"], left["redirect_uris"]) == ("Our app", ["https://app.example/back"])
    assert "No client is called Other" in machine.run("client", "remove", "Other", check=False).stderr
