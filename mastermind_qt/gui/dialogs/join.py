"""Starting a game that needs an address: the dialog stays open until the connection is made."""

from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication, QModelIndex, QObject, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QListView, QWidget

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.dialogs.form import paragraph, primary_button
from mastermind_qt.gui.dialogs.start import StartDialog, watch_text
from mastermind_qt.gui.models.values import Index, ValueModel
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.ways import WATCH, plan_for
from mastermind_qt.protocol.address import parse_address
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.network.discovery import Nearby, NearbySearch
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words.network import nearby_text
from mastermind_qt.view.words.refusals import refusal_sentence

translate = QCoreApplication.translate


class _Found(NamedTuple):
    text: str
    address: str
    match_id: str | None
    """`None` for a seat."""


class NearbyModel(ValueModel[_Found]):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(_Found, parent)

    def show(self, found: list[Nearby]) -> None:
        self.set_values(
            [
                _Found(
                    nearby_text(each),
                    str(each.address),
                    each.to_watch.id if each.to_watch else None,
                )
                for each in found
            ]
        )

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.values[index.row()].text
        return super().data(index, role)


class JoinDialog(StartDialog):
    def __init__(
        self, parent: QWidget, entry: Entry, games: Games, preferences: Preferences
    ) -> None:
        super().__init__(parent, entry, games, preferences)
        self._session: NetworkSession | None = None
        self._asked = self._last
        self.watch = primary_button(watch_text())
        self.watch.clicked.connect(lambda: self._watch(""))
        self.buttons.addButton(self.watch, QDialogButtonBox.ButtonRole.ActionRole)
        self.watch.hide()
        self.address.editTextChanged.connect(lambda: self._offer_to_watch(False))
        self._search = NearbySearch(self)
        self._search.changed.connect(self._show_nearby)
        self._search.start(games.kept_seats().tokens)
        self._show_nearby()

    def _add(self, setting: Setting) -> None:
        if setting is not Setting.ADDRESS:
            super()._add(setting)
            return
        self.address = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.address.addItems(self._preferences.recent_addresses)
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
        self.add_field(translate("Dialog", "&Address"), self.address)
        self.add_field(translate("Dialog", "Nearb&y"), self.nearby)
        self.add_field("", self.status)
        self._readers.append(
            lambda chosen: chosen._replace(address=parse_address(self.address.currentText()))
        )

    def submit(self) -> None:
        self._connect(self._entry, "")

    def _watch(self, match_id: str) -> None:
        try:
            self._connect(WATCH, match_id)
        except Refusal as refusal:
            self.say(refusal_sentence(refusal))

    def _connect(self, entry: Entry, match_id: str) -> None:
        if self._session:
            return
        self._offer_to_watch(False)
        self._asked = self._choices()._replace(match_id=match_id)
        session = self._games.begin(plan_for(entry, self._asked))
        assert isinstance(session, NetworkSession)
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
        duel = session and session.me is not None and session.way is Way.NETWORK
        if session and session.link is Link.WAITING and duel and self.more is None:
            self._give_up()
            self._ask_for_terms()
        elif session and session.link in (Link.WAITING, Link.CONNECTED):
            session.changed.disconnect(self._follow)
            self._set_session(None)
            self._hand_over(session, self._asked)
            if (
                duel
                and self.more
                and session.match
                and session.match.setup.terms != self._asked.terms
            ):
                self.told.emit(
                    translate("Dialog", "Another player was quicker, so their rules apply.")
                )
        elif session and session.link is Link.FAILED and session.problem:
            self.say(refusal_sentence(session.problem))
            self._give_up()
            if session.problem.reason is Reason.FULL_BUT_OPEN:
                self._offer_to_watch(True)
                self.watch.setFocus()

    def _offer_to_watch(self, offered: bool) -> None:
        """It stands in the place of Join, until the address is changed."""
        self.watch.setVisible(offered)
        self.go.setVisible(not offered)
        (self.watch if offered else self.go).setDefault(True)

    def _ask_for_terms(self) -> None:
        """Only a server lets a guest wait, and there the first to arrive sets the terms."""
        text = translate("Dialog", "Nobody is waiting at this server, so you choose the rules.")
        self.form.addRow(paragraph(text))
        self._add_terms()
        self._show_nearby()
        self.rounds.setFocus()

    def _give_up(self) -> None:
        if session := self._session:
            self._set_session(None)
            session.close()
            self.address.setFocus()

    def _set_session(self, session: NetworkSession | None) -> None:
        self._session = session
        self.go.setEnabled(session is None)
        self._show_nearby()

    def _join_nearby(self, index: QModelIndex) -> None:
        _, address, match_id = self._found.values[index.row()]
        if self._session and str(self._session.place.address) != address:
            self._give_up()
        self.address.setEditText(address)
        if match_id is None:
            self.attempt()
        else:
            self._watch(match_id)

    def _show_nearby(self) -> None:
        found = self._search.found
        self._found.show(found)
        # With the terms too, the dialog would be taller than a laptop's screen.
        self.form.setRowVisible(self.nearby, bool(found) and self.more is None)
        self.form.setRowVisible(self.status, self.more is None or self._session is not None)
        text = (
            translate("Dialog", "Click a nearby match to join or watch it.")
            if found
            else translate("Dialog", "No match is nearby.")
        )
        if self._session:
            text = translate("Dialog", "Connecting to {address}…").format(
                address=self._session.place.address
            )
        self.status.setText(text)
