"""Puzzles are made off the interface's thread: the next one ahead, and others when asked for."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from mastermind_qt.game.reasoning.puzzles import check_size
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.puzzles import Made, PuzzleMaker
from mastermind_qt.view.words.refusals import refusal_sentence

# The player is told that a puzzle is being made only if it takes longer than this.
_UNSEEN_MS = 500


class PuzzleQueue(QObject):
    def __init__(self, window: MainWindow, archive: Archive) -> None:
        super().__init__(window)
        self._window, self._archive = window, archive
        self._ahead, self._asked, self._printing = (
            PuzzleMaker(self),
            PuzzleMaker(self),
            PuzzleMaker(self),
        )
        self._slow = QTimer(self, singleShot=True, interval=_UNSEEN_MS)
        self._slow.timeout.connect(lambda: window.tell(self._waiting_text()))

    def make_ahead(self, puzzles: list[Puzzle]) -> None:
        self._ahead.request(puzzles)

    def when_made(self, puzzle: Puzzle, then: Callable[[], object]) -> None:
        self._request(self._asked, [puzzle], lambda _: then())

    def print_sheet(self, first: Puzzle) -> None:
        from mastermind_qt.gui.dialogs import files

        check_size(first.rules)
        puzzles = self._archive.path(first.rules).sheet_from(first)
        if path := files.ask_for_sheet(self._window, puzzles[0]):
            self._request(self._printing, puzzles, lambda made: self._write(path, made))

    def cancel(self) -> None:
        """The player no longer waits for the puzzle that they asked for."""
        self._asked.cancel()
        self._end_wait()

    def close(self) -> None:
        self._slow.stop()
        for maker in (self._ahead, self._asked, self._printing):
            maker.close()

    def _request(
        self, maker: PuzzleMaker, puzzles: list[Puzzle], then: Callable[[list[Made]], object]
    ) -> None:
        def deliver(made: list[Made] | Refusal) -> None:
            self._end_wait()
            if isinstance(made, Refusal):
                self._window.tell(refusal_sentence(made))
            else:
                then(made)

        self._ahead.cancel()
        self._slow.start()
        maker.request(puzzles, deliver)

    def _write(self, path: Path, made: list[Made]) -> None:
        from mastermind_qt.view.puzzle_sheet import sheet_pdf
        from mastermind_qt.view.words.pages.history import sheet_sentence

        try:
            self._archive.write_file(path, sheet_pdf(made))
        except Refusal as refusal:
            self._window.tell(refusal_sentence(refusal))
        else:
            self._window.tell(sheet_sentence(path))

    def _end_wait(self) -> None:
        self._slow.stop()
        self._window.notice.withdraw(self._waiting_text())

    def _waiting_text(self) -> str:
        return self.tr("Looking for clues that leave one answer…")
