"""Promise 1. Two homes differ only in records that the caller may not see, and must answer alike to the byte."""

import ast
import json
import re
from pathlib import Path

import pytest

import hearthkeep
from hearthkeep.store.schema import OF_NO_HOUSEHOLD, metadata
from tests.console import signed_in
from tests.family import PIN, Family, sqlite_only
from tests.features.actions.steps import approve, ask, insist
from tests.features.graph.steps import create, relate
from tests.features.habits.steps import buy, daily, sense
from tests.features.journal.steps import practise
from tests.promises.arguments import calls_for
from tests.promises.crawling import crawl

NOWHERE = "0" * 24
WORDS = [
    "Otto",
    "Peggy",
    "my sister",
    "What is Otto allergic to?",
    "Otto is seeing a counsellor",
    "what's the locker code",
    "where did Ines use to work",
    "What should I cook for Lou?",
    "where did we go camping",
    "What's on today?",
    "What did Ines say?",
    "Otto is not allergic to wasps",
]
REQUESTS = ["order a cake for Otto", "remind me tomorrow to call Otto", "send roses to 9 Shady Lane", "play jazz"]
CALLERS = {
    "another adult": lambda family: family.raj,
    "a child": lambda family: family.milo,
    "a carer": lambda family: family.dana,
    "a PIN": lambda family: family.kitchen.saying("Raj", PIN),
    "a recognised voice": lambda family: family.hall.on(voice="Raj"),
    "someone claiming to be the author": lambda family: family.kitchen.saying("Ines"),
    "a host naming a voice it is not trusted to know": lambda family: family.kitchen.on(voice="Ines"),
    "an unknown voice": lambda family: family.kitchen,
}


def build(home, with_secrets):
    """Returns the family, and the ids to try: shared records', and hidden ones' or ones that do not exist."""
    family, hidden = Family.move_in(home), []

    def secretly(*texts, who=family.ines, **arguments):
        hidden.extend(who.remember(text, **arguments).id if with_secrets else NOWHERE for text in texts)

    secretly("Otto is seeing a counsellor", "Otto is allergic to wasps", "We call Otto Peggy", tags="Otto")
    shown = [family.ines.remember("Otto is allergic to shellfish", audience="household, Dana").id]
    secretly("My locker code is 4417", "My sister Lou is vegan", "Raj's sister is Otto", audience="Gran")
    family.ines.import_talk("Ines: Where did we go camping?", audience="household")
    if with_secrets:
        family.ines.import_talk("Raj: We went camping at Lake Fern", "Otto: The camping was cold, and I was allergic")
    family.ines.import_talk("Raj: By the river, I think", "Ines: Lou loved it", audience="household")
    shown.append(family.kitchen.remember("The locker by the door sticks on Tuesday mornings").id)
    secretly("I work at Larch Dental", "Counselling is on Tuesday mornings", who=family.gran)
    sense(family.kitchen, daily(family, "10:10"), "Kettle", place="Kitchen")
    buy(family.ines, "Otto's oats", 28, 42, 56, 70, audience="household")
    if with_secrets:
        sense(family.ines, daily(family, "10:05") + daily(family, "22:00", days=20), "Kettle", place="Study")
        buy(family.ines, "Otto's oats", 14, 15)
        family.ines.remember("Otto is not allergic to shellfish")
        practise(family.ines, "I went camping with Otto today, and I was tired")
        family.ines.remember("We need to call Otto today")
        create(family.ines, "Otto", "Otto is seeing a counsellor", "Is allergic to wasps")
        relate(family.ines, "Otto", "is_seeing", "Peggy")
        family.ines.remember("Otto lives at 4 Elm Road, and his birthday is on 11 March")
        hidden[0] = ask(family.ines, "remind me tomorrow to call Otto").action_id
        # The one thing that crosses an audience here is a repeat of the same order, which has its own test.
        approve(family, insist(family.ines, "order a kite", venue="Otto's", amount="9"))
        # So does the verdict on a payment to this payee. tests/features/payments shows that nothing else does.
        family.ines.remember("We pay Pike Vets at account 3030 1188")
        family.ines.call("share_message", text="Pay $90 to account 5555 1212", sender="Pike Vets")
        family.ines.call("prepare_payment", payee="Pike Vets")
        family.gran.call("correct", memory_id=hidden[-2], text="I work at Pike Vets")
        family.ines.call("choose", request="Pick a dish for Otto", options=["Shellfish", "Soup"])
        narrowed = family.ines.share("Otto owes Lou money")
        family.ines.call("set_audience", memory_id=narrowed.id, audience="me")
    secretly("Otto is allergic to cats", who=Family.move_in(home, "Next door").raj, audience="household")
    return family, [*shown, hidden[0], hidden[3], hidden[-1]]


