"""Help for a codebreaker: hints a step at a time, and the contradiction warning."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board
from mastermind_qt.game.refusal import Illegal, Reason
from mastermind_qt.game.setup import Setup
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording import hints as wording
from mastermind_qt.runtime.worker import Cancelled, Worker

_COUNT, _FACT, _GUESS = range(3)


@dataclass(frozen=True, slots=True)
class Hint:
    word: Callable[[], str]
    rows: tuple[int, ...] = ()
    """The rows that force a fact."""
    guess: Code | None = None
    """To put in the row, not to submit."""

    @property
    def text(self) -> str:
        """Worded when it is shown, since the language may have changed."""
        return self.word()


class Coach(QObject):
    """Using it marks the game as helped. `close` it before its session."""

    hinted = Signal(object)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._worker = Worker(self)
        self._asked_at: tuple[int, int] | None = None
        self._step = _COUNT
        session.changed.connect(self._follow)

    @property
    def allowed(self) -> bool:
        match = self._session.match
        return match is not None and not match.setup.way.two_people

    def ask(self) -> None:
        """`hinted` follows, unless the game moves on first. Raises a `Refusal`."""
        board = self._board_to_help()
        setup = self._session.record.playing.setup
        self._asked_at = self._position()
        self._worker.start(partial(_hint, setup, board, self._step), self._deliver)

    def contradicted_row(self, draft: Sequence[int | None]) -> int | None:
        """The first row by which the row being built cannot be the code. Raises a `Refusal`."""
        return self._board_to_help().contradicted_row(draft)

    def close(self) -> None:
        self._worker.close()

    def _board_to_help(self) -> Board:
        turn, record = self._session.turn, self._session.record
        if not self.allowed:
            raise Illegal(Reason.NO_HELP)
        if turn.task is not Task.GUESS or turn.board is None:
            raise Illegal(Reason.NOT_GUESSING)
        if not record.helped:
            record.helped = True
            record.save()
        return turn.board

    def _position(self) -> tuple[int, int] | None:
        turn = self._session.turn
        if turn.task is not Task.GUESS or turn.board is None:
            return None
        return turn.board.number, len(turn.board.history)

    def _follow(self) -> None:
        if self._position() != self._asked_at:
            self._asked_at, self._step = None, _COUNT
            self._worker.cancel()

    def _deliver(self, hint: Hint) -> None:
        self._step = min(self._step + 1, _GUESS)
        self.hinted.emit(hint)


def _hint(setup: Setup, board: Board, step: int, cancelled: Cancelled) -> Hint:
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver import count_candidates, hints

    rules = setup.rules
    # The solver counts only marked rows; the board also has those lost to the clock.
    marked = [index for index, row in enumerate(board.rows) if row.marks]
    if step == _COUNT:
        return Hint(partial(wording.count_sentence, count_candidates(rules, board.history)))
    if step == _GUESS:
        tries = setup.tries and setup.tries - (len(board.rows) - len(marked))
        guess = hints.best_guess(replace(rules, tries=tries), board.history, cancelled)
        return Hint(partial(wording.guess_sentence, rules, guess), guess=guess)
    fact = hints.fact(rules, board.history, cancelled)
    rows = tuple(marked[index] for index in fact.rows) if fact else ()
    return Hint(partial(wording.fact_sentence, rules, fact, rows), rows)
