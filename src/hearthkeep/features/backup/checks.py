from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import func, select

from hearthkeep.language.phrasing import counted
from hearthkeep.store.schema import households
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home


def look_at_backups(home: Home) -> Iterator[Finding]:
    shelf, now = home.shelf, home.database.clock()
    if (settled := home.timekeeper.settled(now)) < now:
        sentence = f"The clock has leapt from {settled:%Y-%m-%d} to {now:%Y-%m-%d}, or nothing ran in between."
        yield Finding("clock", "ok", f"{sentence} For a few days nothing is erased for its age. Check the date.")
    if overdue := [copy for copy in shelf.copies() if settled - copy.made_at > shelf.lifetime]:
        yield Finding("backups", "problem", f"{overdue[0].path} is past its lifetime. Remove it, or restore it.")
    if shelf.every is None:
        yield Finding(
            "backups", "off", "No backups are scheduled. For one a day, set HEARTHKEEP_BACKUP_EVERY_HOURS=24."
        )
        return
    where = f"{shelf.folder}, {'' if shelf.passphrase else 'not '}encrypted"
    kept = f"Backups go to {where}, and are kept for {counted(shelf.lifetime.days, 'day', 'days')}."
    if (last := shelf.last_scheduled(now)) and now - last.made_at < 2 * shelf.every:
        yield Finding("backups", "ok", f"{kept} The last was made at {last.made_at:%Y-%m-%d %H:%M} UTC.")
    elif _has_just_begun(home):
        yield Finding("backups", "ok", f"{kept} A running server makes the first within minutes of setting up.")
    else:
        advice = "Check that a server is running, and that it can write there."
        yield Finding("backups", "problem", f"{kept} There is no recent one. {advice}")


def _has_just_begun(home: Home) -> bool:
    with home.database.read() as tx:
        began = tx.execute(select(func.min(households.c.created_at))).scalar()
    return began is None or tx.now - began < timedelta(minutes=10)
