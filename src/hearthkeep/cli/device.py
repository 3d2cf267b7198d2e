"""The commands of a device that works offline."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from hearthkeep.cli.serving import become_a_server
from hearthkeep.errors import Invalid, Refusal
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.settings import Settings
from hearthkeep.surface.commands import Json, Yes, ask_first, load_model, report

if TYPE_CHECKING:
    from hearthkeep.device.syncing import Device

commands = typer.Typer()
device_commands = typer.Typer(name="device")
commands.add_typer(device_commands)


@device_commands.callback(invoke_without_command=True)
def serve(
    context: typer.Context,
    server: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Join it first, with HEARTHKEEP_DEVICE_TOKEN.")
    ] = None,
) -> None:
    """Serve MCP over stdio from a server's memory, and from a local copy while the server is away."""
    if context.invoked_subcommand:
        return
    from hearthkeep.device.answering import answer
    from hearthkeep.device.running import keeping_up
    from hearthkeep.device.syncing import join
    from hearthkeep.server.running import serve_stdio

    become_a_server()
    with _opened(context) as device:
        if server:
            if (token := Settings().device_token) is None:
                raise Invalid("With --server, set HEARTHKEEP_DEVICE_TOKEN to a token from: hearthkeep connect")
            join(device, server, token.get_secret_value())
        with keeping_up(device):
            serve_stdio(device.copy.home, device.copy.connection(None), partial(answer, device))


@device_commands.command("join")
def join_a_server(context: typer.Context, address: str, as_json: Json = False) -> None:
    """Take a copy from a server. The token is asked for, or read from stdin or HEARTHKEEP_DEVICE_TOKEN."""
    from hearthkeep.device.syncing import join, sync

    if given := Settings().device_token:
        token = given.get_secret_value()
    else:
        token = typer.prompt("Token", hide_input=True, err=True) if sys.stdin.isatty() else sys.stdin.readline()
    with _opened(context) as device:
        join(device, address, token)
        sync(device)
        load_model(device.copy.home)
        held = device.copy.size
    report({"held": held}, f"Joined. This device holds {counted(held, 'memory', 'memories')}.", as_json)


@device_commands.command("sync")
def sync_now(context: typer.Context, as_json: Json = False) -> None:
    """Catch up once, and say what is still waiting to be sent, and why."""
    from hearthkeep.device.syncing import sync

    with _opened(context) as device:
        caught_up, waiting, held = sync(device, again=True), device.folder.waiting(), device.copy.size
        if caught_up:
            load_model(device.copy.home)
    refused = [{"text": each.told.arguments["text"], "reason": each.refusal} for each in waiting if each.refusal]
    unsent = f" {len(waiting)} not yet on the server." if waiting else ""
    lines = [f"This device holds {counted(held, 'memory', 'memories')}.{unsent}"]
    lines += [f"Refused: {quotation(each['text'], 200)} {each['reason']}" for each in refused]
    result = {"caught_up": caught_up, "held": held, "waiting": len(waiting), "refused": refused}
    report(result, "\n".join(lines), as_json)
    if not caught_up:
        raise Refusal("The server did not answer. Check that it is running, and can be reached from here.")


@device_commands.command("leave")
def leave_the_server(context: typer.Context, yes: Yes = False, as_json: Json = False) -> None:
    """Erase this device's copy, its token, and whatever it has not sent."""
    from hearthkeep.device.syncing import leave

    with _opened(context) as device:
        if (waiting := device.folder.waiting()) and not yes:
            unsent = counted(len(waiting), "memory", "memories")
            ask_first(f"{unsent} not yet sent would go.", "leave", "Nothing was erased.", as_json)
        leave(device)
    words = "This device holds nothing now. Its token still works until its connection is revoked on the server."
    report({"held": 0}, words, as_json)


@contextmanager
def _opened(context: typer.Context) -> Iterator["Device"]:
    from hearthkeep.device.running import open_device
    from hearthkeep.device.server import open_http

    with open_http() as http, open_device(Settings(), context.obj, http) as device:
        yield device
