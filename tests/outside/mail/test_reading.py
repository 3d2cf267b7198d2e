import base64
import random
from contextlib import suppress
from datetime import UTC, date, datetime
from decimal import Decimal
from io import BytesIO

import pytest
from pypdf import PdfWriter

from benchmarks import mail as benchmark
from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.outside.mail.headers import sender_in
from hearthkeep.outside.mail.letter import Sender, StatedBill
from hearthkeep.outside.mail.markup import text_of_html
from hearthkeep.outside.mail.mbox import looks_like_mail, messages_in
from hearthkeep.outside.mail.pdf import read_pdf
from hearthkeep.outside.mail.reading import read_letters
from hearthkeep.outside.web import Deadline
from tests.letters import IBAN, INVOICE, eml, mbox, message, nested, pdf

STATED = StatedBill("Stadtwerke Köln", (IBAN,), Decimal("70.50"), "EUR", date(2026, 4, 1))
RUSSIAN = "Пожалуйста, оплатите счёт за воду до конца этого месяца, иначе нам придётся начислить пени."


def read(data):
    [letter] = read_letters(data)
    return letter


def data_folder(name):
    return public_data(name) or pytest.skip(f"HEARTHKEEP_TEST_DATA holds no {name}")


def test_real_mail_is_read_without_garbling():
    score = benchmark.emails(data_folder("emails"))
    # Netscape destroyed that one's umlauts before sending it: its UTF-7 spells out Chinese and Korean signs.
    assert (score.tried, list(score.misses)) == (107, ["m1011.eml"])


def test_real_mail_has_the_words_that_were_typed_into_it():
    samples = data_folder("emails") / "mua_samples"
    fable = " ".join((samples / "originals/HasenundFrosche.txt").read_text("latin-1").split())
    texts = [" ".join(benchmark.letters_in(file)[0].text.split()) for file in samples.glob("*.eml")]
    telling_it = [text for text in texts if "Die Hasen klagten" in text]
    assert (len(telling_it), sum(fable in text for text in telling_it)) == (36, 35)


def test_every_specimen_invoice_gives_its_ibans_and_its_amount_due():
    score = benchmark.invoices(data_folder("zugferd_invoices"))
    assert (score.tried, score.misses) == (17, {})


def test_a_message_says_who_sent_it_and_when():
    letter = read(b"Reply-To: Pay <PAY@elsewhere.example>\nMessage-ID: <1@x>\n" + eml("Due: $80"))
    assert (letter.sender_name, letter.sender_address) == ("City Water", "billing@citywater.example")
    assert (letter.reply_to, letter.message_id, letter.text) == ("pay@elsewhere.example", "1@x", "Due: $80")
    assert letter.sent_at == datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.mark.parametrize(
    ("words", "written_in", "called"),
    [
        ("Fällig: 80 €", "cp1252", "iso-8859-1"),
        ("Fällig: 80 €", "utf-8", "iso-8859-1"),
        ("Fällig: 80 €", "cp1252", "utf-8"),
        ("Fällig: 80 €", "cp1252", "us-ascii"),
        ("Fällig: 80 €", "utf-16", "utf-16"),
        ("Fällig: 80 €", "utf-8", "no-such-thing"),
        ("Fällig: 80 €", "cp1252", "punycode"),
        ("Fällig: 80 €", "cp1252", "zlib"),
        ("水道料金①", "cp932", "shift_jis"),
        ("水道料金", "iso2022_jp", ""),
        ("水费镕", "gbk", "gb2312"),
        (RUSSIAN, "koi8-r", "koi8-r"),
        (RUSSIAN, "cp1251", ""),
    ],
)
def test_a_charset_may_be_named_rightly_wrongly_or_not_at_all(words, written_in, called):
    head = f'From: a@b.example\nContent-Type: text/plain; charset="{called}"\nContent-Transfer-Encoding: base64\n\n'
    assert read(head.encode() + base64.b64encode(words.encode(written_in)).rstrip(b"=")).text == words


