from hearthkeep.features.journal.memoir.bank import questions
from tests.family import sqlite_only
from tests.features.care.steps import add_topic, give_room, link_carers
from tests.features.journal.generations import all_said_to, allow, reply, tell
from tests.features.journal.steps import log


def test_nothing_on_a_hard_topic_is_passed_on_where_its_person_may_be_listening(family):
    link_carers(family)
    allow(family)
    tell(family.gran)
    reply(family.milo, "I liked the card game that Walter showed us")
    log(family.milo, "I drew a picture of Walter in his boat")
    tell(family.raj, "Walter taught me to fish off the old bridge")
    family.home.run_due_jobs()
    assert "Walter" in family.kitchen.call("family_radio").speech

    add_topic(family)

    for voice in (family.gran, give_room(family), family.kitchen, family.kitchen.saying("Milo")):
        said = all_said_to(voice)
        assert ("Walter" in said, "hopscotch" in said) == (False, True)
    assert "Walter" not in str(family.ines.call("family_radio"))
    assert "Walter" not in family.milo.call("family_table", people="Milo, Gran").speech
    assert "Walter" in family.milo.call("journal_prompt", kind="thread").speech


@sqlite_only
def test_a_memoir_question_that_touches_a_hard_topic_is_passed_over(family):
    link_carers(family)
    add_topic(family, "She can no longer drive, and asks for the car", ["Where are my car keys?", "Can I drive today?"])
    asked = {family.gran.call("journal_prompt", kind="memoir", skip=True).speech for _ in range(40)}
    assert questions()["vehicle"] in list(questions().values())[:40]
    assert questions()["vehicle"].text not in asked
    assert {question.chapter for question in questions().values() if question.text in asked} >= {"Journeys"}
