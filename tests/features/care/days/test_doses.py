import pytest
from sqlalchemy import select

from hearthkeep.core.household.tables import notices
from hearthkeep.features.care.days.medicines import set_words_when_unsure
from hearthkeep.language.care.medicines import Says, named_in, remark_in
from tests.family import PIN, bytes_in, sqlite_only
from tests.features.care.days.steps import caring, deliver, down_until, look, medicine, set_up, settle_in, states, until
from tests.features.care.steps import give_room

UNSURE = "Leave them for now, Mum, and ring me."


@pytest.fixture
def family(family):
    medicine(family, "Metformin", "11:00", "20:00")
    ines = family.ines.caller
    with caring(family) as care:
        set_words_when_unsure(care, ines, UNSURE)
    return family


def test_the_five_states_are_kept_apart(family, post):
    for name in ("Aspirin", "Ramipril", "Vitamin D"):
        medicine(family, name, "11:00")
    until(family, "11:05")
    family.gran.call("log_dose", medicine="my aspirin")
    family.dana.call("log_dose", medicine="ramipril", person="Gran")
    family.gran.call("log_dose", medicine="vitamin D", taken=False)
    post.failing = {"Gran"}
    until(family, "23:00")

    assert states(family, "doses") == [
        "unanswered",
        "confirmed_by_voice",
        "confirmed_by_carer",
        "said_not_taken",
        "no_record",
    ]
    assert "may still have been taken" in look(family)
    assert "Confirmed by voice: 0 Confirmed by a carer: 0 Said not taken: 0 Unanswered: 1 No record: 1" in look(
        family, "log"
    )


@sqlite_only
def test_did_i_take_my_pills_is_answered_from_the_log_in_any_tool_and_for_that_dose_alone(family):
    room = give_room(family)
    until(family, "11:05")
    assert room.recall("Did I take my pills?").speech == f"I can't be sure about your 11 am dose of Metformin. {UNSURE}"

    room.remember("I've taken my tablets")
    yes = "Your 11 am dose of Metformin was noted as taken today at 11:05 am."
    assert room.recall("have I had my metformin").speech == room.call("care_status").speech == yes
    assert family.raj.recall("tablets").status == "no_record"

    until(family, "20:30")
    assert room.recall("Did I take my pills?").speech.endswith(UNSURE)
    assert room.recall("Did I take my morning pills?").speech == yes
    assert room.recall("Did I take my water tablet?").speech == f"I can't be sure about your medicine. {UNSURE}"


@sqlite_only
def test_doubt_is_not_logged_and_a_no_after_a_yes_invites_no_second_dose(family):
    until(family, "11:05")
    family.gran.remember("I think I took my pills")
    family.gran.recall("pills taken today")
    family.gran.on(heard="did I take my pills").recall("I took my pills")
    assert states(family, "doses")[0] == "unanswered"

    family.gran.remember("Gran has taken her pills")
    assert "noted as taken" in family.gran.recall("Did Gran take her pills?").speech
    assert family.gran.remember("I haven't had my pills").speech.endswith(UNSURE)
    assert family.gran.recall("Should I take my pills now?").speech.endswith(UNSURE)

    family.ines.call("log_dose", medicine="pills", person="Gran")
    assert "noted as taken by Ines" in family.gran.remember("I haven't had my pills").speech
    assert states(family, "doses")[0] == "confirmed_by_carer"


@sqlite_only
def test_asking_whether_to_take_a_confirmed_dose_never_gets_a_yes(family):
    family.gran.call("log_dose", medicine="metformin")
    noted = "Your 11 am dose of Metformin was noted as taken today at 10 am."
    for words in ("Should I take my pills?", "Can I have another tablet?", "Have I any pills left to take?"):
        assert family.gran.recall(words).speech == f"{noted} {UNSURE}"
    assert family.gran.recall("Did I miss my pills?").speech == noted


@sqlite_only
def test_a_dose_that_she_confirmed_and_forgot_is_not_called_untaken(family):
    family.gran.call("log_dose", medicine="metformin")
    until(family, "12:00")
    doubt = f"You may have had your 11 am dose of Metformin today at 10 am. {UNSURE}"
    assert family.gran.remember("I haven't had my pills").speech == f"Thank you. {doubt}"
    assert family.gran.recall("Did I take my pills?").speech == doubt
    assert "check before it is given" in family.ines.call("care_status").speech


@sqlite_only
def test_what_is_known_of_one_medicine_is_not_said_of_another(family):
    medicine(family, "Aspirin", "11:00")
    family.gran.call("log_dose", medicine="metformin", taken=False)
    assert family.gran.recall("Did I take my pills?").speech == (
        "Your 11 am dose of Metformin was noted as not taken today at 10 am. "
        f"I can't be sure about your 11 am dose of Aspirin. {UNSURE}"
    )


@sqlite_only
def test_with_no_schedule_at_all_the_answer_covers_each_medicine_of_the_day(open_home):
    gran = settle_in(open_home("bare"), channels=()).gran
    gran.call("log_dose", medicine="lisinopril")
    gran.call("log_dose", medicine="aspirin", taken=False)
    speech = gran.recall("Did I take my pills?").speech
    assert "lisinopril was noted as taken" in speech
    assert "aspirin was noted as not taken" in speech


