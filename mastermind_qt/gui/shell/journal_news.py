"""Showing what the journal reports, and taking back a warning that is no longer true."""

from PySide6.QtCore import QObject, Signal

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.view.words.refusals import refusal_sentence

_CHANGE_GAMES = (Reason.SAVING_AGAIN, Reason.RESCUED, Reason.SET_ASIDE, Reason.EMPTIED)


class JournalNews(QObject):
    games_changed = Signal()
    """The stored games or their numbers may have changed, so pages must read them again."""

    def __init__(self, window: MainWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._window = window
        self._of_saving = self._of_loss = ""

    def tell(self, news: Refusal) -> None:
        sentence = refusal_sentence(news)
        if news.reason in (Reason.NOT_SAVING, Reason.SAVING_AGAIN):
            self._window.notice.withdraw(self._of_saving)
            self._of_saving = sentence
        if news.reason in (Reason.SET_ASIDE, Reason.EMPTIED):
            self._of_loss = sentence
        (self._window.tell if news.reason is Reason.SAVING_AGAIN else self._window.warn)(sentence)
        if news.reason in _CHANGE_GAMES:
            self.games_changed.emit()

    def withdraw_loss(self) -> None:
        """Remove the warning of lost games, once a backup has been restored as it advised."""
        self._window.notice.withdraw(self._of_loss)
