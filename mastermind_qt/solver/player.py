"""Choosing a guess, at each level."""

import random

import numpy as np

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import as_tuple
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.candidates import Candidates, some_candidates
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.perfect import perfect_choice
from mastermind_qt.solver.report import Choice

_RECALL = {Level.EASY: 0.23, Level.MEDIUM: 0.54, Level.HARD: 1.0}
"""The chance that a level bears in mind each row before the last, each time that it guesses."""


def next_guess(
    rules: Rules, history: History, level: str = "perfect", *, rng: random.Random | None = None
) -> Code:
    """The computer's next guess.

    The history is a sequence of `(guess, (exact, misplaced))`; the guesses may be anyone's. The
    level is `"easy"`, `"medium"`, `"hard"` or `"perfect"`. The same arguments always give the
    same guess, unless `rng`, a `random.Random`, is given to vary the play at no cost in strength.

    Raises `ValueError`, naming the cause, if a row is illegal, the level is unknown, or no code
    fits the marks.
    """
    return choose(rules, history, level, rng=rng).guess


def choose(
    rules: Rules,
    history: History,
    level: str = "perfect",
    *,
    rng: random.Random | None = None,
    cancelled: Cancelled | None = None,
) -> Choice:
    """Like `next_guess`, but also says whether the guess is proven best.

    `cancelled` is called every few milliseconds. Once it returns true, `Interrupted` is raised.
    """
    if level not in tuple(Level):
        raise ValueError(f"there is no level called {level}: the levels are {', '.join(Level)}")
    clues = checked(rules, history)
    poll(cancelled)
    if rng is not None:
        if not hasattr(rng, "random"):
            raise TypeError(f"rng is a random.Random, not {rng!r}")
        # Call only `random()` on the caller's generator, so that one of NumPy's works too.
        rng = random.Random(rng.random())
    if level != Level.PERFECT:
        rng = rng or random.Random(str([(guess, *marks) for guess, marks in clues]))
        return Choice(
            _guess_from_memory(rules, clues, _RECALL[Level(level)], rng, cancelled), False
        )
    if rng is None:
        return perfect_choice(rules, clues, cancelled)
    relabelling = Relabelling.draw(rules, rng)
    guess, exact = perfect_choice(rules, relabelling.apply_to_rows(clues), cancelled)
    return Choice(relabelling.undo(guess), exact)


def _guess_from_memory(
    rules: Rules, clues: Clues, recall: float, rng: random.Random, cancelled: Cancelled | None
) -> Code:
    """Any code that fits the rows that come to mind, and has not already failed."""
    candidates = some_candidates(rules, clues, cancelled)
    recalled = (*(clue for clue in clues[:-1] if rng.random() < recall), *clues[-1:])
    if len(recalled) < len(clues):
        candidates = Candidates(rules, recalled, cancelled)
    failed = {guess for guess, marks in clues if marks.exact < rules.holes}
    while True:
        guess = as_tuple(candidates.at(np.array([int(rng.random() * candidates.count)]))[0])
        if guess not in failed:
            return guess
