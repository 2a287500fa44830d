"""The prompts of "Think of a code": marking a guess, correcting a row, and showing the code."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.parsing.typed import marks_words, names_a_mark
from mastermind_qt.game.rules import check_marks
from mastermind_qt.protocol.commands import Answer, Correct, Reveal
from mastermind_qt.terminal.game.commands import plain_words, read_row
from mastermind_qt.terminal.game.prompt import Prompt
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.presenter import Presenter
from mastermind_qt.view.values.board import RowView

translate = QCoreApplication.translate


class Marking:
    """A method that needs more from the player returns the prompt that asks for it."""

    def __init__(self, terminal: Terminal, game: Presenter) -> None:
        self._game = game
        self._reader = terminal.marks
        if (
            terminal.interactive
            and game.view.about.in_head
            and any(row.marks for row in self._rows)
        ):
            self._reader.doubt()

    @property
    def _rows(self) -> tuple[RowView, ...]:
        board = self._game.view.board
        return board.played if board else ()

    def ask_for_marks(self) -> Prompt:
        return Prompt(self._guess_line(len(self._rows) - 1), self._mark)

    def _guess_line(self, row: int) -> str:
        return lines.my_guess(self._game.view.rules, row, self._rows[row].guess)

    def ask_about_contradiction(self) -> Prompt:
        text = (
            translate("Terminal", "Type a row's number to correct it, your code, or play on:")
            if self._game.view.is_open(Action.PLAY_ON)
            else translate("Terminal", "Type a row's number to correct it, or your code:")
        )
        return Prompt(text, self._correct_or_reveal)

    def correct(self, line: str) -> Prompt | None:
        """A row's number, perhaps with its marks. With neither, the last row is meant."""
        row, marks = read_row(line, sum(row.marks is not None for row in self._rows))
        if not marks:
            return Prompt(self._guess_line(row), partial(self._mark_again, row))
        self._mark_again(row, marks)
        return None

    def reveal(self, line: str) -> Prompt | None:
        if not line:
            return Prompt(translate("Terminal", "Type your code:"), self._show_code)
        self._show_code(line)
        return None

    def _read(self, line: str) -> Marks:
        marks = self._reader.read(line, self._game.view.rules.holes)
        check_marks(self._game.view.rules, marks)
        return marks

    def _mark(self, line: str) -> None:
        self._game.send(Answer(self._read(line)))

    def _mark_again(self, row: int, line: str) -> None:
        self._game.send(Correct(row, self._read(line)))

    def _show_code(self, line: str) -> None:
        self._game.send(Reveal(self._game.view.rules.parse(line)))

    def _correct_or_reveal(self, line: str) -> Prompt | None:
        tokens = plain_words(line).split()
        numbered = bool(tokens) and tokens[0].isdecimal() and len(tokens[0]) <= 2
        labelled = any(map(names_a_mark, marks_words(line)))
        short = len("".join(tokens)) < self._game.view.rules.holes
        if numbered and (short or labelled or ":" in line):
            return self.correct(line)
        self._show_code(line)
        return None
