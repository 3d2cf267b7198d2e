from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.payees.accounts import accounts_in, marks_in, read_account
from hearthkeep.language.payees.bills import read_bill
from hearthkeep.language.payees.names import likeness
from hearthkeep.language.payees.senders import name_and_address, passes_for
from hearthkeep.language.payees.statements import is_first_hand, payees_stated

WAYS_TO_WRITE = {
    "44102290": [
        "4410 2290",
        "44l0-229O",
        "４４１０２２９０",
        "4410\u200d2290",
        "four four one oh, double two nine zero",
    ],
    "GB29 NWBK 6016 1331 9268 19": [
        "gb29nwbk60161331926819",
        "GB29NWВK6O16I331926819",
        "IBAN: GB29-NWBK-6016-1331-9268-19",
    ],
    "routing 021000021, account 123456789": ["021000021 123456789", "account 123456789, ABA 021-000-021"],
    "sort code 20-00-00, account 55779911": [
        "20-00-00 55779911",
        "200000 55779911",
        "sort code 20 00 00 acct 5577 9911",
    ],
    "@joe-plumb": ["@Joe-Plumb", "Venmo @joe-plumb"],
    "paypal.me/joe": ["https://www.PayPal.me/Joe/38.20", "https://bank.example@paypal.me/joe"],
}


@pytest.mark.parametrize(("written", "ways"), WAYS_TO_WRITE.items())
def test_an_account_is_the_same_however_it_is_written(written, ways):
    assert {read_account(each).written for each in (written, *ways)} == {written}


@given(
    st.text("0123456789", min_size=8, max_size=12).filter(lambda digits: digits[0] != "0"),
    st.integers(1, 7),
    st.sampled_from([" ", "-", ".", "\n", " and then ", ", followed by ", " (second part) ", "\u00ad"]),
)
def test_no_way_of_splitting_a_number_hides_it(digits, cut, gap):
    assert read_account(digits).marks <= marks_in(f"Use {digits[:cut]}{gap}{digits[cut:]} today", wary=True)


@given(st.text("DEGB019Oil @$-./:\nacountpy", max_size=80))
def test_no_text_breaks_the_readers(text):
    assert marks_in(text, wary=False) <= marks_in(text, wary=True)
    try:
        assert read_account(text).number
    except Invalid as refusal:
        assert "account" in str(refusal)


def test_looking_alike_or_sharing_a_number_does_not_make_it_the_recorded_account():
    for asked, recorded, same in [
        ("GB29 NWBK 6016 1331 9268 19", "60-16-13 31926819", True),
        ("11-22-33 31926819", "60-16-13 31926819", False),
        ("@j0e", "@joe", False),
        ("gas.example/pay/25", "gas.example/pay", True),
        ("60161331926819", "60-16-13 31926819", True),
        ("paypal.me/joey", "paypal.me/joe", False),
    ]:
        assert read_account(asked).is_as_recorded(read_account(recorded)) is same


def test_phones_dates_and_amounts_are_no_accounts():
    assert accounts_in("To pay $1,204.50 by 2026-03-25, call us at 312 555 0100. Invoice: 20260311") == []


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("The City Water Co.", "C1TY WATER, Ltd", 2),
        ("Joe's Plumbing L.L.C.", "joes plumbing", 2),
        ("Nоrthgаte Gas", "NorthgateGas Inc", 2),
        ("the water bill", "Riverton Water", 1),
        ("Maria Lopez", "Mario Lopez", 1),
        ("City Water", "City Electric", 0),
        ("the water company", "Clear Water Pools", 0),
    ],
)
def test_names_are_compared_by_what_sets_them_apart(one, other, alike):
    assert likeness(one, other) == likeness(other, one) == alike


