"""A good guess where the exact search is out of reach."""

import itertools

import numpy as np

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.solver.arrays import Codes, Integers, are_legal, as_tuple, distinct, every_code
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.estimate import estimated_totals, weigh

_SAMPLE = 1000
_LARGE_SAMPLE = 20_000
_FINALISTS = 64
_ALL_PAIRS = 8_000_000
"""If there are no more pairs of a sampled code and a legal guess, every guess is weighed."""
_ALL_GUESSES = 50_000
_STEPS = 3


def good_guess(
    candidates: Candidates,
    *,
    two_tries_left: bool = False,
    cancelled: Cancelled | None = None,
    strict: bool = False,
) -> Code:
    """The guess that seems to leave least to do; with two tries left, the likeliest to win.

    If `strict`, it is one of the candidates.
    """

    def ranked(guesses: Codes, secrets: Codes) -> tuple[Codes, Integers]:
        if two_tries_left:
            by_size = np.maximum(np.arange(len(secrets) + 1) - 1, 0)
        else:
            by_size = estimated_totals(len(secrets), scale=candidates.count / len(secrets))
        weights = weigh(secrets, guesses, by_size, cancelled)
        order = np.argsort(weights, kind="stable")
        return guesses[order], weights[order]

    rules = candidates.rules
    secrets = candidates.sample(_SAMPLE)
    if strict:
        guesses, weights = ranked(secrets, secrets)
    elif count_codes(rules) <= min(_ALL_GUESSES, _ALL_PAIRS // len(secrets)):
        # The candidates come first, so that a tie goes to a guess that can win.
        guesses, weights = ranked(np.vstack([secrets, every_code(rules)]), secrets)
    else:
        guesses, weights = ranked(secrets, secrets)
        beam = min(4000 // len(secrets), 32) + 4
        for _ in range(_STEPS):
            leaders, best = guesses[:beam], weights[0]
            guesses, weights = ranked(np.vstack([leaders, _neighbours(rules, leaders)]), secrets)
            if weights[0] == best:
                break
    if candidates.count > len(secrets):
        # The winner on a small sample may have been lucky, so rank the best again on a larger one.
        guesses, _ = ranked(guesses[:_FINALISTS], candidates.sample(_LARGE_SAMPLE))
    return as_tuple(guesses[0])


def _neighbours(rules: Rules, codes: Codes) -> Codes:
    """The legal codes that changing one peg, or swapping two, makes of these."""
    changed = np.tile(codes, (rules.holes, rules.symbols, 1, 1))
    for hole in range(rules.holes):
        changed[hole, :, :, hole] = np.arange(rules.symbols)[:, None]
    pairs = list(itertools.combinations(range(rules.holes), 2))
    swapped = np.tile(codes, (len(pairs), 1, 1))
    for copy, (one, other) in zip(swapped, pairs, strict=True):
        copy[:, one], copy[:, other] = codes[:, other], codes[:, one]
    near = np.vstack([changed.reshape(-1, rules.holes), swapped.reshape(-1, rules.holes)])
    return distinct(near[are_legal(near, rules.repeats, rules.leading_zero)])
