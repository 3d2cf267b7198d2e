"""Each memoir in its chapters, the day's question, and the book."""

from hearthkeep.core.household.household import Member, Role
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.journal.entries import Entry, by, of_kind
from hearthkeep.features.journal.family.forms import answering, as_cards
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.features.journal.memoir.bank import LAST_CHAPTER, chapter_of, chapters, questions
from hearthkeep.features.journal.memoir.book import Passage, typeset
from hearthkeep.surface.pages.page import Download, MemberPage, Redirect, Screen, UseTool, Visit, by_button


def memoirs(visit: Visit) -> Screen:
    stories = Hearing.of(visit).entries(of_kind(MEMOIR.name))
    counts = {member: sum(story.author == member for story in stories) for member in visit.household.by_id.values()}
    shelf = {m: count for m, count in counts.items() if count or (m == visit.member and m.role is Role.ADULT)}
    return Screen("journal/family/memoirs.html", shelf=sorted(shelf.items(), key=lambda each: -each[1]))


def memoir(visit: Visit) -> Screen:
    author, stories = _memoir(visit)
    question = MEMOIR.ask(visit) if author == visit.member else None
    return Screen(
        "journal/family/memoir.html",
        author=author,
        question=question,
        chapter=question and chapter_of(question.key),
        chapters=_in_chapters(visit, stories),
        cards=as_cards(visit, stories),
        private=sum(not story.record.audience.is_household for story in stories),
    )


def tell(visit: Visit) -> UseTool:
    question = MEMOIR.ask(visit) if _memoir(visit)[0] == visit.member else None
    if question is None or question.key != visit.fields["question"]:
        raise Invalid("The question has changed since this page was opened. Your words are still below.")
    return answering(visit, MEMOIR.name, "household" if visit.fields["share"] else "me", _address(visit))


def ask_another(visit: Visit) -> UseTool:
    if _memoir(visit)[0] != visit.member:
        raise Invalid("You can only choose the questions of your own memoir.")
    # A question that was only shown here has yet to be put, and so could not be passed over.
    passing = UseTool("journal_prompt", {"kind": MEMOIR.name, "skip": True}, lambda _: Redirect(_address(visit)))
    return UseTool("journal_prompt", {"kind": MEMOIR.name}, lambda _: passing)


def book(visit: Visit) -> Download:
    """A book gets handed round, so what is not for everyone goes in only when that is asked for."""
    author, stories = _memoir(visit)
    printed = [story for story in stories if story.record.audience.is_household or visit.fields["everything"]]
    if not printed:
        raise Invalid("No story here is shared with everyone at home, so the book would be empty. Include the others.")
    as_cards(visit, printed)
    passages = {title: [passage for _, passage in told] for title, told in _in_chapters(visit, printed).items()}
    return Download(f"{author.name}, a life in stories.pdf", "application/pdf", typeset(author.name, passages))


def _memoir(visit: Visit) -> tuple[Member, list[Entry]]:
    """A memoir outlasts its author's membership. The oldest story comes first."""
    if (author := visit.household.by_id.get(visit.fields["member"])) is None:
        raise NoRecord
    stories = Hearing.of(visit).entries(by(author), of_kind(MEMOIR.name))
    if not stories and (author != visit.member or author.role is not Role.ADULT):
        raise NoRecord
    return author, stories[::-1]


def _in_chapters(visit: Visit, stories: list[Entry]) -> dict[str, list[tuple[Entry, Passage]]]:
    """What was added to a story follows it, under the same question."""
    found: dict[str, list[tuple[Entry, Passage]]] = {title: [] for title in (*chapters(), LAST_CHAPTER)}
    hearing, headed = Hearing.of(visit), set()
    for story in stories:
        key = story.question.key if story.question else ""
        asked = questions()[key].text if key in questions() and key not in headed else None
        headed.add(key)
        day = visit.household.day_of(story.record.source.said_at)
        heading = asked if asked and hearing.may_say(asked) else None
        found[chapter_of(key)].append((story, Passage(heading, story.record.text, day)))
    return {title: told for title, told in found.items() if told}


def _address(visit: Visit) -> str:
    return f"/family/memoirs/{visit.member.id}"


PAGES = [
    MemberPage("/family/memoirs", memoirs),
    MemberPage("/family/memoirs/{member}", memoir, by_button(tell=tell, another=ask_another, book=book)),
]
