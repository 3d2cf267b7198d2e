from hearthkeep.features.remembering.pages import (
    activity,
    ahead,
    disagreements,
    forgetting,
    one_memory,
    people,
    sharing,
    timeline,
)

PAGES = [
    page
    for module in (timeline, one_memory, forgetting, disagreements, ahead, people, sharing, activity)
    for page in module.PAGES
]
