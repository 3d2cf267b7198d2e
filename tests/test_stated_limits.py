"""docs/limits.md says what the code does."""

import re
import sys
from datetime import timedelta
from pathlib import Path

from hearthkeep.core.household import pins
from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.features import load_features
from hearthkeep.features.graph.adding import _MOST_AT_ONCE
from hearthkeep.features.habits.intake import MOST_EVENTS
from hearthkeep.language.words import _MOST_ACCENTS
from hearthkeep.outside.files import archives, documents, file, sheets, text
from hearthkeep.outside.mail import limits as mail
from hearthkeep.server import alexa, api, app, pacing, sizes
from hearthkeep.server.console.routes import MAX_FORM_BYTES
from hearthkeep.server.oauth import routes as oauth
from hearthkeep.settings import Settings
from hearthkeep.store.throttle import Limit
from hearthkeep.surface.arguments import MAX_LABEL, MAX_LABELS, MAX_SENTENCE
from hearthkeep.surface.pages.page import MAX_UPLOAD_BYTES

PAGE = Path(__file__).parents[1] / "docs" / "limits.md"
UNITS = {"": 1, "KB": 2**10, "MB": 2**20, "GB": 2**30}


def test_each_stated_limit_is_the_codes_and_every_limit_on_tries_is_stated():
    load_features()
    ours = [module for name, module in list(sys.modules.items()) if name.startswith("hearthkeep.")]
    tries = {each.name: each for module in ours for each in vars(module).values() if type(each) is Limit}

    def times(minutes, *names):
        assert {tries[name].within for name in names} == {timedelta(minutes=minutes)}
        return [tries.pop(name).times for name in names]

    rows = re.findall(r"^\| (.*?) \| (.*?\d.*?) \|", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    figures = [re.findall(r"(\d[\d,]*)(?: ([KMG]B))?", cell) for _, cell in rows]
    assert [[int(number.replace(",", "")) * UNITS[unit] for number, unit in row] for row in figures] == [
        *([sizes.MAX_HEAD_BYTES], [app.MAX_REQUEST_BYTES], [api.MAX_BODY_BYTES], [MAX_FORM_BYTES], [MAX_UPLOAD_BYTES]),
        *([alexa.MAX_BODY_BYTES], [oauth.MAX_BODY_BYTES], [sizes.LONGEST_SILENCE_SECONDS]),
        [pacing.RUNNING_AT_ONCE, Settings().requests_at_once],
        [pacing.FAILURES_A_MINUTE],
        [*times(15, "sign-in as", "sign-in from"), 15],
        [pins.TRIES],
        [*times(60, "registration from"), *times(24 * 60, "registration")],
        [*times(10, "alexa code"), 10],
        times(1, "alexa certificate"),
        [*times(5, "alexa request"), 5],
        times(10, "message tests", "device tests", "mail folder tests", "drills"),
        *([MAX_TEXT], [MAX_SENTENCE], [MAX_LABEL, MAX_LABELS], [_MOST_ACCENTS], [_MOST_AT_ONCE], [MOST_EVENTS]),
        [file.MAX_BYTES],
        [archives.MOST_FILES, archives.MOST_UNPACKED, archives._RATIO_COUNTS_FROM, archives.HIGHEST_RATIO],
        [file.MAX_BYTES, sheets._LARGEST_SHEET, sheets._MOST_COLUMNS],
        [text.LONGEST_LINE],
        [documents.LARGEST_ITEM, documents.MOST_VALUES, documents.DEEPEST],
        [mail.MAX_MESSAGES_A_FILE],
        [mail.MAX_MESSAGE_BYTES, mail.MAX_LINES, mail.MAX_TEXT_LENGTH, mail.MAX_SECONDS],
        [mail.MAX_PARTS, mail.MAX_NESTING, mail.MAX_HEADERS],
        [mail.MAX_HTML_LENGTH, mail.MAX_HTML_TAGS, mail.MAX_HTML_NESTING, mail.MAX_HTML_ATTRIBUTES],
        [mail.MAX_PDF_PAGES, mail.MAX_PDF_STREAM_BYTES, mail.MAX_PDF_STEPS_A_PAGE],
        [mail.MAX_XML_BYTES, mail.MAX_XML_NESTING],
    ]
    assert not tries


def test_every_text_and_list_that_a_tool_takes_has_a_limit_in_its_schema():
    """The graph's schemas are another server's. The size of the body bounds them."""

    def is_bounded(spec):
        bounded = not {"enum", "maxLength", "maxItems", "maximum"}.isdisjoint(spec) or spec["type"] == "boolean"
        return bounded and ("items" not in spec or is_bounded(spec["items"]))

    tools = [tool for feature in load_features() for tool in feature.tools if not tool.borrowed]
    assert [
        (t.name, name) for t in tools for name, spec in t.schema["properties"].items() if not is_bounded(spec)
    ] == []
