"""The demo's action log."""

from hearthkeep.surface.sample import Sample


def add_sample_actions(sample: Sample) -> None:
    sample.call("Ines", "request_action", request="Remind me every weekday at 7:30 am to pack Milo's EpiPen")
    sample.call("Ines", "request_action", request="Put the news on")
    order = {"request": "Order two large pizzas from Luigi's", "amount": "42.50"}
    asked = sample.call("Ines", "request_action", **order)
    if asked.status == "confirm":
        sample.call("Ines", "request_action", **order, confirmation=asked.fields["confirmation"])
