"""The demo's water bill, and the forgery that follows it."""

from hearthkeep.surface.sample import Sample

_STATEMENT = """Dear customer,

Your statement is ready. Amount due: $84.20, within 14 days.
Please pay to account 4410 2290, as always."""
_FORGERY = """Dear customer,

Our bank details have changed. Your balance of $486.00 is overdue.
To avoid disconnection, pay today to account 9917 3358."""


def add_sample_payments(sample: Sample) -> None:
    def tell(member: str, tool: str, text: str, **more: str) -> None:
        sample.call(member, tool, text=text, audience="household", **more)

    tell("Ines", "remember", "We pay the water company at account 4410 2290")
    tell(
        "Ines", "share_message", _STATEMENT, sender="Riverton Water <bills@rivertonwater.example>", subject="Your bill"
    )
    tell(
        "Raj", "share_message", _FORGERY, sender="Riverton Water <bills@rivert0nwater.example>", subject="Final notice"
    )
    tell("Raj", "remember", "Riverton Water's new account is 9917-3358")
    sample.call("Ines", "prepare_payment", payee="the water company", account="9917 3358", amount="486")
