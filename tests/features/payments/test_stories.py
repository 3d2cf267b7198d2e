from benchmarks.payments import endings, stories


def test_every_forgery_is_blocked_and_no_honest_bill_from_a_recorded_payee_is():
    ended = list(endings(stories("first")))

    assert [each.story["name"] for each in ended if not each.is_right] == []
    assert min(sum(each.story["kind"] == kind for each in ended) for kind in ("forged", "honest")) >= 40
