"""Real processes on one PostgreSQL, each with a data folder of its own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from sqlalchemy import select

from hearthkeep.store.schema import jobs
from tests import loopback
from tests.console import give_passwords, signed_in
from tests.family import PIN, Family
from tests.features.actions.steps import insist
from tests.features.devices.steps import give_webhook
from tests.features.messages.steps import give_channel, tell
from tests.oauth import Assistant, gets_in, use
from tests.processes import Machine, eventually, said_by
from tests.servers.steps import VisitorThrough, balanced


@pytest.mark.parametrize("pooled", [False, True], ids=["directly", "through PgBouncer"])
def test_what_one_server_does_the_next_call_to_another_sees_and_each_job_takes_effect_once(own, tmp_path, pooled):
    url = own.url(own.create(), pooled=pooled)
    with ExitStack() as stack:
        phone, bank = (stack.enter_context(loopback.running(each())) for each in (loopback.Loopback, loopback.Receiver))

        def machine(name):
            (tmp_path / name).mkdir()
            made = Machine(tmp_path / name, url)
            made.env["HEARTHKEEP_ALLOWED_DESTINATIONS"] = f"{phone.address},{bank.address}"
            return made

        # Both find the database empty, and migrate it at once.
        started = [stack.enter_context(machine(n).started("serve", "--port", "0", "--no-jobs")) for n in "ab"]
        urls = [said_by(*each, r"Serving MCP at (\S+)/mcp")[1] for each in started]
        site, operator = stack.enter_context(balanced(urls)), machine("operator")
        tokens = operator.move_in(["all"])
        family = Family(stack.enter_context(operator.opened()))

        memories_are_shared(site, tokens)
        rules_and_speakers_are_shared(site, tokens)
        sessions_and_grants_are_shared(site, stack.enter_context(balanced(urls)), family)
        operator.run("revoke", "Raj 2")
        assert [gets_in(site, tokens["Raj"]) for _ in urls] == [False, False]

        give_channel(family, "Gran", phone)
        give_webhook(family, bank)
        for n in range(2):
            tell(family, "Gran", f"Parcel {n} is here.")
        order = insist(family.milo, "buy a big red kite", amount="5")
        ines, page = signed_in(family, "Ines"), f"/approvals/{order.proposal_id}"
        ines.post(page, do="approve", approval=ines.get(page).field("approval"))
        assert waiting(family)
        assert phone.requests == bank.requests == []

        started += [stack.enter_context(machine(name).started("worker")) for name in "cd"]
        eventually(lambda: not waiting(family))
        for each in started[2:]:
            said_by(*each, "Running jobs")

    assert sorted(each.json["message"] for each in phone.requests) == [f"Parcel {n} is here." for n in range(2)]
    assert len(bank.events) == 1
    assert [(process.exitcode, "WARNING" in log.read_text()) for process, log in started] == [(0, False)] * 4


def waiting(family):
    with family.home.database.read() as tx:
        return tx.execute(select(jobs.c.kind).where(jobs.c.running | (jobs.c.due_at <= tx.now))).all()


def memories_are_shared(site, tokens):
    def twice(name, query):
        return [use(site, tokens[name], "recall", query=query).status for _ in range(2)]

    assert twice("Raj", "Where is the spare key?") == ["no_record"] * 2
    saved = use(site, tokens["Ines"], "remember", text="The spare key is under the heron", audience="household")
    assert twice("Raj", "Where is the spare key?") == ["found"] * 2
    use(site, tokens["Ines"], "set_audience", memory_id=saved.id, audience="me")
    assert twice("Raj", "Where is the spare key?") == ["no_record"] * 2
    asked = use(site, tokens["Ines"], "forget", topic="heron")
    assert use(site, tokens["Ines"], "forget", topic="heron", confirmation=asked.confirmation).status == "forgotten"
    assert twice("Ines", "Where is the spare key?") == ["no_record"] * 2

    # More at once than PgBouncer has connections, and each often enough for the driver to want to prepare it.
    with ThreadPoolExecutor(6) as pool:
        notes = pool.map(lambda n: use(site, tokens["Ines"], "remember", text=f"Box {n} is blue").status, range(12))
        assert set(notes) == {"saved"}


def rules_and_speakers_are_shared(site, tokens):
    def verdicts():
        return [use(site, tokens["Raj"], "check_action", request="order a pizza").status for _ in range(2)]

    assert verdicts() == ["allowed"] * 2
    rule = {"text": "Never order pizza"}
    rule["speaker_token"] = use(site, tokens["Kitchen"], "identify_speaker", name="Ines", pin=PIN).speaker_token
    asked = use(site, tokens["Kitchen"], "set_rule", **rule)
    saved = use(site, tokens["Kitchen"], "set_rule", **rule, confirmation=asked.confirmation)
    assert verdicts() == ["blocked"] * 2
    use(site, tokens["Ines"], "remove_rule", rule_id=saved.rule["id"])
    assert use(site, tokens["Kitchen"], "set_rule", **rule, confirmation=asked.confirmation).status != "saved"
    assert verdicts() == ["allowed"] * 2


def sessions_and_grants_are_shared(site, browser, family):
    give_passwords(family, "Ines")
    ines = VisitorThrough(browser)
    ines.sign_in("Ines")
    app = Assistant.registered(site)
    keys = app.refresh(app.link(ines)).json()
    assert [gets_in(site, keys["access_token"]) for _ in range(2)] == [True, True]
    app.post("/revoke", token=keys["refresh_token"])
    assert [gets_in(site, keys["access_token"]) for _ in range(2)] == [False, False]

    cookie = browser.cookies["hearthkeep"]
    ines.post("/sign-out")
    browser.cookies.clear()
    assert {ines.get("/memories", headers={"Cookie": f"hearthkeep={cookie}"}).path for _ in range(2)} == {"/sign-in"}
