"""The console without a browser: a visitor with cookies, and the server in a thread, on the injected clock."""

import html
import re
import threading
from contextlib import contextmanager
from functools import cache

import uvicorn
from starlette.testclient import TestClient

from hearthkeep.core.household.roster import load_household
from hearthkeep.core.household.sessions import start_session
from hearthkeep.features.accounts.passwords import hash_password, set_password
from hearthkeep.server.app import create_app
from hearthkeep.server.running import address_of, listen
from hearthkeep.server.sizes import LimitedHeads
from tests.processes import eventually

PASSWORD = "otter lantern plum"
SITE = "http://127.0.0.1:8470"


class Seen:
    """A response, after any redirects within the site. `"words" in seen` looks in what a person would read."""

    def __init__(self, response):
        self.response, self.status, self.html, self.path = (
            response,
            response.status_code,
            response.text,
            response.url.path,
        )
        self.text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.html)).split())

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"<{self.status} {self.path}: {self.text}>"

    def field(self, name):
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.html)[1])

    def link(self, words):
        """Where the first link with these words in it leads."""
        links = re.findall(r'<a [^>]*href="([^"]*)"[^>]*>(.*?)</a>', self.html, re.DOTALL)
        return next(html.unescape(to) for to, text in links if words in html.unescape(text))

    def copyable(self):
        return html.unescape(re.search(r"<pre>(.*?)</pre>", self.html, re.DOTALL)[1])


class Visitor:
    def __init__(self, home, site=SITE, address="127.0.0.1"):
        self.home, self._form_tokens = home, {}
        self.http = TestClient(_app(home), base_url=site, client=(address, 50000))

    def get(self, path, **options):
        return Seen(self.http.get(path, **options))

    def post(self, path, headers=None, follow_redirects=True, /, **fields):
        """As one of our own forms would send it."""
        if self.http.cookies.get("hearthkeep") not in self._form_tokens:
            token = self.get("/recover").field("form_token")
            self._form_tokens = {self.http.cookies.get("hearthkeep") or object(): token}
        data = {"form_token": next(iter(self._form_tokens.values())), **fields}
        return Seen(self.http.post(path, data=data, headers=headers, follow_redirects=follow_redirects))

    def sign_in(self, name, password=PASSWORD, **more):
        return self.post("/sign-in", name=name, password=password, **more)


def signed_in(family, name):
    """A visitor who is that member already, without the wait for a password to be checked."""
    visitor = Visitor(family.home)
    visitor.http.cookies.set("hearthkeep", session_for(family, name), domain="127.0.0.1")
    return visitor


def session_for(family, name):
    with family.home.database.write(family.household.id) as tx:
        return start_session(family.household.id, load_household(family.household.id, tx).member(name), tx)


def give_passwords(family, *names):
    with family.home.database.write(family.household.id) as tx:
        for name in names:
            set_password(family.household.id, family.household.member(name), _password_hash(), tx)


@contextmanager
def serving(home, behind=lambda app: app):
    """Gives the address of a real server on loopback, with its background work running."""
    with listen("127.0.0.1", 0) as listener:
        app = behind(create_app(home, own_address=address_of(listener)))
        # uvloop connects without telling the audit hook that keeps tests to loopback.
        config = uvicorn.Config(app, loop="asyncio", http=LimitedHeads, log_config=None, timeout_graceful_shutdown=5)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            eventually(lambda: server.started)
            yield address_of(listener)
        finally:
            server.should_exit = True
            thread.join()


def _app(home):
    """One for each home."""
    if not hasattr(home, "app_under_test"):
        home.app_under_test = create_app(home)
    return home.app_under_test


@cache
def _password_hash():
    return hash_password(PASSWORD)
