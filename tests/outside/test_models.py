"""Each provider, through its real library, against a mock of its wire format."""

import logging
import socket
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import botocore.session
import pytest
from botocore.validate import validate_parameters
from pydantic import BaseModel

from hearthkeep.errors import Invalid
from hearthkeep.outside.models.configured import Models
from hearthkeep.outside.models.failures import ModelFailure, Trouble
from hearthkeep.outside.models.line import LONGEST_PAUSE, pause_after
from hearthkeep.settings import LONGEST_TIMEOUT, Settings
from hearthkeep.store.jobs import LEASE
from tests.processes import eventually
from tests.providers import CLAUDE, FILTERED, GEMINI, HANG, KEY, LLAMA, NOMIC, NOVA, TITAN

WORDS = "The heron statue is green"
every_provider = pytest.mark.parametrize("name", [NOVA, GEMINI, LLAMA])


class Colour(BaseModel):
    colour: str


@pytest.fixture
def model(provider, clock):
    return lambda name=LLAMA, **more: Models.named_in(Settings(**provider.as_model(name, **more)), clock).generative


def ask(model, **options):
    return model.ask("Name the colour.", WORDS, Colour, **options)


def failure_of(model, **options):
    with pytest.raises(ModelFailure) as raised:
        ask(model, **options)
    return raised.value


def check_against_botocore(operation, request, **in_the_path):
    shapes = botocore.session.get_session().get_service_model("bedrock-runtime").operation_model(operation)
    assert request.path == shapes.http["requestUri"].format(**in_the_path)
    assert request.headers["authorization"].startswith(f"AWS4-HMAC-SHA256 Credential={KEY}/")
    validate_parameters(request.body | in_the_path, shapes.input_shape)
    validate_parameters(request.response, shapes.output_shape)


@pytest.mark.parametrize("name", [NOVA, CLAUDE])
def test_bedrock_is_asked_through_converse_with_its_guardrail(provider, model, name):
    provider.answer = {"colour": "green"}
    assert ask(model(name, guardrail="gr4bc123:2")) == Colour(colour="green")

    [request] = provider.requests
    check_against_botocore("Converse", request, modelId=name.removeprefix("bedrock:"))
    assert (request.body["system"], request.content) == ([{"text": "Name the colour."}], WORDS)
    assert request.body["guardrailConfig"] == {"guardrailIdentifier": "gr4bc123", "guardrailVersion": "2"}


def test_gemini_is_asked_for_json_of_the_answers_shape(provider, model):
    provider.answer = {"colour": "green"}
    assert ask(model(GEMINI)) == Colour(colour="green")

    [request] = provider.requests
    assert (request.path, request.headers["x-goog-api-key"]) == (
        "/v1beta/models/gemini-3.5-flash-lite:generateContent",
        KEY,
    )
    assert (request.body["systemInstruction"]["parts"], request.content) == ([{"text": "Name the colour."}], WORDS)
    assert request.body["generationConfig"]["responseJsonSchema"]["required"] == ["colour"]


def test_an_openai_compatible_server_is_asked_for_json_of_the_answers_shape(provider, model):
    provider.answer = {"colour": "green"}
    assert ask(model(LLAMA)) == Colour(colour="green")

    [request] = provider.requests
    assert (request.path, request.headers["authorization"]) == ("/v1/chat/completions", f"Bearer {KEY}")
    assert [message["content"] for message in request.body["messages"]] == ["Name the colour.", WORDS]
    assert request.body["response_format"]["json_schema"]["schema"]["required"] == ["colour"]


def test_a_server_at_home_is_reached_directly_and_is_not_given_the_key_to_openai(provider, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "meant-for-someone-else")
    monkeypatch.setenv("HTTP_PROXY", provider.url)
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    provider.answer = {"colour": "green"}
    ask(model(model_key=None))

    # A proxy would have been sent the whole address.
    [request] = provider.requests
    assert (request.path, request.headers["authorization"]) == ("/v1/chat/completions", "Bearer none")


@pytest.mark.parametrize(("verdict", "allowed"), [(None, True), (FILTERED, False)])
def test_a_guardrail_judges_a_text_by_itself(provider, verdict, allowed):
    provider.answer = verdict
    assert Models.named_in(Settings(guardrail="gr4bc123:DRAFT")).guardrail.allows(WORDS) is allowed
    named = {"guardrailIdentifier": "gr4bc123", "guardrailVersion": "DRAFT"}
    check_against_botocore("ApplyGuardrail", provider.requests[0], **named)


@pytest.mark.parametrize(
    ("name", "path", "size"),
    [(TITAN, "/model/amazon.titan-embed-text-v2:0/invoke", 512), (NOMIC, "/v1/embeddings", 768)],
)
def test_an_embedder_gives_a_vector_and_refuses_what_is_none(provider, name, path, size):
    models = Models.named_in(Settings(**provider.as_embedder(name)))
    assert models.embedder.embed(WORDS).shape == (size,)
    assert (provider.requests[0].path, provider.requests[0].content) == (path, WORDS)

    provider.answer = [[1, 2], [3, 4]]
    with pytest.raises(ModelFailure):
        models.embedder.embed(WORDS)
    models.close()


