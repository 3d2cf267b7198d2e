from hearthkeep.features.remembering.pages import activity, forgetting, one_memory, people, sharing, timeline

PAGES = [*timeline.PAGES, *one_memory.PAGES, *forgetting.PAGES, *people.PAGES, *sharing.PAGES, *activity.PAGES]
