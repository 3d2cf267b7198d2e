from typing import Annotated, Any

import typer

from hearthkeep.core.records.hard_topics import HardTopic
from hearthkeep.errors import Invalid
from hearthkeep.features.care.topics.keeping import prepare_topic, remove_topic, tallies, topics_for_carer, wording_of
from hearthkeep.language.phrasing import counted
from hearthkeep.surface.commands import As, Json, Which, acting_as, opened, report

For = Annotated[str, typer.Option("--for", metavar="NAME", help="The person who is cared for.")]

topic_commands = typer.Typer(help="Hard topics, which are answered in the family's own words.", no_args_is_help=True)


@topic_commands.command()
def add(
    context: typer.Context,
    name: For,
    member: As,
    topic: Annotated[str, typer.Option(metavar="TEXT", help="What it is about. The person never hears this.")],
    response: Annotated[str, typer.Option(metavar="TEXT", help="The answer, which is given word for word.")],
    example: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="Something that they say or ask.")] = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Add a hard topic, as one of the person's carers."""
    wording = wording_of(topic, example or (), response)
    with opened(context) as home:
        caller = acting_as(home, member, household)
        person = caller.household.member(name)
        home.meanings.load(download=False)
        with home.database.read() as tx:
            save = prepare_topic(caller, person, wording, tx)
        with home.database.write(caller.household.id) as tx:
            added = save(tx)
    report(_topic(added), f"Added. {person.name} will hear exactly this: {wording.response}", as_json)


@topic_commands.command("list")
def list_all(context: typer.Context, name: For, member: As, household: Which = None, as_json: Json = False) -> None:
    """List a person's hard topics, and how often each came up."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        with home.database.read() as tx:
            topics = topics_for_carer(caller, caller.household.member(name), tx)
            came_up = tallies(topics, tx)
    found = [_topic(each) | {"came_up": came_up[each.id].in_all} for each in topics]
    lines = [
        f"{each['id']}  {each['topic']} ({counted(each['came_up'], 'time', 'times')})\n    {each['response']}"
        for each in found
    ]
    report({"topics": found}, "\n".join(lines) or "No topics yet. See: hearthkeep care topic add --help", as_json)


@topic_commands.command()
def remove(
    context: typer.Context,
    topic_id: Annotated[str, typer.Argument(metavar="TOPIC_ID", help="From care topic list.")],
    name: For,
    member: As,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Erase a hard topic. The memories that it kept from the person can be spoken to them again."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        person = caller.household.member(name)
        with home.database.write(caller.household.id) as tx:
            if topic_id not in [topic.id for topic in topics_for_carer(caller, person, tx)]:
                raise Invalid(f"{person.name} has no such topic. Find its id with: hearthkeep care topic list")
            remove_topic(caller, person, topic_id, tx)
    report({"removed": topic_id}, "Removed.", as_json)


def _topic(topic: HardTopic) -> dict[str, Any]:
    wording = topic.wording
    return {"id": topic.id, "topic": wording.description, "examples": wording.examples, "response": wording.response}
