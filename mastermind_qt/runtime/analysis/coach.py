"""Hints for a codebreaker, each building on the last, worked out off the interface's thread."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Step
from mastermind_qt.game.setup import Setup
from mastermind_qt.kinds.kind import PLAIN, Kind
from mastermind_qt.runtime.worker import Cancelled, Worker

LISTED = 24
"""Up to this many codes are listed."""
_ROWS_TRIED = 12


class HintStage(Enum):
    WRONG_NOTE = auto()
    LOOK = auto()
    """Where the next step is to be found."""
    STEP = auto()
    ADVICE = auto()
    """Nothing more can be proved: what a good guess would find out."""
    GUESS = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    guess: Code
    worst: int
    """The most codes that it could leave."""
    tests: tuple[int, ...]
    """Its symbols that are not yet known to be in or out."""
    places: tuple[int, ...]
    """Those that are in, and whose holes are not known."""
    stopped: bool
    """The search for a step gave up, so there may be more to prove."""
    begins_a_win: bool = False
    """The guess begins the shortest known win, rather than being best on average."""


@dataclass(frozen=True, slots=True)
class Hint:
    stage: HintStage
    marked: tuple[int, ...]
    """The board's row for each row of its history, which lacks those lost to the clock."""
    count: int
    codes: tuple[Code, ...]
    step: Step | None = None
    wrong: tuple[Fact, ...] = ()
    refuted_by: tuple[int, ...] = ()
    """The rows of the history that show the note to be wrong."""
    doubted: tuple[Fact, ...] = ()
    """Notes that may be right, but that the rows do not prove."""
    advice: Advice | None = None

    @property
    def rows(self) -> tuple[int, ...]:
        """The board's rows to light."""
        return tuple(self.marked[row] for row in (self.step.rows if self.step else self.refuted_by))

    @property
    def pegs(self) -> frozenset[tuple[int, int]]:
        told = self.step.pegs if self.step and self.stage is HintStage.STEP else ()
        return frozenset((self.marked[row], hole) for row, hole in told)

    @property
    def facts(self) -> tuple[Fact, ...]:
        """What it has for the notebook."""
        if self.stage is HintStage.WRONG_NOTE:
            return tuple(each._replace(holds=not each.holds) for each in self.wrong)
        return self.step.shown if self.step and self.stage is HintStage.STEP else ()

    @property
    def guess(self) -> Code | None:
        """To put in the row, not to submit."""
        return self.advice.guess if self.advice and self.stage is HintStage.GUESS else None


class Coach(QObject):
    hinted = Signal(object)
    counted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.hint: Hint | None = None
        """The last one given, while it still applies."""
        self.steps = 0
        """How many this board has been shown."""
        self.left: tuple[int, tuple[Code, ...]] | None = None
        """How many codes fit, and which if they are few. Kept up from a board's first hint."""
        self.thinking = False
        self._worker = Worker(self)
        self._position: tuple[int, int] | None = None
        self._told: set[Fact] = set()
        self._pointed_out: set[Fact] = set()

    def ask(
        self, setup: Setup, board: Board, noted: frozenset[Fact], *, kind: Kind = PLAIN
    ) -> None:
        """`hinted` follows, unless the game moves on first."""
        self.follow(setup, board)
        hint = self.hint
        if (
            hint
            and hint.stage is HintStage.LOOK
            and hint.step
            and not noted >= set(hint.step.shown)
        ):
            self._deliver(replace(hint, stage=HintStage.STEP))
        elif hint and hint.advice:
            self._deliver(replace(hint, stage=HintStage.GUESS))
        elif not self.thinking:
            self.thinking = True
            # A wrong note is pointed out once a row, so that it does not hold up the steps.
            unseen = noted - self._pointed_out
            job = partial(work_out, setup, board, unseen, frozenset(self._told), kind=kind)
            self._worker.start(job, self._deliver)

    def follow(self, setup: Setup, board: Board | None) -> None:
        """The board that the player is cracking. A hint lasts until its next marks."""
        position = (board.number, len(board.history)) if board else None
        if position == self._position:
            return
        same_board = position and self._position and position[0] == self._position[0]
        self._position, self.hint, self.thinking = position, None, False
        self._pointed_out.clear()
        self._worker.cancel()
        if not same_board:
            self._told, self.steps, self.left = set(), 0, None
        elif board and self.left:
            self._worker.start(partial(_count, setup, board), self._deliver_count)

    def close(self) -> None:
        self._worker.close()

    def _deliver(self, hint: Hint) -> None:
        self.hint, self.thinking, self.left = hint, False, (hint.count, hint.codes)
        self._pointed_out.update(hint.wrong, hint.doubted)
        self.steps += hint.stage is HintStage.LOOK
        if hint.step and hint.stage is HintStage.STEP:
            self._told.update(hint.step.facts)
        self.hinted.emit(hint)

    def _deliver_count(self, left: tuple[int, tuple[Code, ...]]) -> None:
        self.left = left
        self.counted.emit()