@every_provider
@pytest.mark.parametrize(
    ("answer", "trouble"),
    [
        (400, Trouble.REJECTED),
        (403, Trouble.UNAUTHORISED),
        (404, Trouble.UNKNOWN),
        (429, Trouble.THROTTLED),
        (500, Trouble.BROKEN),
        (FILTERED, Trouble.BLOCKED),
        (f"As a large heron, {WORDS}", Trouble.NONSENSE),
        ({"shade": WORDS}, Trouble.NONSENSE),
    ],
)
def test_a_failure_is_named_after_one_request_and_quotes_nothing(provider, model, caplog, name, answer, trouble):
    caplog.set_level(logging.DEBUG)
    provider.answer = answer
    failure = failure_of(model(name))

    assert (failure.trouble, len(provider.requests)) == (trouble, 1)
    assert "heron" not in "".join(traceback.format_exception(failure)) + caplog.text


@every_provider
def test_a_model_that_hangs_is_given_up_on(provider, model, name):
    provider.answer = HANG
    assert failure_of(model(name), timeout=0.3).trouble is Trouble.TIMED_OUT


def test_hanging_up_ends_a_call_at_once(provider, model):
    provider.answer, hanging = HANG, model()
    with ThreadPoolExecutor() as pool:
        failure = pool.submit(failure_of, hanging)
        eventually(lambda: provider.requests)
        hanging.line.hang_up()
        assert failure.result(5).trouble is Trouble.INTERRUPTED


@every_provider
def test_a_server_that_is_not_running_is_unreachable(model, name):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        failure = failure_of(model(name, model_url=f"http://127.0.0.1:{ours.getsockname()[1]}"))
    assert failure.trouble is Trouble.UNREACHABLE


@pytest.mark.parametrize("name", [NOVA, GEMINI])
def test_missing_credentials_are_noticed_before_anything_is_sent(provider, model, monkeypatch, name):
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    assert (failure_of(model(name, model_key=None)).trouble, provider.requests) == (Trouble.NOT_SET_UP, [])


def test_a_missing_library_is_told_in_a_sentence_that_names_its_extra(model, monkeypatch):
    monkeypatch.setitem(sys.modules, "pydantic_ai.models.google", None)
    assert str(failure_of(model(GEMINI))).endswith("install hearthkeep with the gemini extra.")


def test_no_providers_library_is_imported_until_it_is_called(provider, tmp_path):
    settings = provider.as_model(GEMINI, guardrail="gr4bc123:1", home=str(tmp_path)) | provider.as_embedder()
    program = f"""
import sys
from hearthkeep.features import load_features
from hearthkeep.surface.home import Home, Settings
Home(Settings(**{settings}), load_features()).close()
print(*sys.modules)"""
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert {"pydantic_ai", "botocore", "openai", "google.genai"}.isdisjoint(imported.split())


def test_the_rest_after_a_failure_grows_and_ends_with_an_answer(provider, model, clock):
    provider.answer, throttled, rests = 429, model(), []
    for _ in range(3):
        failure_of(throttled)
        rests.append(throttled.line.resting_until - clock.now)
    provider.answer = {"colour": "green"}
    ask(throttled)

    assert timedelta(seconds=5) <= rests[0] <= rests[1] <= rests[2] <= timedelta(seconds=40)
    assert throttled.line.resting_until is None


def test_pauses_have_jitter_and_a_limit():
    pauses = {pause_after(1000) for _ in range(20)}
    assert len(pauses) > 1
    assert all(LONGEST_PAUSE / 2 <= pause <= LONGEST_PAUSE for pause in pauses)


def test_no_call_can_outlast_its_jobs_lease():
    assert timedelta(seconds=LONGEST_TIMEOUT) < LEASE


@pytest.mark.parametrize(
    ("name", "url", "hosted", "recipients"),
    [
        (LLAMA, "http://localhost:11434/v1", None, []),
        (LLAMA, "http://[::1]:8080/v1", None, []),
        (LLAMA, "https://models.example/v1", None, ["models.example"]),
        (LLAMA, "http://localhost.example/v1", None, ["localhost.example"]),
        (LLAMA, "http://attic.example/v1", "no", []),
        (LLAMA, "http://127.0.0.1:4000/v1", "yes", ["the service that runs llama3.2"]),
        ("openai:big:120b-cloud", "http://127.0.0.1:11434/v1", None, ["the service that runs big:120b-cloud"]),
        (NOVA, "http://127.0.0.1:4000", "no", ["Amazon Bedrock"]),
        (GEMINI, None, None, ["Google Gemini"]),
    ],
)
def test_a_model_counts_as_hosted_unless_it_is_known_to_be_at_home(name, url, hosted, recipients):
    assert Models.named_in(Settings(model=name, model_url=url, model_hosted=hosted)).recipients == recipients


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"model": "llama3.2"}, "MODEL must"),
        ({"model": LLAMA}, "MODEL_URL"),
        ({"model": NOVA, "model_url": "http://["}, "MODEL_URL"),
        ({"embedding_model": NOMIC, "embedding_url": "localhost:11434"}, "EMBEDDING_URL"),
        ({"embedding_model": GEMINI}, "EMBEDDING_MODEL"),
        ({"model_timeout": "600"}, "MODEL_TIMEOUT"),
        ({"model_hosted": "perhaps"}, "MODEL_HOSTED"),
        ({"guardrail": "gr4bc123"}, "GUARDRAIL"),
    ],
)
def test_a_malformed_setting_is_refused_by_name(settings, named):
    with pytest.raises(Invalid, match=f"HEARTHKEEP_{named}"):
        Models.named_in(Settings(**settings))
