"""The part of the menu that looks back."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.refusal import Reason, Unreadable
from mastermind_qt.runtime.session import Session
from mastermind_qt.runtime.wording.game import player
from mastermind_qt.runtime.wording.turns import round_text
from mastermind_qt.storage import history
from mastermind_qt.terminal import archive
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.questions import Option, Questions, read_number

translate = QCoreApplication.translate


class PastGames:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._games = desk.games
        self._console = desk.screen.console
        self._questions = Questions(desk)

    def run(self) -> Session | None:
        items: list[Option[Callable[[], Session | None]]] = [
            Option(self._history, translate("Menu", "History"), word="history"),
            Option(self._stats, translate("Menu", "Statistics"), word="stats"),
            Option(self._review, translate("Menu", "Review a game"), word="review"),
            Option(self._retry, translate("Menu", "Retry a board from a row"), word="retry"),
            Option(self._export, translate("Menu", "Export a game"), word="export"),
            Option(self._import, translate("Menu", "Import a game"), word="import"),
            Option(self._delete, translate("Menu", "Delete a game"), word="delete"),
        ]
        question = translate("Menu", "Type a number, or back")
        session = self._questions.choose(question, items)()
        if session is None and self._desk.keyboard.edits:
            # The menu would push what was just shown off the screen.
            self._questions.ask(translate("Menu", "Press Enter for the menu"), str)
        return session

    def _history(self) -> None:
        archive.history(self._games, self._console)

    def _stats(self) -> None:
        archive.stats(self._games, self._console)

    def _review(self) -> None:
        archive.review(self._games, self._console, self._which())

    def _export(self) -> None:
        number = self._which()
        archive.export(self._games, self._console, self._file(), number)

    def _import(self) -> None:
        archive.import_(self._games, self._console, self._file())

    def _delete(self) -> None:
        number = self._questions.number(translate("Menu", "The game's ID"), int)
        question = translate("Menu", "Delete game {number} for good").format(number=number)
        if self._questions.yes(question, False):
            self._games.journal.delete(number)
            self._desk.screen.say(translate("Menu", "The game is deleted."))

    def _retry(self) -> Session | None:
        match = history.find(self._games.journal, self._which(), finished=True).match
        # A match between two people gives no help until it is over.
        open_to_help = match and (match.outcome or not match.setup.way.two_people)
        boards = [b for b in match.boards if b.code and b.rows] if match and open_to_help else []
        if match is None or not boards:
            self._desk.screen.say(translate("Menu", "That game has no board to retry."))
            return None
        board = boards[0]
        if len(boards) > 1:
            options = [_board_option(match, board) for board in boards]
            board = self._questions.choose(translate("Menu", "Which board"), options, board)
        rows = [
            Option(index, match.setup.rules.format(row.guess or ()) or "-")
            for index, row in enumerate(board.rows)
        ]
        row = self._questions.choose(translate("Menu", "From which row"), rows, 0)
        return self._games.retry(match.setup, board, row, self._desk.preferences.name)

    def _which(self) -> int | None:
        question = translate("Menu", "The game's ID, or Enter for the latest")
        return self._questions.ask(question, lambda line: read_number(line) if line else None)

    def _file(self) -> Path:
        return self._questions.ask(translate("Menu", "File"), _path)


def _board_option(match: Match, board: Board) -> Option[Board]:
    return Option(board, round_text(match, board), player(match.setup, board.breaker))


def _path(line: str) -> Path:
    # A file dropped on a terminal comes in quotes.
    path = Path(line.replace("\0", "").strip().strip("'\""))
    if not path.parts:
        raise Unreadable(Reason.NOTHING_TYPED)
    return path.expanduser() if path.parts[0] == "~" else path
