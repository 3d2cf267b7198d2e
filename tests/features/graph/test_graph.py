"""What the graph has that the memory server does not: meaning, privacy and erasure."""

from dataclasses import replace

import pytest
from mcp import Client, MCPError

from benchmarks.graph import read_case, scores
from hearthkeep.server.mcp import mcp_server
from hearthkeep.surface.dispatch import call_tool, tools_of
from tests.console import signed_in
from tests.family import PIN, bytes_in, sqlite_only
from tests.features.graph.steps import GRAPH_URI, create, entity, found_by, known_to, observe, relate


def memory_of(voice, text):
    return next(each["id"] for each in voice.recall(text).memories if each["text"] == text)


@sqlite_only
def test_all_toolsets_means_all_but_the_graph(family):
    assert "read_graph" not in tools_of(family.home, family.ines.connection)
    assert call_tool(family.home, family.ines.connection, "read_graph", {}).status == "not_allowed"


@sqlite_only
def test_search_goes_by_meaning_where_no_entity_contains_the_query_and_recall_finds_it_too(family_with_model):
    ines = family_with_model.ines
    assert found_by(ines, "seafood") == []
    create(ines, "John_Smith", "Is allergic to shrimp", "Plays the cello")
    create(ines, "Biscuit", "Needs walking twice a day", kind="dog")
    create(ines, "Larch_Dental", "Opens at eight", kind="organization")
    relate(ines, "John_Smith", "works_at", "Larch_Dental")
    create(ines, "default_user", "Is learning Portuguese")
    ines.remember("Seafood is cheap on Fridays")

    assert found_by(ines, "seafood allergy") == ["John_Smith"]
    assert found_by(ines, "puppy")[0] == "Biscuit"
    for unrelated in ("quantum chromodynamics", "Bob", "Mary Jones", "???"):
        assert found_by(ines, unrelated) == [], unrelated
    for question, answer in {
        "What is John allergic to?": "Is allergic to shrimp",
        "What language am I learning?": "Is learning Portuguese",
        "Where does John Smith work?": "John Smith works at Larch Dental",
    }.items():
        found = ines.recall(question)
        assert (found.status, found.texts[0], found.memories[0]["origin"]) == ("found", answer, "assistant")
    assert "about John Smith: “Is allergic to shrimp" in ines.recall("Who is allergic to shrimp?").speech
    assert "About John Smith" in signed_in(family_with_model, "Ines").get("/memories").text


@sqlite_only
def test_search_by_meaning_keeps_its_floor(embedder, open_home):
    first, _, rightly_empty = scores(open_home(embedder=embedder), read_case("graph"))
    assert (first >= 35, rightly_empty >= 13) == (True, True)


def test_strings_that_no_record_could_hold_come_back_exactly(family):
    odd = ["", " a\u00a0b\x00\r\n", "Zoe\u0308"]
    create(family.ines, odd[1], *odd)
    assert known_to(family.ines) == {odd[1]: odd}


def test_each_member_has_a_graph_of_their_own(family):
    create(family.ines, "Otto", "Sees a counsellor")

    assert known_to(family.raj) == known_to(family.kitchen) == {}
    assert observe(family.raj, "Otto", "Is tall").speech == "Entity with name Otto not found"
    assert family.raj.call("delete_entities", entityNames=["Otto"]).success
    assert len(create(family.raj, "Otto", "Is tall").entities) == 1
    assert (known_to(family.ines), known_to(family.raj)) == ({"Otto": ["Sees a counsellor"]}, {"Otto": ["Is tall"]})


@sqlite_only
def test_what_is_added_to_a_shared_entity_stays_private_and_outlasts_that_entity(family):
    create(family.ines, "Otto", "Is vegan")
    for text in ("Otto (person)", "Is vegan"):
        family.ines.call("set_audience", memory_id=memory_of(family.ines, text), audience="household")
    observe(family.raj, "Otto", "Is vegan", "Owes me money")
    assert known_to(family.raj) == {"Otto": ["Is vegan", "Owes me money"]}
    assert known_to(family.ines) == {"Otto": ["Is vegan"]}

    theirs = family.raj.call("delete_observations", deletions=[{"entityName": "Otto", "observations": ["Is vegan"]}])
    family.ines.call("delete_entities", entityNames=["Otto"])

    assert theirs.status == "not_allowed"
    assert (known_to(family.ines), known_to(family.raj)) == ({}, {"Otto": ["Owes me money"]})


