"""A cared-for person's days: check-ins, doses, calls for help, and the alerts that come of them.

`windows`, `escalation` and `doses` decide, as pure functions of what is stored. One job for each person, in `watch`,
applies them and sleeps until the next thing is due, so running it twice, late or after a restart does no harm.
"""
