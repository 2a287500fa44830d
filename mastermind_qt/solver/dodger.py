"""The codemaker that dodges, and the shortest games that are known to beat it."""

from random import Random

import numpy as np

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import (
    Codes,
    answer_of,
    as_array,
    as_tuple,
    every_code,
    mark_all,
    marks_of,
    part_sizes,
)
from mastermind_qt.solver.cancel import Cancelled, poll
from mastermind_qt.solver.history import History

Win = tuple[Code, ...]

# How many pairs of a guess and a code the search marks for each try, roughly.
_MARKINGS = 1_000_000
_MOST_GUESSES = 5040
_WIDTH = 8

# A review searches from every row, and so does each guess that is tried in it.
_REMEMBERED = 1000
_found: dict[tuple[object, ...], Win] = {}


class Dodger:
    """It lists every code, so it is only for small boards."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._every_code = rules, every_code(rules)

    def marks(self, history: History, guess: Code) -> Marks:
        return _dodge(self._fitting(history), guess)[0]

    def code(self, history: History) -> Code:
        return as_tuple(self._fitting(history)[0])

    def short_win(self, history: History, cancelled: Cancelled | None = None) -> Win:
        """These guesses always win, since its answers never vary. A limit on tries is ignored."""
        if (win := _found.get(key := (self._rules, *history))) is None:
            if len(_found) >= _REMEMBERED:
                _found.clear()
            win = _found[key] = _search(self._rules, self._fitting(history), cancelled)
        return win

    def would_answer(self, history: History) -> bool:
        """Whether every row has the marks that it gives."""
        codes = self._every_code
        for guess, marks in dict.fromkeys(history):
            answer, codes = _dodge(codes, guess)
            if answer != marks:
                return False
        return True

    def _fitting(self, history: History) -> Codes:
        codes = self._every_code
        for guess, marks in dict.fromkeys(history):
            fits = mark_all(as_array([guess]), codes)[0] == answer_of(marks)
            # Only marks that were damaged in storage fit no code. The audit then reports them.
            codes = codes[fits] if fits.any() else codes
        return codes


def _search(rules: Rules, start: Codes, cancelled: Cancelled | None) -> Win:
    """A beam search: at each try it goes on with the games that have left the fewest codes."""
    every, rng = every_code(rules), Random(0)
    games: list[tuple[Win, Codes]] = [((), start)]
    while len(games[0][1]) > 1:
        longer, work = {}, 0
        for win, codes in games:
            poll(cancelled)
            # Some guesses are codes that fit, and each of those rules out at least itself.
            many = min(_MARKINGS // len(codes) // 2, _MOST_GUESSES)
            tried = np.concatenate([_some(codes, many, rng), _some(every, many, rng)])
            left = part_sizes(mark_all(codes, tried), rules.holes).max(axis=0)
            for guess in map(as_tuple, tried[left.argsort(kind="stable")[:_WIDTH]]):
                after = _dodge(codes, guess)[1]
                longer[after.tobytes()] = (*win, guess), after
            work += len(codes) * len(tried)
            if work > _MARKINGS // 2:
                break
        games = sorted(longer.values(), key=lambda game: len(game[1]))[:_WIDTH]
    win, [code] = games[0]
    return (*win, as_tuple(code))


def _some(codes: Codes, most: int, rng: Random) -> Codes:
    return codes if len(codes) <= most else codes[rng.sample(range(len(codes)), most)]


def _dodge(codes: Codes, guess: Code) -> tuple[Marks, Codes]:
    """The marks that keep the most codes alive, and those codes.

    Among equals it takes the fewest exact, and then the fewest misplaced.
    """
    answers = mark_all(as_array([guess]), codes)[0]
    sizes = np.bincount(answers)
    marks = min(marks_of(int(answer)) for answer in np.flatnonzero(sizes == sizes.max()))
    return marks, codes[answers == answer_of(marks)]
