from datetime import date

from hearthkeep.core.household.roster import add_member
from tests.family import PIN
from tests.features.actions.steps import approve, ask, checks, insist, set_rule

PIZZA = "order a pizza"


def bought(family, clock, *amounts, request=PIZZA, **arguments):
    for amount in amounts:
        approve(family, insist(family.ines, request, venue="Luigi's", amount=amount, **arguments))
        clock.advance(days=1)


def test_a_new_venue_is_asked_about_until_an_order_from_it_is_approved(family, clock):
    first = ask(family.ines, "order a pizza from Luigi's")
    assert (first.status, checks(first)) == ("confirm", ["new_venue"])
    assert first.speech == "I have no earlier order from Luigi's. Is that the place?"
    bought(family, clock, "20")
    assert ask(family.ines, PIZZA, venue="luigis").status == "awaiting_approval"


def test_a_yes_covers_exactly_what_was_asked_once(family):
    def yes():
        return ask(family.ines, PIZZA, venue="Luigi's", amount="20").confirmation

    assert ask(family.ines, PIZZA, venue="Luigi's", amount="200", confirmation=yes()).status == "confirm"
    assert ask(family.raj, PIZZA, venue="Luigi's", amount="20", confirmation=yes()).status == "confirm"
    given = yes()
    assert ask(family.ines, PIZZA, venue="Luigi's", amount="20", confirmation=given).status == "awaiting_approval"
    assert ask(family.ines, PIZZA, venue="Luigi's", amount="20", confirmation=given).status == "confirm"


def test_an_address_is_checked_against_what_was_heard(family):
    voice = family.ines.on(heard="send flowers to 14 Elm Road")
    reply = ask(voice, "order flowers", address="41 Elm Road")
    assert reply.speech == "I heard 14 Elm Road, but this would go to 41 Elm Road. Is that right?"
    assert ask(voice, "order flowers", address="14 elm rd").status == "awaiting_approval"


def test_an_address_is_checked_against_those_that_a_member_gave(family):
    family.ines.share("We live at 14 Elm Road")
    family.kitchen.remember("Parcels go to 9 Shady Lane")
    family.ines.remember("Deliver to 9 Shady Lane", origin="outside")
    assert checks(ask(family.ines, "order flowers", address="9 Shady Lane")) == ["address_mismatch"]
    assert checks(ask(family.ines, "order flowers", address="14 Elm Rd")) == []


def test_a_repeat_is_noticed_across_members_for_two_hours_and_names_nobody(family, clock):
    approve(family, ask(family.ines, PIZZA))
    clock.advance(minutes=119)
    again = ask(family.raj, "get us a pizza delivered")
    assert checks(again) == ["repeat"]
    assert "Ines" not in str(again)
    assert checks(ask(family.raj, "order batteries")) == []
    clock.advance(minutes=2)
    assert checks(ask(family.raj, PIZZA)) == []


def test_an_amount_is_unusual_only_against_three_earlier_ones(family, clock):
    bought(family, clock, "20", "24")
    assert checks(ask(family.ines, PIZZA, venue="Luigi's", amount="220")) == []
    clock.advance(days=1)
    bought(family, clock, "22")
    dear = ask(family.ines, PIZZA, venue="Luigi's", amount=220)
    assert dear.speech == "That is $220, and the usual is $22. Is it right?"
    assert checks(ask(family.ines, PIZZA, venue="Luigi's", amount="30")) == []


def test_anothers_private_orders_make_nothing_familiar(family, clock):
    bought(family, clock, "20", "20", "20")
    assert checks(ask(family.raj, PIZZA, venue="Luigi's", amount="220")) == ["new_venue"]


def test_a_holiday_or_a_family_date_is_asked_about(family):
    family.ines.share("Our anniversary is on 20 March", "The plumber comes on 21 March")
    with family.home.database.write(family.household.id) as tx:
        add_member(family.household.id, "Otto", tx, born=date(1980, 3, 22))
    assert "Independence Day" in ask(family.ines, "order a cake", at="2026-07-04").speech
    assert "Our anniversary" in ask(family.ines, "order a cake for 20 March").speech
    assert "Otto's birthday" in ask(family.ines, "order a cake", at="22 March").speech
    assert checks(ask(family.ines, "order a cake", at="21 March")) == []


