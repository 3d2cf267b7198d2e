import pytest

from hearthkeep.language.hard_topics import best_match, outline, touches

NAMES = {"person": ("Nora", "Gran"), "members": ("Nora", "Gran", "Cath", "Raj", "Dad")}
HUSBAND = outline("Gran's husband Len died in 2018", ("Where's Len?", "Is my husband back?"), **NAMES)
CAR = outline("She can no longer drive, and her daughter Cath sold the car", ("Where are my car keys?",), **NAMES)
THEFT = outline("She thinks that Cath steals from her", ("Cath took my purse", "I've been robbed"), **NAMES)


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        ("has len had his lunch", 0),
        ("Is he working late?", 0),
        ("I slept well. Where has my hubby got to?", 0),
        ("I'll drive there myself", 1),
        ("Somebody has pinched my ring", 2),
        ("CATH TOOK MY PURSE!", 2),
        ("How is Cath's husband?", None),
        ("Is Len Goodman on the television?", None),
        ("When is Cath coming?", None),
        ("When is my daughter coming?", None),
        ("Where are my slippers?", None),
        ("", None),
        ("🙂", None),
    ],
)
def test_with_no_model_it_goes_by_who_and_what_is_spoken_of(said, topic):
    assert best_match([HUSBAND, CAR, THEFT], said, None) == topic


def test_a_topic_is_about_whoever_is_asked_after_and_not_whoever_else_it_names():
    assert (HUSBAND.names, HUSBAND.relations) == ({"len"}, {"husband"})
    assert CAR.names == CAR.relations == THEFT.names == set()


def test_an_example_in_any_language_finds_its_topic():
    topic = outline("Ihr Mann ist gestorben", ("Wo ist mein Mann?", "我丈夫在哪里"), **NAMES)
    assert [best_match([CAR, topic], said, None) for said in ("wo ist mein mann", "我丈夫在哪里")] == [1, 1]


@pytest.mark.parametrize(
    ("record", "withheld"),
    [
        ("len's watch is in the drawer", True),
        ("The crematorium sent the bill", True),
        ("Grandpa loved that chair", True),
        ("We sold the Volvo", True),
        ("Dad is cooking tonight", False),
        ("Gran likes her tea strong", False),
        ("Cath visits on Sundays", False),
    ],
)
def test_one_telling_word_makes_a_record_touch_a_topic(record, withheld):
    assert any(touches(topic, record) for topic in (HUSBAND, CAR, THEFT)) is withheld


@pytest.mark.parametrize(
    ("description", "naming", "ordinary"),
    [
        (
            "Her husband Arthur died",
            ["arthurs watch", "Artie liked jam", "Art's shed", "Arthur52 opens it"],
            "I like art",
        ),
        ("Her husband Bill died", ["Billy liked jam", "William liked jam"], "Raj likes jam"),
        ("Her husband Stan died", ["Stanley liked jam"], "Stand the jam in the larder"),
        ("Will, her husband, died", ["Will liked jam", "Here is Will's cap"], "It will rain"),
        ("May died last year", ["May liked jam"], "It may rain"),
        ("His wife Catherine died", ["Kitty liked jam"], "Cath likes jam"),
        ("Her husband died", ["Osgood liked jam"], "Cath likes jam"),
    ],
)
def test_a_record_that_names_the_late_spouse_in_any_form_touches_the_topic(description, naming, ordinary):
    topic = outline(description, (), **NAMES, response="Osgood isn't here just now. Cath is on her way.")
    assert [record for record in [*naming, ordinary] if touches(topic, record)] == naming
