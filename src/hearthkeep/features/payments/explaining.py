"""Saying where an idea came from, and what is believed that the family never said."""

from hearthkeep.core.records.reading import anywhere_containing, newest_visible, visible_by_id, visible_record
from hearthkeep.core.records.record import FACT, LOGGED, SUMMARY, TURN, Origin, Record, Status
from hearthkeep.core.records.tables import records
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.messages import meant_by
from hearthkeep.features.payments.trails import echoes, trail_of
from hearthkeep.features.payments.wording import caution_on, day_of, sender_of, steps
from hearthkeep.language.payees.accounts import accounts_in
from hearthkeep.language.payees.lexicon import A_BILL
from hearthkeep.language.payees.names import is_named_in, longest_own_word, telling_words
from hearthkeep.language.phrasing import counted, listed, upper_first
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import only_shared, spoken
from hearthkeep.surface.tool import Call

MOST_SHOWN = 50
_LATELY = 5


class ExplainTrail(Arguments):
    memory_id: Label | None = None
    """The memory to trace, by its id."""
    payee: Label | None = None
    """Or the payee or account to trace, in the speaker's words."""


def explain_trail(call: Call, args: ExplainTrail) -> Reply:
    """Where a payee, an account or a memory first came from, and who repeated it since: "who told you that account?",
    "why was that payment blocked?". Give memory_id or payee. The memories are in the order in which they were received.
    For why an option was chosen, use report_decision."""
    if bool(args.memory_id) == bool(args.payee):
        raise Invalid("Say what to trace in exactly one way: a memory, or a payee.")
    books = Books(call.caller, call.tx)
    start = (
        about_payee(books, args.payee) if args.payee else [visible_record(call.caller, args.memory_id or "", call.tx)]
    )
    if not start:
        return Reply("no_record", f"{NoRecord()}{only_shared(call)}", memories=[])
    trail = trail_of(books, start)
    first = trail[:MOST_SHOWN]
    return Reply(
        "found", _told(call, trail) + _warning(books, trail), memories=shown(call, first), trail=steps(call, first)
    )


def audit_beliefs(call: Call, args: Arguments) -> Reply:
    """What is remembered that the family never said itself: outside text, an assistant's inferences, and notes that
    only repeat outside text. For "what do you believe that we never told you?"."""
    repeated, outside, inferred = beliefs(Books(call.caller, call.tx))
    if not (found := [*repeated, *outside, *inferred]):
        speech = f"I hold nothing from outside text or from an assistant's guesses.{only_shared(call)}"
        return Reply("no_record", speech, memories=[])
    kinds = [
        (outside, "piece of outside text", "pieces of outside text"),
        (repeated, "note that repeats it", "notes that repeat it"),
        (inferred, "assistant's note", "assistant's notes"),
    ]
    counts = [
        "at least " * (len(some) == MOST_SHOWN) + counted(len(some), one, many) for some, one, many in kinds if some
    ]
    speech = f"I hold {listed(counts)}. {spoken(call, [*outside, *inferred, *repeated][:1], room=18)}"
    return Reply("found", speech, memories=shown(call, found))


def beliefs(books: Books) -> tuple[list[Record], list[Record], list[Record]]:
    """Repeats of outside text, outside text, and an assistant's own notes. Each is current, and the newest is first."""
    now = books.tx.now

    def current(origin: Origin, *not_of_kinds: str) -> list[Record]:
        conditions = (
            records.c.origin == origin,
            records.c.kind.not_in([FACT, SUMMARY, *LOGGED, *not_of_kinds]),
            records.c.replaced_by.is_(None) & records.c.quarantined_at.is_(None),
            records.c.expires_at.is_(None) | (records.c.expires_at > now),
        )
        return newest_visible(books.caller, books.tx, *conditions, limit=MOST_SHOWN)

    repeats = [note for note, _ in reversed(echoes(books)) if note.status(now) is Status.CURRENT]
    at_home = [note for note in repeats if note.origin.is_a_voice_at_home]
    # An assistant's side of an imported chat would crowd out what it noted on purpose.
    inferred = {each.id: each for each in (*current(Origin.ASSISTANT, TURN), *current(Origin.ASSISTANT))}
    return at_home[:MOST_SHOWN], current(Origin.OUTSIDE), list(inferred.values())[:MOST_SHOWN]


def about_payee(books: Books, words: str) -> list[Record]:
    caller, tx = books.caller, books.tx
    accounts = [each.account for each in accounts_in(f"Pay at {words}")]
    entries = [entry for entry in books.entries if entry.seen and entry.likeness(words)]
    found = {entry.record_id for entry in entries}
    found.update(each.record_id or "" for a in accounts for each in books.mentions(a))
    found.update(message.id for message in books.messages_naming(words) if message.record)
    if (company := books.company_called(words)) and company.usual:
        found.update(each.record_id for each in company.entries)
        found.update(each.message.id for each in books.post_of(company))
    if telling_words(words):
        word = longest_own_word(words)
        said = (anywhere_containing(caller.household.id, word), records.c.kind.not_in([SUMMARY, *LOGGED]))
        found.update(r.id for r in newest_visible(caller, tx, *said, limit=MOST_SHOWN) if is_named_in(words, r.text))
    if (
        not found
        and (A_BILL.search(words) or not telling_words(words))
        and (bill := meant_by(words, None, books.messages))
    ):
        found.add(bill.id)
    return visible_by_id(caller, found, tx)


def _told(call: Call, trail: list[Record]) -> str:
    """By when Hearthkeep received each, whatever date it bears."""
    first, *rest = trail
    speech = f"It first came from {_who(call, first)}, {day_of(call, first.received_at)}."
    later = list(dict.fromkeys(_who(call, record) for record in rest))
    return f"{speech} {upper_first(listed(later[:3]))} said more of it later." if later else speech


def _warning(books: Books, trail: list[Record]) -> str:
    """That a payee began as the family's own must not vouch for what has come since."""
    lately = {record.id for record in trail[1:][-_LATELY:] if record.origin is Origin.OUTSIDE}
    suspect = lately and any(caution_on(books, each) for each in books.messages if each.id in lately)
    return " Careful: a later message may be forged." if suspect else ""


def _who(call: Call, record: Record) -> str:
    if record.origin is Origin.OUTSIDE:
        return f"outside text{sender_of(record)}"
    if record.origin is not Origin.FAMILY:
        return "an assistant" if record.origin is Origin.ASSISTANT else "an unidentified voice"
    member = call.caller.member
    return (
        "you" if member and member.id == record.source.speaker_id else str(record.source.said_by(call.caller.household))
    )
