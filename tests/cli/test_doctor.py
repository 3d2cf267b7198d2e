import json
import shutil
import subprocess
from pathlib import Path

import pytest

from hearthkeep.cli.doctor import examine
from hearthkeep.features import load_features
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.feature import Feature
from tests.family import Family, sqlite_only
from tests.providers import FILTERED, GEMINI, NOVA, TITAN

pytestmark = sqlite_only

ANSWERS = {"converse": {"facts": ["Tobias is allergic to walnuts.", "Tobias is tall."]}}


@pytest.fixture
def doctor(monkeypatch, tmp_path, new_database):
    def findings(*extra, **settings):
        for name, value in {"home": tmp_path / "home", "embedding_model": "none", **settings}.items():
            monkeypatch.setenv(f"HEARTHKEEP_{name.upper()}", str(value))
        return {finding.check: finding for finding in examine([*load_features(), *extra])}

    return findings


def test_the_command_fails_only_when_something_needs_putting_right(machine):
    report = machine.json("doctor")
    statuses = {each["check"]: each["status"] for each in report.checks}
    assert report.ok
    assert statuses.items() >= {"home": "ok", "database": "ok", "embedding": "off", "model": "off"}.items()

    machine.env["HEARTHKEEP_MODEL"] = "llama3.2"
    done = machine.run("doctor", "--json", check=False)
    assert (done.returncode, done.stderr) == (1, "1 thing needs putting right.\n")
    assert "HEARTHKEEP_MODEL must be" in json.loads(done.stdout)["checks"][-1]["detail"]


def test_it_tries_every_model_with_words_that_are_not_the_familys(doctor, provider, open_home):
    Family.move_in(open_home()).ines.remember("The heron statue is green")
    provider.answer = lambda request: ANSWERS.get(request.path.rpartition("/")[2])
    found = doctor(**provider.as_model(NOVA, guardrail="gr4bc123:1"), **provider.as_embedder(TITAN))

    assert {found[check].status for check in ("database", "embedding", "model", "guardrail")} == {"ok"}
    assert "1 of its 2 facts passed the check. Words go to Amazon Bedrock only for" in found["model"].detail
    assert "heron" not in provider.heard


def test_it_says_what_to_do_about_each_model_that_fails(doctor, provider):
    provider.answer = 403
    found = doctor(**provider.as_model(NOVA, guardrail="gr4bc123:1"), **provider.as_embedder(TITAN))
    for check in ("embedding", "model", "guardrail"):
        assert (found[check].status, "refused the key or credentials" in found[check].detail) == ("problem", True)


def test_a_model_that_only_invents_and_a_guardrail_that_blocks_all_are_problems(doctor, provider):
    provider.answer = lambda request: FILTERED if "guardrail" in request.path else {"facts": ["Tobias is tall."]}
    found = doctor(**provider.as_model(guardrail="gr4bc123:1"))
    assert "no fact of its passed" in found["model"].detail
    assert "blocked a harmless sentence" in found["guardrail"].detail


def test_a_home_that_cannot_be_opened_is_a_finding_and_not_a_crash(doctor, tmp_path):
    (tmp_path / "hearthkeep.db").write_text("This is no database, and it is long enough to be looked at.")
    assert doctor(home=tmp_path)["database"].status == "problem"
    assert doctor(home=tmp_path / "hearthkeep.db")["home"].status == "problem"
    assert doctor(embedding_model=tmp_path)["embedding"].status == "problem"


def test_a_feature_adds_its_own_check(doctor):
    bell = Finding("bell", "problem", "The bell is stuck. Oil it.")
    assert doctor(Feature("bells", checks=[lambda _: [bell]]))["bell"] == bell


@pytest.mark.parametrize(
    ("settings", "extras"),
    [
        ({"EMBEDDING_MODEL": "Xenova/all-MiniLM-L6-v2"}, ""),
        ({"MODEL": GEMINI, "EMBEDDING_MODEL": "openai:nomic"}, " --extra gemini --extra openai"),
        ({"GUARDRAIL": "gr4bc123:1"}, " --extra bedrock"),
    ],
)
def test_the_run_script_installs_the_extras_that_the_settings_need(new_database, tmp_path, settings, extras):
    for program in (tmp_path / "scripts/install", tmp_path / ".venv/bin/hearthkeep"):
        program.parent.mkdir(parents=True)
        program.write_text('#!/bin/sh\necho "$@"\n')
        program.chmod(0o700)
    run = shutil.copy(Path(__file__).parents[2] / "scripts/run", tmp_path / "scripts")
    env = {"PATH": "/usr/bin:/bin"} | {f"HEARTHKEEP_{name}": value for name, value in settings.items()}
    assert subprocess.check_output([run, "doctor"], env=env, text=True) == f"--no-dev{extras}\ndoctor\n"
