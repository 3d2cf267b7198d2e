"""The brief that opens a session. Every feature may add a part to it."""

from datetime import timedelta
from typing import Any

from hearthkeep.core.records.disputes import count_disputes
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.diary import entries
from hearthkeep.core.search.people import speaking
from hearthkeep.core.search.view import View, best_of
from hearthkeep.features.remembering.mornings import follow_ups_part
from hearthkeep.features.remembering.salience import WORTH_SAYING, Moment, salience
from hearthkeep.features.remembering.waiting import waiting_to_go
from hearthkeep.language.mentions import SPEAKER, Mention
from hearthkeep.language.phrasing import counted
from hearthkeep.language.times import Period
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import SPOKEN_WORDS, spoken
from hearthkeep.surface.tool import Call, Noting, Write

_MEMORIES = 5
_WORTH_BEGINNING = 10
_AHEAD = timedelta(days=7)


def session_brief(call: Call, args: Arguments) -> Reply | Write:
    """Call once at the start of a conversation, and for "what's new?" or "catch me up". It says who is speaking, what
    matters to them right now, what is coming up, and what is waiting for them. Say its speech: some things are in it
    only once."""
    caller, now = call.caller, call.local_now
    parts = [feature.brief(call) for feature in call.home.features if feature.brief]
    parts += _memories_parts(call, SPOKEN_WORDS - 3 - sum(len(part.speech.split()) for part in parts))
    lists: dict[str, list[Any]] = {"memories": [], "rules": [], "waiting": []}
    for part in parts:
        for name, items in part.lists.items():
            lists.setdefault(name, []).extend(items)
    time_of_day = "morning" if 4 <= now.hour < 12 else "afternoon" if 12 <= now.hour < 17 else "evening"
    greeting = f"Good {time_of_day}{f', {caller.member.name}' if caller.member else ''}."
    reply = Reply(
        "ok",
        " ".join(filter(None, [greeting, *(part.speech for part in parts)])),
        speaker=caller.member and caller.member.name,
        assurance=caller.assurance.value,
        now=now.isoformat(timespec="minutes"),
        **lists,
    )
    once_said = [part.once_said for part in parts if part.once_said]
    return Noting(reply, once_said) if once_said else reply


def _memories_parts(call: Call, room: int) -> list[BriefPart]:
    """They get the room that is left, since what the other features say is waiting for someone."""
    view = call.home.cold_starts.told(call.caller, call.tx)
    to_do = follow_ups_part(call, view)
    return [_what_matters_now(call, view, room - len(to_do.speech.split())), to_do]


def _what_matters_now(call: Call, view: View, room: int) -> BriefPart:
    caller, now = call.caller, call.local_now
    records = _most_salient(call, view)
    ahead = entries(caller, view, ~view["closed"], Period(now, now + _AHEAD), call.tx, _MEMORIES)
    memories = shown(call, list({r.id: r for r in [*records, *(entry.record for entry in ahead)]}.values()))
    by_id = {memory["id"]: memory for memory in memories}
    coming_up = [{"at": e.period.start.isoformat(timespec="minutes"), "memory": by_id[e.record.id]} for e in ahead]

    to_forget, to_settle = len(waiting_to_go(caller, call.tx)), count_disputes(caller, view.shows, call.tx)
    waiting = [{"kind": kind, "count": n} for kind, n in (("forget", to_forget), ("disagreement", to_settle)) if n]
    reminder = f"Erasing {counted(to_forget, 'memory', 'memories')} is waiting for your yes." if to_forget else ""
    room -= len(reminder.split())
    news = spoken(call, records, room=room, at_least=int(room >= _WORTH_BEGINNING))
    lists = {"memories": memories[: len(records)], "coming_up": coming_up, "waiting": waiting}
    return BriefPart(f"{news} {reminder}".strip(), lists)


def _most_salient(call: Call, view: View) -> list[Record]:
    caller = call.caller
    speaker = view.people.person(Mention(SPEAKER), speaking(caller)) if caller.member else None
    scores = salience(view, Moment(call.local_now, speaker, caller.device or caller.connection.label))
    return visible_by_id(caller, view.ids(best_of(scores, scores >= WORTH_SAYING, _MEMORIES)), call.tx)
