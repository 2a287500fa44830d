"""The prompts of "Think of a code": marking a guess, correcting a row, and showing the code."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.parsing.typed import marks_words, names_a_mark
from mastermind_qt.game.rules import check_marks
from mastermind_qt.game.setup import Way
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.commands import plain_words, read_row
from mastermind_qt.terminal.play.prompt import Prompt

translate = QCoreApplication.translate


class Marking:
    """A method that needs more from the player returns the prompt that asks for it."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        self._session = session
        self._reader = terminal.marks
        match = session.record.match
        resumed = match and match.setup.way is Way.THINK and match.boards[0].history
        if resumed and terminal.interactive:
            self._reader.doubt()

    def ask_for_marks(self) -> Prompt:
        match = self._session.record.playing
        board = match.boards[0]
        return Prompt(lines.my_guess(match, board, len(board.rows) - 1), self._mark)

    def ask_about_contradiction(self) -> Prompt:
        text = (
            translate("Terminal", "Type a row's number to correct it, your code, or play on:")
            if self._session.offers.is_open(Action.PLAY_ON)
            else translate("Terminal", "Type a row's number to correct it, or your code:")
        )
        return Prompt(text, self._correct_or_reveal)

    def correct(self, line: str) -> Prompt | None:
        """A row's number, perhaps with its marks. With neither, the last row is meant."""
        match = self._session.record.playing
        board = match.boards[0]
        row, marks = read_row(line, len(board.history))
        if not marks:
            return Prompt(lines.my_guess(match, board, row), partial(self._mark_again, row))
        self._mark_again(row, marks)
        return None

    def reveal(self, line: str) -> Prompt | None:
        if not line:
            return Prompt(translate("Terminal", "Type your code:"), self._show_code)
        self._show_code(line)
        return None

    def _read(self, line: str) -> Marks:
        marks = self._reader.read(line, self._session.rules.holes)
        check_marks(self._session.rules, marks)
        return marks

    def _mark(self, line: str) -> None:
        self._session.perform(Action.ANSWER, self._read(line))

    def _mark_again(self, row: int, line: str) -> None:
        self._session.perform(Action.CORRECT, row, self._read(line))

    def _show_code(self, line: str) -> None:
        self._session.perform(Action.REVEAL, self._session.rules.parse(line))

    def _correct_or_reveal(self, line: str) -> Prompt | None:
        tokens = plain_words(line).split()
        numbered = bool(tokens) and tokens[0].isdecimal() and len(tokens[0]) <= 2
        labelled = any(map(names_a_mark, marks_words(line)))
        short = len("".join(tokens)) < self._session.rules.holes
        if numbered and (short or labelled or ":" in line):
            return self.correct(line)
        self._show_code(line)
        return None