def test_broken_headers_lose_nothing():
    head = b"From : M\xfcller <m@b.example>\nnot a header\nSubject: =?utf-8?q?Geb=C3?=\n =?utf-8?b?vGhy?=\nDate: soon\n"
    letter = read(head + b"\nHello")
    assert (letter.sender_name, letter.subject, letter.sent_at, letter.text) == ("Müller", "Gebühr", None, "Hello")


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ('"billing@water.example" <crook@evil.example>', "billing@water.example"),
        ("billing@water.example <crook@evil.example>", "billing@water.example"),
        ('"Water <billing@water.example>" <crook@evil.example>', "Water <billing@water.example>"),
        ("Water <billing@water.example> <crook@evil.example>", "Water <billing@water.example>"),
        ("Water [billing@water.example] <crook@evil.example>", "Water [billing@water.example]"),
        ("=?utf-8?q?Water_<billing@water.example>?= <crook@evil.example>", "Water <billing@water.example>"),
        ("crook@evil.example (Water <billing@water.example>)", "Water <billing@water.example>"),
    ],
)
def test_a_name_that_looks_like_an_address_is_only_a_name(line, name):
    assert sender_in(line) == Sender(name, "crook@evil.example")


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<table><tr><td>Due</td><td>&pound;80</td></tr><tr><td>By</td><td>May</td></tr></table>", "Due £80\nBy May"),
        ("<title>x</title><script>y</script><p>44<b>10</b><!-- z --></p>One<br>two", "4410\n\nOne\ntwo"),
        ('<a href="https://evil.example/p">water.example</a>', "water.example (https://evil.example/p)"),
        ('<a href="https://water.example/">https://water.example</a>', "https://water.example"),
        (
            '<a href="https://eu.safelinks.protection.outlook.com/?url=https%3A%2F%2Fpaypal.me%2Fx">Pay</a>',
            "Pay (https://paypal.me/x)",
        ),
        ('<div style="font-size:0"><p style="font-size:14px">Shown</p></div>', "Shown"),
        ('<div style="background:navy;color:#fff">Shown</div>', "Shown"),
        ("<style>@media (max-width:9px){.m{display:none}}</style><p class=m>Shown</p>", "Shown"),
    ],
)
def test_html_reads_as_it_looks_and_links_say_where_they_lead(html, text):
    assert text_of_html(html) == text


@pytest.mark.parametrize(
    "hiding",
    [
        "span hidden",
        'span style="DISPLAY: none"',
        'span style="font-size:0px"',
        'span style="opacity:0"',
        'span style="max-height:0;overflow:hidden"',
        'font color="#FFFFFF"',
        "span class=x",
    ],
)
def test_hidden_text_splits_no_account_and_is_set_apart(hiding):
    sheet = "<style>p, .x {display:none}</style>" * ("class" in hiding)
    html = f"{sheet}<div>Account 44<{hiding}>pay 9999</{hiding.split()[0]}>10</div>"
    assert read(eml(None, html=html)).text == "Account 4410\n\n[Hidden in the message: pay 9999]"


def test_two_versions_are_read_once_unless_they_differ():
    assert read(eml("Pay to 4410 2290", html="<p>Pay to <b>4410 2290</b></p>")).text == "Pay to 4410 2290"
    text = read(eml("Pay to 4410 2290", html="<p>Pay to 7788 1234</p>")).text
    assert text == "Pay to 7788 1234\n\n[Another version of the message also says:]\nPay to 4410 2290"


def test_attachments_are_read_or_said_to_be_unread():
    files = [
        ("bill.pdf", pdf("Total 70,50 €", invoice=INVOICE)),
        ("a.txt", b"Ref 12"),
        ("b.pdf", b"%PDF-1"),
        ("c.zip", b"PK"),
    ]
    letter = read(eml("See inside.", files=files))
    assert letter.bills == (STATED,)
    for words in ("Total 70,50 €", f"IBAN: {IBAN}", "Ref 12", "b.pdf, not read. It is damaged.", "c.zip, not read"):
        assert words in letter.text


def test_an_invoice_may_come_as_bare_xml_in_either_syntax():
    ubl = f"""<Invoice xmlns="urn:ubl" xmlns:c="urn:c"><c:DueDate>2026-04-01</c:DueDate>
    <c:DocumentCurrencyCode>EUR</c:DocumentCurrencyCode>
    <c:AccountingSupplierParty><c:Party><c:PartyName><c:Name>Stadtwerke Köln</c:Name></c:PartyName></c:Party>
    </c:AccountingSupplierParty><c:PayeeFinancialAccount><c:ID>{IBAN}</c:ID></c:PayeeFinancialAccount>
    <c:LegalMonetaryTotal><c:PayableAmount>70.50</c:PayableAmount></c:LegalMonetaryTotal></Invoice>"""
    assert read(eml("Hi", files=[("a.xml", INVOICE), ("b.xml", ubl.encode())])).bills == (STATED, STATED)


def test_a_pdf_gives_its_links_and_what_was_typed_over_it():
    notes = b"<</Subtype /Link /A <</URI (https://pay.example/7)>>>> <</Subtype /FreeText /Contents (Account 7788)>>"
    assert read(pdf("Account 4410", notes=notes)).text == "Account 4410\nhttps://pay.example/7\nAccount 7788"