def _count(setup: Setup, board: Board, _cancelled: Cancelled) -> tuple[int, tuple[Code, ...]]:
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver.analysis.coaching import fitting_codes

    return fitting_codes(setup.rules, board.history, LISTED)


def work_out(
    setup: Setup,
    board: Board,
    noted: frozenset[Fact],
    told: frozenset[Fact],
    cancelled: Cancelled,
    *,
    kind: Kind = PLAIN,
) -> Hint:
    from mastermind_qt.solver import proofs

    rules, history = setup.rules, board.history
    marked = tuple(index for index, row in enumerate(board.rows) if row.marks)
    hint = Hint(HintStage.ADVICE, marked, *_count(setup, board, cancelled))
    wrong, unproved = proofs.wrong_facts(rules, history, noted, cancelled)
    if wrong:
        first = min(wrong, key=_order)
        rows = _rows_against(setup, board, first, cancelled)
        return replace(hint, stage=HintStage.WRONG_NOTE, wrong=(first,), refuted_by=rows)
    step = proofs.next_step(rules, history, told | noted.difference(unproved), cancelled)
    if isinstance(step, Step):
        return replace(hint, stage=HintStage.LOOK, step=step)
    if unproved and step is None:
        return replace(
            hint, stage=HintStage.WRONG_NOTE, doubted=tuple(sorted(unproved, key=_order))
        )
    return replace(hint, advice=_advise(setup, board, step is not None, kind, cancelled))


def _order(fact: Fact) -> tuple[bool, int, int]:
    return fact.hole is not None, fact.symbol, fact.hole or 0


def _rows_against(setup: Setup, board: Board, note: Fact, cancelled: Cancelled) -> tuple[int, ...]:
    """None of them can be spared, unless the board is too long to find out."""
    from mastermind_qt.solver import proofs

    history = board.history
    rows = list(range(len(history)))
    for spare in reversed(rows[-_ROWS_TRIED:]):
        fewer = [history[row] for row in rows if row != spare]
        if proofs.wrong_facts(setup.rules, fewer, [note], cancelled)[0]:
            rows.remove(spare)
    return tuple(rows)


def _advise(setup: Setup, board: Board, stopped: bool, kind: Kind, cancelled: Cancelled) -> Advice:
    from mastermind_qt.solver import proofs
    from mastermind_qt.solver.analysis.coaching import split_after, suggest
    from mastermind_qt.solver.analysis.known_wins import KnownWins

    rules, history = setup.rules, board.history
    if improviser := kind.improviser(rules):
        guess = KnownWins(rules, improviser, history, cancelled).win(history)[0]
    else:
        tries = setup.tries and setup.tries - (len(board.rows) - len(history))
        guess = suggest(replace(rules, tries=tries), history, cancelled, strict=kind.strict).guess
    facts = proofs.proved_facts(rules, history, cancelled)
    settled = {each.symbol: each.holds for each in facts if each.hole is None}
    placed = {each.symbol for each in facts if each.hole is not None and each.holds}
    symbols = sorted(set(guess))
    return Advice(
        guess,
        split_after(rules, history, guess).worst,
        tuple(each for each in symbols if each not in settled),
        tuple(each for each in symbols if settled.get(each) and each not in placed),
        stopped,
        improviser is not None,
    )
