import re
from pathlib import Path

import typer

from hearthkeep.cli.app import create_cli
from hearthkeep.settings import Settings
from tests import tool_reference

ROOT = Path(__file__).parents[1]
COMMANDS = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


def test_the_tool_reference_is_what_the_tools_say():
    assert tool_reference.PAGE.read_text(encoding="utf-8") == tool_reference.page(), tool_reference.__doc__


def test_every_command_and_option_is_documented():
    def walk(command, path):
        if hasattr(command, "commands"):
            for name, each in command.commands.items():
                yield from walk(each, f"{path} {name}".strip())
        else:
            yield path, [parameter.opts[0] for parameter in command.params if parameter.opts[0].startswith("--")]

    for path, options in walk(typer.main.get_command(create_cli()), ""):
        row = re.search(rf"^\| `{path}[ `].*", COMMANDS, re.MULTILINE)
        assert row, path
        assert [each for each in options if each not in row[0] and each not in ("--json", "--household")] == [], path


def test_every_setting_is_documented():
    assert [name for name in Settings.model_fields if f"`HEARTHKEEP_{name.upper()}`" not in COMMANDS] == []


def test_every_link_between_pages_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
