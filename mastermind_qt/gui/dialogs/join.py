"""Network > Join a match."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QCoreApplication, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QComboBox, QListView, QWidget

from mastermind_qt.gui.dialogs.form import paragraph
from mastermind_qt.gui.dialogs.match import MatchDialog
from mastermind_qt.gui.models.table import Index, ValueModel
from mastermind_qt.play.address import parse_address
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.network.discovery import Nearby, Search
from mastermind_qt.runtime.network.guest import GuestSession
from mastermind_qt.runtime.network.session import Link
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.wording.network import nearby_text, problem_sentence

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class _Found:
    text: str
    address: str


class NearbyModel(ValueModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(_Found, parent)

    def show(self, found: list[Nearby]) -> None:
        self.set_values([_Found(nearby_text(each), str(each.address)) for each in found])

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.values[index.row()].text
        return super().data(index, role)


class JoinDialog(MatchDialog):
    def __init__(self, parent: QWidget, games: Games, preferences: Preferences) -> None:
        title, verb = translate("Dialog", "Join a match"), translate("Dialog", "Join")
        super().__init__(parent, games, preferences, title, verb)
        self._session: GuestSession | None = None
        self.address = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.address.addItems(preferences.recent_addresses)
        # Completion would turn a typed 192.168.1.2 into a remembered 192.168.1.20.
        self.address.setCompleter(None)  # type: ignore[arg-type]
        if edit := self.address.lineEdit():
            edit.setPlaceholderText(translate("Dialog", "As your friend's screen shows it"))
            edit.selectAll()
        self._found = NearbyModel(self)
        self.nearby = QListView(wordWrap=True)
        self.nearby.setMaximumHeight(104)
        self.nearby.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.nearby.setModel(self._found)
        self.nearby.clicked.connect(self._join_nearby)
        self.nearby.activated.connect(self._join_nearby)
        self.status = paragraph("", "dim")
        self._search = Search(self)
        self._search.changed.connect(self._show_nearby)
        self.add_field(translate("Dialog", "&Address"), self.address)
        self._add_name()
        self.add_field(translate("Dialog", "Nearb&y"), self.nearby)
        self.add_field("", self.status)
        self._add_more()
        self.add_field(
            "",
            paragraph(translate("Dialog", "These count if you are the first at a server."), "dim"),
        )
        self._add_rules()
        self._add_options(network=True)
        self.more.toggled.connect(self._show_nearby)
        self._search.start()
        self._show_nearby()
        self.address.setFocus()

    def submit(self) -> None:
        if self._session:
            return
        address = parse_address(self.address.currentText())
        session = self._games.join(self._terms(), self._preferences.name, address)
        self._set_session(session)
        self.say("")
        session.changed.connect(self._follow)
        session.start()

    def reject(self) -> None:
        """Cancel first stops an attempt, so that the address can be changed."""
        if self._session:
            self._give_up()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self._give_up()
        self._search.stop()
        super().done(result)

    def _follow(self) -> None:
        session = self._session
        if session and session.link in (Link.WAITING, Link.CONNECTED):
            session.changed.disconnect(self._follow)
            self._preferences.remember_address(str(session.place.address))
            self._set_session(None)
            self.accept()
            self.begun.emit(session)
        elif session and session.link is Link.FAILED and session.problem:
            self.say(problem_sentence(session.problem, session.place.address))
            self._give_up()

    def _give_up(self) -> None:
        if session := self._session:
            self._set_session(None)
            session.close()
            self.address.setFocus()

    def _set_session(self, session: GuestSession | None) -> None:
        self._session = session
        self.go.setEnabled(session is None)
        self._show_nearby()

    def _join_nearby(self, index: QModelIndex) -> None:
        self.address.setEditText(self._found.values[index.row()].address)
        self.attempt()

    def _show_nearby(self) -> None:
        found = self._search.found
        self._found.show(found)
        # With the options open too, the dialog would be taller than a laptop's screen.
        self.form.setRowVisible(self.nearby, bool(found) and not self.more.isChecked())
        text = (
            translate("Dialog", "Click a nearby match to join it.")
            if found
            else translate("Dialog", "No match is nearby.")
        )
        if self._session:
            text = translate("Dialog", "Connecting to {address}…").format(
                address=self._session.place.address
            )
        self.status.setText(text)
