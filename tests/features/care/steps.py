"""Each of these leaves `family.household` up to date, and nobody with a notice about it."""

from contextlib import contextmanager

import pytest

from hearthkeep.core.household.care import assume_speaker, link_carer, name_proxy
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.household.roster import load_household
from hearthkeep.features.care.topics.keeping import prepare_topic, wording_of
from tests.family import Voice

ANSWER = "He isn’t here just now.  You are *safe*, love.\nTell me about the dance."


def link_carers(family, *carers, person="Gran"):
    """In the order in which they are alerted. Returns the person."""
    for carer in carers or ("Ines", "Dana"):
        with _arranging(family) as (household, tx):
            link_carer(household, household.member(carer), household.member(person), tx, by=None)
    return family.household.member(person)


def give_proxy(family, proxy, person="Gran"):
    with _arranging(family) as (household, tx):
        name_proxy(household, household.member(proxy), household.member(person), tx, by=None)


def give_room(family, person="Gran", device=None, label="Bedroom"):
    """A new shared speaker that assumes it is the person. It is also `family.bedroom`."""
    with _arranging(family) as (household, tx):
        connection, _ = create_connection(household, label, None, tx, toolsets=["all"])
        assume_speaker(household, connection, device, household.member(person), tx, by=None)
    setattr(family, label.lower(), Voice(family.home, connection))
    return Voice(family.home, connection).on(device=device)


@contextmanager
def _arranging(family):
    with pytest.MonkeyPatch.context() as patch, family.home.database.write(family.household.id) as tx:
        patch.setattr("hearthkeep.core.household.care.notify", lambda *_: None)
        yield load_household(family.household.id, tx), tx
        family.household = load_household(family.household.id, tx)


def add_topic(
    family,
    description="Her husband Walter died in 2019, and she asks where he is",
    examples=("Where's Walter?", "When is my husband coming home?"),
    response=ANSWER,
    carer="Ines",
):
    caller, wording = getattr(family, carer.lower()).caller, wording_of(description, examples, response)
    with family.home.database.write(family.household.id) as tx:
        return prepare_topic(caller, caller.household.member("Gran"), wording, tx)(tx)
