"""The embedding model as search uses it: it may be missing for now, and it embeds no text twice."""

import logging
import os
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from typing import ParamSpec, TypeVar

import numpy as np
from numpy.typing import NDArray

from hearthkeep.language.mentions import read
from hearthkeep.language.requests import FITTED_TO, Meaning
from hearthkeep.language.words import sentences
from hearthkeep.outside.embedder import Embedder, OnnxEmbedder, Vector
from hearthkeep.outside.model_files import DamagedModel
from hearthkeep.outside.models.embedders import RemoteEmbedder
from hearthkeep.outside.models.failures import ModelFailure

P = ParamSpec("P")
T = TypeVar("T")
Vectors = NDArray[np.int8]
Loader = Callable[[str, bool], Embedder | RemoteEmbedder]
Pending = Callable[[], dict[str, Vectors]]

NO_MODEL = "none"
# Raise this when a change here would give a stored text other vectors. Every record is then embedded anew.
_RECIPE = 1
_CHUNK_WORDS = 40
_REMEMBERED = 4096
# Someone is waiting for an answer.
_QUESTION_SECONDS = 0.8
# So few chunks are a call's own. An import's must not hold them up, nor push them out of those remembered.
_FEW = 16
# Reading and storing, which one thread does, could not keep more than these busy.
_CORES = min(os.cpu_count() or 1, 8)
_NICENESS = 5
_HEAD_START_SECONDS = 0.001

log = logging.getLogger(__name__)


class _AtOnce(ThreadPoolExecutor):
    """A thread that is handed work must first get Python's lock, which a busy caller would keep for a whole turn."""

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        begun = threading.Event()

        def begin() -> T:
            begun.set()
            return work(*args, **kwargs)

        future = super().submit(begin)
        begun.wait(_HEAD_START_SECONDS)
        return future


