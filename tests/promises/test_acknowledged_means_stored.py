"""Promise 7. What was acknowledged survives, and nothing leaves the machine."""

import socket

import anyio
import pytest

from hearthkeep.core.search.meanings import Meanings
from hearthkeep.settings import DEFAULT_MODEL
from tests.processes import call
from tests.promises.arguments import calls_for

pytestmark = pytest.mark.anyio


async def test_every_acknowledged_remember_survives_kill_9(machine):
    token, acknowledged = machine.move_in()["Ines"], set()
    for round_ in range(3):
        with machine.serving() as server:
            async with server.client(token) as ines:
                for n in range(10):
                    acknowledged.add((await call(ines, "remember", text=f"Crate {round_}{n} is in the barn")).id)
                server.process.kill()

    found = machine.json("recall", "barn", "--as", "Ines", "--limit", 100)
    assert {memory["id"] for memory in found.memories} == acknowledged
    assert len(acknowledged) == 30


async def test_fifty_saves_at_once_from_two_processes_are_fifty_records(machine):
    token = machine.move_in()["Ines"]

    async def save(client, n):
        assert (await call(client, "remember", text=f"Crate {n} is in the barn")).status == "saved"

    with machine.serving() as first, machine.serving() as second:
        async with first.client(token) as one, second.client(token) as other:
            async with anyio.create_task_group() as tasks:
                for n in range(50):
                    tasks.start_soon(save, (one, other)[n % 2], n)
            for client in (one, other):
                assert len((await call(client, "recall", query="barn", limit=100)).memories) == 50


def test_no_tool_opens_a_connection_once_the_model_is_here(family_with_model, monkeypatch):
    attempts = []
    monkeypatch.setattr(socket.socket, "connect", lambda _, address: attempts.append(address))

    assert Meanings(DEFAULT_MODEL).load(download=True)
    for tool in family_with_model.home.tools.values():
        for arguments in calls_for(tool, ["Milo is allergic to cashews"], {}):
            family_with_model.ines.call(tool.name, **arguments)
    family_with_model.home.run_due_jobs()

    assert attempts == []
