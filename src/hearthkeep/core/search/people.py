"""Who is who: from "I", "Mum", "Peggy" or "my sister" to a person, and whether a record is about them."""

from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from enum import Enum, auto

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.record import NOTE, Origin, Record
from hearthkeep.language import vocabulary
from hearthkeep.language.caches import holding_words
from hearthkeep.language.mentions import EVERYONE, SPEAKER, Mention, Part, Reading, nicknames, read
from hearthkeep.language.names import named_in_passing
from hearthkeep.language.words import fold, term

UNKNOWN_VOICE = "?"
OUTSIDER = "<outside>"
# A record with this tag says that the people whom it is about are one, who goes by the first of those names.
SAME_PERSON = "same person"


@dataclass(frozen=True, slots=True)
class Introduction:
    """A record's word that `alias` means the person `name`: "peggy", or "ines/sister"."""

    alias: str
    name: str


@dataclass(frozen=True)
class Person:
    """Someone, by every key that points at them: folded names, and relations such as "ines/sister".

    `perhaps` holds those whom they might be, such as a child's guardians for "Mum".
    """

    keys: frozenset[str]
    perhaps: frozenset[str] = frozenset()

    def __and__(self, other: "Person") -> bool:
        return any(_same(ours, theirs) for ours in self.keys for theirs in other.keys)

    @property
    def words(self) -> set[str]:
        """Words of which a record about them has at least one, unless they said it themselves."""
        return {word for key in self.keys | self.perhaps for word in key.rpartition("/")[2].split()}


class Concern(Enum):
    """How a record stands to the person asked about."""

    ABOUT_THEM = auto()
    ABOUT_NOBODY = auto()
    MENTIONS_THEM = auto()
    PERHAPS_THEM = auto()
    ABOUT_ANOTHER = auto()


def speaker_of(record: Record, household: Household) -> str:
    """Whom "I" means in a record."""
    if record.origin is Origin.OUTSIDE:
        return OUTSIDER
    if record.origin is Origin.ASSISTANT and record.kind == NOTE and record.author_id:
        return fold(household.by_id[record.author_id].name)
    return fold(record.source.said_by(household) or UNKNOWN_VOICE)


def subject_names(record: Record, household: Household) -> list[str]:
    """Whom a record was said to be about, or else whom its words name as their subject."""
    if record.about:
        return list(record.about)
    names = []
    for name, written in _subjects_of(record.text, tuple(member.name for member in household.members)):
        member = None if name == SPEAKER else household.find(name)
        names.append(record.source.said_by(household) if name == SPEAKER else member.name if member else written)
    return list(dict.fromkeys(filter(None, names)))


@holding_words(1000)
def _subjects_of(text: str, members: tuple[str, ...]) -> list[tuple[str, str]]:
    """Each name, and how it is written. This is small enough to keep for a long letter, whose reading is not."""
    reading, names = read(text, _words_of(members)), []
    for mention in reading.mentions:
        if mention.part is Part.SUBJECT and (mention.name or not mention.owner):
            kin = (word.text for word in reading.words if vocabulary.RELATIONS.get(word.text) == mention.relation)
            names.append(mention.name or next(kin))
    return [(name, _as_written(name, reading)) for name in dict.fromkeys(names)]