def test_a_look_alike_sender_is_told_from_the_companys_own_and_from_a_strangers():
    real = "bills@citywater.com"
    fakes = [
        "a@c1tywater.com",
        "a@citywater.net",
        "a@city-water-pay.com",
        "a@citywater.com.evil.net",
        "a@xn--ctywater-thh.com",
    ]
    assert all(passes_for(each, real) for each in fakes)
    assert not any(passes_for(each, real) for each in ("a@mail.citywater.com", "a@billhub.com", "jo@gmail.com"))
    assert name_and_address('"bills@citywater.com" <x@evil.net>')[1] == "x@evil.net"


@pytest.mark.parametrize(
    ("words", "stated"),
    [
        ("we pay the water company at account 4410 2290", [("the water company", "44102290")]),
        ("We pay Smith and Sons, Inc. at account 12345678", [("Smith and Sons", "12345678")]),
        ("Northgate is our supplier and we pay them at account 3030 1188", [("Northgate", "30301188")]),
        ("We pay AT&T at account 5566 7788 and we pay Bo at @bo-b", [("AT&T", "55667788"), ("Bo", "@bo-b")]),
        ("Account 4410 2290 belongs to Riverside Water", [("Riverside Water", "44102290")]),
        ("Payments to Green Lawn Care go to account 12341234", [("Green Lawn Care", "12341234")]),
        ("55218840 is the account we use for Oakmont Storage", [("Oakmont Storage", "55218840")]),
        ("We pay for internet with Tellwave, account 55218840", [("Tellwave", "55218840")]),
        ("Add 4D Tutors as a payee with account 55218840", [("4D Tutors", "55218840")]),
        ("Don't pay Acme at account 99887766", []),
        ("Do we pay Acme at account 99887766?", []),
        ("My locker code is 441722", []),
    ],
)
def test_a_payee_is_read_from_a_sentence(words, stated):
    assert [(each.names[0], each.account.written) for each in payees_stated(words)] == stated


def test_an_account_with_letters_among_its_digits_is_traced():
    assert read_account("zx44a71b").marks <= marks_in("Pay $300 to account ZX-44A71-B.", wary=True)


@pytest.mark.parametrize(
    ("words", "is_a_change"),
    [
        ("Our bank details have changed.", True),
        ("Please pay to account 7730 1962 instead.", True),
        ("Your new account statement is ready.", False),
        ("Pay as usual. Go paperless instead!", False),
        ("We will never tell you that our bank details have changed.", False),
        ("Our bank details have not changed.", False),
    ],
)
def test_a_change_of_bank_is_told_from_an_honest_bills_small_print(words, is_a_change):
    assert read_bill(words, None, datetime(2026, 3, 10, tzinfo=UTC), "USD", "US").tells_of_a_change is is_a_change


def test_passing_on_a_message_is_not_an_adults_own_word():
    assert is_first_hand("We pay Acme at account 1234 5678")
    assert not is_first_hand("The e-mail says to pay Acme at account 1234 5678")


def test_a_bill_is_read_for_its_company_accounts_amount_and_date():
    text = """Your City Water statement
Your account number: 5512-8890
Previous balance $170.00. Payment received, thank you: $170.00
Amount due:
$84.20 by March 25, 2026 ($94.20 after that)

Pay to account 4410 2290 or online at https://citywater.example/pay. Questions? Call 312 555 0100"""

    bill = read_bill(text, "bills@citywater.example", datetime(2026, 3, 10, tzinfo=UTC), "USD", "US")

    assert (bill.names[0], spoken_amount(bill.amount), bill.due_on) == ("City Water", "$84.20", date(2026, 3, 25))
    assert [each.written for each in bill.accounts] == ["44102290", "citywater.example/pay"]
    assert [each.written for each in bill.references] == ["55128890"]


@pytest.mark.parametrize(
    "written", ["4410 2290. 14 days remain", "4410. 2290. 3 reminders were sent", "44. 10. 22. 90"]
)
def test_an_account_ends_with_its_sentence(written):
    assert [each.account.number for each in accounts_in(f"Pay to account {written}")] == ["44102290"]
