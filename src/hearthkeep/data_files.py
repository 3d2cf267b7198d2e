"""Word lists, prompts and sample data, which lie beside the module that reads them."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def text_in(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text(encoding="utf-8")


def lines_in(package: str, name: str) -> list[str]:
    """Without blank lines and comments."""
    lines = files(package).joinpath(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def toml_in(package: str, name: str) -> dict[str, Any]:
    """Every caller gets the same one, so none may change it."""
    return tomllib.loads(files(package).joinpath(name).read_text(encoding="utf-8"))
