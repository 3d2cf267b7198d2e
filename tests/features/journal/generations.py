"""A story, and the steps by which it goes round."""

import json

from tests.features.journal.steps import decide, log

STORY = "We played hopscotch on the quay until the boats came in, and I always won the last game."
ANSWER = "I like tag with Priya because we hide behind the enormous tree"


def tell(voice, text=STORY, audience="household"):
    return log(voice, text, prompt_id=voice.call("journal_prompt", kind="memoir").prompt_id, audience=audience)


def reply(voice, text=ANSWER, **asking):
    return log(voice, text, prompt_id=voice.call("journal_prompt", **asking).prompt_id)


def allow(family, allowed=True):
    decide(family.ines, "Milo", spoken_at_home=allowed)


def there_and_back(family):
    """Gran's story, and the answer that Milo gave in the kitchen."""
    allow(family)
    return tell(family.gran), reply(family.kitchen.saying("Milo"))


def all_said_to(voice):
    """By the tools that pass words round."""
    tools = ("session_brief", "family_threads", "family_radio", "show_family")
    replies = [voice.call(tool) for tool in tools] + [voice.call("family_table", people="Gran, Raj, Milo")]
    return json.dumps([*replies, voice.call("journal_prompt", kind="thread")], ensure_ascii=False)