class Meanings:
    def __init__(self, name: str, loader: Loader = OnnxEmbedder) -> None:
        self.name = name
        self.damage: str | None = None
        self._loader = loader
        self._embedder: Embedder | RemoteEmbedder | None = None
        self._recent: OrderedDict[str, Vectors] = OrderedDict()
        self._recent_lock = threading.Lock()
        # Two threads that want the same text wait for one another; different texts run side by side.
        self._working = [threading.Lock() for _ in range(64)]
        # One more than there are cores, since each thread waits for Python's lock between texts.
        self._threads = _bulk_threads(_CORES + 1)
        self._for_calls = _AtOnce(2 * _CORES, "embedding")

    @property
    def wanted(self) -> bool:
        return self.name.casefold() != NO_MODEL

    @property
    def model(self) -> str | None:
        """What stored vectors must have been made with. None while there is no model."""
        return f"{self._embedder.identity}/{_RECIPE}" if self._embedder else None

    @property
    def remote(self) -> RemoteEmbedder | None:
        return self._embedder if isinstance(self._embedder, RemoteEmbedder) else None

    @property
    def fitted(self) -> Meaning:
        """How requests are embedded. None unless the model is here, and is the one that their reading was fitted to."""
        return self.of if self._embedder and not self.remote and self.name == FITTED_TO else None

    @property
    def mode(self) -> str:
        resting = self.remote and self.remote.quick_line.resting_until
        return "hybrid" if self._embedder and not resting else "keyword"

    def load(self, *, download: bool) -> bool:
        if self.wanted and self._embedder is None:
            try:
                self._embedder, self.damage = self._loader(self.name, download), None
            except DamagedModel as damage:
                self.damage = str(damage)
                log.warning("The embedding model cannot be used until it is fetched again: %s", damage)
            except Exception as error:  # noqa: BLE001 - no network, a full disk, a damaged file: search goes on
                log.debug("The embedding model did not load: %s", type(error).__name__)
        return self._embedder is not None

    def leave_a_core_for_calls(self) -> None:
        self._threads = _bulk_threads(max(_CORES - 1, 1))

    def of_record(self, text: str) -> Vectors:
        """One row for each chunk. They depend on this text alone, and so reveal nothing of other records."""
        return np.stack([self.of(each) for each in _nameless_chunks(text)])

    def begin_records(self, texts: Iterable[str]) -> Pending:
        """The same for several, in the background. What this returns waits for them."""
        assert self._embedder is not None and not isinstance(self._embedder, RemoteEmbedder)
        pieces = {text: _nameless_chunks(text) for text in texts}
        recent = {piece: self._recent.get(piece) for each in pieces.values() for piece in each}
        known = {piece: vector for piece, vector in recent.items() if vector is not None}
        new = [piece for piece in recent if piece not in known]
        few = len(new) <= _FEW
        made = self._embedder.embed_each(new, self._for_calls if few else self._threads)

        @cache
        def finish() -> dict[str, Vectors]:
            for piece, vector in zip(new, map(_rounded, made), strict=True):
                known[piece] = self._kept(piece, vector) if few else vector
            return {text: np.array([known[piece] for piece in each]) for text, each in pieces.items()}

        return finish

    def of_record_remotely(self, text: str) -> Vectors:
        """Slow, and only for words that may be sent. They are not kept: the answer may come after their erasure."""
        assert self.remote is not None
        return np.stack([_rounded(self.remote.embed(each)) for each in _nameless_chunks(text)])

    def begin_question(self, text: str) -> Callable[[], Vectors | None]:
        """The model works on another core while the caller looks up the words. What this returns waits for it."""
        if not self.has_yet_to_embed(text):
            return partial(self.of_question, text)
        assert self._embedder is not None and not isinstance(self._embedder, RemoteEmbedder)
        made = self._embedder.embed_each([text], self._for_calls)
        return lambda: self._kept(text, _rounded(next(made)))

    def has_yet_to_embed(self, text: str) -> bool:
        return not self.remote and text not in self._recent

    def of_question(self, text: str) -> Vectors | None:
        """None if the model is on a server, and does not answer at once."""
        if self.remote is None:
            return self.of(text)
        try:
            if (vector := self._recent.get(text)) is None:
                vector = _rounded(self.remote.embed_quickly(text, _QUESTION_SECONDS))
        except ModelFailure as failure:
            log.warning("Searching by keyword for now, since the embedding model %s", failure)
            return None
        return self._kept(text, vector)

    def of(self, text: str) -> Vectors:
        assert self._embedder is not None and self.remote is None
        with self._working[hash(text) % len(self._working)]:
            vector = self._recent.get(text)
            if vector is None:
                vector = _rounded(self._embedder.embed(text))
            return self._kept(text, vector)

    def forget_cached_words(self) -> None:
        with self._recent_lock:
            self._recent.clear()

    def _kept(self, text: str, vector: Vectors) -> Vectors:
        with self._recent_lock:
            self._recent[text] = vector
            self._recent.move_to_end(text)
            if len(self._recent) > _REMEMBERED:
                self._recent.popitem(last=False)
        return vector


def chunks(text: str) -> list[str]:
    """Runs of whole sentences. One vector for a long text would blur all that is in it."""
    runs: list[list[str]] = [[]]
    for sentence in sentences(text):
        words = sentence.split()
        for start in range(0, len(words), _CHUNK_WORDS):
            piece = words[start : start + _CHUNK_WORDS]
            if runs[-1] and len(runs[-1]) + len(piece) > _CHUNK_WORDS:
                runs.append([])
            runs[-1] += piece
    return [" ".join(run) for run in runs]


def _nameless_chunks(text: str) -> list[str]:
    return [read(chunk).nameless for chunk in chunks(text)]


def _bulk_threads(count: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(count, "embedding", initializer=_give_way)


def _give_way() -> None:
    # Only Linux gives each thread a niceness of its own.
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(_NICENESS)


def _rounded(exact: Vector) -> Vectors:
    rounded: Vectors = np.rint(exact * (127 / (np.abs(exact).max() or 1))).astype(np.int8)
    return rounded
