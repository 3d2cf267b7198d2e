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


def test_every_link_leads_to_a_file_and_a_heading_that_exist():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    for page in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")):
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
            target = page.parent / file if file else page
            assert target.exists() and (not anchor or anchor in anchors(target)), f"{page.name}: {file}#{anchor}"


def test_the_readme_lists_every_page():
    listed = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Docs")[2]

    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in listed] == []
