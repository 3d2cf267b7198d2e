"""The brief that opens a session. Every feature may add a part to it."""

from typing import Any

from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.search.people import speaking
from hearthkeep.core.search.view import best_of
from hearthkeep.features.remembering.salience import WORTH_SAYING, Moment, salience
from hearthkeep.features.remembering.waiting import waiting_to_go
from hearthkeep.language.mentions import SPEAKER, Mention
from hearthkeep.language.phrasing import counted
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import SPOKEN_WORDS, spoken
from hearthkeep.surface.tool import Call

_MEMORIES = 5


def session_brief(call: Call, args: Arguments) -> Reply:
    """Call once, at the start of a conversation. It says who is speaking, what matters to them right now,
    and what is waiting for them."""
    caller, now = call.caller, call.local_now
    parts = [feature.brief(call) for feature in call.home.features if feature.brief]
    lists: dict[str, list[Any]] = {"memories": [], "rules": [], "waiting": []}
    for part in parts:
        for name, items in part.lists.items():
            lists.setdefault(name, []).extend(items)
    time_of_day = "morning" if 4 <= now.hour < 12 else "afternoon" if 12 <= now.hour < 17 else "evening"
    greeting = f"Good {time_of_day}{f', {caller.member.name}' if caller.member else ''}."
    return Reply(
        "ok",
        " ".join(filter(None, [greeting, *(part.speech for part in parts)])),
        speaker=caller.member and caller.member.name,
        assurance=caller.assurance.value,
        now=now.isoformat(timespec="minutes"),
        **lists,
    )


def brief_part(call: Call) -> BriefPart:
    caller = call.caller
    view = call.home.indexes.view(caller, call.tx)
    speaker = view.people.person(Mention(SPEAKER), speaking(caller)) if caller.member else None
    scores = salience(view, Moment(call.local_now, speaker, caller.device or caller.connection.label))
    records = visible_by_id(caller, view.ids(best_of(scores, scores >= WORTH_SAYING, _MEMORIES)), call.tx)

    waiting, reminder = [], ""
    if count := len(waiting_to_go(caller, call.tx)):
        waiting.append({"kind": "forget", "count": count})
        reminder = f"Erasing {counted(count, 'memory', 'memories')} is waiting for your yes."
    news = spoken(call, records, room=SPOKEN_WORDS - len(reminder.split()) - 3)
    return BriefPart(f"{news} {reminder}".strip(), {"memories": shown(call, records), "waiting": waiting})
