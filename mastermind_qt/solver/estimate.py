"""Judging guesses by the sizes of the parts that they split the candidates into."""

import functools

import numpy as np

from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import Codes, Integers, mark_all, part_sizes
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.candidates import Candidates

UNIT = 1024
"""Estimates are whole numbers of 1/UNIT tries, so that ties fall alike on every machine."""

SLOPE = 0.45
"""The tries that it typically takes to narrow the codes down by a factor of e."""

_PAIRS_AT_ONCE = 1 << 20


def estimated_totals(largest: int, *, scale: float = 1, slope: float = SLOPE) -> Integers:
    """For each size of part from 0, the tries in all that its codes take, in `UNIT`s.

    In a sample, each code stands for `scale` codes, and the totals are those of the sample.
    """
    sizes = np.arange(largest + 1)
    codes = np.maximum(sizes * scale, 1)
    tries = np.maximum(2 - 1 / codes, 1 + slope * np.log(codes))
    return np.asarray(np.rint(sizes * tries * UNIT), dtype=np.int64)


def weigh(
    secrets: Codes, guesses: Codes, by_size: Integers, cancelled: Cancelled | None = None
) -> Integers:
    """For each guess, the sum of `by_size` over the parts that it leaves to be cracked."""
    holes = secrets.shape[1]
    sums = []
    for some in np.array_split(guesses, len(guesses) * len(secrets) // _PAIRS_AT_ONCE + 1):
        poll(cancelled)
        sums.append(by_size.take(part_sizes(mark_all(secrets, some), holes)[:-1]).sum(axis=0))
    return np.concatenate(sums)


@functools.lru_cache(maxsize=16)
def slope_of(rules: Rules) -> float:
    """`SLOPE` for these rules, from how much the best opening reveals."""
    codes = Candidates(rules, ()).sample(2000)
    sizes = part_sizes(mark_all(codes, codes[:: len(codes) // 200 + 1]), rules.holes)
    entropy = (sizes * np.log(len(codes) / np.maximum(sizes, 1))).sum(axis=0).max() / len(codes)
    # The factor is fitted to the books' means.
    return round(0.97 / float(entropy), 3)
