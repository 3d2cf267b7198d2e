"""Everyone whom a caller's records mention."""

from dataclasses import dataclass

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.search.view import View
from hearthkeep.language.words import fold


@dataclass(frozen=True, repr=False)
class Entry:
    """`id` stands for the name in an address, where the name itself must not. A relation is (whose, what)."""

    id: str
    name: str
    member: Member | None
    other_names: list[str]
    relations: list[tuple[str, str]]


def directory(caller: Caller, view: View) -> list[Entry]:
    """The members, then the others by name."""
    household, people = caller.household, view.people
    members = {fold(member.name): member for member in household.members}
    written = {fold(name): name for name in view.names()}
    written |= {fold(name): name for member in household.members for name in (member.name, *member.nicknames)}
    main = {name: people.main_name(name) for name in written}
    # Bo is Bo Lindgren, unless there are two of that first name.
    full_names = [name.split() for name in set(main.values()) if " " in name]
    for name, meant in main.items():
        longer = [parts for parts in full_names if meant in parts]
        if len(longer) == 1 and meant not in members:
            main[name] = " ".join(longer[0])

    entries = []
    for key in [*members, *sorted(set(main.values()) - members.keys())]:
        names = [name for name, meant in main.items() if meant == key]
        relations = {
            (written.get(owner, ""), relation) for name in names for owner, relation in people.relations_of(name)
        }
        others = sorted(written[name] for name in names if name != key and name not in key.split())
        entry_id = household.fingerprint("person", key)
        entries.append(Entry(entry_id, written.get(key, key.title()), members.get(key), others, sorted(relations)))
    return entries
