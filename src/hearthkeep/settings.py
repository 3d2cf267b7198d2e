"""What an operator can set, through environment variables that begin with HEARTHKEEP_."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HEARTHKEEP_", env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("hearthkeep", appauthor=False))
    database_url: SecretStr | None = None
    embedding_model: str = DEFAULT_MODEL
    allowed_hosts: str = ""

    @field_validator("home")
    @classmethod
    def _absolute(cls, home: Path) -> Path:
        return home.expanduser().absolute()
