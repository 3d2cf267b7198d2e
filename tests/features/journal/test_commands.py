import json

import pytest
from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.errors import Invalid, NotAllowed
from tests.family import sqlite_only
from tests.features.journal.generations import ANSWER, reply, tell


@sqlite_only
def test_a_guardian_can_give_and_withdraw_consent_by_a_command_and_nobody_else_can(family, monkeypatch):
    monkeypatch.setenv("HEARTHKEEP_HOME", str(family.home.settings.home))
    cli = create_cli()

    def settings(words):
        result = CliRunner().invoke(cli, ["journal", "settings", *words.split(), "--json"], catch_exceptions=False)
        return json.loads(result.stdout)

    tell(family.gran)
    unanswered = family.gran.call("family_threads")
    reply(family.kitchen.saying("Milo"))
    assert family.gran.call("family_threads") == unanswered
    assert "only if a guardian allows it" in unanswered.speech

    for name in ("Gran", "Milo"):
        with pytest.raises(NotAllowed):
            settings(f"--for Milo --as {name} --spoken-at-home")
    for mistaken in ("--spoken-at-home", "--for Milo --aloud", "--keep 3"):
        with pytest.raises(Invalid):
            settings(f"--as Ines {mistaken}")

    settings("--for Milo --as Ines --spoken-at-home")
    assert settings("--for Milo --as Ines --keep always")["kept_years"] is None
    assert ANSWER in family.gran.call("family_threads").speech
    settings("--for Milo --as Ines --no-spoken-at-home")
    assert family.gran.call("family_threads") == unanswered
