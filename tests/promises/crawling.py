"""Every page and form, found by following links, so that the promises cover a new page as soon as it is linked."""

import re
from collections import Counter
from html.parser import HTMLParser

from hearthkeep.surface.pages.page import MemberPage


def route_of(path):
    return re.sub(r"[0-9a-f]{24}|\{\w+\}", "*", path.partition("?")[0])


def member_routes(home):
    pages = (page for feature in home.features for page in feature.pages)
    return {route_of(page.path) for page in pages if isinstance(page, MemberPage)}


def crawl(visitor, each_route=20):
    """The pages that links lead to from the start, with at most so many for one route."""
    waiting, found, routes = ["/"], {"/"}, Counter()
    while waiting:
        page = visitor.get(waiting.pop(0))
        yield page
        for link in _Page(page.html, "").links:
            if link.startswith("/") and link not in found and routes[route_of(link)] < each_route:
                found.add(link)
                routes[route_of(link)] += 1
                waiting.append(link)


def forms_on(page, words):
    """A path and fields for each button of the page's own forms, with `words` typed into every box."""
    return _Page(page.html.partition("<main")[2], words).submissions


def kinds_of_form(pages, words):
    """One of each: the same button on another memory's page runs the same code."""
    forms = [form for page in pages for form in forms_on(page, words)]
    return list({(route_of(path), fields.get("do"), *fields): (path, fields) for path, fields in forms}.values())


class _Page(HTMLParser):
    def __init__(self, html, words):
        super().__init__()
        self.links, self.submissions, self._words = [], [], words
        self._action, self._fields, self._buttons, self._select = None, {}, [], None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag == "a":
            self.links.append(given["href"])
        elif tag == "form":
            self._action, self._fields, self._buttons = given.get("method") == "post" and given["action"], {}, []
        elif tag == "button" and kind != "button":
            self._buttons.append({name: given["value"]} if name else {})
        elif tag == "select":
            self._select = name
        elif tag == "option":
            self._fields.setdefault(self._select, given["value"])
        elif kind in ("radio", "checkbox", "hidden") and name != "form_token":
            if "checked" in given or name not in self._fields:
                self._fields[name] = given["value"]
        elif tag in ("input", "textarea") and kind not in ("hidden", "date"):
            self._fields[name] = self._words

    def handle_endtag(self, tag):
        if tag == "form" and self._action:
            self.submissions += [(self._action, self._fields | button) for button in self._buttons]
