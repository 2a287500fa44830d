"""Making each page that lies over the home screen or the open game, and showing help.

Each page is imported when it is first opened, which saves start-up time and memory.
"""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QGuiApplication

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry
from mastermind_qt.runtime.archive import Archive

translate = QCoreApplication.translate


@dataclass
class PageFactory:
    window: MainWindow
    archive: Archive

    def page(self, destination: Destination, *, over_game: bool) -> Screen:
        archive, rules = self.archive, self.window.preferences.rules
        screen = self.window.new_screen()
        if destination is Destination.HISTORY:
            from mastermind_qt.gui.history.page import HistoryPage

            HistoryPage(screen, archive, over_game=over_game)
        elif destination is Destination.CALENDAR:
            from mastermind_qt.gui.home.calendar import Calendar

            Calendar(screen, archive, rules, over_game=over_game)
        else:
            from mastermind_qt.gui.statistics.page import StatisticsView

            StatisticsView(screen, archive, rules, over_game=over_game)
        return screen

    def path(self, rules: Rules, *, over_game: bool) -> Screen:
        from mastermind_qt.gui.puzzles.page import PathView

        return PathView(self.window.new_screen(), self.archive, rules, over_game=over_game).screen

    def own_page(self, entry: Entry) -> Screen:
        """The page of an entry that starts no game, such as the assistant."""
        from mastermind_qt.gui.assistant.page import AssistantView
        from mastermind_qt.gui.sending.page import SendingView

        screen, preferences = self.window.new_screen(), self.window.preferences
        kind = SendingView if entry is ways.SEND else AssistantView
        kind(screen, preferences).announced.connect(self.window.announce)
        return screen

    def review(self, record: Record, board: Board | None) -> Screen:
        from mastermind_qt.gui.review.page import ReviewView

        review = ReviewView(self.window.new_screen(), self.window.preferences, record, board)
        review.announced.connect(self.window.announce)
        return review.screen

    def copy_daily(self) -> None:
        from mastermind_qt.view.words.sharing import shared_result

        status = self.archive.daily_status(self.window.preferences.rules)
        if status.attempt and status.attempt.number:
            record = self.archive.open_for(Action.EXPORT, status.attempt.number)
            QGuiApplication.clipboard().setText(shared_result(record, status.streak))
            text = translate("Router", "Today's result is copied. It does not give the code away.")
            self.window.tell(text)

    def show_help(self, destination: Destination, menu_items: list[QAction]) -> None:
        from mastermind_qt.gui.dialogs import help as help_pages

        match destination:
            case Destination.RULES:
                help_pages.show_rules(self.window)
            case Destination.SHORTCUTS:
                help_pages.show_shortcuts(self.window, menu_items)
            case Destination.LOG:
                help_pages.open_log_folder()
            case Destination.ABOUT:
                help_pages.show_about(self.window)
