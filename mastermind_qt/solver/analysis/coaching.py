"""What a coach can say about a position: how a guess splits the codes, and how to go on."""

from collections import Counter
from random import Random

import numpy as np

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.analysis.strict import fits, strict_choice
from mastermind_qt.solver.arrays import as_array, as_tuple, mark_all, marks_of
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates, some_candidates
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.player import choose
from mastermind_qt.solver.report import Choice, Split

_SAMPLE = 40_000


def split_of(candidates: Candidates, clues: Clues, guess: Code) -> Split:
    """Exact up to `_SAMPLE` codes, which is every preset, and scaled from a sample beyond."""
    codes = candidates.sample(_SAMPLE)
    answers = Counter(mark_all(as_array([guess]), codes)[0].tolist())
    scale = candidates.count / len(codes)
    sizes = {marks_of(answer): round(scale * count) for answer, count in answers.most_common()}
    sizes.pop(Marks(len(guess), 0), None)
    return Split(sizes, fits(guess, clues))


def split_after(rules: Rules, history: History, guess: Code) -> Split:
    clues = checked(rules, history)
    return split_of(some_candidates(rules, clues, None), clues, guess)


def fitting_codes(rules: Rules, history: History, most: int) -> tuple[int, tuple[Code, ...]]:
    """How many codes fit, and all of them if they are no more than `most`."""
    candidates = Candidates(rules, checked(rules, history))
    few = 0 < candidates.count <= most
    return candidates.count, tuple(map(as_tuple, candidates.sample(most))) if few else ()


def draw_code(rules: Rules, history: History, seen: Code | None, rng: Random) -> Code:
    """A random code that fits the rows. It differs from `seen` unless no other code fits."""
    candidates = some_candidates(rules, checked(rules, history), None)
    places = rng.sample(range(candidates.count), min(2, candidates.count))
    codes = [as_tuple(each) for each in candidates.at(np.array(places))]
    return next((code for code in codes if code != seen), codes[0])


def suggest(
    rules: Rules, history: History, cancelled: Cancelled | None = None, *, strict: bool = False
) -> Choice:
    """The perfect level's guess. If `strict`, the best of those that fit every row."""
    if strict:
        return strict_choice(rules, checked(rules, history), cancelled)
    return choose(rules, history, cancelled=cancelled)


def perfect_play(
    rules: Rules,
    history: History,
    code: Code,
    cancelled: Cancelled | None = None,
    *,
    strict: bool = False,
) -> Clues:
    """The rows that the perfect level would add, until it has this code."""
    played: Clues = ()
    while not played or played[-1][0] != code:
        guess = suggest(rules, [*history, *played], cancelled, strict=strict).guess
        played += ((guess, mark(code, guess)),)
    return played
