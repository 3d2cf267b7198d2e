"""The demo's action log."""

from hearthkeep.surface.sample import Sample


def add_sample_actions(sample: Sample) -> None:
    sample.call("Ines", "request_action", request="Remind me every weekday at 7:30 am to pack Milo's EpiPen")
    sample.call("Ines", "request_action", request="Put the news on")
    order = {"request": "Buy two cinema tickets", "venue": "the Rialto", "amount": "32"}
    asked = sample.call("Ines", "request_action", **order)
    if asked.status == "confirm":
        sample.call("Ines", "request_action", **order, confirmation=asked.fields["confirmation"])
