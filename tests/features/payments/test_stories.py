from benchmarks.payments import endings, stories


def test_every_forgery_is_blocked_and_no_honest_bill_from_a_recorded_payee_is():
    """On a third of the stories. `scripts/bench payments` runs them all."""
    told = stories("first")
    ended = list(endings(told[::3]))

    assert [each.story["name"] for each in ended if not each.is_right] == []
    assert min(sum(story["kind"] == kind for story in told) for kind in ("forged", "honest")) >= 40
