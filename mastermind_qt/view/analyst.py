"""Working out and looking up what a game's view needs beyond the game itself."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.record import Record
from mastermind_qt.game.match import Board
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime import puzzles
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.analysis.duel_rating import DuelRater
from mastermind_qt.runtime.analysis.reviewer import Reviewer
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.worker import Cancelled, Worker
from mastermind_qt.view.game.duel import rivals_board
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.screen import Findings, ScreenState


class Analyst(QObject):
    """It fills in the screen's `Findings`. The solver runs off the interface's thread."""

    found = Signal()

    def __init__(
        self, archive: Archive, screen: ScreenState, parent: QObject, *, solves: bool
    ) -> None:
        """Without `solves` nothing is rated or proved, so that a script is not kept waiting."""
        super().__init__(parent)
        self._archive, self._screen, self._solves = archive, screen, solves
        self._reviewer, self._rater, self._prover = Reviewer(self), DuelRater(self), Worker(self)
        self._reviewer.changed.connect(self._take_review)
        self._rater.rated.connect(self._take_forms)
        self._following: tuple[Record, bool] | None = None
        self._rows_prepared = 0
        self._counter = Worker(self)
        self._counted: object = None

    def close(self) -> None:
        for each in (self._reviewer, self._rater, self._prover, self._counter):
            each.close()

    def follow(self, m: Moment) -> None:
        record, board = m.record, m.board
        if board is None:
            return
        if (record, m.over) != self._following:
            self._following, self._screen.findings = (record, m.over), Findings()
            self._start(m)
        if self._solves and m.alone and not m.over and len(board.history) > self._rows_prepared:
            self._rows_prepared = len(board.history)
            self._reviewer.prepare(m.rules, board, kind=record.kind)
        if (self._solves or m.network) and (theirs := rivals_board(m)) and theirs.history:
            self._count_codes(m, theirs)

    def _count_codes(self, m: Moment, board: Board) -> None:
        if (position := (m.game, board.number, len(board.history))) == self._counted:
            return
        self._counted, findings = position, self._screen.findings
        last_marked = max(number for number, row in enumerate(board.rows, 1) if row.marks)

        def take(count: int) -> None:
            findings.codes_left = board.number, last_marked, count
            self.found.emit()

        self._counter.start(partial(_count, m.rules, board), take)

    def _start(self, m: Moment) -> None:
        findings, record, board = self._screen.findings, m.record, m.board
        findings.path = self._archive.path(m.rules) if m.kind.puzzle(m.rules) else None
        findings.streak = self._archive.streak_after(record) if m.over else 0
        if not (board and m.over and self._solves):
            return
        if m.clues:
            self._prover.start(partial(puzzles.prove, m.rules, board), self._take_proof)
        elif m.way.is_duel:
            findings.working, findings.results_against = True, self._archive.results_against(record)
            self._rater.start(record)
        elif m.alone and board.history:
            findings.working = True
            self._reviewer.start(record, board)

    def _take_review(self) -> None:
        findings, review = self._screen.findings, self._reviewer.review
        if review.rating and self._following:
            if review.rates_luck:  # Only such boards are compared with each other.
                findings.statistics = self._archive.statistics_for(
                    self._following[0].playing.setup.rules
                )
            findings.review, findings.working = review, False
            self.found.emit()

    def _take_forms(self) -> None:
        if self._following and self._following[1]:  # A rematch may have begun meanwhile.
            self._screen.findings.forms, self._screen.findings.working = (
                self._rater.forms or {},
                False,
            )
            self.found.emit()

    def _take_proof(self, proof: list[Hint]) -> None:
        self._screen.findings.proof = proof
        self.found.emit()


def _count(rules: Rules, board: Board, _cancelled: Cancelled) -> int:
    # Imported here, on the worker's thread, so that NumPy never delays the interface.
    from mastermind_qt.solver.candidates import count_candidates

    return count_candidates(rules, board.history)