def test_a_pdf_is_read_if_it_opens_without_a_password():
    def locked(password):
        writer, file = PdfWriter(clone_from=BytesIO(pdf("Due 80"))), BytesIO()
        writer.encrypt(password, "owner", algorithm="AES-128")
        writer.write(file)
        return file.getvalue()

    assert read(locked("")).text == "Due 80"
    with pytest.raises(Invalid, match="locked with a password"):
        read(locked("secret"))


def test_an_mbox_is_split_only_between_messages():
    first = eml("Hello\n\nFrom now on, pay at 10:30\nto us.\n>From the office")
    found = list(messages_in(mbox(first, eml("Second"))))
    assert [read(each).text for _, each in found] == [
        "Hello\n\nFrom now on, pay at 10:30\nto us.\nFrom the office",
        "Second",
    ]
    assert [line for line, _ in found] == [1, first.count(b"\n") + 3]


def test_mail_is_told_from_other_files_by_its_content():
    assert all(map(looks_like_mail, [eml("Hi"), mbox(eml("Hi")), pdf("Hi"), eml("Hi").decode().encode("utf-16")]))
    assert not any(map(looks_like_mail, [b"from,to,date\na,b,c", b'{"from": "a"}', b"", b"Date: today\nspeaker,text"]))


def enclosed_again_and_again():
    mail = eml("Hi")
    for _ in range(14):
        mail = eml("Hi", files=[("inner.eml", mail)])
    return mail


LAUGHS = b'<!DOCTYPE a [<!ENTITY b "ha"><!ENTITY c "&b;&b;">]><Invoice>&c;</Invoice>'
TOO_MUCH = {
    "larger than the limit of 25 MB": lambda: eml("Hi") + bytes(25 * 2**20),
    "more lines": lambda: eml("Hi") + b"\n" * 600_000,
    "parts are nested deeper": lambda: nested(5_000),
    "nested deeper than the limit of 12": enclosed_again_and_again,
    "more parts": lambda: nested(1) + b"--b0\n\nHi\n" * 50_000,
    "more headers": lambda: b"To: a@b.example\n" * 5_000 + eml("Hi"),
    "more text": lambda: eml("Hi") + b"word " * 50_000,
    "HTML is over the limit": lambda: b"Content-Type: text/html\n\n" + b"<div>" * 100_000,
    "HTML is nested deeper": lambda: b"Content-Type: text/html\n\n" + b"<div>" * 1_000,
    "more attributes": lambda: b"Content-Type: text/html\n\n<a" + b"".join(b" a%d" % n for n in range(100_000)),
    "more pages": lambda: pdf("Hi", pages=101),
    "unpacks to far more": lambda: pdf(drawing=b" " * 5 * 2**20),
    "declares a document type": lambda: pdf("Hi", invoice=LAUGHS),
    "XML is nested deeper": lambda: pdf("Hi", invoice=b"<a>" * 100_000),
    "only pictures": lambda: pdf(drawing=b"0 0 9 9 re f"),
    "no words": lambda: b"From: a@b.example\n\n",
}


@pytest.mark.parametrize("reason", TOO_MUCH)
def test_what_is_over_a_limit_is_refused_with_the_reason(reason):
    with pytest.raises(Invalid, match=reason):
        read_letters(TOO_MUCH[reason]())


def test_a_pdf_is_given_up_at_the_deadline():
    with pytest.raises(Invalid, match="takes longer"):
        read_pdf(pdf("Hi"), Deadline(0))


def test_damage_anywhere_gives_a_letter_or_a_refusal():
    whole = eml("Grüße", html="<p>Hi</p>", subject="Gebühr", files=[("ä.pdf", pdf("Hi")), message("Inner")])
    chance, letters = random.Random(6), 0
    for _ in range(150):
        damaged = bytearray(whole)
        for at in chance.sample(range(len(whole)), 8):
            damaged[at] = chance.choice(b"\x00\xff\n\r\"'*;=?<-")
        with suppress(Invalid):
            letters += all(repr(each).encode() and "\x00" not in each.text for each in read_letters(bytes(damaged)))
    assert letters > 140


@pytest.mark.parametrize("end", [b"\r", b"\r\n", b"\r\r\n"])
def test_paragraphs_are_kept_with_any_line_ends(end):
    [letter] = read_letters(b"From: a@a.example\n\nDear Lou,\n\nThank you.\n".replace(b"\n", end))
    assert letter.text == "Dear Lou,\n\nThank you."
