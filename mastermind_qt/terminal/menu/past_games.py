"""The part of the menu that looks back."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, Unreadable
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.runtime.stored import boards_to_retry
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.menu import reports
from mastermind_qt.terminal.menu.statistics import stats
from mastermind_qt.terminal.play.questions import Back, Option, Questions, read_number
from mastermind_qt.terminal.play.study import choose_board, study
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.pages.history import deleted_sentence
from mastermind_qt.view.words.pages.titles import (
    backup_title,
    history_title,
    import_title,
    restore_title,
    statistics_title,
)
from mastermind_qt.view.words.refusals import warning_sentence

translate = QCoreApplication.translate

_LISTED = 9
# How far back to look for games to list. An older one can still be named by its ID.
_SEARCHED = 200


class PastGames:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._archive = terminal.archive
        self._console = terminal.screen.console
        self._questions = Questions(terminal)

    def run(self) -> Session | None:
        """Raises a `Refusal` for what the chosen game does not offer."""
        items: list[Option[Callable[[], Session | None]]] = [
            Option(self._history, history_title(), word="history"),
            Option(self._stats, statistics_title(), word="stats"),
            Option(self._review, translate("Menu", "Review a game"), word="review"),
            Option(self._retry, action_label(Action.RETRY), word="retry"),
            Option(self._export, action_label(Action.EXPORT), word="export"),
            Option(self._import, import_title(), word="import"),
            Option(self._delete, translate("Menu", "Delete a game"), word="delete"),
            Option(self._backup, backup_title(), word="backup"),
            Option(self._restore, restore_title(), word="restore"),
        ]
        question = translate("Menu", "Type a number, or back")
        session = self._questions.choose(question, items)()
        if session is None and self._terminal.keyboard.edits:
            # The menu would push what was just shown off the screen.
            self._questions.ask(translate("Menu", "Press Enter for the menu"), str)
        return session

    def _history(self) -> None:
        reports.history(self._archive, self._console)

    def _stats(self) -> None:
        stats(self._archive, self._console)

    def _review(self) -> Session | None:
        number = self._which(Action.REVIEW)
        if not self._terminal.interactive:
            reports.review(self._archive, self._console, number)
            return None
        if session := study(self._terminal, self._archive.open_for(Action.REVIEW, number)):
            return session
        raise Back

    def _export(self) -> None:
        number = self._which(Action.EXPORT)
        reports.export(self._archive, self._console, self._file(), number)

    def _import(self) -> None:
        reports.import_(self._archive, self._console, self._file())

    def _backup(self) -> None:
        reports.backup(self._archive, self._console, self._file())

    def _restore(self) -> None:
        reports.restore(self._archive, self._console, self._file())

    def _delete(self) -> None:
        self._list(Action.DELETE)
        number = self._questions.number(translate("Menu", "The game's ID"), int)
        if warning := self._archive.offers(number).require(Action.DELETE).warning:
            self._terminal.screen.say(warning_sentence(warning), Tone.NOTICE)
        question = translate("Menu", "Delete game {number} for good").format(number=number)
        if self._questions.yes(question, False):
            self._archive.delete(number)
            self._terminal.screen.say(deleted_sentence())

    def _retry(self) -> Session:
        record = self._archive.open_for(Action.RETRY, self._which(Action.RETRY))
        match, boards = record.playing, boards_to_retry(record.playing)
        board = choose_board(self._terminal, match, boards)
        rows = [
            Option(index, match.setup.rules.format(row.guess or ()) or "-")
            for index, row in enumerate(board.rows)
        ]
        row = self._questions.choose(translate("Menu", "From which row"), rows, 0)
        return self._terminal.games.retry(record, board, row, self._terminal.preferences.name)

    def _which(self, action: Action) -> int | None:
        latest = self._list(action)
        question = translate("Menu", "The game's ID, or Enter for the latest")
        return self._questions.ask(question, lambda line: read_number(line) if line else latest)

    def _list(self, action: Action) -> int | None:
        """Show a person the latest games that offer the action. Returns the last one's number."""
        if not self._terminal.interactive:
            return None
        history = self._archive.history()
        offering = (
            g for g in history[:_SEARCHED] if self._archive.offers(g.number).is_open(action)
        )
        if not (listed := list(islice(offering, _LISTED))):
            raise Unavailable(Reason.NO_FINISHED_GAME if history else Reason.NO_GAME_YET)
        reports.list_games(self._console, listed)
        return listed[0].number

    def _file(self) -> Path:
        return self._questions.ask(translate("Menu", "File"), _path)


def _path(line: str) -> Path:
    # A file dropped on a terminal comes in quotes.
    path = Path(line.replace("\0", "").strip().strip("'\""))
    if not path.parts:
        raise Unreadable(Reason.NOTHING_TYPED)
    return path.expanduser() if path.parts[0] == "~" else path
