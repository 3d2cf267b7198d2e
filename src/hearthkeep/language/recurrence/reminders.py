"""Requests that ask only to be told something later."""

import re
from itertools import pairwise

from hearthkeep.language.recurrence.lexicon import WORDS

_OPENING = r"(?:(?:please|hey|ok|okay|alexa|can|could|would|will|you|i|i['’]d|like|want|need|to)[\s,]++){0,12}"
_MAKE = r"(?:(?:set|start|create|make|add|put|give|send|schedule)\s+(?:(?:up|on|me)\s+)?)?(?:(?:an?|the|my)\s+)?"
_KIND = r"(?:(?:new|quick|hourly|daily|nightly|weekly|monthly|yearly|recurring|repeating)\s+)?"
_REMINDER = re.compile(
    rf"""\b(?:remind(?:\s+(?!(?:to|the|my|about|of|that|at|in|on|every)\b)(?P<whom>\w+))?
    | (?:alert|notify|ping|nudge)\s+(?:me|us) | be\s+reminded
    | (?:don['’]?t|do\s+not)\s+let\s+(?:me|us)\s+forget)\b
    | ^{_OPENING}(?:{_MAKE}{_KIND}(?:reminder|notification)(?:\s+(?:alarm|notification))?(?:\s+for\s+(?:me|us))?
        | tell\s+(?:me|us)(?=\s+(?:(?:at|in|on|every|tomorrow|tonight)\b.*\b)?to\s))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_TIMER = re.compile(
    rf"{_OPENING}{_MAKE}(?!(?:cancel|stop|pause|delete|remove|check|turn|reset|end|order|buy|how|what|is)\b)"
    r"(?P<name>(?:[\w.-]+\s+){0,5}?)(?:timer|countdown)\b",
    re.IGNORECASE,
)
_WAKING = re.compile(rf"{_OPENING}wake\s+(?:me|us)\b(?!.*\b(?:with|by playing|and)\b)", re.IGNORECASE)
_JOINT = re.compile(r"^[\s,:]*(?:please\s+)?(?:(?:to|that|about|of|for)\b\s*)?", re.IGNORECASE)
_CLOSING = re.compile(r"(?:\b(?:please|thanks|thank you))?$", re.IGNORECASE)
_MARKS = " ,.!?"


def reminder_in(request: str) -> str | None:
    """What to say when it is due, from a request whose timing is taken out. None if it is no reminder."""
    request = _trimmed(request)
    if found := _asking(request):
        if (found["whom"] or "me").lower() not in ("me", "us"):
            return request[found.start() :]
        before = re.sub(rf"(?i)(?:^|\s){_OPENING}$", "", request[: found.start()])
        return _JOINT.sub("", request[found.end() :]) or _trimmed(before) or "your reminder"
    if found := _timer(request):
        return f"your {found['name']}timer{request[found.end() :]}"
    return None


def where_it_asks(request: str) -> int | None:
    """The offset at which "remind me", or the like, ends."""
    found = _asking(request)
    return found.end() if found else None


def is_a_timer(request: str) -> bool:
    return bool(_timer(request)) and not _asking(request)


def has_to_ring(request: str) -> bool:
    """A kitchen timer or a wake-up call, which a message would not do for."""
    return is_a_timer(request) or bool(_WAKING.match(request))


def _asking(request: str) -> re.Match[str] | None:
    """ "Play Remind Me" asks for a song."""
    found = _REMINDER.search(request)
    before = request[: found.start()].lower().split() if found else []
    return found if "and" in before or not _plays(before) else None


def _timer(request: str) -> re.Match[str] | None:
    """ "Play jazz with a sleep timer" asks for jazz."""
    found = _TIMER.match(request)
    name = found["name"].lower().split() if found else []
    return None if "with" in name or (_plays(name) and len(name) > 2) else found


def _plays(words: list[str]) -> bool:
    return not WORDS["playing"].isdisjoint(words) or ("on", "some") in pairwise(words)


def _trimmed(words: str) -> str:
    return _CLOSING.sub("", words.strip(_MARKS)).strip(_MARKS)
