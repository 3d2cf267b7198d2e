from hearthkeep.features.payments.pages import beliefs, inbox, payees, payments

PAGES = [page for module in (payments, inbox, payees, beliefs) for page in module.PAGES]
