"""After a restore, no payment is sent twice, and an account that was retracted since is still caught."""

from sqlalchemy import insert, select, update

from hearthkeep.features.payments.log import State
from hearthkeep.features.payments.tables import payments, retracted_accounts
from hearthkeep.store.changes import latest_change
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Restoring

_NOT_SENT_AGAIN = "Hearthkeep was restored from a backup, so this may have been sent already. It was not sent again."
_APPROVED_SINCE = "This was approved after the backup that Hearthkeep was restored from, and may have been paid."


def after_a_restore(restoring: Restoring, tx: Transaction) -> None:
    ours = {"household_id": restoring.household.id}
    unknown = update(payments).filter_by(**ours).values(state=State.UNKNOWN, changed_at=tx.now)
    tx.execute(unknown.where(payments.c.state.in_([State.QUEUED, State.SENDING])).values(remark=_NOT_SENT_AGAIN))
    # Shown as expired, these would be asked for anew, and paid again under another key.
    proposed = tx.execute(select(payments.c.id).filter_by(**ours, state=State.PROPOSED)).scalars()
    for payment_id in restoring.acted_on.intersection(proposed):
        tx.execute(unknown.filter_by(id=payment_id).values(remark=_APPROVED_SINCE, approved_at=tx.now))


def retract_again(gone: Gone, tx: Transaction) -> None:
    ours = {"household_id": gone.household_id}
    known = tx.execute(select(retracted_accounts.c.key).filter_by(**ours)).scalars()
    # They came after all that the backup has, and before all that is still to come.
    number = latest_change(gone.household_id, tx)
    for key in set(gone.ids).difference(known):
        tx.execute(insert(retracted_accounts).values(**ours, key=key, number=number))
