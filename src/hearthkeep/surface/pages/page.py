"""A page, as a feature declares it. Like a tool, it knows nothing of the web framework.

The server signs the visitor in, checks the form's token, runs the function and sets the headers, alike for all.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from hearthkeep.core.household.household import Household, Member
from hearthkeep.errors import Invalid
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home

MAX_UPLOAD_BYTES = 2 * 2**30
# To a browser, "//host" and "/\host" lead to another site, and it drops tabs and line breaks first.
_OUR_OWN_PATH = re.compile(r"/(?![/\\])[^\s\\]*")


@dataclass(frozen=True, kw_only=True)
class Visit(Call):
    """A request by a member who is signed in. `site` is the address by which others reach this server."""

    fields: Fields
    site: str
    session: str = field(repr=False)

    @property
    def member(self) -> Member:
        return self.caller.in_person

    @property
    def household(self) -> Household:
        return self.caller.household


@dataclass(frozen=True)
class Knock:
    """A request by anyone at all. Their household is not known yet, so the page opens its own transactions."""

    home: "Home"
    fields: Fields
    site: str
    address: str


@dataclass(init=False)
class Screen:
    """A template, named as "feature/file.html", and its values.

    With `session`, the browser is signed in to that session. A screen whose form `leads_away` may be
    answered with a redirect to another site.
    """

    template: str
    values: dict[str, Any]
    session: str | None
    leads_away: bool

    def __init__(self, template: str, /, *, session: str | None = None, leads_away: bool = False, **values: Any):
        self.template, self.values, self.session, self.leads_away = template, values, session, leads_away


@dataclass(frozen=True)
class Redirect:
    """`done` is shown once on the next page. It travels in a cookie, so it must hold no words of a record."""

    to: str
    done: str = ""
    session: str | None = None


@dataclass(frozen=True, repr=False)
class Download:
    """A file, for the browser to save."""

    name: str
    media_type: str
    content: bytes


@dataclass(frozen=True)
class UseTool:
    """Have a tool do the work, with every hook that an assistant's call would meet. Its errors are refusals."""

    name: str
    arguments: Mapping[str, Any]
    then: Callable[[Reply], "Screen | Redirect | UseTool"]


@dataclass(frozen=True)
class LongWork:
    """Work that opens short transactions of its own. It runs once the page's read has ended, so no scrub waits."""

    run: Callable[[], Screen | Redirect]


# As with a tool, a page starts in a read, and returns this second step if it has something to write.
Change = Callable[[Visit], Screen | Redirect]
Outcome = Screen | Redirect | Download | UseTool | LongWork | Change


@dataclass(frozen=True)
class MenuEntry:
    label: str
    group: Literal["memory", "house", "settings"]
    place: int


@dataclass(frozen=True)
class MemberPage:
    """`show` answers GET, and `submit` answers POST.

    When `submit` raises a refusal, `show` runs again, with the sentence on top and the form as it was filled in.
    `NoRecord` gives the same page as an address that does not exist. If it `takes_a_file`, that is `fields.upload`.
    """

    path: str
    show: Callable[[Visit], Screen | Redirect]
    submit: Callable[[Visit], Outcome] | None = None
    menu: MenuEntry | None = None
    takes_a_file: bool = False


@dataclass(frozen=True)
class OpenPage:
    """The same, for those who are not signed in. A test names every one of these."""

    path: str
    show: Callable[[Knock], Screen | Redirect]
    submit: Callable[[Knock], Screen | Redirect] | None = None


Page = MemberPage | OpenPage


def onward(path: str) -> str:
    """Where a form asked to be sent next, unless that is another site."""
    return path if _OUR_OWN_PATH.fullmatch(path) else "/"


def writing(change: Change) -> Callable[[Visit], Change]:
    """For a form that has nothing slow to do before its write."""
    return lambda _: change


def by_button(**actions: Callable[[Visit], Outcome]) -> Callable[[Visit], Outcome]:
    """For a page with several forms, whose buttons are named "do"."""

    def submit(visit: Visit) -> Outcome:
        if visit.fields["do"] not in actions:
            raise Invalid("That button is no longer there. Please try again.")
        return actions[visit.fields["do"]](visit)

    return submit
