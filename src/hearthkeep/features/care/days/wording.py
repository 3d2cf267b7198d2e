"""What is said about check-ins, to the person and to their carers. It claims only what is known."""

from datetime import datetime

from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.windows import Asked, CheckIn, Ending, Sign
from hearthkeep.language.phrasing import weekday_name
from hearthkeep.language.times.speaking import spoken_clock

SIGNS = {
    Sign.CHECK_IN: "checked in",
    Sign.CLAIMED: "checked in by name, on a shared speaker",
    Sign.SPOKE: "spoke to the assistant",
    Sign.SENSOR: "set off a sensor",
}


def clock(care: Care, moment: datetime) -> str:
    return spoken_clock(care.local(moment))


def dated(care: Care, moment: datetime) -> str:
    """A message may be read the next day, so it never says "today"."""
    return f"{clock(care, moment)} on {weekday_name(care.local(moment))}"


def how_are_you(care: Care) -> str:
    return f"Hello {care.person.name}, how are you today? Please say hello to your assistant, so I know all is well."


def missed(care: Care, check_in: CheckIn, ending: Ending, asked: Asked) -> str:
    name, due = care.person.name, dated(care, check_in.closes_at)
    if check_in.down_from and check_in.down_until:
        what = (
            f"Hearthkeep was not running between about {dated(care, check_in.down_from)} and "
            f"{dated(care, check_in.down_until)}, so it cannot tell whether {name} checked in."
        )
    elif ending is Ending.UNDELIVERED:
        what = (
            f"A message to {name} could not be delivered, so Hearthkeep could not ask about the check-in due by {due}."
        )
    elif ending is Ending.UNASKED:
        what = f"Hearthkeep has no channel or speaker for {name}, so it could not ask about the check-in due by {due}."
    else:
        what = f"{name} had not checked in by {due}, and did not answer when asked at {clock(care, asked.at)}."
    return f"{what} Please get in touch with {name}."


def all_clear(care: Care, sign: Sign, at: datetime) -> str:
    return f"All clear: {care.person.name} {SIGNS[sign]} at {dated(care, at)}."
