from datetime import date, timedelta

from hearthkeep.features.journal.chart import chart_of
from hearthkeep.features.journal.progress import Week
from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.journal.steps import heard_at_home, log, practise


def test_a_guardian_reads_a_childs_journal_sees_the_chart_and_allows_it_to_be_spoken(family):
    asked, *_ = practise(family.kitchen.saying("Milo"), "I made an enormous volcano")
    ines = signed_in(family, "Ines")
    journal = ines.get(ines.get("/journals").link("Milo's journal"))
    assert all(words in journal for words in (asked.speech, "I made an enormous volcano", "Relayed", "Name only"))

    progress = ines.get(journal.link("Progress"))
    assert all(words in progress for words in ("not a diagnosis", "5.0 words, over 1 answer", "enormous"))
    assert "<svg" in progress.html

    assert "Saved." in ines.post(f"{journal.path}/settings", kept="1", spoken_at_home="yes")
    assert heard_at_home(family.kitchen) == ["I made an enormous volcano"]


@sqlite_only
def test_nobody_else_chooses_for_a_journal(family):
    log(family.milo, "I made a volcano")
    settings = f"/journals/{family.household.member('Milo').id}/settings"
    for name in ("Raj", "Milo"):
        assert signed_in(family, name).post(settings, kept="1", spoken_at_home="yes").status >= 400
    assert "Choose how long" in signed_in(family, "Ines").post(settings, kept="-3", spoken_at_home="yes")
    assert heard_at_home(family.kitchen) == []


@sqlite_only
def test_an_adult_writes_on_the_page_and_sees_their_own_patterns_which_nobody_else_does(family, clock):
    raj = signed_in(family, "Raj")
    path = raj.get("/journals").link("My journal")
    assert "No entries yet" in raj.get(path)
    assert "Relayed" not in raj.post(path, do="write", text="He said that he would call.").text.partition("Open an")[0]
    for _ in range(3):
        clock.advance(days=1)
        log(family.raj, "Tired again.", audience="household")

    assert all(words in raj.get(path) for words in ("Tiredness, on 3 days this week", "he would call"))
    for_ines = signed_in(family, "Ines").get(path)
    assert ["Tired again." in for_ines, "Tiredness" in for_ines, "would call" in for_ines] == [True, False, False]
    assert "your own journal" in signed_in(family, "Ines").post(path, do="write", text="Hello")


def test_the_chart_starts_at_zero_and_leaves_room_for_a_week_without_answers():
    monday = date(2026, 3, 9)
    chart = chart_of([Week(monday + timedelta(weeks=n), 3, words) for n, words in ((0, 3), (1, 0), (4, 9))])
    first, second, last = chart.points
    assert (second.y, last.y) == (dict(chart.levels)[0], dict(chart.levels)[9])
    assert last.x - second.x == 3 * (second.x - first.x)
