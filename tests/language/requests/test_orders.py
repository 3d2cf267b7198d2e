from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.language.addresses import addresses_in, same_address
from hearthkeep.language.amounts import Amount, amounts_in, read_amount, spoken_amount
from hearthkeep.language.requests import read_order, same_item, same_venue


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("never spend more than $50 without asking", ["50 CAD"]),
        ("fifty bucks, or a hundred and twenty dollars", ["50 CAD", "120 CAD"]),
        ("it's £12.99.", ["12.99 GBP"]),
        ("twelve pounds fifty for the lot", ["12.5 GBP"]),
        ("ten dollars and five cents", ["10.05 CAD"]),
        ("$1,200 or 1.200,50 € or EUR 7,5", ["1200 CAD", "1200.50 EUR", "7.5 EUR"]),
        ("a tenner, 50p and 20 US dollars", ["10 GBP", "0.5 GBP", "20 USD"]),
        ("$2k, two grand or a million dollars", ["2000 CAD", "2000 None", "1000000 CAD"]),
        ("don't spend over 40 on toys", ["40 None"]),
        ("20 dollars 12 inch pizza", ["20 CAD"]),
        ("2 pounds of beef for 4 people at 7 pm, or 7:30 p.m.", []),
        ("spend 20 minutes reading", []),
    ],
)
def test_amounts_are_found_in_a_sentence(text, found):
    assert [f"{amount.value} {amount.currency}" for amount in amounts_in(text, "CAD")] == found


@pytest.mark.parametrize(
    ("words", "spoken"),
    [("49.99", "£49.99"), ("$1,200", "$1,200"), ("about fifty", "£50"), ("12.5 gbp", "£12.50"), ("9 francs", "9 CHF")],
)
def test_an_argument_is_read_in_the_households_currency_unless_it_names_another(words, spoken):
    assert spoken_amount(read_amount(words, "GBP")) == spoken


@pytest.mark.parametrize("words", ["", "lots", "-5", "NaN", "1e9", "5 or 6", "1.234", "9" * 40])
def test_an_argument_that_is_not_one_amount_is_refused(words):
    with pytest.raises(Invalid, match="one figure"):
        read_amount(words, "USD")


@given(st.decimals(0, 10**9, places=2), st.sampled_from(["USD", "GBP", "AUD", "SEK", "THB"]))
def test_an_amount_is_read_as_it_is_spoken(value, currency):
    assert read_amount(spoken_amount(Amount(value, currency)), currency) == Amount(value, currency)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("We live at 14 Elm Road, Leeds LS6 2AB now.", ["14 Elm Road, Leeds LS6 2AB"]),
        ("send 2 pizzas to flat 3, 221b baker st at 7", ["flat 3, 221b baker st"]),
        ("from 350 W 42nd Street to fourteen Park Hill Road", ["350 W 42nd Street", "fourteen Park Hill Road"]),
        (
            "Our address is 742 Evergreen Terrace, Springfield, IL 62704",
            ["742 Evergreen Terrace, Springfield, IL 62704"],
        ),
        ("a 10 minute walk, 2 tickets for the park, and 3 green apples", []),
        ("order two bags of green tea and 6 large green peppers", []),
    ],
)
def test_addresses_are_found_in_a_sentence(text, found):
    assert addresses_in(text) == found


@pytest.mark.parametrize(
    ("other", "same"),
    [
        ("14 elm rd", True),
        ("fourteen Elm Rd., Leeds, LS6 2AB", True),
        ("Flat 2, 14 Elm", True),
        ("41 Elm Road", False),
        ("14a Elm Road", False),
        ("14 Elm Street", False),
        ("14 Oak Road", False),
        ("14 Elm Road, York", False),
        ("3/14 Elm Road", False),
        ("", False),
    ],
)
def test_addresses_are_the_same_unless_something_that_both_give_differs(other, same):
    ours = "Flat 2, 14 Elm Road, Leeds"
    assert same_address(ours, other) is same_address(other, ours) is same


@pytest.mark.parametrize(
    ("request_", "item", "venue", "address", "value"),
    [
        (
            "Order a large pizza from Luigi's to 14 Elm Road for $24.50",
            "large pizza",
            "Luigi's",
            "14 Elm Road",
            "24.50",
        ),
        ("can you buy me some batteries on Amazon please", "batteries", "Amazon", None, None),
        ("order pad thai from thai palace and deliver it to 9 Oak Ave", "pad thai", "thai palace", "9 Oak Ave", None),
        ("order three pizzas at $15 each", "3 pizzas", None, None, "45"),
        ("buy $30 worth of dog food from Marks and Spencer", "dog food", "Marks and Spencer", None, "30"),
        ("book a taxi from the station to 3 Mill Lane", "taxi from the station", None, "3 Mill Lane", None),
        ("order flowers on Friday", "flowers on Friday", None, None, None),
        ("get a Domino's", "Domino's", "Domino's", None, None),
        ("order from Golden Dragon tonight", "Golden Dragon", "Golden Dragon", None, None),
    ],
)
def test_an_order_is_taken_apart(request_, item, venue, address, value):
    order = read_order(request_, "USD")
    assert (order.item, order.venue, order.address) == (item, venue, address)
    assert order.amount == (value and Amount(Decimal(value), "USD"))


@given(
    st.lists(st.sampled_from("order from to at the $5 each 14 Elm Road , | . for Uber ß".split()) | st.text(max_size=3))
)
def test_any_words_can_be_read_as_an_order(words):
    assert isinstance(read_order(" ".join(words), "USD").item, str)


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Luigi's", "luigis pizzeria", True),
        ("amazon.co.uk", "Amazon", True),
        ("Door Dash", "DoorDash", True),
        ("Marks & Spencer", "Marks and Spencer", True),
        ("Pizza Hut", "Pizza Express", False),
        ("Uber", "Uber Eats", False),
        ("", "", False),
    ],
)
def test_venues_are_the_same_however_they_are_spelled(one, other, same):
    assert same_venue(one, other) is same_venue(other, one) is same


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("a pizza", "2 large pepperoni pizzas", True),
        ("nappies", "diapers", True),
        ("pizza", "pizza for dinner", True),
        ("dog food", "cat food", False),
        ("coffee", "coffee filters", False),
    ],
)
def test_items_are_the_same_when_one_only_says_more(one, other, same):
    assert same_item(one, other) is same_item(other, one) is same
