from hearthkeep.features.accounts.pages import connections, household, joining, own_account, place, signing_in
from hearthkeep.surface.pages.page import Page

PAGES: list[Page] = [
    *signing_in.PAGES,
    *joining.PAGES,
    *place.PAGES,
    *household.PAGES,
    *connections.PAGES,
    *own_account.PAGES,
]
