"""Embedding models on a server: Titan v2 on Bedrock, and any that speaks OpenAI's protocol."""

import hashlib
import json
from functools import cached_property
from typing import Any

import numpy as np

from hearthkeep.outside.embedder import Vector
from hearthkeep.outside.models.clients import bedrock_client, http_options, keep_prompts_out_of_logs, openai_options
from hearthkeep.outside.models.endpoint import Endpoint, Provider
from hearthkeep.outside.models.line import Line
from hearthkeep.store.clock import Clock

# Long enough for a server to load its model.
PATIENCE = 30.0
_TITAN_DIMENSIONS = 512


class RemoteEmbedder:
    """Records and questions have a line each, so that a model too slow for questions still gets through records."""

    def __init__(self, endpoint: Endpoint, clock: Clock) -> None:
        self.endpoint = endpoint
        self.identity = hashlib.sha256(f"{endpoint.provider}:{endpoint.name}".encode()).hexdigest()[:16]
        self.line = Line(endpoint, clock)
        self.quick_line = Line(endpoint, clock)

    def embed(self, text: str) -> Vector:
        return self.line.call(lambda: self._request(text), PATIENCE)

    def embed_quickly(self, text: str, seconds: float) -> Vector:
        return self.quick_line.call(lambda: self._request(text), seconds)

    def close(self) -> None:
        if "_client" in vars(self):
            self._client.close()

    def _request(self, text: str) -> Vector:
        # Providers refuse an empty text, which is what a name alone comes to.
        text = text.strip() or "."
        if self.endpoint.provider is Provider.BEDROCK:
            body = json.dumps({"inputText": text, "dimensions": _TITAN_DIMENSIONS, "normalize": True})
            response = self._client.invoke_model(modelId=self.endpoint.name, body=body, contentType="application/json")
            numbers = json.load(response["body"])["embedding"]
        else:
            response = self._client.embeddings.create(model=self.endpoint.name, input=text, encoding_format="float")
            numbers = response.data[0].embedding
        vector = np.array(numbers, np.float32)
        if vector.ndim != 1 or not vector.any() or not np.isfinite(vector).all():
            raise ValueError("that is no embedding")
        return vector

    @cached_property
    def _client(self) -> Any:
        """Kept, since a question has no time for a new TLS handshake."""
        if self.endpoint.provider is Provider.BEDROCK:
            return bedrock_client(self.endpoint, PATIENCE)
        import httpx2
        from openai import OpenAI

        keep_prompts_out_of_logs()
        http = httpx2.Client(**http_options(self.endpoint, PATIENCE))
        return OpenAI(**openai_options(self.endpoint, PATIENCE), http_client=http)
