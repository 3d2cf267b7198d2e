"""The templates of the layout and of every feature, and the few functions that they share."""

import hashlib
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from functools import cache
from importlib.resources import files

import segno
from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined, pass_context
from jinja2.filters import do_truncate
from jinja2.runtime import Context
from starlette.datastructures import URL

from hearthkeep import __version__
from hearthkeep.core.household.household import Member
from hearthkeep.language.phrasing import counted, listed, spoken_day, upper_first
from hearthkeep.surface.feature import Feature

LAYOUT = "hearthkeep.surface.pages"


def environment(features: Sequence[Feature]) -> Environment:
    return _environment(frozenset(feature.name for feature in features))


@cache
def _environment(features: frozenset[str]) -> Environment:
    own: dict[str, BaseLoader] = {}
    for folder in files("hearthkeep.features").iterdir():
        if folder.name in features and (folder / "templates").is_dir():
            own[folder.name] = PackageLoader(f"hearthkeep.features.{folder.name}")
    templates = Environment(
        loader=ChoiceLoader([PrefixLoader(own), PackageLoader(LAYOUT)]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals["version"] = __version__
    templates.filters |= {
        "day": _day,
        "heading": _heading,
        "date": _date,
        "upper_first": upper_first,
        "time": _time,
        "moment": _moment,
        "listed": listed,
        "counted": counted,
        "options": lambda things, words="name": [(each.id, getattr(each, words)) for each in things],
        "excerpt": _excerpt,
        "names": _names,
        "whose": _whose,
        "at_page": lambda address, page: str(URL(address).include_query_params(page=page)),
        "qr_code": _qr_code,
        "digest": digest,
    }
    return templates


def digest(html: str) -> str:
    return hashlib.sha256(html.encode()).hexdigest()[:24]


@pass_context
def _day(context: Context, moment: date) -> str:
    now: datetime = context["now"]
    return spoken_day(moment.astimezone(now.tzinfo).date() if isinstance(moment, datetime) else moment, now.date())


@pass_context
def _heading(context: Context, day: date) -> str:
    return upper_first(_day(context, day).removeprefix("on "))


def _date(day: date, form: str = "%a %-d %b %Y") -> str:
    """As `strftime`, whose day without a leading zero Windows lacks."""
    return day.strftime(form.replace("%-d", str(day.day)))


@pass_context
def _time(context: Context, moment: datetime | time) -> str:
    local = moment.astimezone(context["now"].tzinfo) if isinstance(moment, datetime) else moment
    return f"{local.hour % 12 or 12}:{local:%M}\u00a0{'am' if local.hour < 12 else 'pm'}"


@pass_context
def _moment(context: Context, moment: datetime) -> str:
    return f"{_day(context, moment)} at {_time(context, moment)}"


@pass_context
def _excerpt(context: Context, text: str, most: int = 280) -> str:
    """The start of a text, on one line. A dot stands for a line break where the words would otherwise run together."""
    lines = filter(None, map(str.strip, text.splitlines()))
    return do_truncate(
        context.environment, re.sub(r"(?<=\w)\n", " · ", "\n".join(lines)).replace("\n", " "), most, end="…"
    )


def _names(people: Iterable[Member]) -> str:
    return listed([person.name for person in people])


@pass_context
def _whose(context: Context, member: Member, own: str = "your") -> str:
    return own if member == context["me"] else f"{member.name}'s"


def _qr_code(text: str) -> str:
    """For an image's `src`. Dark on light in any theme, since cameras expect that."""
    return str(segno.make(text, micro=False).svg_data_uri(scale=5, light="#fff", border=4))
