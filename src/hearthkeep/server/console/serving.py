"""Running one page. Every page passes through here, so every page gets the same checks."""

import logging
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlencode

from jinja2 import Environment
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from hearthkeep.core.household.notices import unseen_notices
from hearthkeep.core.household.sessions import signed_in
from hearthkeep.errors import Invalid, NoRecord, NotAllowed, Outage, Refusal, TooOften, without_words
from hearthkeep.server.console.browser import Browser
from hearthkeep.server.hosts import address_of, site_of
from hearthkeep.store.outages import outage_behind
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.children import screened
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import (
    Download,
    Knock,
    LongWork,
    MemberPage,
    OpenPage,
    Outcome,
    Page,
    Redirect,
    Screen,
    UseTool,
    Visit,
)
from hearthkeep.surface.reply import COMFORTED, OutOfOrder, Reply
from hearthkeep.surface.tally import leave_no_trace

log = logging.getLogger(__name__)

_NOT_HERE = Screen("sorry.html", heading="Nothing here", sentence="There is no such page, or it is not yours to see.")
_BROKEN = Screen(
    "sorry.html", heading="Something went wrong", sentence="That may not have been done. Go back and try again."
)
_STALE = "This form was out of date, so nothing was done. Please try again."
_REFUSALS = {"invalid": Invalid, "not_allowed": NotAllowed, "failed": Refusal}


class _SignedOut(Exception):
    pass


