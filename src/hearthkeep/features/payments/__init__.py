"""Payments that know where an idea came from."""

from hearthkeep.features.payments.mail.checks import try_mail_folders
from hearthkeep.features.payments.mail.fetching import fetch_mail
from hearthkeep.features.payments.mail.folders import FETCH_JOB, remove_folder_of
from hearthkeep.features.payments.mail.importing import MAIL
from hearthkeep.features.payments.mail.pages import PAGES as MAIL_PAGES
from hearthkeep.surface.feature import Feature

FEATURE = Feature(
    "payments",
    pages=MAIL_PAGES,
    importers=[MAIL],
    jobs={FETCH_JOB: fetch_mail},
    jobs_wait_on_others=True,
    checks=[try_mail_folders],
    on_leaving=remove_folder_of,
)
