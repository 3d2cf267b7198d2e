from hearthkeep.features.devices.pages import home_assistant, overview, webhook

PAGES = [*overview.PAGES, *home_assistant.PAGES, *webhook.PAGES]
