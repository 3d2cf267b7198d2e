"""Payments that know where an idea came from."""

from hearthkeep.features.payments import approving, preparing, retracting
from hearthkeep.features.payments.explaining import audit_beliefs, explain_trail
from hearthkeep.features.payments.exporting import export_payments
from hearthkeep.features.payments.mail.checks import try_mail_folders
from hearthkeep.features.payments.mail.fetching import fetch_mail
from hearthkeep.features.payments.mail.folders import FETCH_JOB, remove_folder_of
from hearthkeep.features.payments.mail.importing import MAIL
from hearthkeep.features.payments.mail.pages import PAGES as MAIL_PAGES
from hearthkeep.features.payments.mentions import keep_fingerprints, what_outlives
from hearthkeep.features.payments.noticing import notice
from hearthkeep.features.payments.objecting import objections
from hearthkeep.features.payments.pages import PAGES
from hearthkeep.features.payments.restoring import after_a_restore, retract_again
from hearthkeep.features.payments.sample import add_sample_payments
from hearthkeep.features.payments.screens import TRAIL
from hearthkeep.features.payments.sending import SEND_JOB, send
from hearthkeep.features.payments.sharing import share_message
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.tool import Tool

FEATURE = Feature(
    "payments",
    tools=[
        Tool(share_message, "payments", ("saved",)),
        Tool(
            preparing.prepare_payment,
            "payments",
            ("blocked", "confirm", "awaiting_approval", "no_record"),
            shown_on=TRAIL,
        ),
        Tool(preparing.use_safe_path, "payments", ("awaiting_approval", "amount_needed", "no_record"), shown_on=TRAIL),
        Tool(explain_trail, "payments", ("found", "no_record"), read_only=True, shown_on=TRAIL),
        Tool(audit_beliefs, "payments", ("found", "no_record"), read_only=True),
        Tool(retracting.plan_retraction, "payments", ("awaiting_approval", "no_record")),
    ],
    toolsets={
        "payments": "Take in bills and messages, catch forged ones, and prepare payments for an adult to approve"
    },
    approvals={preparing.PROPOSAL_KIND: approving.on_approval, retracting.PROPOSAL_KIND: retracting.on_approval},
    pages=[*MAIL_PAGES, *PAGES],
    sample=add_sample_payments,
    on_record=notice,
    on_erasing=keep_fingerprints,
    outlives=what_outlives,
    objections=objections,
    importers=[MAIL],
    jobs={FETCH_JOB: fetch_mail, SEND_JOB: send},
    jobs_wait_on_others=True,
    checks=[try_mail_folders],
    on_leaving=remove_folder_of,
    on_retracted_again=retract_again,
    on_restore=after_a_restore,
    export=export_payments,
)
