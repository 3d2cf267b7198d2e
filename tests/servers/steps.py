"""Whole databases in a cluster of the tests' own, and a load balancer."""

from contextlib import contextmanager
from itertools import count, cycle

import httpx2
import psycopg

from hearthkeep.features import load_features
from hearthkeep.settings import Settings
from hearthkeep.store.clock import system_clock
from hearthkeep.surface.home import Home
from tests.console import SITE, Visitor


class Databases:
    def __init__(self, cluster, pooled, folder):
        self.cluster, self._pooled, self._numbers = cluster, pooled, count()
        self.migrated = self.create()
        opened(folder, self.url(self.migrated)).close()

    def create(self, like="template0"):
        """A copy of a database that nobody has open is a snapshot of it."""
        name = f"home_{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name} TEMPLATE {like}")
        return name

    def url(self, name, *, pooled=False):
        return f"{(self._pooled if pooled else self.cluster.url).rpartition('/')[0]}/{name}"

    def run(self, *statements, name="postgres"):
        with psycopg.connect(self.url(name), autocommit=True) as connection:
            for statement in statements:
                connection.execute(statement)


def opened(folder, url, clock=system_clock, **settings):
    return Home(
        Settings(home=folder, database_url=url, embedding_model="none", **settings), load_features(), clock=clock
    )


class _InTurn(httpx2.HTTPTransport):
    def __init__(self, urls):
        super().__init__(trust_env=False)
        self._ports = cycle(httpx2.URL(url).port for url in urls)

    def handle_request(self, request):
        url = request.url.copy_with(port=next(self._ports))
        return super().handle_request(
            httpx2.Request(request.method, url, headers=request.headers, content=request.read())
        )


@contextmanager
def balanced(urls):
    """A client that sends no two requests in a row to the same server."""
    with httpx2.Client(base_url=SITE, transport=_InTurn(urls), follow_redirects=True, trust_env=False) as client:
        yield client


class VisitorThrough(Visitor):
    def __init__(self, client):
        self.http, self._form_tokens = client, {}
