"""Numbers, years and lengths of time."""

from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.lengths import Length

rule = Rules()

rule.same("SPELLED", "SMALL|TENS")
rule.same("NUMBER", "SPELLED")
rule("NUMBER", "DIGITS")(int)
rule.same("NTH_SPELLED", "NTH_WORD")
rule.same("ORDINAL", "NTH_SPELLED|NTH_FIGURE")


@rule("SPELLED", "TENS|COUNTED_TENS -? SMALL")
@rule("NTH_SPELLED", "TENS -? NTH_WORD")
def tens_and_units(tens: int, units: int) -> int | None:
    return tens + units if 0 < units < 10 else None


@rule("NTH_FIGURE", "NTH")
def ordinal_in_figures(written: str) -> int:
    return int(written[:-2])


@rule("YEAR", "DIGITS")
def year_in_figures(written: str) -> int | None:
    return int(written) if 1900 <= int(written) <= 2200 else None


@rule("YEAR", "SPELLED -? PAIR")
def year_in_pairs(century: int, rest: int) -> int | None:
    return century * 100 + rest if century in (19, 20) else None


@rule("YEAR", "two thousand SPELLED?", "two thousand and SPELLED")
def year_in_thousands(rest: int | None) -> int:
    return 2000 + (rest or 0)


@rule("PAIR", "SPELLED")
def two_digits(number: int) -> int | None:
    return number if number >= 10 else None


@rule("PAIR", "oh|o|zero SMALL")
def oh_and_a_digit(number: int) -> int | None:
    return number if number < 10 else None


rule.same("AMOUNT", "NUMBER|SOME|COUNTED_SMALL|COUNTED_TENS", "FRACTION of? a|an?")
rule("AMOUNT", "DECIMAL|COUNTED_DECIMAL|COUNTED_DIGITS")(float)


@rule("AMOUNT", "NUMBER and FRACTION")
def mixed_number(number: int, fraction: float) -> float:
    return number + fraction


@rule("AMOUNT", "SMALL|SOME hundred and? SPELLED?")
def hundreds(count: int, rest: int | None) -> int:
    return count * 100 + (rest or 0)


@rule("AMOUNT", "SLASHED of? a|an?")
def fraction_in_figures(written: str) -> float | None:
    above, below = map(int, written.split("/"))
    return above / below if above < below else None


@rule("MEASURE", "AMOUNT -? UNIT")
def measure(amount: float, unit: dict[str, int]) -> Length:
    return Length(**unit) * amount


@rule("MEASURE", "AMOUNT UNIT and FRACTION $")
def measure_and_a_fraction(amount: float, unit: dict[str, int], fraction: float) -> Length:
    return Length(**unit) * (amount + fraction)


@rule("MEASURE", "NUMBER h NUMBER m")
def hours_and_minutes(hours: int, minutes: int) -> Length:
    """Only after hours is "m" sure to be minutes, and not metres."""
    return Length(seconds=hours * 3600 + minutes * 60)


rule.same("LENGTH", "MEASURE")


@rule("LENGTH", "MEASURE ,|and? LENGTH")
def measures_together(first: Length, rest: Length) -> Length:
    return first + rest


@rule("DURATION", "all -? CYCLE", "a|the? whole|full|entire -? CYCLE")
@rule("ONE_UNIT", "UNIT")
def one_of(unit: dict[str, int]) -> Length:
    return Length(**unit)


rule.same("DURATION", "for? about|around? LENGTH")
rule.same("STRETCH", "LENGTH|ONE_UNIT")
rule.same("OFFSET", "in about|around|under? LENGTH", "in LENGTH 's|'? time", "in less|more than LENGTH")
rule.same("OFFSET", "LENGTH from now", "LENGTH later|hence")


@rule("OFFSET", "LENGTH ago")
def ago(length: Length) -> Length:
    return length * -1
