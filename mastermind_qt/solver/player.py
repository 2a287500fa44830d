"""Choosing a guess, at each level."""

import random

from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import as_code, mark_all, part_sizes
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.estimate import estimated_totals
from mastermind_qt.solver.history import History, checked
from mastermind_qt.solver.report import Choice


def choose(
    rules: Rules,
    history: History,
    level: str = "perfect",
    *,
    rng: random.Random | None = None,
    cancelled: Cancelled | None = None,
) -> Choice:
    """The next guess, and whether it is proven best."""
    codes = Candidates(rules, checked(rules, history), cancelled).sample(1000)
    if not len(codes):
        raise ValueError("no code fits these marks")
    if Level(level) is not Level.PERFECT:
        return Choice(as_code(codes[(rng or random.Random(0)).randrange(len(codes))]), False)
    totals = estimated_totals(part_sizes(mark_all(codes, codes), rules.holes)).sum(axis=0)
    return Choice(as_code(codes[totals.argmin()]), len(codes) <= 2)


def next_guess(
    rules: Rules, history: History, level: str = "perfect", *, rng: random.Random | None = None
) -> Code:
    """The next guess."""
    return choose(rules, history, level, rng=rng).guess
