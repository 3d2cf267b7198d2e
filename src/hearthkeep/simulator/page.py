"""The page itself. All that changes on it afterwards is the work of its scripts."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from hearthkeep import __version__
from hearthkeep.data_files import toml_in
from hearthkeep.simulator.house import House

# What the page needs beyond the console's policy: Polly's speech arrives as a blob.
MORE_POLICY = "media-src blob:"


def render(house: House, form_token: str, *, is_demo: bool, has_polly: bool) -> str:
    return (
        _templates()
        .get_template("sim.html")
        .render(
            house=house, form_token=form_token, has_polly=has_polly, version=__version__, tour=tour() if is_demo else {}
        )
    )


@cache
def tour() -> dict[str, Any]:
    return toml_in(__package__, "tour.toml")


@cache
def _templates() -> Environment:
    loader = PackageLoader(__package__)
    return Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
