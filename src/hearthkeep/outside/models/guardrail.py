"""A Bedrock guardrail. It goes with every request to a model on Bedrock, and can judge any other text by itself."""

import re
from contextlib import closing

from hearthkeep.errors import Invalid
from hearthkeep.outside.models.clients import bedrock_client
from hearthkeep.outside.models.endpoint import Endpoint, Provider
from hearthkeep.outside.models.line import Line

_SETTING = re.compile(r"(?P<identifier>[a-z0-9]+|arn:\S+):(?P<version>[1-9]\d*|DRAFT)")


class Guardrail:
    """What it judges goes to Amazon, so that needs the same consent as a hosted model does."""

    def __init__(self, setting: str, url: str | None = None) -> None:
        named = _SETTING.fullmatch(setting.strip())
        if not named:
            raise Invalid("HEARTHKEEP_GUARDRAIL must be a guardrail's id and its version, like gr4bc123xyz0:1.")
        self.reference = {"guardrailIdentifier": named["identifier"], "guardrailVersion": named["version"]}
        self.line = Line(Endpoint(Provider.BEDROCK, named[0], url))
        self.recipient = self.line.endpoint.recipient

    def allows(self, text: str, *, timeout: float = 10) -> bool:
        """Whether this may be said. With no verdict in time, it raises `ModelFailure`."""

        def request() -> bool:
            with closing(bedrock_client(self.line.endpoint, timeout)) as client:
                verdict = client.apply_guardrail(**self.reference, source="OUTPUT", content=[{"text": {"text": text}}])
            return bool(verdict["action"] == "NONE")

        return self.line.call(request, timeout)
