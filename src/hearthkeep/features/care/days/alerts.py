"""Raising an alert, passing it from carer to carer, and ending it. Its sentence holds nobody's words."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, insert, select, update

from hearthkeep.core.household.household import Member
from hearthkeep.core.household.notices import notify, notify_here
from hearthkeep.core.household.reach import Reach, reach_of, send_again, withdraw
from hearthkeep.errors import NoRecord
from hearthkeep.features.care.days.escalation import KEEP_TRYING, Alert, Kind, Telling, next_moves
from hearthkeep.features.care.days.plans import Care, plan_of, wake_the_watch
from hearthkeep.features.care.days.tables import care_alerts, care_tellings
from hearthkeep.store.schema import new_id

OPEN = care_alerts.c.acknowledged_at.is_(None) & care_alerts.c.cleared_at.is_(None)
_ALERTS = select(*(column for column in care_alerts.c if column.name not in ("household_id", "person_id")))
_WHAT_TO_DO = "Open Care in Hearthkeep to say that you have it."


def raise_alert(care: Care, kind: Kind, sentence: str, *, only_for: Member | None = None) -> Alert:
    """The first carer is told in this very transaction."""
    alert = Alert(new_id(), kind, care.tx.now, sentence, only_for.id if only_for else None)
    stored = {name: value for name, value in vars(alert).items() if name != "tellings"}
    care.tx.execute(insert(care_alerts).values(stored | care.key))
    _escalate(care, alert)
    wake_the_watch(care)
    return alert


def escalate_alerts(care: Care) -> list[datetime]:
    """Gives the times at which to look again."""
    running = alerts_of(care, OPEN, care_alerts.c.at > care.tx.now - 2 * KEEP_TRYING)
    return [at for alert in running if (at := _escalate(care, alert))]


def acknowledge(care: Care, alert_id: str, carer: Member) -> None:
    if not (found := alerts_for(care, carer, care_alerts.c.id == alert_id)):
        raise NoRecord
    if (alert := found[0]).is_open:
        taken = {"acknowledged_by": carer.id, "acknowledged_at": care.tx.now}
        care.tx.execute(update(care_alerts).filter_by(id=alert.id).values(taken))
        what = "the drill" if alert.kind is Kind.DRILL else f"the alert about {care.person.name}"
        _follow_up(care, [alert], f"{carer.name} has acknowledged {what}.", but=carer)


def sound_all_clear(care: Care, sentence: str) -> None:
    """Once to each carer who was told of a missed check-in, acknowledged or not, however many there were."""
    uncleared = (care_alerts.c.kind == Kind.CHECK_IN) & care_alerts.c.cleared_at.is_(None)
    if alerts := alerts_of(care, uncleared):
        care.tx.execute(update(care_alerts).filter_by(**care.key).where(uncleared).values(cleared_at=care.tx.now))
        _follow_up(care, alerts, sentence)


def alerts_for(care: Care, member: Member, *conditions: ColumnElement[bool]) -> list[Alert]:
    """The person is not shown a second confirmation, which would tell them that they had already said it."""
    found = [alert for alert in alerts_of(care, *conditions) if alert.only_for_id in (None, member.id)]
    return [alert for alert in found if member.id != care.person.id or alert.kind is not Kind.SECOND_DOSE]


def alerts_of(care: Care, *conditions: ColumnElement[bool]) -> list[Alert]:
    """The newest first, whomever they are for."""
    newest = _ALERTS.where(care_alerts.c.person_id == care.person.id, *conditions).order_by(care_alerts.c.at.desc())
    return [
        replace(Alert(**row._mapping), kind=Kind(row.kind), tellings=_tellings(care, row.id))
        for row in care.tx.execute(newest.order_by(care_alerts.c.kind)).all()
    ]


def _escalate(care: Care, alert: Alert) -> datetime | None:
    step, tx = timedelta(minutes=plan_of(care).step_minutes), care.tx
    while (moves := next_moves(alert, care.person.carer_ids, step, tx.now)).tell or moves.again:
        for carer_id in moves.tell:
            _tell(care, alert, care.household.by_id[carer_id])
        for telling in moves.again:
            send_again(telling.notice_id, tx)
            tx.execute(update(care_tellings).filter_by(notice_id=telling.notice_id).values(tried_at=tx.now))
        alert = replace(alert, tellings=_tellings(care, alert.id))
    return moves.look_at


def _tell(care: Care, alert: Alert, carer: Member) -> None:
    household, tx = care.household, care.tx
    before = [
        f"{name} has not acknowledged it." if each.reach is Reach.DELIVERED else f"No message has reached {name}."
        for each in alert.tellings[-1:]
        for name in [household.by_id[each.carer_id].name]
    ]
    sentence = " ".join([alert.sentence, *before, _WHAT_TO_DO])
    notice = notify(household.id, carer, sentence, tx, only_by_message=bool(alert.only_for_id))
    if alert.only_for_id:
        # A brief may be read aloud, and a banner seen, with other carers in the room.
        notify_here(household.id, carer, "Something is waiting for you under Care in Hearthkeep.", tx)
    told = {"alert_id": alert.id, "carer_id": carer.id, "notice_id": notice.id, "at": tx.now, "tried_at": tx.now}
    tx.execute(insert(care_tellings).values(household_id=household.id, **told))


def _follow_up(care: Care, alerts: Collection[Alert], sentence: str, *, but: Member | None = None) -> None:
    tellings = [telling for alert in alerts for telling in alert.tellings]
    for telling in tellings:
        withdraw(telling.notice_id, care.tx)
    involved = {telling.carer_id for telling in tellings} | {alert.acknowledged_by for alert in alerts}
    for carer in care.carers:
        if carer.id in involved and carer != but:
            notify(care.household.id, carer, sentence, care.tx)


def _tellings(care: Care, alert_id: str) -> list[Telling]:
    rows = care.tx.execute(select(care_tellings).filter_by(alert_id=alert_id).order_by(care_tellings.c.position)).all()
    return [Telling(r.carer_id, r.notice_id, r.at, r.tried_at, reach_of(r.notice_id, care.tx)) for r in rows]
