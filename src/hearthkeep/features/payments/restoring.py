"""After a restore, no payment is sent twice, and an account that was retracted since is still caught."""

from sqlalchemy import insert, select, update

from hearthkeep.features.payments.log import State
from hearthkeep.features.payments.tables import payments, retracted_accounts
from hearthkeep.store.changes import latest_change
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Restoring

_NOT_SENT_AGAIN = "Hearthkeep was restored from a backup, so this may have been sent already. It was not sent again."


def after_a_restore(restoring: Restoring, tx: Transaction) -> None:
    ours = {"household_id": restoring.household.id}
    under_way = update(payments).filter_by(**ours).where(payments.c.state.in_([State.QUEUED, State.SENDING]))
    tx.execute(under_way.values(state=State.UNKNOWN, remark=_NOT_SENT_AGAIN, changed_at=tx.now))


def retract_again(gone: Gone, tx: Transaction) -> None:
    ours = {"household_id": gone.household_id}
    known = tx.execute(select(retracted_accounts.c.key).filter_by(**ours)).scalars()
    # They came after all that the backup has, and before all that is still to come.
    number = latest_change(gone.household_id, tx)
    for key in set(gone.ids).difference(known):
        tx.execute(insert(retracted_accounts).values(**ours, key=key, number=number))
