from hearthkeep.language.pins import may_hold_a_pin


def test_a_pin_is_suspected_however_it_is_said_and_times_years_and_prices_are_not():
    suspected = ["2468", "2 4 6 8", "24-68", "Raj, two four six eight", "twenty-four sixty-eight", "double two, oh six"]
    suspected += ["Ines 1998", "let me in, 1998", "in 19985", "in 4821"]
    suspected += ["two thousand four hundred and six", "10:30", "２４６８", "my P.I.N. is what it was"]
    plain = ["wake me at 10:30", "10:30 pm", "pay $184.20", "two eggs and 12 rolls", "a spinning top", "room 101"]
    plain += ["we moved in 2019", "on March 12, 2027", "the rent is 1,450 dollars"]
    assert [words for words in suspected + plain if may_hold_a_pin(words)] == suspected
