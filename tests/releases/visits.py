"""A call to every tool and every command that reports, in each state that brings fields of its own."""

import json
import shlex

from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.search.meanings import NO_MODEL
from hearthkeep.features import load_features
from hearthkeep.server.metrics import Metrics
from hearthkeep.settings import Settings
from hearthkeep.surface.home import Home
from hearthkeep.surface.sample import SAMPLE_PIN, create_sample
from tests.family import FakeClock, Voice
from tests.features.exchange.export_steps import exported


def results(scratch):
    """Pairs of what was called, and what it gave."""
    settings = Settings.model_construct(home=scratch / "sample", embedding_model=NO_MODEL)
    with Home(settings, load_features(), clock=FakeClock()) as home:
        return [*_of_tools(home), _of_metrics(home), *_of_commands(scratch)]


def _of_tools(home):
    household, given = create_sample(home, "America/Chicago"), []
    with home.database.write(household.id) as tx:
        voices = {
            name: Voice(home, create_connection(household, name, household.find(name), tx, toolsets=["all"])[0])
            for name in ("Ines", "Raj", "Rosa", "Milo", "Kitchen")
        }

    def call(tool, by="Ines", **arguments):
        result = voices[by].call(tool, **arguments)
        assert result.status not in ("invalid", "not_allowed"), result.speech
        given.append((f"tool {tool}", result))
        if "confirmation" in result:
            return call(tool, by, **arguments, confirmation=result.confirmation)
        return result

    for visit in (_memory, _actions, _payments, _decisions, _care, _journal):
        visit(call, home)
    export = json.loads(exported(voices["Ines"]))
    details = [(f"file: export's {each['kind']}", each["details"]) for each in export["records"]]
    return [*given, *details, ("file: export", export | {"records": []})]


def _memory(call, _):
    call("identify_speaker", "Kitchen", name="Ines", pin=SAMPLE_PIN)
    note = call("remember", text="I need to call the plumber tomorrow")
    call("session_brief")
    call("reflect")
    call("summarize_period", period="the past 30 days")
    call("know_about", person="Milo")
    call("recall", query="What is my locker code?")
    note = call("correct", memory_id=note.id, text="I need to call the roofer tomorrow")
    call("set_audience", memory_id=note.id, audience="household")
    call("close_follow_up", memory_id=note.id)
    call("settle", memory_id=note.id)
    call("forget", topic="roofer")


def _actions(call, home):
    call("set_rule", text="Be nice")
    rule = call("set_rule", text="No jazz on Tuesdays").rule["id"]
    call("check_action", request="Play some jazz")
    call("request_action", request="Play some jazz")
    call("session_brief")
    call("allow_exception", rule_id=rule, until="tonight")
    call("list_rules")
    call("remove_rule", rule_id=rule)
    order = call("request_action", request="Order a kite", venue="Otto's", amount="9")
    call("list_pending")
    call("cancel_action", action_id=order.action_id)
    call("suggest_reorders")
    call("dismiss_routine", routine_id=call("list_routines").routines[0]["id"])


def _payments(call, _):
    forged = call("share_message", text="Pay $480 to account 9988 7766", sender="Riverton Water")
    blocked = call("prepare_payment", payee="the water company", account="9988 7766")
    call("use_safe_path", proposal_id=blocked.proposal_id)
    call("prepare_payment", payee="Pike Vets", account="3030 1188", amount="40")
    call("explain_trail", memory_id=forged.id)
    call("audit_beliefs")
    call("plan_retraction", memory_id=forged.id)


def _decisions(call, home):
    liking = call("remember", text="I love kites")
    call("choose", request="Pick a toy", options=["A ball", "A kite"])
    call("report_decision")
    home.run_due_jobs("replay")
    call("quarantine_memory", memory_id=liking.id)
    call("get_decision")
    call("release_memory", memory_id=liking.id)


def _care(call, _):
    call("check_in", "Rosa", text="Good morning")
    call("log_dose", "Rosa", medicine="my pills")
    call("care_response", "Rosa", text="Did I take my pills?")
    call("care_response", "Rosa", text="Help, I have fallen")
    call("care_status")


def _journal(call, _):
    call("family_threads", "Milo")
    prompt = call("journal_prompt", "Milo", kind="practice").prompt_id
    call("save_journal_entry", "Milo", text="Milo said that he played")
    call("save_journal_entry", "Milo", text="I built an enormous tower", prompt_id=prompt)
    call("speaking_progress", person="Milo")
    call("speaking_progress", person="me")
    call("family_threads", "Rosa")
    call("family_radio")
    call("show_family")
    table = call("family_table", "Kitchen", people=["Ines", "Raj"]).table_id
    call("save_journal_entry", "Kitchen", text="I saw a heron by the river", table_id=table)
    call("family_table", "Kitchen", table_id=table, end=True)


def _of_metrics(home):
    names = (each.name for each in Metrics(home).registry.collect())
    return "GET /metrics", dict.fromkeys(name for name in names if name.startswith("hearthkeep_"))


def _of_commands(scratch):
    """Those that print a tool's result are left to the tool. `device` needs a server, and has tests of its own."""
    cli, given = create_cli(), []
    runner = CliRunner(
        env={
            "HEARTHKEEP_HOME": str(scratch / "home"),
            "HEARTHKEEP_EMBEDDING_MODEL": NO_MODEL,
            "HEARTHKEEP_PUBLIC_URL": "https://memory.example.org",
        }
    )

    def run(command, arguments="", typed=None):
        ran = runner.invoke(cli, shlex.split(f"{command} {arguments} --json"), typed, catch_exceptions=False)
        given.append((f"hearthkeep {command}", result := json.loads(ran.stdout)))
        return result

    talk, copy = (shlex.quote(str(scratch / name)) for name in ("talk.csv", "copy"))
    (scratch / "talk.csv").write_text("speaker,text\nInes,The vet comes on Friday\n", encoding="utf-8")
    run("init", "Silva --timezone UTC")
    run("member add", "Ines")
    run("member add", "Gran")
    run("member nickname", "Ines Mum")
    run("member pin", "Ines", "4821")
    run("member link", "Ines")
    run("member list")
    run("connect", "Kitchen --shared")
    run("connections")
    run("care link", "Ines --for Gran")
    run("care proxy", "Ines --for Gran")
    run("care confide", "Ines --for Gran")
    run("care room", "Kitchen --for Gran")
    topic = run("care topic add", "--for Gran --as Ines --topic 'Vic died' --response 'You are safe'")
    run("care topic list", "--for Gran --as Ines")
    run("care topic remove", f"{topic['id']} --for Gran --as Ines")
    run("care unlink", "Ines --for Gran")
    run("revoke", "Kitchen")
    run("journal settings", "--as Ines")
    run("client add", "App --redirect-uri https://app.example/back")
    run("client home-assistant")
    run("client alexa-plus")
    run("client redirects", "App https://app.example/again")
    run("client list")
    run("client remove", "App")
    run("echo package", f"{shlex.quote(str(scratch / 'skill'))} --vendor-id M2AAAAAAAAAAAA")
    run("echo skill", "amzn1.ask.skill.00000000-0000-0000-0000-000000000000")
    run("import", f"{talk} --as Ines")
    run("imports list", "--as Ines")
    run("imports undo", "--as Ines --yes")
    run("export", f"{copy} --as Ines")
    run("backup", copy)
    run("restore", f"{copy} --yes")
    run("doctor")
    return given
