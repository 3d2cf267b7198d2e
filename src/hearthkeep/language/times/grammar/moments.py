"""Exact moments, and stretches that run to or from the present one."""

from dataclasses import replace
from datetime import datetime

from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates, Days, View
from hearthkeep.language.times.lengths import Length
from hearthkeep.language.times.said import Said
from hearthkeep.language.times.when import Edge, Grain, Period

rule = Rules()


@rule("TIME", "ISO_MOMENT")
def iso_moment(written: str) -> Said:
    def exact(now: datetime) -> Period:
        moment = datetime.fromisoformat(written.upper())
        moment = Length().after(moment.replace(tzinfo=moment.tzinfo or now.tzinfo)).astimezone(now.tzinfo)
        return Period(moment, moment)

    return Said(exact=exact, relative=False)


@rule("TIME", "OFFSET")
def some_hours_away(length: Length) -> Said | None:
    return None if length.in_whole_days else exactly_after(length)


def exactly_after(length: Length) -> Said:
    return Said(exact=lambda now: Period(length.after(now), length.after(now)))


# "Milo is vegan now" gives no time for anything, but "right now" and "from now until six" do.
rule("TIME", "right|just now")(lambda: exactly_after(Length()))
rule("LOOSE", "now")(lambda: exactly_after(Length()))


@rule("TIME", "for? the? past STRETCH", "for? the? last|previous LENGTH", "for? the last ONE_UNIT $")
def up_to_now(length: Length) -> Said:
    return _stretch(length * -1)


@rule("TIME", "the? next|coming LENGTH", "in|over the next|coming ONE_UNIT")
def from_now(length: Length) -> Said:
    return _stretch(length)


@rule("TIME", "within LENGTH", "within the next|coming STRETCH")
def within(length: Length) -> Said:
    return replace(_stretch(length), edge=Edge.BY)


@rule("TIME", "for the next|coming STRETCH")
def for_the_next(length: Length) -> Said:
    return replace(_stretch(length), edge=Edge.UNTIL)


rule("TIME", "for REST")(lambda rest: Said(dates=rest, edge=Edge.UNTIL))


def _stretch(length: Length) -> Said:
    """Today and so many days beside it, or so many hours beside the present moment."""

    def find(view: View) -> Days:
        return Days(*sorted([view.today, length.after_day(view.today)]))

    if length.in_whole_days:
        return Said(dates=Dates(Grain.DAYS, find))
    return Said(exact=lambda now: Period(*sorted([now, length.after(now)], key=datetime.timestamp)))
