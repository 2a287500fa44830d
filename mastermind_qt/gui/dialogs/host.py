"""Network > Host a match."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from mastermind_qt.gui.dialogs.form import number_box
from mastermind_qt.gui.dialogs.match import MatchDialog
from mastermind_qt.play.address import DEFAULT_PORT
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.network import problem_sentence

translate = QCoreApplication.translate


class HostDialog(MatchDialog):
    def __init__(self, parent: QWidget, games: Games, preferences: Preferences) -> None:
        title, verb = translate("Dialog", "Host a match"), translate("Dialog", "Host")
        super().__init__(parent, games, preferences, title, verb)
        self.port = number_box(range(65536), preferences.port or DEFAULT_PORT)
        self.port.setSpecialValueText(translate("Dialog", "Any free port"))
        self._add_name()
        self._add_rules()
        self._add_more()
        self._add_options(network=True)
        self.add_field(translate("Dialog", "Por&t"), self.port)
        self.name.setFocus()

    def submit(self) -> None:
        session = self._games.host(self._terms(), self._preferences.name, self.port.value())
        session.start()
        if session.problem:
            self.say(problem_sentence(session.problem, session.place.address))
            session.close()
            self.more.setChecked(True)
            self.port.setFocus()
            self.port.selectAll()
            return
        self._preferences.port = self.port.value()
        self.accept()
        self.begun.emit(session)
