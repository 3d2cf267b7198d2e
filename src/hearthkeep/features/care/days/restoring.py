"""After a restore, nobody is reminded of a dose twice, and carers are told that the log has a gap."""

from sqlalchemy import select, update

from hearthkeep.core.household.notices import notify
from hearthkeep.features.care.days.asking import About, note_as_answered
from hearthkeep.features.care.days.check_ins import catch_up
from hearthkeep.features.care.days.dose_log import keep_reminders
from hearthkeep.features.care.days.plans import Care, change_plan, plan_of
from hearthkeep.features.care.days.tables import care_plans, check_ins
from hearthkeep.features.care.days.windows import Ending
from hearthkeep.features.care.days.wording import dated
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Restoring


def after_a_restore(restoring: Restoring, tx: Transaction) -> None:
    household = restoring.household
    watched = tx.execute(select(care_plans.c.person_id).filter_by(household_id=household.id)).scalars().all()
    for person in (member for member in household.members if member.id in watched):
        care = Care(household, person, tx)
        _pass_over_what_fell_due(care)
        since = dated(care, restoring.made_at) if restoring.made_at else "that was made"
        gap = f"It has no record of {person.name}'s check-ins or doses since {since}."
        for carer in care.carers:
            notify(household.id, carer, f"Hearthkeep was restored from a backup. {gap} Please check on them.", tx)


def _pass_over_what_fell_due(care: Care) -> None:
    """An alert that is still open goes on, since telling a carer twice does less harm than not at all."""
    catch_up(care)
    unmet = update(check_ins).filter_by(**care.key, met_at=None, ending=None)
    care.tx.execute(unmet.where(check_ins.c.closes_at <= care.tx.now).values(ending=Ending.OVERTAKEN))
    # Reminders that are due are made and withdrawn at once, so that the watch does not make them.
    keep_reminders(care)
    for about in About:
        note_as_answered(care, about)
    if (all_well_at := plan_of(care).all_well_at) and all_well_at <= care.now.time():
        change_plan(care, all_well_on=care.now.date())
