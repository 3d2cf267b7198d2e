"""How a call to a model can fail. A provider's own error may quote the prompt, so only its kind gets past here."""

from collections.abc import Iterator
from enum import Enum

from hearthkeep.outside.models.endpoint import Endpoint


class Trouble(Enum):
    """Each value ends a sentence that begins with the model's name."""

    NOT_INSTALLED = (
        "needs a library that is not installed. Start with scripts/run, or install hearthkeep with the {extra} extra."
    )
    NOT_SET_UP = "has no key, credentials or region to go with it. See docs/models.md for what its provider needs."
    UNREACHABLE = "could not be reached. Check its address, and that its server is running."
    UNAUTHORISED = "refused the key or credentials. Check them, and that they give access to this model."
    UNKNOWN = "is not known at that address. Check its name."
    THROTTLED = "is busy, or its quota is used up. Try again later."
    BROKEN = "had a fault on its own side. Try again later."
    TIMED_OUT = "did not answer in time. Check that its server is not overloaded, or choose a faster model."
    INTERRUPTED = "was still working when Hearthkeep stopped."
    REJECTED = "would not take the request. Check its name, and that it is the right kind of model."
    BLOCKED = "was stopped by a guardrail or a content filter."
    NONSENSE = "gave an answer that was not in the form asked for. Choose a more capable model."

    @property
    def is_final(self) -> bool:
        """The model has had its say on this content, and would say the same again."""
        return self in (Trouble.BLOCKED, Trouble.NONSENSE)


class ModelFailure(Exception):
    """Its text holds none of the family's words, so it may be logged and shown."""

    def __init__(self, endpoint: Endpoint, trouble: Trouble) -> None:
        super().__init__(f"{endpoint.name} {trouble.value.format(extra=endpoint.provider)}")
        self.trouble = trouble


_BY_STATUS = {
    401: Trouble.UNAUTHORISED,
    402: Trouble.THROTTLED,
    403: Trouble.UNAUTHORISED,
    404: Trouble.UNKNOWN,
    408: Trouble.TIMED_OUT,
    429: Trouble.THROTTLED,
}
# By parts of the names of exception classes, since the libraries that define them may not be installed.
_BY_CLASS = {
    "ImportError": Trouble.NOT_INSTALLED,
    "Credential": Trouble.NOT_SET_UP,
    "NoRegion": Trouble.NOT_SET_UP,
    "ProfileNotFound": Trouble.NOT_SET_UP,
    "ConnectTimeout": Trouble.UNREACHABLE,
    "Timeout": Trouble.TIMED_OUT,
    "Connect": Trouble.UNREACHABLE,
    "ContentFilter": Trouble.BLOCKED,
    "UnexpectedModelBehavior": Trouble.NONSENSE,
    "UserError": Trouble.NOT_SET_UP,
}


def trouble_behind(error: BaseException) -> Trouble:
    chain = list(_with_causes(error))
    for status in filter(None, map(_status_of, chain)):
        if status >= 300:
            return _BY_STATUS.get(status, Trouble.REJECTED if 400 <= status < 500 else Trouble.BROKEN)
    classes = " ".join(kind.__name__ for each in chain for kind in type(each).__mro__)
    return next((trouble for part, trouble in _BY_CLASS.items() if part in classes), Trouble.BROKEN)


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


def _status_of(error: BaseException) -> int | None:
    if isinstance(from_botocore := getattr(error, "response", None), dict):
        return int(from_botocore.get("ResponseMetadata", {}).get("HTTPStatusCode", 0))
    return getattr(error, "status_code", None)
