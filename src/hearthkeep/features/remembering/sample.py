"""The demo's memories, dated from today."""

from datetime import timedelta

from hearthkeep.data_files import toml_in
from hearthkeep.language.phrasing import spoken_date, weekday_name
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.sample import Sample


def add_sample_memories(sample: Sample) -> None:
    script = toml_in(__package__, "sample.toml")
    tomorrow = sample.now + timedelta(days=1)
    dates = {
        "today": weekday_name(sample.now),
        "tomorrow": weekday_name(tomorrow),
        "date": spoken_date(tomorrow),
    }

    def remember(member: str, days: int, audience: str, text: str) -> Reply:
        said_at = sample.days_ago(days, hour=7 + len(text) % 14).isoformat()
        return sample.call(member, "remember", text=text.format(**dates), audience=audience, said_at=said_at)

    for line in script["memories"]:
        remember(*line)
    for member, days, audience, old, new in script["corrections"]:
        first = remember(member, days, audience, old)
        sample.call(member, "correct", memory_id=first.fields["memory"]["id"], text=new)
    for member, question in script["questions"]:
        sample.call(member, "recall", query=question)
