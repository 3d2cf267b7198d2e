from typing import Annotated

import typer

from hearthkeep.errors import Invalid
from hearthkeep.surface.commands import (
    As,
    Json,
    Which,
    Yes,
    acting_as,
    ask_first,
    load_model,
    opened,
    report_reply,
)
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.reply import Reply

commands = typer.Typer()

MemoryId = Annotated[str, typer.Argument(metavar="MEMORY_ID")]
About = Annotated[str | None, typer.Option(metavar="NAME", help="Whom it is about.")]
Tags = Annotated[list[str] | None, typer.Option("--tag", metavar="TAG", help="May be given more than once.")]
Time = Annotated[str | None, typer.Option(metavar="TIME", help="ISO 8601, or words such as yesterday.")]


@commands.command()
def remember(
    context: typer.Context,
    text: str,
    member: As,
    audience: Annotated[str | None, typer.Option(help="me (the default), household, or members' names.")] = None,
    about: About = None,
    tags: Tags = None,
    said_at: Time = None,
    expires: Time = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Save something."""
    options = {"audience": audience, "about": about, "tags": tags, "said_at": said_at, "expires": expires}
    report_reply(_call(context, member, household, "remember", text=text, **options), as_json)


@commands.command()
def recall(
    context: typer.Context,
    query: str,
    member: As,
    limit: Annotated[int, typer.Option(help="The most memories to list.")] = 10,
    about: About = None,
    tags: Tags = None,
    since: Time = None,
    until: Time = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Ask a question."""
    options = {"limit": limit, "about": about, "tags": tags, "since": since, "until": until}
    reply = _call(context, member, household, "recall", query=query, **options)
    report_reply(reply, as_json, _listing(reply))


@commands.command("know-about")
def know_about(context: typer.Context, person: str, member: As, household: Which = None, as_json: Json = False) -> None:
    """List what is remembered about someone."""
    reply = _call(context, member, household, "know_about", person=person)
    report_reply(reply, as_json, _listing(reply))


@commands.command()
def brief(context: typer.Context, member: As, household: Which = None, as_json: Json = False) -> None:
    """Say what matters right now."""
    reply = _call(context, member, household, "session_brief")
    report_reply(reply, as_json, _listing(reply))


@commands.command()
def summarize(context: typer.Context, period: str, member: As, household: Which = None, as_json: Json = False) -> None:
    """Recap a period, such as "last week"."""
    reply = _call(context, member, household, "summarize_period", period=period)
    report_reply(reply, as_json, _listing(reply))


@commands.command()
def reflect(
    context: typer.Context, member: As, date: Time = None, household: Which = None, as_json: Json = False
) -> None:
    """Look back on a day, and list the follow-ups that are open."""
    reply = _call(context, member, household, "reflect", date=date)
    report_reply(reply, as_json, _listing(reply))


@commands.command("close-follow-up")
def close_follow_up(
    context: typer.Context, memory_id: MemoryId, member: As, household: Which = None, as_json: Json = False
) -> None:
    """Mark a follow-up as done."""
    reply = _call(context, member, household, "close_follow_up", memory_id=memory_id)
    report_reply(reply, as_json, failing=["no_record"])


@commands.command()
def settle(
    context: typer.Context,
    member: As,
    memory_id: Annotated[
        str | None, typer.Argument(metavar="[MEMORY_ID]", help="By default, what you just saved.")
    ] = None,
    keep: Annotated[str, typer.Option(metavar="both|newer|older", help="Which is true.")] = "both",
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Undo a replacement, or say which of two memories is true."""
    reply = _call(context, member, household, "settle", memory_id=memory_id, keep=keep)
    report_reply(reply, as_json, failing=["no_record"])


@commands.command()
def correct(
    context: typer.Context,
    memory_id: MemoryId,
    text: str,
    member: As,
    about: About = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Replace a memory with new words."""
    reply = _call(context, member, household, "correct", memory_id=memory_id, text=text, about=about)
    report_reply(reply, as_json, failing=["no_record"])


@commands.command("set-audience")
def set_audience(
    context: typer.Context,
    memory_id: MemoryId,
    audience: str,
    member: As,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Change who may see a memory: me, household, or members' names."""
    reply = _call(context, member, household, "set_audience", memory_id=memory_id, audience=audience)
    report_reply(reply, as_json, failing=["no_record"])


@commands.command()
def forget(
    context: typer.Context,
    member: As,
    memory: Annotated[str | None, typer.Argument(metavar="[MEMORY_ID]", help="One memory.")] = None,
    memory_id: Annotated[str | None, typer.Option(help="The same, as an option.")] = None,
    topic: Annotated[str | None, typer.Option(help="Your memories on this topic.")] = None,
    person: Annotated[str | None, typer.Option(help="Your memories that this person figures in.")] = None,
    last: Annotated[bool, typer.Option("--last", help="What you just saved from the command line.")] = False,
    everything: Annotated[bool, typer.Option("--everything", help="All that you have saved.")] = False,
    waiting: Annotated[bool, typer.Option("--waiting", help="What you asked a shared speaker to forget.")] = False,
    yes: Yes = False,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Erase memories for good."""
    if memory and memory_id:
        raise Invalid("Give one memory at a time.")
    chosen = {"memory_id": memory or memory_id, "topic": topic, "person": person}
    selector = {**chosen, "last": last, "everything": everything, "waiting": waiting}
    with opened(context) as home:
        connection = acting_as(home, member, household).connection
        if topic:
            load_model(home)
        reply = call_tool(home, connection, "forget", selector)
        if reply.status == "confirm" and (yes or not as_json):
            if not yes:
                ask_first("\n".join([*_listing(reply), "", reply.speech]).lstrip(), "erase", "Nothing was erased.")
            reply = call_tool(home, connection, "forget", {**selector, "confirmation": reply.fields["confirmation"]})
    report_reply(reply, as_json)


def _call(
    context: typer.Context,
    member: str,
    household: str | None,
    tool: str,
    **arguments: object,
) -> Reply:
    with opened(context) as home:
        connection = acting_as(home, member, household).connection
        if tool in ("recall", "remember"):
            load_model(home)
        return call_tool(home, connection, tool, arguments)


def _listing(reply: Reply) -> list[str]:
    def line(memory: dict[str, str]) -> str:
        words = " ".join(memory["text"].split())[:100]
        return f"{memory['id']}  {memory['said_at'][:10]}  {memory['said_by'] or memory['origin']}: {words}"

    return ["", *map(line, memories)] if (memories := reply.fields.get("memories")) else []
