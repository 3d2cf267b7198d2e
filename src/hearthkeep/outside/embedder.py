"""Local embedding models, run with ONNX Runtime."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from itertools import chain
from pathlib import Path
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from hearthkeep.outside.model_files import model_file, sha256_of

Vector = NDArray[np.float32]
_Given = dict[str, NDArray[np.int64]]

_WEIGHTS = ("onnx/model_quantized.onnx", "onnx/model.onnx", "model_quantized.onnx", "model.onnx")
_MAX_TOKENS = 256
_HANDFUL = 5


class Embedder(Protocol):
    """Turns a text into a vector that depends on that text alone. Other weights have another identity."""

    identity: str

    def embed(self, text: str) -> Vector: ...

    def embed_each(self, texts: Sequence[str], threads: Executor) -> Iterator[Vector]:
        """The same vectors. The threads begin at once, and the caller waits only as it takes each."""


class OnnxEmbedder:
    """A mean-pooled sentence encoder, from a folder or the Hugging Face hub.

    Texts run one at a time. A quantised model scales each batch as a whole, so in a batch one record's
    vector would depend on its neighbours, hidden ones included. On a CPU only the shortest texts would
    gain from a batch, and others would pay for its padding.
    """

    def __init__(self, model: str, download: bool) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        tokens_file, weights_file = model_files(model, download)
        tokenizer = Tokenizer.from_file(str(tokens_file))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(max_length=_MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        self.identity = sha256_of(weights_file)[:16]
        self._session = onnxruntime.InferenceSession(str(weights_file), options, providers=["CPUExecutionProvider"])
        self._inputs = [wanted.name for wanted in self._session.get_inputs()]

    def embed(self, text: str) -> Vector:
        return _pooled(self._run(self._given(text)))

    def embed_each(self, texts: Sequence[str], threads: Executor) -> Iterator[Vector]:
        # The threads only run the model. Any other step would have them queue for Python's lock while a core idles.
        given = [self._given(text) for text in texts]
        handfuls = [given[start : start + _HANDFUL] for start in range(0, len(given), _HANDFUL)]
        return map(_pooled, chain.from_iterable(threads.map(lambda some: list(map(self._run, some)), handfuls)))

    def _given(self, text: str) -> _Given:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return {name: given[name] for name in self._inputs}

    def _run(self, given: _Given) -> Vector:
        tokens: Vector = self._session.run(None, given)[0][0]
        return tokens


def model_files(model: str, download: bool) -> tuple[Path, Path]:
    """Its tokenizer and its weights."""
    return model_file(model, ("tokenizer.json",), download), model_file(model, _WEIGHTS, download)


def _pooled(tokens: Vector) -> Vector:
    vector: Vector = tokens.mean(axis=0)
    return vector
