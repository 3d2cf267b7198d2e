"""One household's vectors, in memory, for an exact search."""

from dataclasses import dataclass

import numpy as np
import simsimd
from numpy.typing import NDArray

from hearthkeep.core.search.meanings import Vectors

Floats = NDArray[np.float64]

_FIRST_BLOCK = 16
_LARGEST_BLOCK = 16_384


@dataclass
class _Block:
    rows: Vectors
    owners: NDArray[np.int32]
    norms: Floats
    used: int = 0


class VectorTable:
    """Whole-number vectors, whose products are exact: a row scores the same whatever lies around it.

    It grows a block at a time, so nothing is copied, and a search may run while rows are added.
    """

    def __init__(self) -> None:
        self._blocks: list[_Block] = []

    @property
    def nbytes(self) -> int:
        return sum(block.rows.nbytes + block.owners.nbytes + block.norms.nbytes for block in self._blocks)

    def add(self, slot: int, vectors: Vectors) -> None:
        for vector in vectors:
            block = self._with_room(len(vector))
            block.rows[block.used], block.owners[block.used], block.norms[block.used] = vector, slot, _norm(vector)
            block.used += 1

    def pack(self) -> None:
        """One full block for all the rows so far, unless they are too many to copy."""
        if 0 < (used := sum(block.used for block in self._blocks)) <= _LARGEST_BLOCK:
            parts = zip(*((b.rows[: b.used], b.owners[: b.used], b.norms[: b.used]) for b in self._blocks), strict=True)
            rows, owners, norms = map(np.concatenate, parts)
            self._blocks = [_Block(rows, owners, norms, used)]

    def wipe(self, slots: NDArray[np.int32]) -> None:
        for block in self._blocks:
            block.rows[np.isin(block.owners, slots)] = 0

    def best_cosines(self, vector: Vectors, slots: int) -> Floats:
        """For each of the first so many slots, that of its nearest chunk, and no less than zero."""
        best, norm = np.zeros(slots + 1), _norm(vector)
        for block, used in [(block, block.used) for block in self._blocks if block.used]:
            products = np.asarray(simsimd.cdist(vector[None], block.rows[:used], metric="dot"))[0]
            np.maximum.at(best, np.minimum(block.owners[:used], slots), products / block.norms[:used] / norm)
        return best[:slots]

    def _with_room(self, width: int) -> _Block:
        if not self._blocks or self._blocks[-1].used == len(self._blocks[-1].rows):
            # The first may be a packed one, and says nothing of how fast rows come.
            size = min(max(sum(block.used for block in self._blocks[1:]), _FIRST_BLOCK), _LARGEST_BLOCK)
            self._blocks.append(_Block(np.zeros((size, width), np.int8), np.zeros(size, np.int32), np.ones(size)))
        return self._blocks[-1]


def _norm(vector: Vectors) -> float:
    exact = vector.astype(np.float64)
    return max(float(np.sqrt(exact @ exact)), 1)
