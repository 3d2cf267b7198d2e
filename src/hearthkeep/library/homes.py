"""Opening a home, and saying who lives in it."""

import os
import weakref
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import Literal, Self

from hearthkeep.core.household import roster
from hearthkeep.core.household.connections import local_connection
from hearthkeep.core.household.household import Household, Role
from hearthkeep.core.household.particulars import read_birthday
from hearthkeep.errors import Invalid
from hearthkeep.features import load_features
from hearthkeep.language.phrasing import listed
from hearthkeep.library.members import Member
from hearthkeep.library.serverless import Serverless
from hearthkeep.settings import Settings
from hearthkeep.surface.commands import chosen_household, local_timezone
from hearthkeep.surface.home import Home

_LABEL = "Python"


class Hearthkeep:
    """A data folder, opened: `home`, or else the one that the commands use.

    Threads may share it, and a server may be running on the same folder. It closes at the end of a `with`,
    or else when the program has no more use for it.
    """

    def __init__(self, home: str | os.PathLike[str] | None = None) -> None:
        settings = Settings(home=Path(home)) if home else Settings()
        self._serverless = Serverless(Home(settings, load_features()))
        self._close = weakref.finalize(self, self._serverless.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._close()

    def create_household(
        self, name: str, *, timezone: str | None = None, country: str | None = None, currency: str = "USD"
    ) -> None:
        """The time zone is by default this machine's, and the country the time zone's."""
        with self._serverless.home.database.write(None) as tx:
            roster.create_household(name, timezone or local_timezone(), country, currency, tx)

    def households(self) -> list[str]:
        with self._serverless.home.database.read() as tx:
            return roster.household_names(tx)

    def add_member(
        self,
        name: str,
        *,
        role: Literal["adult", "child", "carer"] = "adult",
        admin: bool = False,
        born: date | str | None = None,
        guardians: str | Sequence[str] = (),
        household: str | None = None,
    ) -> Member:
        """A child needs `guardians`, and naming them records that they consent."""
        if role not in list(Role):
            raise Invalid(f"The role must be {listed(list(Role), 'or')}.")
        ours = self._household(household)
        birthday = None if born is None else read_birthday(str(born))
        consenting = [guardians] if isinstance(guardians, str) else guardians
        with self._serverless.home.database.write(ours.id) as tx:
            added = roster.add_member(
                ours.id, name, tx, role=Role(role), is_admin=admin, born=birthday, guardians=consenting
            )
        return self.as_member(added.name, household=ours.name)

    def members(self, *, household: str | None = None) -> list[str]:
        return [member.name for member in self._household(household).members]

    def as_member(self, name: str, *, household: str | None = None) -> Member:
        """Act as this member, as on a device of their own. `household` is needed only where there are several."""
        ours = self._household(household)
        member = ours.member(name)
        return Member(member.name, local_connection(ours, member, _LABEL), self._serverless, self)

    def _household(self, name: str | None) -> Household:
        home = self._serverless.home
        try:
            return chosen_household(home, name)
        except Invalid:
            if names := self.households():
                raise Invalid(f"Choose the household with household=: {listed(names[:20], 'or')}.") from None
            raise Invalid("There is no household here yet. Create one with create_household.") from None
