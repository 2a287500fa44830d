"""Joining or watching: the dialog stays open until a host or a server has answered."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QPushButton, QWidget

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.sharing.invitation import find_invitation
from mastermind_qt.gui.dialogs.form import paragraph
from mastermind_qt.gui.dialogs.nearby import NearbyList
from mastermind_qt.gui.dialogs.start import StartDialog
from mastermind_qt.kinds.entry import Setting
from mastermind_qt.kinds.ways import JOIN, plan_for
from mastermind_qt.protocol.address import Address, parse_destination
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.network.discovery import Nearby, NearbySearch
from mastermind_qt.runtime.network.relay.choice import chosen_relay
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words.admission import relay_sentence, rooms_sentence
from mastermind_qt.view.words.network import watch_text
from mastermind_qt.view.words.refusals import refusal_sentence

translate = QCoreApplication.translate

_ANSWERED = (Link.KNOCKING, Link.WAITING, Link.CONNECTED)


class JoinDialog(StartDialog):
    def __init__(self, parent: QWidget, games: Games, preferences: Preferences) -> None:
        super().__init__(parent, JOIN, games, preferences)
        self._session: NetworkSession | None = None
        self._asked = self._last
        self.watch = QPushButton(watch_text(), autoDefault=False)
        self.watch.clicked.connect(lambda: self._try(watching=True))
        self.buttons.addButton(self.watch, QDialogButtonBox.ButtonRole.ActionRole)
        self.address.editTextChanged.connect(self._follow_address)
        self._search = NearbySearch(self)
        self._search.changed.connect(self._refresh)
        self._search.start(games.kept_seats().tokens)
        (self.address if preferences.has_name else self.name).setFocus()
        self._refresh()

    def take_invitation(self, text: str) -> None:
        """What was pasted or typed elsewhere. It is used at once, unless a name is still needed."""
        self.address.setEditText(text)
        if self._preferences.has_name:
            self.attempt()

    def submit(self) -> None:
        self._connect(watching=False)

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

    def _add(self, setting: Setting) -> None:
        if setting is not Setting.ADDRESS:
            super()._add(setting)
            return
        self.address = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.address.addItems(self._preferences.recent_addresses)
        # Completion would turn a typed 192.168.1.2 into a remembered 192.168.1.20.
        self.address.setCompleter(None)  # type: ignore[arg-type]
        if edit := self.address.lineEdit():
            edit.setPlaceholderText(translate("Dialog", "Type it, or paste your friend's message"))
            edit.selectAll()
        self.nearby = NearbyList()
        self.nearby.chosen.connect(self._join_nearby, Qt.ConnectionType.QueuedConnection)
        self.status = paragraph("", "dim")
        self.add_field(translate("Dialog", "&Address or invitation"), self.address)
        self.form.addRow(self.status)
        self.form.addRow(self.nearby)
        self._readers.append(
            lambda chosen: chosen._replace(address=parse_destination(self.address.currentText()))
        )

    def _try(self, *, watching: bool, match_id: str = "") -> None:
        try:
            self._connect(watching=watching, match_id=match_id)
        except Refusal as refusal:
            self.say(refusal_sentence(refusal))

    def _connect(self, *, watching: bool, match_id: str = "") -> None:
        if self._session:
            return
        self._asked = self._choices()._replace(watching=watching, match_id=match_id)
        session = self._games.begin(plan_for(JOIN, self._asked))
        assert isinstance(session, NetworkSession)
        self._set_session(session)
        self.say("")
        session.changed.connect(self._follow)
        session.start()

    def _follow(self) -> None:
        if (session := self._session) is None:
            return
        plays_at_server = session.at_server and not self._asked.watching
        if session.link is Link.WAITING and plays_at_server and self.more is None:
            self._give_up()
            self._ask_for_terms(session.place.address)
        elif session.link in _ANSWERED:
            session.changed.disconnect(self._follow)
            self._set_session(None)
            self._hand_over(session, self._asked)
            if plays_at_server and self.more and session.terms != self._asked.terms:
                text = translate("Dialog", "Another player was quicker, so their rules apply.")
                self.told.emit(text)
        elif session.link is Link.FAILED and session.problem:
            self.say(refusal_sentence(session.problem))
            self._give_up()
            if session.problem.reason is Reason.FULL_BUT_OPEN:
                self.watch.setDefault(True)
                self.watch.setFocus()

    def _ask_for_terms(self, address: Address) -> None:
        """At a server, the first to arrive sets the terms."""
        self._preferences.last_server = address.with_port
        text = translate("Dialog", "Nobody is waiting at this server, so you choose the rules.")
        self.form.addRow(paragraph(text))
        self.form.addRow(paragraph(rooms_sentence(address), "dim"))
        self._add_terms()
        self._refresh()
        self.rounds.setFocus()

    def _give_up(self) -> None:
        if session := self._session:
            self._set_session(None)
            session.close()
            self.address.setFocus()

    def _set_session(self, session: NetworkSession | None) -> None:
        self._session = session
        self.go.setEnabled(session is None)
        self.watch.setEnabled(session is None)
        self._refresh()

    def _join_nearby(self, nearby: Nearby, watching: bool) -> None:
        if self._session and self._session.place.address != nearby.address:
            self._give_up()
        self.address.setEditText(str(nearby.address))
        self._try(watching=watching, match_id=nearby.to_watch.id if nearby.to_watch else "")

    def _follow_address(self, text: str) -> None:
        """Of a whole message, only the invitation is kept."""
        if (invitation := find_invitation(text)) and invitation != text:
            self.address.setEditText(invitation)
        self.go.setDefault(True)
        self._refresh()

    def _refresh(self) -> None:
        found, typed = self._search.found, Address("")
        with suppress(Refusal):
            typed = parse_destination(self.address.currentText())
        self.nearby.show_found(found)
        # With the terms too, the dialog would be taller than a laptop's screen.
        self.form.setRowVisible(self.nearby, bool(found) and self.more is None)
        self.status.setText(self._status(typed))
        self.form.setRowVisible(self.status, self.more is None or self._session is not None)
        is_server = self._preferences.is_server(typed) or any(each.server for each in found)
        self.form.setRowVisible(self.watchers, is_server and not typed.invitation)

    def _status(self, typed: Address) -> str:
        if typed.invitation and isinstance(relay := chosen_relay(), Address):
            calling = translate("Dialog", "Calling your friend…") if self._session else ""
            return f"{calling} {relay_sentence(relay)}".strip()
        if self._session:
            text = translate("Dialog", "Connecting to {address}…")
            return text.format(address=self._session.place.address.label)
        if self._search.found:
            return translate("Dialog", "Nearby:")
        return translate("Dialog", "Games on this network will be listed here.")
