import re

import pytest

from tests.console import signed_in


@pytest.fixture
def ines(family):
    return signed_in(family, "Ines")


def others(visitor):
    mentioned = visitor.get("/people").html.partition("Mentioned in memories")[2]
    return re.findall(r'class="whole"[^>]*>(.*?)</a>', mentioned)


def page_of(visitor, name):
    return visitor.get("/people").link(name)


def merge(visitor, kept, other, **more):
    return visitor.post(page_of(visitor, kept), do="merge", other=page_of(visitor, other).split("/")[-1], **more)


def test_everyone_named_in_what_i_can_see_is_listed_once_and_places_are_not(family, ines):
    family.ines.share("My sister Lou is vegan", "Our plumber is Bo Lindgren", "Bo comes on Monday")
    family.ines.share("I had coffee with Marta in Porto", "I work at Martin Dental", "Zoë likes plums")
    family.ines.remember("Hates parties", about="Aunt Bea")
    family.raj.remember("Otto is seeing a counsellor")
    assert others(ines) == ["Bea", "Bo Lindgren", "Lou", "Marta", "Zoë"]
    assert "Lou Your sister." in ines.get("/people")
    assert "Lou Ines's sister." in signed_in(family, "Raj").get("/people")
    assert "lou" not in page_of(ines, "Lou")


def test_a_profile_leads_with_health_and_keeps_passing_mentions_apart(family, ines, clock):
    for text in ("Otto is allergic to shellfish", "Otto likes chess", "I lent the drill to Otto"):
        family.ines.remember(text)
        clock.advance(minutes=1)
    profile = ines.get(page_of(ines, "Otto")).text
    order = [profile.index(each) for each in ("About Otto", "shellfish", "chess", "Also mentioned in", "drill")]
    assert order == sorted(order)


def test_a_nickname_holds_for_its_audience_and_ends_when_it_is_forgotten(family, ines):
    family.ines.share("Margaret is allergic to plums")
    question = "What is Peggy allergic to?"
    profile = ines.post(page_of(ines, "Margaret"), do="nickname", nickname="Peggy")
    assert "Also called Peggy" in profile
    assert (family.ines.recall(question).status, family.raj.recall(question).status) == ("found", "no_record")

    family.ines.forget(memory_id=profile.link("another name").split("/")[-1])
    assert family.ines.recall(question).status == "no_record"


def test_merged_people_share_one_profile_through_any_number_of_merges(family, ines):
    family.ines.share("Dr Joan Pell likes tea", "Jojo is allergic to plums", "Nanette plays chess")
    merge(ines, "Jojo", "Nanette", tell_everyone="yes")
    profile = merge(ines, "Joan Pell", "Jojo", tell_everyone="yes")

    assert others(signed_in(family, "Raj")) == ["Joan Pell"]
    assert all(words in profile for words in ("tea", "plums", "chess", "Also called Jojo and Nanette"))
    assert family.raj.recall("What is Nanette allergic to?").texts[0] == "Jojo is allergic to plums"


def test_someone_merged_with_a_member_becomes_that_member_and_two_members_stay_two(family, ines):
    family.ines.remember("Rajesh is allergic to plums")
    assert "plums" in merge(ines, "Rajesh", "Raj")
    assert others(ines) == []
    assert merge(ines, "Raj", "Gran").status == 422
    assert "already means Raj" in ines.post(page_of(ines, "Gran"), do="nickname", nickname="rajesh")


def test_forgetting_a_person_takes_my_memories_of_them_and_says_what_stays(family, ines):
    family.ines.share("Otto likes chess", "I lent the drill to Otto", "The bins go out on Monday")
    family.raj.share("Otto owes us a ladder")
    preview = ines.get(f"{page_of(ines, 'Otto')}/forget")
    assert "1 memory is someone else's, and will stay" in preview
    assert "2 memories were erased" in ines.post(preview.path, previewed=preview.field("previewed"))
    assert family.ines.call("know_about", person="Otto").texts == ["Otto owes us a ladder"]
