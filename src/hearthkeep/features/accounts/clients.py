"""A ready configuration for each kind of assistant that connects with a bearer token."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Configuration:
    client: str
    where: str
    text: str


def configurations(site: str, token: str) -> list[Configuration]:
    url, bearer = f"{site}/mcp", f"Bearer {token}"
    remote = {"url": url, "headers": {"Authorization": bearer}}
    # Claude Desktop's file starts programs only. The space in a header does not survive as an argument on Windows.
    arguments = [
        "-y",
        "mcp-remote",
        url,
        "--header",
        "Authorization:${TOKEN}",
        *["--allow-http"] * url.startswith("http:"),
    ]
    bridge = {"command": "npx", "args": arguments, "env": {"TOKEN": bearer}}
    return [
        Configuration(
            "Claude Code",
            "Run this in a terminal.",
            f'claude mcp add --transport http hearthkeep {url} --header "Authorization: {bearer}"',
        ),
        Configuration(
            "Claude Desktop",
            "In Settings, Developer, Edit Config, add this and restart. It needs Node.js.",
            _json("mcpServers", bridge),
        ),
        Configuration("Cursor", "Add this to ~/.cursor/mcp.json.", _json("mcpServers", remote)),
        Configuration("VS Code", "Add this to .vscode/mcp.json.", _json("servers", {"type": "http", **remote})),
        Configuration("Any other assistant", "Give it this address and header.", f"{url}\nAuthorization: {bearer}"),
    ]


def _json(section: str, server: object) -> str:
    return json.dumps({section: {"hearthkeep": server}}, indent=2)
