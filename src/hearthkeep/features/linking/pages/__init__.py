from hearthkeep.features.linking.pages import apps, consent
from hearthkeep.surface.pages.page import Page

PAGES: list[Page] = [*consent.PAGES, *apps.PAGES]