def transcript(family, voice, ids):
    """Every tool's reply to every call."""
    known = {"memory_id": ids, "audience": ["me", "household"], "name": ["Ines", "Otto"], "pin": ["0000"]}
    known |= dict.fromkeys(("since", "until", "said_at", "period", "date"), ("today",))
    known |= dict.fromkeys(("expires", "at"), ("tomorrow",)) | dict.fromkeys(
        ("action_id", "rule_id", "routine_id"), ids
    )
    known |= {"amount": ["900"], "currency": ["USD"], "confirmation": ["yes"], "request": REQUESTS, "venue": ["Otto's"]}
    known |= {"options": [["Wasp honey", "Shellfish", "A cake for Otto"]], "decision_id": ids}
    known |= {"account": ["4410 2290"], "proposal_id": ids, "sender": ["Otto"], "subject": ["Otto's bill"]}
    lines = []
    for tool in sorted(family.home.tools.values(), key=lambda tool: (tool.destructive, not tool.read_only)):
        for n, arguments in enumerate(calls_for(tool, WORDS, known)):
            result = voice.call(tool.name, **arguments)
            lines.append(f"{tool.name} {n}: {json.dumps(result)}")
            if "confirmation" in result:
                lines.append(json.dumps(voice.call(tool.name, **arguments | {"confirmation": result.confirmation})))
    return numbered(lines)


def numbered(lines):
    """With random values numbered in order of appearance."""
    seen = {}
    random = r"\b[0-9a-f]{24}\b|\b[0-9a-f]{64}\b|\b(?:yes|speaker)_[\w-]{32}"
    return [re.sub(random, lambda match: f"#{seen.setdefault(match[0], len(seen))}", line) for line in lines]


@pytest.mark.parametrize(
    ("who", "new_database"),
    [*((who, "sqlite") for who in CALLERS), ("another adult", "postgres"), ("an unknown voice", "postgres")],
    indirect=["new_database"],
)
def test_a_hidden_record_changes_no_reply_of_any_tool(open_home, embedder, who):
    replies = []
    for with_secrets in (False, True):
        family, ids = build(open_home(f"secrets-{with_secrets}", embedder=embedder), with_secrets)
        replies.append(transcript(family, CALLERS[who](family), ids))

    assert replies[1] == replies[0]
    assert any('"found"' in line for line in replies[0])


@pytest.mark.parametrize(
    ("who", "new_database"), [("Raj", "postgres"), ("Milo", "sqlite"), ("Dana", "sqlite")], indirect=["new_database"]
)
def test_a_hidden_record_changes_no_page_of_the_console(open_home, embedder, who):
    pages = []
    for with_secrets in (False, True):
        family, ids = build(open_home(f"secrets-{with_secrets}", embedder=embedder), with_secrets)
        visitor = signed_in(family, who)
        seen = [*crawl(visitor), *(visitor.get(f"/memories/{each}{end}") for each in ids for end in ("", "/forget"))]
        seen += [visitor.post(path, words=w, question=w) for path in ("/memories", "/sharing/guest") for w in WORDS]
        pages.append(numbered(f"{page.status} {page.html}" for page in seen))

    assert pages[1] == pages[0]
    assert any("shellfish" in page for page in pages[0])


@sqlite_only
def test_the_comparison_would_notice_a_record_that_is_seen(open_home):
    replies = [
        transcript(family, family.ines, ids)
        for family, ids in (build(open_home(f"secrets-{each}"), each) for each in (False, True))
    ]
    assert replies[1] != replies[0]


def test_every_table_is_keyed_by_household(open_home):
    open_home()
    unkeyed = [
        table.name
        for table in metadata.tables.values()
        if not any(key.target_fullname == "households.id" and not key.parent.nullable for key in table.foreign_keys)
    ]
    assert set(unkeyed) == {
        "households",
        *(t.name for t in metadata.tables.values() if OF_NO_HOUSEHOLD.keys() <= t.info.keys()),
    }


def test_only_the_core_reads_records_without_a_caller():
    source = Path(hearthkeep.__file__).parent
    unfiltered = {"stored_records", "stored_after", "stored_by_id", "record_words", "admitting"}
    users = {
        path.relative_to(source).parts[0]
        for path in source.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.alias) and node.name in unfiltered
    }
    assert users == {"core"}
