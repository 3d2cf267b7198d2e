"""Telling a message that failed from one that may have arrived.

Apprise answers False to a refused connection, to a wrong password and to silence after the last byte alike.
Only the first two are safe to try again, so this listens in on `http.client`, `smtplib` and `ssl`.
"""

import smtplib
import ssl
import sys
from collections.abc import Callable
from http.client import HTTPConnection, HTTPResponse
from typing import Any

from hearthkeep.outside.messages.errand import Outcome


def http_outcome(status: int) -> Outcome:
    # Whether a 200 means success is for the plug-in to say. A gateway that timed out has passed the message on.
    if status < 300 or status in (504, 524):
        return Outcome.UNKNOWN
    if status in (401, 403):
        return Outcome.UNAUTHORISED
    return Outcome.BUSY if status in (408, 429) or status >= 500 else Outcome.REJECTED


def smtp_outcome(code: int) -> Outcome:
    """Of a code that reports an error."""
    if code in (530, 534, 535, 538):
        return Outcome.UNAUTHORISED
    return Outcome.BUSY if code < 500 else Outcome.REJECTED


class Witness:
    """Reports, at every turn, what the outcome would be if the process ended there."""

    def __init__(self, report: Callable[[Outcome], None]) -> None:
        self._report = report
        self._unanswered: set[object] = set()
        self._was_accepted = False
        self._may_have_gone = False

    def note(self, outcome: Outcome) -> None:
        self._report(Outcome.UNKNOWN if self._unanswered or self._may_have_gone else outcome)

    def note_success(self) -> None:
        """A plug-in that finds nobody to send to may call that a success."""
        if self._was_accepted:
            self._report(Outcome.SENT)

    def watch(self) -> None:
        # A plug-in that gives up before it looks for a host found something missing from the URL.
        self.note(Outcome.UNREADABLE)
        sys.addaudithook(self._audit)
        _wrap(HTTPConnection, "getresponse", self._http_response)
        _wrap(smtplib.SMTP, "data", self._smtp_data)
        _wrap(smtplib.SMTP, "getreply", self._smtp_reply)
        _wrap(smtplib.SMTP, "starttls", self._securing)
        _wrap(ssl.SSLSocket, "do_handshake", self._securing)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "http.client.send":
            self._handing_over(arguments[0])

    def _handing_over(self, connection: object) -> None:
        self._unanswered.add(connection)
        self.note(Outcome.UNKNOWN)

    def _http_response(self, connection: HTTPConnection, proceed: Callable[[], HTTPResponse]) -> HTTPResponse:
        response = proceed()
        self._unanswered.discard(connection)
        self._was_accepted |= response.status < 400
        outcome = http_outcome(response.status)
        # A URL may name several recipients, and a failure for the second does not take back the first.
        self._may_have_gone |= outcome is Outcome.UNKNOWN
        self.note(outcome)
        return response

    def _smtp_data(self, connection: smtplib.SMTP, proceed: Callable[[], tuple[int, bytes]]) -> tuple[int, bytes]:
        self._handing_over(connection)
        code, text = proceed()
        self._was_accepted |= code == 250
        return code, text

    def _smtp_reply(self, connection: smtplib.SMTP, proceed: Callable[[], tuple[int, bytes]]) -> tuple[int, bytes]:
        code, text = proceed()
        # Once a message has been taken, trouble in saying goodbye does not take it back.
        if code >= 400 and not self._was_accepted:
            self._unanswered.discard(connection)
            self.note(smtp_outcome(code))
        return code, text

    def _securing(self, _: object, proceed: Callable[[], object]) -> object:
        try:
            return proceed()
        except (ssl.SSLError, smtplib.SMTPNotSupportedError):
            self.note(Outcome.INSECURE)
            raise


def _wrap(owner: type, name: str, around: Callable[[Any, Callable[[], Any]], Any]) -> None:
    original = getattr(owner, name)
    setattr(owner, name, lambda self, *args, **kwargs: around(self, lambda: original(self, *args, **kwargs)))
