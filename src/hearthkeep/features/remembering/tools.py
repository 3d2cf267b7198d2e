"""The memory toolset, in the order in which it is listed to assistants."""

from hearthkeep.features.remembering.brief import session_brief
from hearthkeep.features.remembering.correcting import correct, set_audience
from hearthkeep.features.remembering.follow_ups import close_follow_up
from hearthkeep.features.remembering.forgetting import forget
from hearthkeep.features.remembering.looking_back import reflect, summarize_period
from hearthkeep.features.remembering.recalling import know_about, recall
from hearthkeep.features.remembering.revising import settle
from hearthkeep.features.remembering.screens import MEMORY, PERSON
from hearthkeep.features.remembering.telling import remember
from hearthkeep.surface.tool import Tool

TOOLS = [
    Tool(session_brief, "memory", ("ok",), read_only=True, automatic=True),
    Tool(remember, "memory", ("saved", "already_known", "replaced"), words="text", shown_on=MEMORY),
    Tool(recall, "memory", ("found", "unsure", "no_record"), words="query", read_only=True, shown_on=MEMORY),
    Tool(know_about, "memory", ("found", "no_record"), words="person", read_only=True, shown_on=PERSON),
    Tool(summarize_period, "memory", ("found", "no_record"), read_only=True),
    Tool(reflect, "memory", ("found", "no_record"), read_only=True),
    Tool(close_follow_up, "memory", ("saved", "no_record")),
    Tool(correct, "memory", ("saved", "no_record"), words="text", shown_on=MEMORY),
    Tool(settle, "memory", ("saved", "no_record")),
    Tool(set_audience, "memory", ("saved", "no_record")),
    Tool(
        forget,
        "memory",
        ("confirm", "forgotten", "awaiting_approval", "no_record"),
        words="topic",
        excerpt=True,
        destructive=True,
    ),
]
