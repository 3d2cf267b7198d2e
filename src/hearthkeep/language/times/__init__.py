"""Times in ordinary English: reading them, and saying them.

Text becomes `tokens`, in which the rules of `grammar` find phrases. A phrase means something that does not yet
depend on the date (`dates`, `clocks`, `lengths`). `context` adds what the rest of the sentence tells, and
`placing` puts the result on the household's calendar.
"""

from hearthkeep.language.times.reading import durations_in, periods_named, read_duration, read_time, times_in
from hearthkeep.language.times.speaking import spoken_period
from hearthkeep.language.times.when import Edge, Grain, Period, Repeats, When

__all__ = [
    "Edge",
    "Grain",
    "Period",
    "Repeats",
    "When",
    "durations_in",
    "periods_named",
    "read_duration",
    "read_time",
    "spoken_period",
    "times_in",
]
