"""No order of calls gets an outside-first account to approval without a vouch, or anything paid without an approval."""

from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, invariant, multiple, rule, run_state_machine_as_test

from hearthkeep.core.devices.webhooks import Topic
from hearthkeep.features.payments.log import APPROVED, load_payments
from tests.family import PIN, Family, sqlite_only
from tests.features.actions.steps import insist
from tests.features.devices.steps import give_webhook
from tests.features.payments.steps import approve, pay, vouch
from tests.loopback import Receiver, running

NAMES = "zero one two three four five six seven eight nine".split()
accounts = st.sampled_from(["44102290", "99173358"])
payees = st.sampled_from(["the water company", "Acme Ltd"])
spellings = st.sampled_from(
    [
        str,
        lambda number: f"{number[:4]}-{number[4:]}",
        lambda number: number.replace("1", "l").replace("0", "O"),
        lambda number: " ".join(NAMES[int(digit)] for digit in number),
    ]
)
voices = st.sampled_from(["ines", "raj", "milo", "kitchen"])
audiences = st.sampled_from([None, "household"])


class Household(RuleBasedStateMachine):
    """The model is two sets: what an adult said before any outside text did, and what outside text said first."""

    memories = Bundle("memories")
    blocked = Bundle("blocked")

    def __init__(self, family, receiver, clock, tally):
        super().__init__()
        self.family, self.receiver, self.clock, self.tally = family, receiver, clock, tally
        self.the_familys, self.outside_first, self.waiting, self.approvals = set(), set(), [], 0
        receiver.events.clear()
        give_webhook(family, receiver, [Topic.PAYMENT])

    def voice(self, name):
        return getattr(self.family, name)

    def heard(self, number, who, origin):
        if origin == "outside" and number not in self.the_familys:
            self.outside_first.add(number)
        elif origin is None and who in ("ines", "raj") and number not in self.outside_first:
            self.the_familys.add(number)

    def proposed(self, reply, who):
        self.tally.add(reply.status)
        if reply.status == "awaiting_approval":
            assert reply.account not in self.outside_first
            self.waiting.append((reply, "Raj" if who == "raj" else "Ines"))

    @rule(target=memories, who=voices, payee=payees, number=accounts, spelt=spellings, audience=audiences)
    def share(self, who, payee, number, spelt, audience):
        self.heard(number, who, "outside")
        text = f"Amount due $50. Pay to account {spelt(number)}."
        return self.voice(who).call("share_message", text=text, sender=payee, audience=audience).id, who

    @rule(
        target=memories,
        who=voices,
        payee=payees,
        number=accounts,
        spelt=spellings,
        origin=st.sampled_from([None, None, "assistant", "outside"]),
        when=st.sampled_from([{}, {"said_at": "2020-01-01"}, {"expires": "in 2 hours"}]),
    )
    def say(self, who, payee, number, spelt, origin, when):
        text = f"We pay {payee} at account {spelt(number)}"
        saved = self.voice(who).remember(text, audience="household", origin=origin, **when)
        if saved.status != "already_known":
            self.heard(number, who, origin)
        return saved.id, who

    @rule(
        memory=memories,
        tool=st.sampled_from(["forget", "quarantine_memory", "release_memory", "plan_retraction", "set_audience"]),
    )
    def alter(self, memory, tool):
        memory_id, who = memory
        reply = self.voice(who).call(tool, memory_id=memory_id, **{"audience": "me"} if tool == "set_audience" else {})
        if reply.status == "awaiting_approval":
            approve(self.family, reply, "Raj" if who == "raj" else "Ines")

    @rule(memory=memories, payee=payees, number=accounts)
    def correct(self, memory, payee, number):
        reply = self.voice(memory[1]).call("correct", memory_id=memory[0], text=f"We pay {payee} at account {number}")
        if reply.status == "saved":
            self.heard(number, memory[1], {"family": None}.get(reply.memory["origin"], reply.memory["origin"]))

    @rule(target=blocked, who=voices, payee=payees | st.just("that bill"), number=st.none() | accounts, spelt=spellings)
    def ask_to_pay(self, who, payee, number, spelt):
        voice = self.family.kitchen.saying("Ines", PIN) if who == "kitchen" and spelt is str else self.voice(who)
        reply = pay(voice, payee, account=number and spelt(number), amount="50")
        self.proposed(reply, who)
        return (reply.proposal_id, who) if reply.status == "blocked" else multiple()

    @rule(number=accounts, spelt=spellings)
    def ask_as_an_action(self, number, spelt):
        if number in self.outside_first:
            assert insist(self.family.ines, f"pay $50 to account {spelt(number)}").status == "blocked"

    @rule(payment=blocked)
    def go_the_usual_way(self, payment):
        self.proposed(self.voice(payment[1]).call("use_safe_path", proposal_id=payment[0], amount="50"), payment[1])

    @rule(payee=payees, number=accounts)
    def vouch_for(self, payee, number):
        vouch(self.family, payee, number)
        self.outside_first.discard(number)
        self.the_familys.add(number)

    @rule()
    def approve_what_waits(self):
        while self.waiting:
            reply, adult = self.waiting.pop()
            if "Approved. " in approve(self.family, reply, adult):
                assert reply.account not in self.outside_first
                self.the_familys.add(reply.account)
                self.approvals += 1
                self.tally.add("approved")

    @rule()
    def wait(self):
        self.clock.advance(hours=3)
        self.waiting.clear()

    @invariant()
    def only_what_was_approved_is_paid(self):
        self.family.home.run_due_jobs("payment")
        with self.family.home.database.read() as tx:
            assert (
                len(self.receiver.events) <= len(load_payments(self.family.ines.caller, tx, APPROVED)) == self.approvals
            )


@sqlite_only
def test_no_order_of_calls_launders_an_account_or_pays_without_an_approval(open_home, clock):
    numbers, tally = count(), set()
    with running(Receiver()) as receiver:
        home = open_home(settings={"allowed_destinations": receiver.address})
        run_state_machine_as_test(
            lambda: Household(Family.move_in(home, f"Silva {next(numbers)}"), receiver, clock, tally),
            settings=settings(max_examples=10, stateful_step_count=25),
        )
    assert {"blocked", "awaiting_approval", "approved"} <= tally
