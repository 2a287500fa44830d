"""Choosing other terms for a rematch."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.gui.dialogs.start import StartDialog
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Setting
from mastermind_qt.protocol.commands import ProposeTerms
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session

translate = QCoreApplication.translate

_TITLE = QT_TRANSLATE_NOOP("Ways", "A rematch on other terms")


class TermsDialog(StartDialog):
    """At this screen the rematch begins at once. Over the network it is proposed."""

    def __init__(
        self, parent: QWidget, session: Session, games: Games, preferences: Preferences
    ) -> None:
        entry = ways.COMPUTER._replace(title=_TITLE, way=session.way, settings=(Setting.TERMS,))
        proposed = session.proposed_terms if isinstance(session, NetworkSession) else None
        terms = proposed or session.record.playing.setup.terms
        last = preferences.choices(entry)._replace(terms=terms)
        super().__init__(parent, entry, games, preferences, last)
        self._session = session
        # In a rematch the players take turns to begin.
        self._folded.remove(self.maker)
        if session.way.over_network:
            self.go.setText(translate("Dialog", "Propose"))
        if self.more:
            self.more.setChecked(True)
            self.more.hide()

    def submit(self) -> None:
        session = self._session
        terms = replace(self._choices().terms, maker=self._last.terms.maker)
        if session.perform(ProposeTerms(terms)):
            self.accept()
            return
        rematch = self._games.again_on(session.record, terms)
        rematch.start()
        self.accept()
        self.begun.emit(rematch)