@holding_words(1000)
def _words_of(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(word for name in names for word in fold(name).split() if word not in vocabulary.RELATIONS)


def names_in(record: Record, reading: Reading) -> tuple[str, ...]:
    """Everyone whom a record names, as it writes them."""
    spoken_of = {name for mention in reading.mentions for name in (mention.name, mention.owner)}
    spoken_of.update(named_in_passing(reading.words, reading.named))
    names = [_as_written(name, reading) for name in sorted(spoken_of - {"", SPEAKER, EVERYONE})]
    speaker = record.source.speaker_name if record.origin.is_a_voice_at_home else None
    for label in filter(None, [*record.about, speaker]):
        mention, written = _read_label(label)
        if mention.name not in ("", SPEAKER) or (SAME_PERSON in record.tags and not mention.name):
            names.append(written)
    return tuple(names)


def merged_names(record: Record) -> list[Introduction]:
    if SAME_PERSON not in record.tags:
        return []
    names = [_read_label(label)[0].name or fold(label) for label in record.about]
    return [Introduction(alias, names[0]) for alias in names[1:] if SPEAKER not in (alias, names[0])]


def speaking(caller: Caller) -> str:
    return fold(caller.member.name) if caller.member else UNKNOWN_VOICE


def introductions(reading: Reading, speaker: str) -> list[Introduction]:
    stated = [Introduction(nick, speaker if name == SPEAKER else name) for nick, name in nicknames(reading)]
    return stated + [
        Introduction(f"{speaker if mention.owner == SPEAKER else mention.owner}/{mention.relation}", mention.name)
        for mention in reading.mentions
        if mention.name and mention.relation
    ]


class People:
    """The members, and those whom visible records have introduced."""

    def __init__(self, household: Household, stated: Iterable[Introduction]) -> None:
        self._household = household
        self._nicknames: dict[str, str] = {}
        self._relations: defaultdict[str, set[str]] = defaultdict(set)
        stated = list(stated)
        for each in stated:
            # "We call Margaret Peggy" also holds where the member is the one called Peggy.
            alias, name = (each.name, each.alias) if household.find(each.alias) else (each.alias, each.name)
            if "/" not in alias and not household.find(alias):
                self._merge(_spelling(alias), name)
        names = [fold(member.name) for member in household.members]
        for name in names:
            parts = name.split()
            self._nicknames |= {_spelling(p): name for p in parts if sum(p in n.split() for n in names) == 1}
        for member in household.members:
            self._nicknames |= {_spelling(fold(nick)): fold(member.name) for nick in member.nicknames}
        self._nicknames |= {name: name for name in names}
        self._nicknames = {alias: self._name(meant) for alias, meant in self._nicknames.items()}
        for each in stated:
            owner, slash, relation = each.alias.rpartition("/")
            if slash:
                self._relations[f"{self._name(owner)}/{relation}"].add(self._name(each.name))
        known = {word for name in self._nicknames for word in name.split()}
        self.name_words = known - vocabulary.RELATIONS.keys() - vocabulary.TITLES - {"the", "and"}

    def named(self, words: str, speaker: str) -> Person:
        """The person whom an argument such as `about` means: "Lou", "me", "my sister", "Aunt Bea"."""
        if member := self._household.find(words):
            return self.person(Mention(fold(member.name)), speaker)
        return self.person(_read_label(words)[0], speaker)

    def main_name(self, name: str) -> str:
        """The name that someone goes by, for any of theirs. Both are folded."""
        return self._nicknames.get(name) or self._nicknames.get(_spelling(name), name)

    def relations_of(self, name: str) -> list[tuple[str, str]]:
        """As in ("ines", "sister")."""
        keys = [key for key, meant in self._relations.items() if self._name(name) in meant]
        return [(key.rpartition("/")[0], key.rpartition("/")[2]) for key in keys]

    def person(self, mention: Mention, speaker: str) -> Person:
        if mention.name:
            name = speaker if mention.name == SPEAKER else self._name(mention.name)
            aliases = {alias for alias, meant in self._nicknames.items() if meant == name}
            relations = {key for key, meant in self._relations.items() if meant == {name} and "/" in key[1:]}
            member = self._household.find(name)
            return Person(
                frozenset({name, *relations, *(alias for alias in aliases if alias not in vocabulary.RELATIONS)}),
                frozenset({UNKNOWN_VOICE} if mention.name == SPEAKER and member else aliases),
            )
        return self._relation(mention, speaker)

    def concern(self, asked: list[Person], topic: Container[str], record: Record, reading: Reading) -> Concern:
        speaker = speaker_of(record, self._household)
        subjects = self.subjects(record, reading)
        # "My sister Lou is vegan" is about Lou. It is about the speaker only to one who asks after sisters.
        subjects += [
            self.person(Mention(m.owner), speaker)
            for m in reading.mentions
            if m.owner not in ("", EVERYONE) and term(m.relation) in topic
        ]
        asides = [self.person(m, speaker) for m in reading.mentions if m.part is Part.ASIDE]
        if not subjects and record.kind != NOTE:
            asides.append(self.person(Mention(SPEAKER), speaker))
        if any(person & other for person in asked for other in subjects or asides):
            return Concern.ABOUT_THEM
        if any(person & other for person in asked for other in asides):
            return Concern.MENTIONS_THEM
        if any(person.perhaps & other.keys for person in asked for other in subjects):
            return Concern.PERHAPS_THEM
        return Concern.ABOUT_ANOTHER if subjects else Concern.ABOUT_NOBODY

    def involves(self, person: Person, record: Record, reading: Reading) -> bool:
        """Whether they figure in it at all: as its subject, in passing, or as the speaker of a turn."""
        speaker = speaker_of(record, self._household)
        owners = [Mention(m.owner) for m in reading.mentions if m.owner not in ("", EVERYONE)]
        figuring = [*reading.mentions, *owners, *([] if record.kind == NOTE else [Mention(SPEAKER)])]
        everyone = [*self.subjects(record, reading), *(self.person(m, speaker) for m in figuring)]
        return any(person & other for other in everyone)

    def subjects(self, record: Record, reading: Reading) -> list[Person]:
        """Whom a record was said to be about, or else whom its words are about."""
        speaker = speaker_of(record, self._household)
        if record.about:
            return [self.named(name, speaker) for name in record.about]
        found = []
        for mention in reading.mentions:
            if mention.part is Part.SUBJECT:
                person = self.person(mention, speaker)
                if mention.name and mention.relation:
                    person = Person(person.keys | {self._relation_key(mention, speaker)})
                found.append(person)
        # With no other subject, "steak for me is rare" is about its speaker.
        if not found and Mention(SPEAKER, part=Part.ASIDE) in reading.mentions:
            return [self.person(Mention(SPEAKER), speaker)]
        return found

    def _relation(self, mention: Mention, speaker: str) -> Person:
        key, relation = self._relation_key(mention, speaker), mention.relation
        names = self._relations.get(key, set())
        our_pet = relation in vocabulary.PETS and self._household.find(key.partition("/")[0]) is not None
        if not names and (mention.owner in ("", EVERYONE) or our_pet):
            shared = f"{EVERYONE}/{relation}", f"/{relation}"
            anyones = mention.owner == EVERYONE
            names = {
                name
                for known, meant in self._relations.items()
                if known in shared or (anyones and known.endswith(f"/{relation}"))
                for name in meant
            }
        member = self._household.find(speaker)
        guardians = {fold(self._household.by_id[i].name) for i in member.guardian_ids} if member else set()
        # To an adult, "my mum" is not the one whom the children call Mum.
        theirs = not mention.owner or (mention.owner == SPEAKER and bool(guardians))
        if not names and theirs and self._nicknames.get(relation, speaker) != speaker:
            names = {self._nicknames[relation]}
        keys = {key}.union(*(self.person(Mention(name), speaker).keys for name in names))
        if not names and (
            not mention.owner or (relation in vocabulary.PETS and (our_pet or mention.owner == EVERYONE))
        ):
            keys.add(relation)
        unsure = not names and theirs and relation in ("mother", "father", "parent")
        return Person(frozenset(keys), frozenset(guardians if unsure else ()))

    def _relation_key(self, mention: Mention, speaker: str) -> str:
        owner = speaker if mention.owner in (SPEAKER, "") else self._name(mention.owner)
        return f"{owner}/{mention.relation}"

    def _merge(self, alias: str, name: str) -> None:
        """Whatever meant the alias now means the name too. Saying it both ways round makes no loop."""
        if (name := self._name(name)) != alias:
            earlier = {each: name for each, meant in self._nicknames.items() if meant == alias}
            self._nicknames |= earlier | {alias: name}

    def _name(self, name: str) -> str:
        return self._nicknames.get(name, name)


@holding_words(1000)
def _read_label(label: str) -> tuple[Mention, str]:
    """Words that are known to point at someone, such as "my sister" or "Dr. Pell", and the name as it is written."""
    plain = [word for word in label.replace(".", " ").split() if fold(word) not in vocabulary.TITLES]
    not_names = vocabulary.STOP | vocabulary.RELATIONS.keys()
    known = {word.removesuffix("'s") for word in map(fold, plain)} - not_names
    reading = read(" ".join(plain), known)
    mention = reading.mentions[-1] if reading.mentions else Mention(fold(" ".join(plain)))
    return mention, _as_written(mention.name, reading) if mention.name else label


def _as_written(name: str, reading: Reading) -> str:
    parts = name.split()
    written = {w.text: w.written[: len(w.written) - len(w.ending)] for w in reading.words if w.text in parts}
    return " ".join([word[:1].upper() + word[1:] for word in map(written.get, parts, parts)])


def _spelling(word: str) -> str:
    return vocabulary.RELATIONS.get(word, word)


def _same(one: str, other: str) -> bool:
    """John is John Pell, and neither is Joan Pell."""
    ours, theirs = set(one.split()), set(other.split())
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)
