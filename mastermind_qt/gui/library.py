"""The pages that look back: review, history and statistics. Each is made when first wanted."""

from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game.match import Board
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.setup import Setup, Way
from mastermind_qt.gui.archive import files
from mastermind_qt.gui.archive.history import HistoryPage
from mastermind_qt.gui.archive.review import ReviewPage
from mastermind_qt.gui.archive.statistics import StatisticsPage
from mastermind_qt.play.record import Record
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.wording.refusals import refusal_sentence

if TYPE_CHECKING:
    from mastermind_qt.gui.window import MainWindow

_Page = ReviewPage | HistoryPage | StatisticsPage
P = TypeVar("P", ReviewPage, HistoryPage, StatisticsPage)


class Library(QObject):
    left = Signal()
    wanted = Signal(object)
    """A game, as the function that makes its session."""
    continued = Signal(int)

    def __init__(self, window: "MainWindow", games: Games) -> None:
        super().__init__(window)
        self._window = window
        self._games = games
        self._pages: list[_Page] = []
        self._from_history = False

    @property
    def shown(self) -> bool:
        return self._window.stack.currentWidget() in self._pages

    def history(self) -> None:
        self._open(HistoryPage).refresh()

    def statistics(self) -> None:
        self._open(StatisticsPage).refresh()

    def review(self, record: Record, board_number: int | None = None) -> None:
        from_history = isinstance(self._window.stack.currentWidget(), HistoryPage)
        try:
            self._page(ReviewPage).show_game(record, board_number)
        except Refusal as refusal:
            self._window.tell(refusal_sentence(refusal))
        else:
            self._from_history = from_history
            self._window.show_page(self._page(ReviewPage))

    def export_game(self, record: Record) -> None:
        self._window.tell(files.export_game(self._window, self._games, record))

    def import_game(self) -> None:
        if sentence := files.import_game(self._window, self._games):
            self.history()
            self._window.tell(sentence)

    def stop(self) -> None:
        for page in self._pages:
            page.stop()

    def forget(self) -> None:
        self.stop()
        while self._pages:
            self._pages.pop().deleteLater()

    def _open(self, kind: type[P]) -> P:
        self.stop()
        self._from_history = False
        self._window.show_page(self._page(kind))
        return self._page(kind)

    def _page(self, kind: type[P]) -> P:
        page = next((each for each in self._pages if isinstance(each, kind)), None)
        if page is None:
            window = self._window
            page = kind(self._games, window.theme, window.preferences, window.stack)
            self._wire(page)
        return page

    def _wire(self, page: _Page) -> None:
        self._pages.append(page)
        self._window.add_page(page)
        page.back.connect(self._back)
        page.told.connect(self._window.tell)
        if isinstance(page, ReviewPage):
            page.play_again.connect(self._play_again)
            page.retry.connect(self._retry)
        elif isinstance(page, HistoryPage):
            page.opened.connect(self.review)
            page.continued.connect(self.continued)

    def _back(self) -> None:
        if self._from_history:
            self.history()
        else:
            self.left.emit()

    def _play_again(self, record: Record) -> None:
        setup, name = record.playing.setup, self._window.preferences.name
        if setup.way is Way.NETWORK:
            self.wanted.emit(lambda: self._games.crack(setup.rules, name))
        else:
            self.wanted.emit(lambda: self._games.again(setup))

    def _retry(self, setup: Setup, board: Board, row: int) -> None:
        name = self._window.preferences.name
        self.wanted.emit(lambda: self._games.retry(setup, board, row, name))
