from sqlalchemy import literal, select

from hearthkeep.store.matching import holds


def test_a_word_is_found_in_any_case_and_is_never_a_pattern(family):
    words = ["harbour", "GAS", "a/c", "5%", "x_y", "h_rbour", "h%r", "water"]
    with family.home.database.read() as tx:
        found = [w for w in words if tx.execute(select(holds(literal("Harbour Gas a/c 5% x_y"), w))).scalar()]
    assert found == words[:5]
