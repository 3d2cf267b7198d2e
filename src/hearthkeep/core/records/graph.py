"""A knowledge graph, kept as records and nothing else.

An entity and a relation are each a record of their own kind. Its text reads as plain words, for search and for
people, and its `ref` has the exact strings as a JSON list. An observation is an ordinary note that is derived from
its entity, so it goes when the entity goes. A model chose all of these words, so their origin is `assistant`.

Nobody's observation hangs on another's entity, where that other could erase it. Whoever adds to an entity first gets
a record of it of their own, and entities of one name from several hands are read as one.

The usual prompt has every assistant call its own user default_user. So to anyone else, and in the text, that entity
goes by its member's name.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field, replace

from sqlalchemy import ColumnElement, false, or_, select

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.records.reading import ref_containing, visible_by_id, visible_records
from hearthkeep.core.records.record import ENTITY, NOTE, RELATION, Link, Origin, Record, Status
from hearthkeep.core.records.tables import links, records
from hearthkeep.core.records.writing import Draft
from hearthkeep.language.words import fold, tidy
from hearthkeep.store.transaction import Transaction, batches

# From, relation type, to.
Triple = tuple[str, str, str]

# A graph may hold an empty string, and a record may not.
_BLANK = "(blank)"
_THE_USER = frozenset({"default user", "user", "the user", "me"})
# So many names are looked for in the database, each by so many of its first characters.
_FEW, _TELLING = 40, 100


@dataclass(frozen=True, repr=False)
class Observation:
    text: str
    record: Record


@dataclass(frozen=True, repr=False)
class Entity:
    """It has one record for each hand that it is from."""

    name: str
    type: str
    records: list[Record]
    observations: list[Observation] = field(default_factory=list)

    @property
    def every_record(self) -> list[Record]:
        return [*self.records, *(observation.record for observation in self.observations)]

    def record_of(self, caller: Caller) -> Record | None:
        """The one from which this caller's observations are derived."""
        hand = (caller.member.id if caller.member else None, caller.assurance.identifies)
        return next((record for record in self.records if _hand(record) == hand), None)


@dataclass(frozen=True, repr=False)
class Relation:
    triple: Triple
    record: Record


@dataclass(frozen=True, repr=False)
class Graph:
    """In the order of arrival."""

    entities: list[Entity]
    relations: list[Relation]

    def relations_touching(self, names: Container[str]) -> list[Relation]:
        return [each for each in self.relations if each.triple[0] in names or each.triple[2] in names]


def entity_draft(name: str, entity_type: str, audience: Audience, user: Member | None) -> Draft:
    about = _plain(_named(name, user))
    text = f"{about} ({_plain(entity_type)})"
    return Draft(text, audience, ENTITY, Origin.ASSISTANT, about=(about,), ref=json.dumps([name, entity_type]))


def observation_draft(text: str, entity: Record, audience: Audience) -> Draft:
    stored = tidy(text) or _BLANK
    exact = None if stored == text else json.dumps([text])
    return Draft(stored, audience, NOTE, Origin.ASSISTANT, about=entity.about, ref=exact, derived_from=[entity])


def relation_draft(triple: Triple, audience: Audience, user: Member | None) -> Draft:
    return Draft(sentence_of(_with_names(triple, user)), audience, RELATION, Origin.ASSISTANT, ref=json.dumps(triple))


def sentence_of(parts: Iterable[str]) -> str:
    return " ".join(map(_plain, parts))


def graph_of(caller: Caller, tx: Transaction) -> Graph:
    """All that is current and that the caller may see."""
    return with_observations(caller, _stated(caller, tx), tx)


def graph_around(caller: Caller, names: Collection[str], tx: Transaction) -> Graph:
    """Of that, the entities with these names, as yet without their observations, and the links to or from them."""
    # A member's name may be stored as any of the words for the user.
    read_all = len(names) > _FEW or any(member.name in names for member in caller.household.by_id.values())
    spellings = {json.dumps(name, ensure_ascii=escaped) for name in names for escaped in (True, False)}
    as_stored = or_(false(), *(ref_containing(each[:_TELLING]) for each in sorted(spellings) if each.isprintable()))
    graph = _stated(caller, tx) if read_all else _stated(caller, tx, as_stored)
    return Graph([entity for entity in graph.entities if entity.name in names], graph.relations_touching(names))


def _stated(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> Graph:
    stated = visible_records(caller, tx, records.c.kind.in_([ENTITY, RELATION]), *conditions)
    current = [record for record in stated if record.status(tx.now) is Status.CURRENT]
    entities: list[Entity] = []
    namesakes: defaultdict[str, list[Entity]] = defaultdict(list)
    relations = []
    for record in current:
        author = caller.household.by_id.get(record.author_id or "")
        another = None if author == caller.member else author
        match record.kind, _exact(record):
            case kind, [source, relation_type, target] if kind == RELATION:
                relations.append(Relation(_with_names((source, relation_type, target), another), record))
            case kind, [called, entity_type] if kind == ENTITY:
                name = _named(called, another)
                from_others = (each for each in namesakes[name] if _hand(record) not in map(_hand, each.records))
                if (entity := next(from_others, None)) is None:
                    entities.append(entity := Entity(name, entity_type, []))
                    namesakes[name].append(entity)
                entity.records.append(record)
    return Graph(entities, relations)


def with_observations(caller: Caller, graph: Graph, tx: Transaction) -> Graph:
    entities = [replace(entity, observations=[]) for entity in graph.entities]
    by_record = {record.id: entity for entity in entities for record in entity.records}
    derived = select(links.c.record_id, links.c.target_id).where(links.c.kind == Link.DERIVED_FROM)
    entity_of = {
        row.record_id: by_record[row.target_id]
        for batch in batches(by_record)
        for row in tx.execute(derived.where(links.c.target_id.in_(batch)))
    }
    for first in sorted(visible_by_id(caller, entity_of, tx), key=lambda record: record.number):
        newest = _newest_version(caller, first, tx)
        if first.kind == NOTE and newest and newest.status(tx.now) is Status.CURRENT:
            exact = _exact(first) if newest is first else []
            entity_of[first.id].observations.append(Observation(exact[0] if exact else newest.text, newest))
    return Graph(entities, graph.relations)


def _newest_version(caller: Caller, record: Record, tx: Transaction) -> Record | None:
    """An observation can be corrected like any other note."""
    if not record.replaced_by:
        return record
    newer = visible_by_id(caller, [record.replaced_by], tx)
    return _newest_version(caller, newer[0], tx) if newer else None


def _exact(record: Record) -> list[str]:
    """Empty for a `ref` that is anything else, as one from an edited export may be."""
    try:
        strings = json.loads(record.ref or "[]")
    except ValueError:
        return []
    return strings if isinstance(strings, list) and all(isinstance(each, str) for each in strings) else []


def _hand(record: Record) -> tuple[str | None, bool]:
    return record.author_id, record.source.assurance.identifies


def _named(name: str, user: Member | None) -> str:
    return user.name if user and fold(_plain(name)) in _THE_USER else name


def _with_names(triple: Triple, user: Member | None) -> Triple:
    source, relation_type, target = triple
    return _named(source, user), relation_type, _named(target, user)


def _plain(name: str) -> str:
    """Models write John_Smith and works_at."""
    return " ".join(tidy(name).replace("_", " ").split()) or _BLANK
