from hearthkeep.features.rules.pages import adding, calendar, listing

# The listing has the page of one rule, whose address would match the others' too.
PAGES = [*adding.PAGES, *calendar.PAGES, *listing.PAGES]
