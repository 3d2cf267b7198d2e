"""The ways in which Hearthkeep says no. Each carries a sentence that says what to do instead."""

import traceback


class Refusal(Exception):
    """A request that was not carried out. Its sentence goes to the caller, and never to a log."""

    status = "failed"


class Invalid(Refusal):
    """The input is empty, too large or malformed."""

    status = "invalid"


class NotAllowed(Refusal):
    """The input is fine, but this caller may not do that."""

    status = "not_allowed"


class TooOften(NotAllowed):
    """This has been tried too many times, and must wait."""

    def __init__(self, seconds: int) -> None:
        minutes = max(-(-seconds // 60), 1)
        super().__init__(f"That has been tried too often. Wait {minutes} minute{'s' * (minutes != 1)}, and try again.")
        self.seconds = seconds


class Outage(Refusal):
    """The request is fine, but the disk or the database is out of order for now. Its sentence may be logged."""

    seconds = 5


class NoRecord(Refusal):
    """What was named does not exist, or the caller may not see it. The two must look alike."""

    status = "no_record"

    def __init__(self) -> None:
        super().__init__("I have no record of that.")


def without_words(error: BaseException) -> str:
    """An error's type and stack, for a log. Its message is left out, since it may quote someone."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
