"""The demo's rules, and a break in its calendar."""

from datetime import timedelta

from hearthkeep.core.rules.calendar import Break, add_break
from hearthkeep.surface.sample import Sample

_RULES = [
    ("Ines", "No music after 9:30 on school nights"),
    ("Raj", "The kids can't play games before 4"),
    ("Ines", "Never spend more than $50 without asking"),
    ("Raj", "No deliveries on Sundays"),
]


def add_sample_rules(sample: Sample) -> None:
    for member, text in _RULES:
        read_back = sample.call(member, "set_rule", text=text)
        sample.call(member, "set_rule", text=text, confirmation=read_back.fields["confirmation"])
    monday = sample.now.date() + timedelta(weeks=4, days=-sample.now.weekday())
    with sample.home.database.write(sample.household.id) as tx:
        add_break(sample.household, Break(monday, monday + timedelta(days=4)), tx)
