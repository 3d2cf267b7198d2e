from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Index,
    Integer,
    PrimaryKeyConstraint,
    Table,
    Text,
    Time,
    UniqueConstraint,
)

from hearthkeep.store.permissions import permission, permission_in
from hearthkeep.store.schema import Moment, Serial, a_member, household_key, metadata, tied_to


def _of_a_person(name: str, *columns: Any) -> Table:
    return Table(name, metadata, household_key(), tied_to("members", "person_id", index=True), *columns)


def _id() -> Column[str]:
    return Column("id", Text, primary_key=True)


care_plans = Table(
    "care_plans",
    metadata,
    household_key(index=True),
    tied_to("members", "person_id", primary_key=True),
    # When the watch next means to run. If it runs much later, Hearthkeep was down.
    Column("due_at", Moment, nullable=False),
    Column("laid_out_to", Date, nullable=False),
    Column("grace_minutes", Integer, nullable=False),
    Column("step_minutes", Integer, nullable=False),
    Column("speaker_entity_id", Text),
    a_member("confidant_id"),
    Column("all_well_at", Time),
    Column("all_well_on", Date),
    Column("heartbeat_url", Text),
    Column("heartbeat_trouble", Text),
    a_member("group_owner_id"),
    Column("good_morning_on", Date),
    Column("good_night_on", Date),
)
permission_in(care_plans.c.group_owner_id, "greetings to a group")
permission_in(care_plans.c.confidant_id, "carer to confide in")
permission_in(care_plans.c.speaker_entity_id, "speaker for reminders")
permission_in(care_plans.c.heartbeat_url, "heartbeat")

care_windows = _of_a_person(
    "care_windows", _id(), Column("opens", Time, nullable=False), Column("closes", Time, nullable=False)
)

care_sensors = _of_a_person(
    "care_sensors", tied_to("records", "record_id"), PrimaryKeyConstraint("record_id", "person_id")
)

away_days = _of_a_person(
    "away_days", _id(), Column("first", Date, nullable=False), Column("last", Date, nullable=False)
)

check_ins = _of_a_person(
    "check_ins",
    _id(),
    # Null for a check-in outside any window.
    Column("window_id", Text),
    Column("opens_at", Moment, nullable=False),
    Column("closes_at", Moment, nullable=False),
    Column("met_at", Moment),
    Column("met_by", Text),
    # A connection's label, or the id of a sensor's record.
    Column("met_through", Text),
    Column("down_from", Moment),
    Column("down_until", Moment),
    Column("ending", Text),
    Index(None, "person_id", "met_at"),
)

care_asks = _of_a_person(
    "care_asks",
    _id(),
    Column("about", Text, nullable=False),
    Column("due_at", Moment, nullable=False),
    Column("at", Moment, nullable=False),
    Column("sentence", Text, nullable=False),
    Column("notice_id", Text, nullable=False),
    # Filled in once it is final, since deliveries are kept for less long than the log is.
    Column("message", Text),
    Column("aloud", Text),
    Column("briefed", Boolean, nullable=False),
    Column("answered", Boolean, nullable=False),
    Index(None, "person_id", "due_at"),
)

care_alerts = _of_a_person(
    "care_alerts",
    _id(),
    Column("kind", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("sentence", Text, nullable=False),
    a_member("only_for_id"),
    a_member("acknowledged_by"),
    Column("acknowledged_at", Moment),
    Column("cleared_at", Moment),
)

care_tellings = Table(
    "care_tellings",
    metadata,
    Column("position", Serial, primary_key=True),
    household_key(),
    tied_to("care_alerts", "alert_id"),
    tied_to("members", "carer_id"),
    Column("notice_id", Text, nullable=False),
    Column("at", Moment, nullable=False),
    Column("tried_at", Moment, nullable=False),
    UniqueConstraint("alert_id", "carer_id"),
)

# What the person said, when they said that they were being hurt.
confidences = Table(
    "confidences",
    metadata,
    household_key(),
    tied_to("records", "record_id", primary_key=True),
    tied_to("care_alerts", "alert_id", index=True),
)

# What a carer wants said when the log cannot tell whether a dose was taken.
unsure_words = _of_a_person("unsure_words", tied_to("records", "record_id", primary_key=True))

# The record's words are the medicine's name. With no times, it has no schedule.
medicines = _of_a_person(
    "medicines",
    tied_to("records", "record_id", primary_key=True),
    Column("times", JSON, nullable=False),
    Column("weekdays", JSON, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("stopped_at", Moment),
)
permission(medicines, "medicine", held=medicines.c.stopped_at.is_(None), instead=lambda now: {"stopped_at": now})

dose_reports = _of_a_person(
    "dose_reports",
    Column("position", Serial, primary_key=True),
    tied_to("records", "record_id", index=True),
    # Which dose: when it was due, or without a schedule, when it was first spoken of.
    Column("dose_at", Moment, nullable=False),
    Column("at", Moment, nullable=False),
    Column("taken", Boolean, nullable=False),
    a_member("carer_id"),
    Column("overheard_in", Text),
)

OF_A_PERSON = (
    *(care_plans, care_windows, care_sensors, away_days, check_ins),
    *(care_asks, care_alerts, unsure_words, medicines, dose_reports),
)
