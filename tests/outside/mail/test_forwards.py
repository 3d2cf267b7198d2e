from datetime import UTC, datetime

import pytest

from benchmarks import mail as benchmark
from benchmarks.homes import public_data
from hearthkeep.outside.mail.forwards import unwrap
from hearthkeep.outside.mail.reading import read_letters
from tests.letters import WATER, eml, message

INES, CROOK, BILLING = "ines@home.example", "crook@evil.example", "billing@citywater.example"


def forwarded(text, sender=WATER, subject="Your bill"):
    block = f"From: {sender}\nDate: Sun, Mar 1, 2026 at 8:15 PM\nSubject: {subject}\nTo: <{INES}>"
    return f"---------- Forwarded message ---------\n{block}\n\n{text}"


def hands(letter):
    return [*(each.address for each in letter.forwarders), letter.sender_address]


@pytest.mark.parametrize("with_subjects", [True, False])
def test_real_forwards_are_credited_to_their_authors_and_replies_are_not(with_subjects):
    folder = public_data("forwarded_mail") or pytest.skip("HEARTHKEEP_TEST_DATA holds no forwarded_mail")
    score = benchmark.forwards(folder, with_subjects=with_subjects)
    assert score.tried == 190
    assert score.share >= 0.95, score


def test_a_forward_keeps_every_word_and_takes_the_originals_headers():
    text = "Can you pay this?\n\n" + forwarded("Due: $80")
    [letter] = read_letters(eml(text, INES, "Fwd: Your bill"))
    assert (hands(letter), letter.sender_name, letter.subject) == ([INES, BILLING], "City Water", "Your bill")
    assert (letter.text, letter.sent_at) == (text, datetime(2026, 3, 1, 20, 15, tzinfo=UTC))


def test_a_made_up_forward_keeps_the_name_of_whoever_made_it_up():
    [direct] = read_letters(eml(forwarded("New account"), f"City Water <{CROOK}>"))
    [handed_on] = read_letters(
        eml(forwarded(forwarded("New account"), CROOK, "Fwd: Your bill"), INES, "Fwd: Fwd: Your bill")
    )
    assert (hands(direct), hands(handed_on)) == ([CROOK, BILLING], [INES, CROOK, BILLING])


def test_a_forgery_is_not_credited_to_the_real_letter_that_it_quotes():
    forgery = forwarded("We have a new account.\n" + forwarded("Due: $80"), CROOK, "Re: Your bill")
    assert hands(unwrap(forgery, "Fwd: Re: Your bill", INES)) == [INES, CROOK]
    assert hands(unwrap("We have a new account.\n" + forwarded("Due: $80"), "RE: Your bill", CROOK)) == [CROOK]


def test_a_forward_in_html_is_credited():
    block = (
        "<b>From:</b> City Water &lt;<a href='mailto:{0}'>{0}</a>&gt;<br><b>Sent:</b> Monday<br><b>Subject:</b> Bill"
    )
    [letter] = read_letters(eml(None, INES, "FW: Bill", html=f"<hr><div>{block.format(BILLING)}</div><p>Due</p>"))
    assert hands(letter) == [INES, BILLING]


def test_each_attached_message_is_a_letter_from_its_own_sender():
    bills = [message("Water: $80"), message("Gas: $30", "gas@gas.example")]
    water, gas = read_letters(eml("Two bills", INES, "Pay these to 7788", files=bills))
    assert (hands(water), hands(gas)) == ([INES, BILLING], [INES, "gas@gas.example"])
    assert (water.text, gas.text) == ("Pay these to 7788\n\nTwo bills\n\nWater: $80", "Gas: $30")


@pytest.mark.parametrize(
    "text",
    [
        f"From: {WATER}\n\nDue: $80",
        f"-------- 转发的邮件 --------\n发件人：{WATER}\n主题：账单\n\n80",
        f"---------- Forwarded message ---------\nKutoka: {WATER}\nTarehe: leo\nMada: Bili\n\n80",
        f"Look\r\n\r\n> > Begin forwarded message:\r\n> > From: City Water <\r\n> > {BILLING}>\r\n> > Subject: Bill",
    ],
)
def test_pasted_text_is_credited_by_its_own_headers(text):
    letter = unwrap(text)
    assert (letter.sender_name, hands(letter), letter.text) == ("City Water", [BILLING], text)


@pytest.mark.parametrize(
    "text",
    [
        "INVOICE\nFrom: Bob's Roofing\nTo: Ines Silva\nDate: 2 March\nDue: $80",
        "Your parcel was forwarded.\nFrom: Leeds\nTo: York",
        "We are open 9:00 to 5:00. Write to help@roof.example with this:\nyour number",
    ],
)
def test_a_from_line_in_a_bill_is_no_forward(text):
    assert hands(unwrap(text, "Invoice", CROOK)) == [CROOK]
