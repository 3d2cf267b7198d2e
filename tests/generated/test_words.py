"""The parsers of words. Whatever they are given, they refuse it with a sentence, or make something sound of it."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

from hypothesis import example, given
from hypothesis import strategies as st
from schwifty import IBAN

from hearthkeep.errors import Invalid
from hearthkeep.language.amounts import amounts_in, read_amount, spoken_amount
from hearthkeep.language.care.calls import in_the_first_person
from hearthkeep.language.numbers import CARDINALS, in_digits
from hearthkeep.language.payees.account import Kind
from hearthkeep.language.payees.accounts import accounts_in, marks_in, read_account
from hearthkeep.language.payees.bills import read_bill
from hearthkeep.language.payees.senders import name_and_address, owner_of
from hearthkeep.language.payees.statements import payees_stated
from hearthkeep.language.recurrence import Recurrence, read_recurrence, reminder_in, split_timing
from hearthkeep.language.requests import read_order
from hearthkeep.language.rules.reading import read_rule
from hearthkeep.language.rules.schedule import Schedule
from hearthkeep.language.rules.speaking import spoken_rule
from hearthkeep.language.rules.unclear import Unclear
from hearthkeep.language.times import (
    Period,
    durations_in,
    periods_named,
    read_duration,
    read_time,
    spoken_period,
    times_in,
)
from hearthkeep.language.times.lexicon import ENTRIES
from hearthkeep.language.words import tidy
from hearthkeep.outside.files.dates import DateOrder, date_reader
from tests.generated.awkward import TIMES, sentences
from tests.generated.effort import trying
from tests.generated.readers import readers
from tests.generated.strategies import chances, moments, texts_like
from tests.language.rules.test_reading import CLEAR, MEMBERS, NAMES

NOW = datetime(2026, 3, 10, 15, tzinfo=UTC)
TIME_WORDS = [phrase for phrase, _, _ in ENTRIES]
DATES = (
    "next Tuesday at 3:30 pm|the 2nd Friday of May 2027|3 days after Christmas 2026|from 3 to 5 June|2 weeks ago|"
    "in 1 hour and 20 minutes|the last 30 days|quarter to 9 on 14/3/2026|summer 2019|the end of next month|1990s|"
    "10 years before 4 July 1976|between 9 am and 5 pm tomorrow|since 2026-03-01T08:00|the week of the 12th|Easter"
).split("|")
SCHEDULES = (
    "every 2 weeks on Monday at 7 am|every 15 minutes from 9 to 5 on weekdays|the last Friday of every 3 months at 4|"
    "every day at 8 and 20:30 for 10 days|every 29 February at 9|every weekday at 7 except in August|"
    "every 6 hours until 1 May 2027|on the 31st of each month at 6 pm, 5 times|daily at 2:30 am starting in 3 weeks"
).split("|")
MONEY = "$1,234.56|twelve pounds fifty|1.234,50 EUR|about 2 grand|99 cents|US$ 5k|three hundred and five dollars".split(
    "|"
)
ACCOUNTS = (
    "GB29 NWBK 6016 1331 9268 19|sort code 60-16-13, account 31926819|routing 021000021, account 44102290|@joe|"
    "account double four one oh 2290|https://pay.example/bill/25?id=7|DE89370400440532013000|BSB 062-000 acct 12345678"
).split("|")


@trying(30)
@given(texts_like([*sentences(), *DATES, *MONEY, *ACCOUNTS]).filter(bool))
@example("Good day. 😀")
@example("The fırst of May")
def test_every_function_that_reads_a_text_reads_any_text_or_refuses_it(text):
    assert len(readers()) > 50
    for read in readers().values():
        with suppress(Invalid, Unclear):
            read(text)


def test_a_turkish_keyboard_changes_no_figure_and_stops_no_call_for_help():
    assert read_amount("fıfty sıx thouſand", "USD").value == 56_000
    assert read_amount("2 MİLLİON", "USD").value == 2_000_000
    assert in_the_first_person("Rosa İS dizzy", ["Rosa"]) == "I am dizzy"


def test_a_letter_keeps_thirty_accents_and_what_only_looks_like_them_is_kept_whole():
    assert tidy("x" + "\u0316\u0301" * 200_000 + "y") == "x" + "\u0316" * 15 + "\u0301" * 15 + "y"
    assert tidy("😀。" * 100) == "😀。" * 100


@trying(100)
@given(texts_like([*DATES, *TIMES], TIME_WORDS), moments, st.booleans())
def test_a_time_that_is_read_runs_forward_and_can_be_stored_and_said(text, now, ahead):
    found = times_in(text, now, ahead=ahead)
    periods = [*(when.period for when in found), *periods_named(text, now)]
    with suppress(Invalid):
        periods.append(read_time(text, now, ahead=ahead))
    with suppress(Invalid):
        assert read_duration(text) >= timedelta(0)

    assert all(length >= timedelta(0) for length in durations_in(text))
    assert all(each.start.astimezone(UTC) <= each.end.astimezone(UTC) for each in periods)
    for when in found:
        assert text[slice(*when.span)].strip() and spoken_period(when.period, when.grain, now)
        when.during(Period(now, now + timedelta(400)))


@trying(100)
@given(texts_like(SCHEDULES, TIME_WORDS), moments)
@example("previous holi", datetime(2036, 12, 30, tzinfo=UTC))
def test_a_schedule_that_is_read_moves_forward_and_is_the_same_once_stored(text, now):
    with suppress(Invalid):
        timed = split_timing(f"remind me to stretch {text}", now)
        assert (timed.at is None or timed.at.timestamp() > now.timestamp()) and reminder_in(timed.request) != ""
    try:
        schedule = read_recurrence(text, now)
    except Invalid:
        return
    stored, moment = Recurrence.from_stored(schedule.stored, now.tzinfo), now
    assert stored.spoken == schedule.spoken
    for _ in range(3):
        if (following := schedule.after(moment)) is None:
            break
        assert moment.timestamp() < following.timestamp() == stored.after(moment).timestamp()
        moment = following


@trying(60)
@given(texts_like(["2026-03-14 09:30", "3/14/2026 9:30 PM", "14 March 2026", "45000.5", "1773480600", *TIMES]), moments)
@example("2026-03-08T02:999999999999999999999999999999 0001-01-01", NOW)
@example("3/14/2026 9999-12-31T23:59", NOW)
def test_a_files_date_is_refused_or_reads_the_same_when_written_plainly(cell, now):
    read = date_reader([(1, cell)], now.tzinfo, DateOrder.MONTH_FIRST)
    try:
        moment = read(cell)
    except Invalid:
        return
    assert read(moment.isoformat()).astimezone(UTC) == moment.astimezone(UTC)


@trying(100)
@given(
    texts_like(MONEY, [*CARDINALS, "hundred", "thousand", "million", "point", "pay"]), st.sampled_from(["USD", "SEK"])
)
@example("99 centſ", "USD")
@example("999,999,999,999,999,999,999,999,999,999", "USD")
def test_an_amount_that_is_found_reads_the_same_when_said_back(text, currency):
    found = amounts_in(text, currency)
    with suppress(Invalid):
        found.append(read_amount(text, currency))
    for amount in found:
        assert amount.value >= 0
        if amount.value == round(amount.value, 2) < 10**12 and amount.currency == currency:
            assert read_amount(spoken_amount(amount), currency) == amount


@trying(50)
@given(st.integers(1, 999_999), st.sampled_from([" ", " and "]), st.sampled_from([str.lower, str.upper, str.title]))
def test_a_number_in_words_is_that_number(number, joint, case):
    names = {value: word for word, value in CARDINALS.items()}

    def said(n):
        for size, name in ((1000, "thousand"), (100, "hundred")):
            if n >= size:
                return f"{said(n // size)} {name}" + (joint + said(n % size) if n % size else "")
        return names.get(n) or f"{names[n - n % 10]}-{names[n % 10]}"

    assert in_digits(f"pay {case(said(number))} now") == f"pay {number} now"


@trying(100)
@given(texts_like(CLEAR))
def test_a_rule_that_is_read_can_be_said_and_stored_and_names_only_those_who_are_known(text):
    try:
        rule = read_rule(text, NAMES, "USD")
    except Unclear:
        return
    again = Schedule.from_stored(rule.schedule.stored)
    assert (set(again.during), set(again.spared)) == (set(rule.schedule.during), set(rule.schedule.spared))
    assert spoken_rule(rule, MEMBERS).startswith("No ") and (rule.activity or rule.limit)
    assert rule.people.named | rule.people.spared <= {*MEMBERS, "everyone", "adults", "children", "carers", "guests"}


@trying(60)
@given(texts_like(["order 2 pizzas from Luigi's to 14 Elm Road for $12 each", "buy twenty stamps at the post office"]))
def test_an_order_costs_at_least_the_most_that_it_mentions(text):
    order = read_order(text, "USD")
    assert order.item or not text
    if order.amount and not order.address and not order.item.startswith("0"):
        assert order.amount.value >= max(each.value for each in amounts_in(text, "USD"))


@trying(100)
@given(texts_like([*ACCOUNTS, *(each for each in sentences() if "account" in each)]))
@example("https://a.example:99999")
@example("https://℀.example")
@example("fİve")
@example("DE²")
@example("We pay the 2147483648 company at account 4410 2290")
def test_an_account_that_is_found_is_marked_and_reads_the_same_when_written_out(text):
    for found in accounts_in(text):
        assert found.account.marks <= marks_in(text, wary=False) <= marks_in(text, wary=True)
    read_bill(text, text[:40], NOW, "USD", "US")
    payees_stated(text)
    if address := name_and_address(text)[1]:
        assert owner_of(address)
    try:
        account = read_account(text)
    except Invalid:
        return
    # Failing all else, any letters among some digits are taken for an account's number.
    if account.kind is not Kind.NUMBER or account.number.isdigit():
        assert read_account(account.written).is_as_recorded(account)


def test_a_word_before_a_long_number_is_no_country_unless_the_check_digits_say_so():
    [plain], [norwegian] = accounts_in("Pay to account no 1234567890123"), accounts_in("Pay NO 93 8601 1117 947")
    assert (plain.account.written, norwegian.account.iban) == ("1234567890123", "NO9386011117947")


@trying(40)
@given(st.sampled_from(["DE", "GB", "FR", "NL", "ES", "IT"]), chances, st.sampled_from(["", " ", "-"]))
@example("FR", Random(133870515609), "-")
def test_any_iban_is_found_in_a_sentence_and_one_wrong_digit_is_not_taken_for_it(country, chance, gap):
    iban = str(IBAN.random(country, random=chance))
    written = gap.join(iban[n : n + 4] for n in range(0, len(iban), 4))
    assert [each.account.iban for each in accounts_in(f"Please pay {written} by Friday.")] == [iban]
    assert iban not in [each.account.iban for each in accounts_in(f"{iban[:3]}{(int(iban[3]) + 1) % 10}{iban[4:]}")]