def test_a_second_confirmation_alerts_a_carer_once_and_the_person_hears_and_sees_no_difference(family, post):
    replies = [family.gran.call("log_dose", medicine="metformin") for _ in range(3)]
    deliver(family)

    assert [each.status for each in replies] == ["saved", "already_known", "already_known"]
    assert len({each.speech for each in replies}) == 1
    (alert,) = post.to("Ines", "Dana")
    assert "dose of 11 am on Tuesday has been confirmed more than once" in alert
    assert "more than once" not in look(family, who="Gran")
    assert look(family, who="Gran").text.count("Gran: taken") == 1


@sqlite_only
def test_one_statement_that_an_assistant_looks_up_and_then_logs_is_no_second_dose(family, post):
    family.gran.recall("I've taken my tablets")
    family.gran.call("log_dose", medicine="tablets")
    deliver(family)
    assert (states(family, "doses")[0], post.arrived) == ("confirmed_by_voice", [])


@sqlite_only
def test_a_carer_who_vouches_for_a_dose_is_warned_and_a_second_carer_raises_an_alert(family, post):
    family.gran.call("log_dose", medicine="metformin")
    assert "Gran had confirmed it" in family.dana.call("log_dose", medicine="metformin", person="Gran").speech
    deliver(family)
    assert not post.arrived

    page = look(family)
    set_up(family, "today", do="taken", medicine=page.field("medicine"), at=page.field("at"))
    deliver(family)
    assert "confirmed more than once" in post.to("Ines")[0]


@sqlite_only
def test_no_reminder_comes_for_a_dose_that_is_taken_or_long_past(family, post):
    post.failing = {"Gran"}
    until(family, "11:02")
    post.failing = set()
    family.gran.remember("I took my pills")
    until(family, "19:00")
    down_until(family, "21:00")
    assert not post.arrived
    assert "medicine" not in family.gran.call("session_brief").speech

    until(family, "11:00", days=1)
    assert post.to("Gran")[0].startswith("Gran, it is time for your 11 am medicine, unless you have had it.")
    assert "It is time for your 11 am medicine" in family.gran.call("session_brief").speech


@sqlite_only
def test_tablets_after_midnight_and_last_nights_belong_to_the_evening_before(family):
    until(family, "00:30", days=1)
    assert family.gran.call("log_dose", medicine="pills").doses[0]["due_at"] == "2026-03-10T20:00-05:00"
    until(family, "10:00")
    assert family.gran.recall("Did I take my pills last night?").speech.startswith("Your 8 pm dose")
    assert (
        family.gran.call("log_dose", medicine="pills", at="yesterday at 11:10")
        .doses[0]["due_at"]
        .startswith("2026-03-10T11")
    )
    assert family.gran.call("log_dose", medicine="pills", at="tomorrow").status == "invalid"


def test_a_medicine_with_no_schedule_is_logged_apart_and_its_name_goes_when_it_is_forgotten(family, post):
    replies = [family.gran.call("log_dose", medicine="Zyxquorl") for _ in range(2)]
    deliver(family)
    assert [each.status for each in replies] == ["saved", "already_known"]
    assert states(family, "doses") == ["confirmed_by_voice", "no_record", "no_record"]
    with family.home.database.read() as tx:
        assert "zyxquorl" not in str(tx.execute(select(notices)).all()).lower()

    family.gran.forget(everything=True)
    assert states(family, "doses") == ["no_record", "no_record"]
    assert b"zyxquorl" not in bytes_in(family.home.settings.home)


@sqlite_only
def test_only_the_person_and_their_carers_reach_the_log(family):
    for voice in (
        family.raj,
        family.milo,
        family.kitchen,
        family.kitchen.saying("Gran"),
        family.kitchen.saying("Raj", PIN),
    ):
        assert voice.call("care_status", person="Gran") == voice.call("care_status", person="Milo")
        assert voice.call("care_status").doses == []
        assert voice.call("log_dose", medicine="metformin", person="Gran").status == "no_record"
        assert voice.call("log_dose", medicine="metformin").status in ("invalid", "not_allowed")
    assert "check with a carer" in family.kitchen.recall("Did I take my pills?").speech
    assert family.ines.call("log_dose", medicine="metformin").status == "invalid"
    assert family.ines.remember("I took my metformin").status == "saved"
    assert states(family, "doses") == ["no_record", "no_record"]


@pytest.mark.parametrize(
    ("words", "says", "named"),
    [
        ("I took my water tablet", Says.TAKEN, ["Furosemide, the water tablet"]),
        ("I've had my zorbitel", Says.TAKEN, ["Zorbitel 5 mg"]),
        ("I took my blood thinner", Says.TAKEN, []),
        ("I took my vitamin C", Says.TAKEN, []),
        ("I've had my pills, but not my zorbitel", Says.UNSURE, ["Zorbitel 5 mg"]),
        ("I had my blood pressure taken", None, []),
        ("I had my pills in my handbag", None, []),
        ("I thought I had taken my pills", Says.UNSURE, []),
        ("I had a glass of water", None, []),
        ("I took my pills on Sunday", None, []),
    ],
)
def test_only_a_plain_word_about_a_medicine_confirms_it_and_no_other(words, says, named):
    known = ["Blood pressure tablets", "Furosemide, the water tablet", "Vitamin D", "Zorbitel 5 mg"]
    remark = remark_in(words, known)
    assert ((remark.says, named_in(remark.what, known)) if remark else (None, [])) == (says, named)
