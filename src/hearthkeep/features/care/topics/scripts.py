"""Answering a hard topic with the family's own words. Nothing here composes, shortens or varies them."""

from hearthkeep.core.household.household import Member
from hearthkeep.core.records.hard_topics import HardTopic, topics_of
from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.features.care.days.calls import as_their_own
from hearthkeep.features.care.topics.keeping import count_mention
from hearthkeep.language.hard_topics import best_match
from hearthkeep.surface.arguments import Arguments, Text
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write


def topic_raised(call: Call, person: Member, *sayings: str | None) -> HardTopic | None:
    """The topic of the first of these that has one. An assistant may pass on "my husband" as "Rosa's husband"."""
    household = call.caller.household
    topics = topics_of(household, person, call.tx)
    outlines = [topic.wording.outline(person, household) for topic in topics]
    said = [words[:MAX_TEXT] for words in sayings if words and topics]
    for words in dict.fromkeys([*said, *(as_their_own(person, words) for words in said)]):
        if (place := best_match(outlines, words, call.home.meanings.fitted)) is not None:
            return topics[place]
    return None


def scripted(call: Call, words: str) -> Write | None:
    """The host's transcript is tried too, since an assistant may have reworded the question."""
    person = call.caller.cared_for
    if person is None or (topic := topic_raised(call, person, call.heard, words)) is None:
        return None

    def answer(call: Call) -> Reply:
        count_mention(call.caller.household.id, topic, call.tx.now, call.tx)
        return Reply("scripted", topic.wording.response)

    return answer


class CareResponse(Arguments):
    text: Text
    """What the speaker said, in their own words."""


def care_response(call: Call, args: CareResponse) -> Reply:
    """Call first, with whatever a person who is cared for says or asks, and with anyone's call for help. If you cannot
    tell whether they are cared for, call it. With the status scripted or comforted, say the speech word for word, add
    nothing, and do so every time. With no_record, say nothing of it and carry on as usual. Never tell them that they
    have asked or said something before."""
    # A script is given by the intercept, here as in every other tool.
    return Reply("no_record", "I have nothing about that.")


TOOLS = [Tool(care_response, "care", ("scripted", "no_record"), words="text", read_only=True)]
