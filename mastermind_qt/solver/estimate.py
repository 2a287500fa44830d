"""Judging guesses by the sizes of the parts that they split the candidates into."""

import numpy as np

from mastermind_qt.solver.arrays import Integers

UNIT = 1024
"""Estimates are whole numbers of 1/UNIT tries, so that ties fall alike on every machine."""

SLOPE = 0.45
"""The tries that it typically takes to narrow the codes down by a factor of e."""


def estimated_totals(sizes: Integers, slope: float = SLOPE) -> Integers:
    """The tries in all, in `UNIT`s, that cracking each code of a part of each size takes."""
    totals = np.maximum(2 * sizes - 1, sizes * (1 + slope * np.log(np.maximum(sizes, 1))))
    return np.asarray(np.rint(totals * UNIT), dtype=np.int64)
