"""Making puzzles ahead, the player's path through them, and the proof of a finished one."""

import logging
import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from PySide6.QtCore import QObject

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.puzzle import Solving
from mastermind_qt.runtime.analysis.coach import Hint, HintStage
from mastermind_qt.runtime.worker import Cancelled, Worker
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.rows import puzzle_of
from mastermind_qt.storage.summary import Result, Summary

SHEET = 6
"""How many puzzles a printed page holds."""
STRETCH = 40
"""The path has no end, so progress is shown by stretches of this many puzzles."""
_KEPT = 64

_log = logging.getLogger(__name__)


class Made(NamedTuple):
    puzzle: Puzzle
    clues: tuple[tuple[Code, Marks], ...]
    code: Code


_made: dict[Puzzle, Made] = {}
_keeping = threading.Lock()


def make(puzzle: Puzzle, cancelled: Cancelled | None = None) -> Made:
    """At once if it has been made lately. Raises `Illegal` if there is no such puzzle."""
    if made := _made.get(puzzle):
        return made
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver import make_puzzle
    from mastermind_qt.solver.analysis.coaching import fitting_codes

    clues = make_puzzle(puzzle.rules, puzzle.grade, puzzle.number, cancelled=cancelled)
    _, [code] = fitting_codes(puzzle.rules, clues, 1)
    made = Made(puzzle, tuple(clues), code)
    with _keeping:
        if len(_made) >= _KEPT:
            del _made[next(iter(_made))]
        _made[puzzle] = made
    return made


def make_all(puzzles: Iterable[Puzzle], cancelled: Cancelled | None) -> list[Made] | Refusal:
    """A job for a worker, which delivers a refusal like any other result."""
    try:
        return [make(each, cancelled) for each in puzzles]
    except Refusal as refusal:
        return refusal


class PuzzleMaker(QObject):
    """Makes puzzles off the interface's thread. A new request drops the last. `close` it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = Worker(self)

    def request(
        self,
        puzzles: list[Puzzle],
        then: Callable[[list[Made] | Refusal], None] = lambda _: None,
    ) -> None:
        if all(each in _made for each in puzzles):
            self._worker.cancel()
            then(make_all(puzzles, None))
        else:
            self._worker.start(partial(make_all, puzzles), then)

    def cancel(self) -> None:
        self._worker.cancel()

    def close(self) -> None:
        self._worker.close()


class PuzzleResult(NamedTuple):
    """How a puzzle ended the first time, since its answer is known after that."""

    solved: bool
    clean: bool
    seconds: int


def stop_of(game: Summary) -> PuzzleResult:
    solved, clean = game.result is Result.WON, game.kind.is_clean(helped=game.helped)
    return PuzzleResult(solved, solved and clean, round(game.thinking_ms / 1000))


@dataclass
class Path:
    """The puzzles of one set of rules."""

    rules: Rules
    done: dict[tuple[Grade, int], PuzzleResult] = field(default_factory=dict)
    begun: dict[tuple[Grade, int], int] = field(default_factory=dict)
    """The game's number for each that is half done, the latest last."""
    ended: dict[tuple[Grade, int], int] = field(default_factory=dict, compare=False)
    """The game's number for each that is done."""
    grade: Grade = Grade.EASY
    """The one that was played last."""

    def next(self, grade: Grade | None = None) -> Puzzle:
        """One that is half done, or else the first that has not been finished."""
        grade = grade or self.grade
        begun = [number for each, number in self.begun if each is grade]
        return Puzzle(self.rules, grade, begun[-1]) if begun else self.ahead(grade, 1, 1)[0]

    def ahead(self, grade: Grade, first: int, how_many: int) -> list[Puzzle]:
        """Those that have not been finished, from this number on."""
        fresh = (number for number in count(first) if (grade, number) not in self.done)
        return [Puzzle(self.rules, grade, number) for number in islice(fresh, how_many)]

    def after(self, puzzle: Puzzle) -> Puzzle:
        """The next on the path. After a friend's number from far ahead, that is its first gap."""
        [gap] = self.ahead(puzzle.grade, 1, 1)
        far = puzzle.number > gap.number + STRETCH
        return gap if far else self.ahead(puzzle.grade, puzzle.number + 1, 1)[0]

    def sheet_from(self, first: Puzzle) -> list[Puzzle]:
        return self.ahead(first.grade, first.number, SHEET)

    def solved_among(self, grade: Grade, numbers: range) -> int:
        return sum(stop.solved for (g, n), stop in self.done.items() if g is grade and n in numbers)

    def solved(self, grade: Grade | None = None) -> list[PuzzleResult]:
        stops = (stop for (each, _), stop in self.done.items() if grade in (None, each))
        return [stop for stop in stops if stop.solved]


def stretch_of(number: int, length: int = STRETCH) -> range:
    first = max(0, number - 1) // length * length + 1
    return range(first, first + length)


def path_of(journal: Journal, rules: Rules) -> Path:
    """It raises nothing: a journal that cannot be read has no progress."""
    path, codes = Path(rules), puzzle_of(rules)
    try:
        games = stored_games(journal, kind=Solving)
    except Unavailable as refusal:
        _log.warning("The puzzles' path is not shown: %s", refusal)
        return path
    for number, _, game in reversed(games):
        if (
            not (game and (puzzle := game.kind.puzzle(game.rules)))
            or game.origin is Origin.IMPORTED
        ):
            continue
        if puzzle_of(game.rules) != codes:
            continue
        key, path.grade = (puzzle.grade, puzzle.number), puzzle.grade
        if game.result is Result.UNFINISHED:
            path.begun[key] = number
        else:
            path.done.setdefault(key, stop_of(game))
            path.ended.setdefault(key, number)
    return path


def clues_of(board: Board) -> list[tuple[Code, Marks]]:
    return board.history[: -1 if board.solved_in else None]


def prove(rules: Rules, board: Board, _cancelled: Cancelled | None = None) -> list[Hint]:
    """Each step as the coach would tell it, up to the one that fills the last hole."""
    from mastermind_qt.solver import deduce

    clues, steps, placed = clues_of(board), [], 0
    for step in deduce(rules, clues):
        steps.append(Hint(HintStage.STEP, tuple(range(len(clues))), 1, (), step))
        placed += sum(fact.holds and fact.hole is not None for fact in step.facts)
        if placed == rules.holes:
            break
    return steps


def notes_after(proof: list[Hint], at: int) -> Notes:
    return Notes().with_facts(fact for hint in proof[: at + 1] for fact in hint.facts)