class Exchange:
    """One request to the console, and its response."""

    def __init__(self, home: Home, templates: Environment, request: Request, fields: Fields) -> None:
        self._home, self._templates, self._request, self._fields = home, templates, request, fields
        self._browser = Browser(request, home.settings)
        self._site = site_of(request, home.settings)
        self._posted = request.method == "POST"
        self._refreshing = "hx-request" in request.headers
        self._frame: dict[str, Any] = {"me": None, "notices": [], "now": home.database.clock()}

    def answer(self, page: Page | None) -> Response:
        try:
            return self._show_or_submit(page)
        except _SignedOut:
            return self._to_sign_in()
        except NoRecord:
            return self._respond(_NOT_HERE, 404)
        except Refusal as refusal:
            sorry = Screen("sorry.html", heading="That can't be done", sentence=str(refusal))
            return self._respond(sorry, _status_of(refusal))
        except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
            if outage := outage_behind(error):
                log.warning("The page %s was refused: %s", page and page.path, outage)
                return self._respond(Screen("sorry.html", heading="Not just now", sentence=str(outage)), 503)
            log.error("The page %s failed: %s", page and page.path, without_words(error))
            return self._respond(_BROKEN, 500)

    def _show_or_submit(self, page: Page | None) -> Response:
        if page is None:
            raise NoRecord
        if not (self._posted and page.submit):
            return self._run(page, page.show)
        if not self._browser.sent_our_own_form(self._fields["form_token"]):
            # Whoever forged it does not get to fill in the form either.
            address = [*self._request.path_params.items(), *self._request.query_params.multi_items()]
            self._fields, self._posted = Fields(address), False
            return self._run(page, page.show, NotAllowed(_STALE))
        try:
            return self._run(page, page.submit)
        except NoRecord:
            raise
        except Refusal as refusal:
            return self._run(page, page.show, refusal)

    def _run(self, page: Page, step: Callable[[Any], Outcome], problem: Refusal | None = None) -> Response:
        status, database = _status_of(problem) if problem else 200, self._home.database
        if isinstance(page, OpenPage):
            outcome = step(Knock(self._home, self._fields, self._site, address_of(self._request)))
            assert isinstance(outcome, Screen | Redirect)
            return self._respond(outcome, status, problem)

        with database.read() as tx:
            visit = self._visit(tx)
            answer = screened(self._home, visit.caller, self._fields.everything)
            outcome = _in_its_place(answer) if answer else step(visit)
            if isinstance(outcome, Screen | Redirect):
                response = self._respond(outcome, status, problem)
                if response.status_code == 204:
                    # Nothing was shown, so nothing was read.
                    tx.deferred.clear()
                return response
        if isinstance(outcome, Download):
            saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(outcome.name, safe='')}"}
            return self._browser.finish(Response(outcome.content, media_type=outcome.media_type, headers=saved_as))
        if isinstance(outcome, LongWork):
            return self._respond(outcome.run())
        if isinstance(outcome, UseTool):
            return self._respond(self._use_tool(visit, outcome))
        with database.write(visit.household.id) as tx:
            # Signed in afresh: their rights may have changed since the read.
            changed = outcome(self._visit(tx))
        return self._respond(changed)

    def _visit(self, tx: Transaction) -> Visit:
        if (caller := signed_in(self._browser.token, tx)) is None:
            raise _SignedOut
        visit = Visit(caller, tx, self._home, fields=self._fields, site=self._site, session=self._browser.token)
        self._frame = {
            "me": visit.member,
            "household": caller.household,
            "notices": unseen_notices(visit.member, tx),
            "now": visit.local_now,
        }
        return visit

    def _use_tool(self, visit: Visit, use: UseTool) -> Screen | Redirect:
        reply = call_tool(self._home, visit.caller.connection, use.name, use.arguments)
        if isinstance(reply, OutOfOrder):
            raise Outage(reply.speech)
        if reply.is_error:
            raise _REFUSALS[reply.status](reply.speech)
        if reply.status == NoRecord.status:
            raise NoRecord
        if reply.status not in self._home.tools[use.name].statuses:
            return _in_its_place(reply)
        outcome = use.then(reply)
        return self._use_tool(visit, outcome) if isinstance(outcome, UseTool) else outcome

    def _respond(self, outcome: Screen | Redirect, status: int = 200, problem: Refusal | None = None) -> Response:
        browser = self._browser
        browser.token = outcome.session or browser.token
        if isinstance(outcome, Redirect):
            return browser.finish(self._redirect(outcome.to), done=outcome.done)
        url = self._request.url
        # A refresh adds `seen` to the address. In a form or a link, it would make the page differ each time.
        query = urlencode([pair for pair in self._request.query_params.multi_items() if pair[0] != "seen"])
        html = self._templates.get_template(outcome.template).render(
            self._frame | outcome.values,
            menu=[p for f in self._home.features for p in f.pages if isinstance(p, MemberPage) and p.menu],
            path=url.path,
            here=url.path + (f"?{query}" if query else ""),
            fields=self._fields,
            refused=self._posted and problem is not None,
            problem=str(problem or ""),
            done=browser.done,
            form_token=browser.form_token,
        )
        if self._refreshing and status != 200:
            response = self._redirect(url.path) if status == 404 else Response(status_code=204)
        elif self._refreshing and f'name="seen" value="{self._fields["seen"]}"' in html:
            response = Response(status_code=204)
        else:
            response = HTMLResponse(html, status)
        if isinstance(problem, TooOften):
            response.headers["Retry-After"] = str(problem.seconds)
        return browser.finish(response, leads_away=outcome.leads_away)

    def _redirect(self, to: str) -> Response:
        return Response(status_code=204, headers={"HX-Redirect": to}) if self._refreshing else RedirectResponse(to, 303)

    def _to_sign_in(self) -> Response:
        url = self._request.url
        back = url.path + (f"?{url.query}" if url.query and not self._refreshing else "")
        return self._respond(Redirect("/sign-in" + ("" if back == "/" else f"?{urlencode({'next': back})}")))


def _in_its_place(reply: Reply) -> Screen:
    """Another feature answered, and the page did nothing."""
    if reply.status == COMFORTED:
        leave_no_trace()
    return Screen("sorry.html", heading="Hearthkeep says", sentence=reply.speech)


def _status_of(refusal: Refusal) -> int:
    if isinstance(refusal, TooOften):
        return 429
    if isinstance(refusal, Outage):
        return 503
    return 403 if isinstance(refusal, NotAllowed) else 422 if isinstance(refusal, Invalid) else 500
