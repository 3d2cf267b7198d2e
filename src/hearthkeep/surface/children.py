"""What every feature shares of protecting a child: the screen on words coming in, and the check on those going out."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.language.safety import fit_for_a_child
from hearthkeep.language.words import tidy
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply

_MOST_ABRIDGED = 200


def screened(home: Home, speaker: Caller, said: Iterable[object]) -> Reply | None:
    """The answer to give in place of doing anything with these values. Every text in them is read, however deep."""
    for text in dict.fromkeys(map(tidy, _texts_in(said))):
        for feature in home.features:
            if feature.screen and (answer := feature.screen(speaker, text)):
                return answer
    return None


def abridged(said: Iterable[object]) -> list[str]:
    """As much as is screened of a refused call: both ends of each text, until two long notes' worth is read."""
    texts, left = [], 2 * MAX_TEXT
    for text in islice(_texts_in(said), _MOST_ABRIDGED):
        texts.append(text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT // 2]}\n{text[-MAX_TEXT // 2 :]}")
        if (left := left - len(texts[-1])) < 0:
            break
    return texts


def _texts_in(values: Iterable[object]) -> Iterator[str]:
    waiting = deque(values)
    while waiting:
        match value := waiting.popleft():
            case str():
                yield value
            case list():
                waiting += value
            case dict():
                waiting += value.values()


def cleared_for_a_child(text: str, made_from: Collection[Record], household: Household, home: Home) -> bool:
    """The offline filter, and then the Bedrock guardrail if one is set. Call it outside any transaction.

    The guardrail is Amazon's, so words that may not be sent there are not cleared. With no verdict in time, this
    raises `ModelFailure`.
    """
    if not fit_for_a_child(text):
        return False
    if (guardrail := home.models.guardrail) is None:
        return True
    with home.database.read() as tx:
        agreed = may_send(household, made_from, guardrail.recipient, tx)
    return agreed and guardrail.allows(text)