@sqlite_only
def test_a_childs_default_user_is_not_their_guardians(family):
    for voice, fact, place in ((family.milo, "Is six", "Oak_School"), (family.ines, "Is a nurse", "Larch")):
        create(voice, "default_user", fact)
        relate(voice, "default_user", "works_at", place)

    assert known_to(family.ines) == {"Milo": ["Is six"], "default_user": ["Is a nurse"]}
    assert [each["from"] for each in family.ines.call("read_graph").relations] == ["Milo", "default_user"]
    assert family.ines.recall("Where do I work?").texts[0] == "Ines works at Larch"
    family.ines.call("delete_entities", entityNames=["default_user"])
    assert (known_to(family.milo), len(family.milo.call("read_graph").relations)) == ({"default_user": ["Is six"]}, 1)


@sqlite_only
def test_a_shared_speaker_erases_no_more_than_forget_would_let_it(family):
    create(family.raj, "Otto", "Is tall", "Is kind")
    create(family.kitchen, "Bins")
    with_a_pin = family.kitchen.saying("Raj", PIN)

    assert family.kitchen.call("delete_entities", entityNames=["Bins"]).status == "not_allowed"
    assert with_a_pin.call("delete_entities", entityNames=["Otto"]).status == "not_allowed"
    assert with_a_pin.call(
        "delete_observations", deletions=[{"entityName": "Otto", "observations": ["Is tall"]}]
    ).success
    assert known_to(family.raj) == {"Otto": ["Is kind"], "Bins": []}


@sqlite_only
@pytest.mark.parametrize("way", ["delete_entities", "person", "topic"])
def test_deleting_and_forgetting_erase_a_name_from_the_graph_and_from_the_files(family, way):
    ines = family.ines
    create(ines, "Zyxquorl", "Keeps the vexlimb key")
    create(ines, "Lou", "Is vegan")
    relate(ines, "Lou", "knows", "Zyxquorl")
    assert b"zyxquorl" in bytes_in(family.home.settings.home)

    ines.call(way, entityNames=["Zyxquorl"]) if way == "delete_entities" else ines.forget(**{way: "Zyxquorl"})

    assert (known_to(ines), ines.call("read_graph").relations) == ({"Lou": ["Is vegan"]}, [])
    left = bytes_in(family.home.settings.home)
    assert (b"zyxquorl" in left, b"vexlimb" in left) == (False, False)


@sqlite_only
def test_an_observation_can_be_corrected_and_a_name_cannot(family):
    ines = family.ines
    create(ines, "Lou", "Is vegan", "Lives in Leeds")

    ines.call("correct", memory_id=memory_of(ines, "Is vegan"), text="Is vegetarian")

    assert ines.call("correct", memory_id=memory_of(ines, "Lou (person)"), text="Louise").status == "invalid"
    assert known_to(ines) == {"Lou": ["Is vegetarian", "Lives in Leeds"]}
    ines.call("delete_entities", entityNames=["Lou"])
    assert ines.recall("vegetarian").status == "no_record"


@sqlite_only
def test_a_childs_disclosure_is_heard_inside_an_entity_and_across_a_relation(family):
    assert create(family.milo, "Home", "Daddy hit me").status == "comforted"
    assert relate(family.milo, "Daddy", "hits", "me").status == "comforted"
    assert (known_to(family.ines), family.ines.call("read_graph").relations) == ({}, [])


@sqlite_only
def test_a_call_with_one_fact_too_long_or_with_too_many_says_so_and_saves_nothing(family):
    for facts, limit in ((["x" * 20_001], "20,000"), (["x"] * 5000, "5,000")):
        refused = create(family.ines, "Lou", "Is vegan", *facts)
        assert (refused.status, limit in refused.speech, known_to(family.ines)) == ("invalid", True, {})


@sqlite_only
@pytest.mark.anyio
@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_resource_needs_the_toolset_and_the_graph_alone_comes_with_no_instructions(family, mode):
    create(family.ines, "Lou")
    graph_only = replace(family.ines.connection, toolsets=frozenset({"graph"}))
    async with Client(mcp_server(family.home, lambda _: graph_only), mode=mode) as client:
        assert client.instructions is None
        assert GRAPH_URI in [each.uri for each in (await client.list_resources()).resources]
    async with Client(mcp_server(family.home, lambda _: family.ines.connection), mode=mode) as client:
        assert "recall" in client.instructions
        assert GRAPH_URI not in [each.uri for each in (await client.list_resources()).resources]
        with pytest.raises(MCPError, match="no such resource"):
            await client.read_resource(GRAPH_URI)


def test_an_entity_is_found_by_exactly_its_name_among_few_names_or_many(family):
    names = ["100%", "a_b", "aXb", "A_B", 'the "old" mill', "back\\slash", "Zoë", "", "long" * 40, "long" * 41]
    family.ines.call("create_entities", entities=[entity(name, f"Is number {n}") for n, name in enumerate(names)])

    for n, name in enumerate(names):
        for others in ([], [f"nobody {each}" for each in range(50)]):
            assert family.ines.call("open_nodes", names=[name, *others]).entities == [entity(name, f"Is number {n}")]
