from datetime import timedelta

from hearthkeep.surface.recovery import keep_time

YEARS = timedelta(days=2000)


def jump(family, clock, by):
    """As a running server sees it. To `clock.advance`, with no worker, time has simply passed."""
    keep_time(family.home)
    clock.now += by
    keep_time(family.home)
    family.home.run_due_jobs()
