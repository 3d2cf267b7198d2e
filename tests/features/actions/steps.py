from hearthkeep.core.household.notices import notices_for
from hearthkeep.core.records.reminders import words_of_notice
from hearthkeep.features.actions.carrying_out import ACTION_JOB
from tests.console import signed_in


def ask(voice, request, **arguments):
    return voice.call("request_action", request=request, **arguments)


def insist(voice, request, **arguments):
    """Says yes, if asked."""
    reply = ask(voice, request, **arguments)
    return ask(voice, request, **arguments, confirmation=reply.confirmation) if reply.status == "confirm" else reply


def checks(reply):
    return [reason["check"] for reason in reply.reasons]


def set_rule(family, text):
    asked = family.ines.call("set_rule", text=text)
    return family.ines.call("set_rule", text=text, confirmation=asked.confirmation).rule


def approve(family, reply, name="Ines"):
    visitor, path = signed_in(family, name), f"/approvals/{reply.proposal_id}"
    page = visitor.post(path, do="approve", approval=visitor.get(path).field("approval"))
    family.home.run_due_jobs(ACTION_JOB)
    return page


def after(family, clock, **span):
    clock.advance(**span)
    family.home.run_due_jobs(ACTION_JOB)


def pending(voice):
    return [(each["request"], each["state"]) for each in voice.call("list_pending").pending]


def messages_to(family, name):
    with family.home.database.read() as tx:
        return [words_of_notice(each, tx) for each in notices_for(family.household.member(name).id, tx)]
