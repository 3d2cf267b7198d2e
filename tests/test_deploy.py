"""The files that deploy Hearthkeep, as far as they can be checked with no Docker, systemd or AWS."""

import json
import re
import tomllib
from pathlib import Path

import botocore.session
import typer
from botocore.client import BaseClient
from botocore.validate import ParamValidator

from hearthkeep.cli.app import create_cli
from hearthkeep.cli.doctor import examine
from hearthkeep.features import load_features
from hearthkeep.outside.speech import Voice
from hearthkeep.settings import Settings
from tests.providers import NOVA, TITAN

ROOT = Path(__file__).parents[1]
FILES = [ROOT / "Dockerfile", ROOT / "compose.yaml", *(path for path in (ROOT / "deploy").rglob("*") if path.is_file())]
# IAM's name for a service, where botocore has another.
SERVICES = {"bedrock": "bedrock-runtime"}
# These are checked when a file system is mounted, and are no operation of an API.
MOUNTING = {"elasticfilesystem:ClientMount", "elasticfilesystem:ClientWrite"}


def aws(name):
    return json.loads((ROOT / "deploy" / "aws" / f"{name}.json").read_text())


def allowed_by(name):
    return {action for statement in aws(f"{name}-policy")["Statement"] for action in statement["Action"]}


def test_they_name_only_settings_and_commands_that_exist():
    everything = "\n".join(path.read_text() for path in FILES)
    for_caddy = {"domain", "upstream"}
    assert {name.lower() for name in re.findall(r"HEARTHKEEP_(\w+)", everything)} - for_caddy <= {
        *Settings.model_fields
    }
    run = re.findall(r'(?:^ExecStart=\S+ |^ +hearthkeep |^CMD \[")(\w+)', everything, re.MULTILINE)
    assert set(run) == {"serve", "scrub"} <= typer.main.get_command(create_cli()).commands.keys()


def test_the_image_is_given_just_the_files_that_it_copies():
    copied = re.findall(r"^COPY (?!--)(.*) \S+$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    let_in = re.findall(r"^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert " ".join(copied).split() == let_in
    assert all((ROOT / name).exists() for name in let_in)


def test_every_locked_library_that_has_a_wheel_for_amd64_linux_has_one_for_arm64():
    packages = tomllib.loads((ROOT / "uv.lock").read_text())["package"]
    wheels = {each["name"]: " ".join(wheel["url"] for wheel in each.get("wheels", ())) for each in packages}

    def built_for(processor):
        return {name for name, urls in wheels.items() if re.search(rf"manylinux\w*_{processor}|-any\.whl", urls)}

    assert "onnxruntime" in built_for("x86_64") <= built_for("aarch64")


def test_the_task_definition_and_the_policies_fit_botocores_service_models():
    model_of = botocore.session.get_session().get_service_model
    registering = model_of("ecs").operation_model("RegisterTaskDefinition").input_shape
    assert ParamValidator().validate(aws("task-definition"), registering).generate_report() == ""
    for action in allowed_by("task-role") - MOUNTING | allowed_by("execution-role") | allowed_by("ses-user"):
        service, _, operation = action.partition(":")
        assert operation in model_of(SERVICES.get(service, service)).operation_names


def test_the_tasks_policy_allows_exactly_what_the_code_calls(provider, monkeypatch, tmp_path):
    needed, make_call = set(), BaseClient._make_api_call

    def noting(client, operation, parameters):
        # Converse has no action of its own.
        action = "InvokeModel" if operation == "Converse" else operation
        needed.add(f"{client.meta.service_model.signing_name}:{action}")
        return make_call(client, operation, parameters)

    monkeypatch.setattr(BaseClient, "_make_api_call", noting)
    settings = provider.as_model(NOVA, guardrail="gr4bc123:1") | provider.as_embedder(TITAN) | {"home": tmp_path}
    for name, value in settings.items():
        monkeypatch.setenv(f"HEARTHKEEP_{name.upper()}", str(value))
    list(examine(load_features()))
    Voice("Joanna", "neural").say("Good morning.")
    assert needed == allowed_by("task-role") - MOUNTING