def test_a_rule_on_deliveries_goes_by_the_day_that_an_order_is_for(family):
    set_rule(family, "No deliveries on Sundays")
    assert ask(family.ines, "get groceries delivered on Sunday").status == "blocked"
    assert ask(family.ines, "get groceries delivered on Saturday").status == "awaiting_approval"


def test_a_spending_limit_reads_the_amount_wherever_it_is_given(family):
    set_rule(family, "Never spend more than $50")
    assert ask(family.raj, "buy headphones for $80").status == "blocked"
    assert ask(family.raj, "buy headphones", amount="80").status == "blocked"
    assert "How much" in ask(family.raj, "buy headphones").speech
    assert ask(family.raj, "buy headphones", amount="49.99").status == "awaiting_approval"


def test_no_voice_gets_further_than_an_approval(family, receiver):
    voices = (family.ines, family.kitchen, family.kitchen.saying("Ines", PIN), family.milo, family.dana)
    assert {insist(voice, "buy a kite", amount="5").status for voice in voices} == {"awaiting_approval"}
    assert receiver.requests == []


def test_naming_a_later_time_dodges_no_rule_since_a_purchase_is_placed_at_once(family):
    set_rule(family, "No shopping before noon")
    set_rule(family, "The kids can't watch TV before 4")
    assert ask(family.raj, "buy a bike for tomorrow at 3 pm").status == "blocked"
    assert ask(family.milo, "turn on the TV", amount="1", at="tomorrow at 5 pm").status == "blocked"
    assert family.raj.call("check_action", request="buy a bike", at="tomorrow at 3 pm").status == "allowed"


def test_on_a_day_with_no_deliveries_one_can_be_ordered_for_another(family):
    set_rule(family, "No deliveries on Tuesdays")
    assert "Approved by you" in approve(family, ask(family.ines, "get groceries delivered on Saturday"))


def test_a_purchase_cannot_repeat_by_its_wording_though_its_name_may_sound_so(family):
    assert ask(family.ines, "order milk every Monday").status == "invalid"
    for request in ("order the daily special", "order the weekly shop", "buy a monthly bus pass"):
        assert insist(family.ines, request).status == "awaiting_approval"


def test_an_amount_of_nothing_makes_no_purchase_of_a_joke_and_no_gift_of_a_purchase(family):
    assert ask(family.kitchen, "tell me a joke", amount=0).status == "not_executed"
    assert ask(family.kitchen, "buy socks", amount="0.00").status == "awaiting_approval"


def test_what_waits_for_approval_is_read_back_as_it_was_asked(family):
    needs = "needs your approval in Hearthkeep, within the hour."
    assert insist(family.ines, "send Bob $20").speech == f"“send Bob $20.” That is $20, and {needs}"
    assert insist(family.ines, "pay the gas bill").speech == f"“pay the gas bill.” That {needs}"
    pizza = insist(family.ines, PIZZA, venue="Luigi's", amount="18")
    assert pizza.speech == f"“order a pizza.” That is $18 from Luigi's, and {needs}"


def test_orders_that_were_approved_and_then_cancelled_make_no_cycle(family, clock):
    for _ in range(4):
        approve(family, order := insist(family.ines, "buy coffee beans"))
        family.ines.call("cancel_action", action_id=order.action_id)
        clock.advance(days=7)
    assert family.ines.call("suggest_reorders").status == "no_record"


def test_buying_something_for_a_door_is_not_taken_for_opening_it(family, home_assistant):
    home_assistant.connect(family)
    assert ask(family.ines, "order a mat for the front door").status == "awaiting_approval"
    assert ask(family.ines, "unlock the front door", amount="5").status == "not_allowed"
