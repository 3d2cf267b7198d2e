"""The lists and cues of words.toml."""

import re

from hearthkeep.data_files import toml_in

_WORDS = toml_in(__package__, "words.toml")


def _list(table: str, name: str) -> frozenset[str]:
    return frozenset(_WORDS[table][name].split())


def _cue(name: str) -> re.Pattern[str]:
    return re.compile(_WORDS["cues"][name], re.IGNORECASE)


LOOK_ALIKES: dict[str, str] = {other: letter for letter, others in _WORDS["look_alikes"].items() for other in others}
LEGAL_FORMS = _list("names", "legal_forms")
FILLER = _list("names", "filler")
OF_ANY_BILL = _list("names", "of_any_bill")
OPEN_TO_ALL = _list("senders", "open_to_all")
LET_OUT = _list("senders", "let_out")
PAID_BY_NAME = _list("links", "by_name")
PAYMENT_SITES = _list("links", "payment_sites")

PAYING = _cue("paying")
BANK = _cue("bank")
CUSTOMERS_OWN = _cue("customers_own")
A_CHANGE = _cue("a_change")
A_REASSURANCE = _cue("a_reassurance")
PRESSURE = _cue("pressure")
A_WARNING = _cue("a_warning")
HEARSAY = _cue("hearsay")
A_BILL = _cue("a_bill")
SURELY_DUE = _cue("surely_due")
PERHAPS_DUE = _cue("perhaps_due")
NOT_DUE = _cue("not_due")
DUE_DAY = _cue("due_day")
