"""When a request is to be carried out: now, once at a later time, or again and again.

`grammar` adds the phrases of schedules to those of `language.times`. Each phrase gives some `terms`, which `settling`
turns into a `schedule`. In a whole request, `sentences` tells a timing from a title or a topic, and `splitting` takes
it out.
"""

from hearthkeep.language.recurrence.reminders import has_to_ring, reminder_in
from hearthkeep.language.recurrence.schedule import Recurrence
from hearthkeep.language.recurrence.settling import read_recurrence
from hearthkeep.language.recurrence.splitting import Timed, split_timing

__all__ = ["Recurrence", "Timed", "has_to_ring", "read_recurrence", "reminder_in", "split_timing"]
