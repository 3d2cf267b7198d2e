import pytest

from hearthkeep.core.records.disputes import Keep, open_dispute, open_disputes
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import agree, catch_up, given, rows


def disagree(family, audience="household"):
    older, newer = (
        family.ines.add("The bins go out on Monday", "household"),
        family.raj.add("Bins are Friday", audience),
    )
    with family.home.database.write(family.household.id) as tx:
        open_dispute(older, newer, tx)
    return older


def suggestions(family):
    with family.home.database.read() as tx:
        return [dispute.suggestion for dispute in open_disputes(family.raj.caller, tx)]


@sqlite_only
@pytest.mark.parametrize(
    ("verdict", "suggested"), [("replaces", Keep.NEWER), ("both", Keep.BOTH), ("unsure", None), ("erase it", None)]
)
def test_the_models_opinion_is_asked_once_and_settles_nothing(family, provider, verdict, suggested):
    provider.answer = {"verdict": verdict}
    disagree(family)
    catch_up(family)
    family.gran.remember("Tea is at four")
    catch_up(family)

    [request] = provider.requests
    assert given(request)["later"] == {"speaker": "Raj", "text": "Bins are Friday"}
    assert suggestions(family) == [suggested]


@sqlite_only
def test_records_of_different_audiences_are_never_put_in_one_prompt(family, provider):
    disagree(family, audience="me")
    catch_up(family, hours=1)
    assert (suggestions(family), provider.requests) == ([None], [])


@sqlite_only
def test_a_pair_goes_to_a_hosted_model_only_if_both_speakers_agree(open_home, provider):
    provider.answer = {"verdict": "both"}
    family = Family.move_in(open_home(settings=provider.as_model(model_hosted=True)))
    disagree(family)
    agree(family, "Raj", "Raj")
    catch_up(family)
    assert provider.requests == []
    agree(family, "Ines", "Ines")
    catch_up(family)
    assert suggestions(family) == [Keep.BOTH]


def test_forgetting_one_of_a_pair_while_it_is_judged_leaves_no_opinion(family, provider):
    older = disagree(family)
    provider.answer = lambda _: family.ines.forget(memory_id=older.id) and {"verdict": "replaces"}
    catch_up(family)
    assert (len(provider.requests), rows(family, "disputes")) == (1, [])
    assert "Monday" not in str(rows(family))
