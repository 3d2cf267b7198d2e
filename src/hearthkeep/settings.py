"""What an operator can set, through environment variables that begin with HEARTHKEEP_."""

import re
from ipaddress import ip_network
from pathlib import Path
from typing import Literal, get_args

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, ValidatorFunctionWrapHandler, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from hearthkeep.errors import Invalid

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
DEFAULT_PORT = 8470
# Five processes then fit in the 100 connections that PostgreSQL allows by default, with some to spare.
DEFAULT_CONNECTIONS = 16
FEWEST_CONNECTIONS = 3
LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
# A call to a model must end before it is taken to have failed, or a second server would make it again.
LONGEST_TIMEOUT = 100
SHORTEST_PASSPHRASE = 8
LONGEST_KEPT = 36_500

_ORIGIN = re.compile(r"(?P<origin>(?P<scheme>https?)://(?P<host>[a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?)/?")
_HOST_AND_PORT = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")


def _is_a_destination(written: str) -> bool:
    try:
        ip_network(written, strict=False)
    except ValueError:
        return bool(_HOST_AND_PORT.fullmatch(written))
    return True


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HEARTHKEEP_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("hearthkeep", appauthor=False))
    database_url: SecretStr | None = None
    database_connections: int = DEFAULT_CONNECTIONS
    embedding_model: str = DEFAULT_MODEL
    embedding_url: str | None = None
    embedding_key: SecretStr | None = None
    embedding_hosted: bool | None = None
    model: str | None = None
    model_url: str | None = None
    model_key: SecretStr | None = None
    model_hosted: bool | None = None
    model_timeout: float = Field(60, gt=0, le=LONGEST_TIMEOUT)
    voice_budget: float = Field(0.4, gt=0, le=LONGEST_TIMEOUT)
    guardrail: str | None = None
    polly_voice: str | None = None
    allowed_hosts: str = ""
    allowed_destinations: str = ""
    public_url: str | None = None
    device_token: SecretStr | None = None
    alexa_plus: bool = False
    client_document_hosts: str = ""
    requests_at_once: int = Field(256, ge=0)
    requests_a_minute: int = Field(0, ge=0)
    index_memory_mb: int = Field(512, ge=1)
    backup_every_hours: int = Field(0, ge=0, le=LONGEST_KEPT)
    backup_keep_days: int = Field(30, ge=1, le=LONGEST_KEPT)
    backup_folder: Path | None = None
    backup_passphrase: SecretStr | None = None
    log_format: Literal["text", "json"] = "text"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics_address: str | None = None
    drain_seconds: int = Field(0, ge=0, le=LONGEST_KEPT)

    @field_validator("home", "backup_folder")
    @classmethod
    def _absolute(cls, folder: Path | None) -> Path | None:
        return folder and folder.expanduser().absolute()

    @field_validator(
        "backup_every_hours",
        "backup_keep_days",
        "index_memory_mb",
        "drain_seconds",
        "requests_at_once",
        "requests_a_minute",
        mode="wrap",
    )
    @classmethod
    def _a_whole_number(cls, given: object, read: ValidatorFunctionWrapHandler, about: ValidationInfo) -> object:
        try:
            return read(given)
        except ValidationError:
            raise Invalid(f"HEARTHKEEP_{str(about.field_name).upper()} must be a whole number, such as 24.") from None

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _one_of_its_choices(cls, given: object, about: ValidationInfo) -> str:
        name, chosen = str(about.field_name), str(given).strip().lower()
        if chosen not in (choices := get_args(cls.model_fields[name].annotation)):
            raise Invalid(f"HEARTHKEEP_{name.upper()} must be {', '.join(choices[:-1])} or {choices[-1]}.")
        return chosen

    @field_validator("metrics_address")
    @classmethod
    def _with_a_port(cls, address: str | None) -> str | None:
        found = _HOST_AND_PORT.fullmatch(address or "")
        if address and not (found and found[2] and int(found[2][1:]) < 2**16):
            raise Invalid("HEARTHKEEP_METRICS_ADDRESS must look like 127.0.0.1:9470.")
        return address

    @field_validator("database_connections", mode="before")
    @classmethod
    def _enough(cls, given: object) -> int:
        if not str(given).strip().isdecimal() or int(str(given)) < FEWEST_CONNECTIONS:
            raise Invalid(f"HEARTHKEEP_DATABASE_CONNECTIONS must be a whole number, at least {FEWEST_CONNECTIONS}.")
        return int(str(given))

    @field_validator("backup_passphrase")
    @classmethod
    def _long_enough(cls, passphrase: SecretStr | None) -> SecretStr | None:
        if passphrase and len(passphrase.get_secret_value()) < SHORTEST_PASSPHRASE:
            raise Invalid(f"HEARTHKEEP_BACKUP_PASSPHRASE must have at least {SHORTEST_PASSPHRASE} characters.")
        return passphrase

    @field_validator("allowed_destinations")
    @classmethod
    def _hosts_and_networks(cls, listed: str) -> str:
        if not all(map(_is_a_destination, listed.lower().replace(",", " ").split())):
            raise Invalid("HEARTHKEEP_ALLOWED_DESTINATIONS must look like ntfy.lan,127.0.0.1:8080,192.168.1.0/24.")
        return listed

    @field_validator("alexa_plus", "embedding_hosted", "model_hosted", "model_timeout", "voice_budget", mode="wrap")
    @classmethod
    def _well_formed(cls, given: object, read: ValidatorFunctionWrapHandler, about: ValidationInfo) -> object:
        try:
            return read(given)
        except ValidationError:
            in_seconds = about.field_name in ("model_timeout", "voice_budget")
            wanted = f"at most {LONGEST_TIMEOUT} seconds" if in_seconds else "true or false"
            raise Invalid(f"HEARTHKEEP_{str(about.field_name).upper()} must be {wanted}.") from None

    @field_validator("public_url")
    @classmethod
    def _an_origin(cls, url: str | None) -> str | None:
        if url is None:
            return None
        origin = _ORIGIN.fullmatch(url.strip().lower())
        if not origin or (origin["scheme"] == "http" and origin["host"] not in LOOPBACK):
            raise Invalid("HEARTHKEEP_PUBLIC_URL must look like https://memory.example.org, with no path.")
        return origin["origin"].removesuffix(":443" if origin["scheme"] == "https" else ":80")
