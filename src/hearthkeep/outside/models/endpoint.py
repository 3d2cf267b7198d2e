"""Which model is meant, where it is, and whether words that go there leave the household."""

from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import urlsplit

from pydantic import SecretStr

from hearthkeep.errors import Invalid
from hearthkeep.settings import LOOPBACK, Settings


class Provider(StrEnum):
    """Each is also the name of the extra that installs its library."""

    BEDROCK = "bedrock"
    GEMINI = "gemini"
    OPENAI = "openai"


_COMPANIES = {Provider.BEDROCK: "Amazon Bedrock", Provider.GEMINI: "Google Gemini"}


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    name: str
    url: str | None = field(default=None, repr=False)
    key: SecretStr | None = None
    said_to_be_hosted: bool | None = None

    @property
    def host(self) -> str:
        return urlsplit(self.url or "").hostname or ""

    @property
    def is_on_this_machine(self) -> bool:
        return self.host in (each.strip("[]") for each in LOOPBACK)

    @property
    def recipient(self) -> str | None:
        """Who gets the words, as members are told it. None for a model on the household's own machine."""
        if self.provider in _COMPANIES:
            return _COMPANIES[self.provider]
        # Ollama answers on loopback for its cloud models too, and passes the words on.
        passed_on = self.name.endswith((":cloud", "-cloud"))
        seems_hosted = passed_on or not self.is_on_this_machine
        if not (seems_hosted if self.said_to_be_hosted is None else self.said_to_be_hosted):
            return None
        return f"the service that runs {self.name}" if self.is_on_this_machine else self.host


def generative_endpoint(settings: Settings) -> Endpoint | None:
    if settings.model is None or settings.model.casefold() == "none":
        return None
    endpoint = _endpoint("MODEL", settings.model, settings.model_url, settings.model_key, settings.model_hosted)
    if endpoint is None:
        raise Invalid("HEARTHKEEP_MODEL must be bedrock:, gemini: or openai:, followed by the name of a model.")
    return endpoint


def embedding_endpoint(settings: Settings) -> Endpoint | None:
    """None for a model that runs in this process."""
    endpoint = _endpoint(
        "EMBEDDING", settings.embedding_model, settings.embedding_url, settings.embedding_key, settings.embedding_hosted
    )
    if endpoint and endpoint.provider is Provider.GEMINI:
        raise Invalid("HEARTHKEEP_EMBEDDING_MODEL can name a model of bedrock: or openai:, but not of gemini:.")
    return endpoint


def _endpoint(prefix: str, model: str, url: str | None, key: SecretStr | None, hosted: bool | None) -> Endpoint | None:
    provider, _, name = model.strip().partition(":")
    if provider not in list(Provider) or not name:
        return None
    if (url or provider == Provider.OPENAI) and not _is_an_address(url or ""):
        raise Invalid(f"HEARTHKEEP_{prefix}_URL must be the server's address, like http://127.0.0.1:11434/v1.")
    return Endpoint(Provider(provider), name, url, key, hosted)


def _is_an_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname)
