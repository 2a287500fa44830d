"""Carrying out what the player has chosen, with the values that are on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from PySide6.QtGui import QGuiApplication

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.rules import random_code
from mastermind_qt.gui.dialogs.questions import AddressDialog, confirm
from mastermind_qt.gui.game.buttons import Tool
from mastermind_qt.gui.game.state import Broken, GameState
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.requests import OnSheet
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.actions import action_label, action_question
from mastermind_qt.view.words.sharing import tag_of


@dataclass
class Moves:
    state: GameState
    draft: Draft
    picker: MarksPicker
    screen: Screen
    preferences: Preferences
    edit: Callable[[int], None]
    nudge: Callable[[], None]
    delegate: Callable[[Action], None]

    @property
    def session(self) -> Session:
        return self.state.session

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.state.copied = text

    def remove_guest(self, number: int) -> None:
        session, offer = self.session, self.session.offers.get(Action.REMOVE)
        assert isinstance(session, NetworkSession)

        def remove() -> None:
            if not self.state.closed and session.offers.is_open(Action.REMOVE):
                session.perform(Action.REMOVE, number)

        name = next((each.name for each in session.wall.members if each.number == number), "")
        if offer and offer.warning and name:
            question = action_question(Action.REMOVE).format(name=name)
            confirm(
                self.screen.window(), question, offer.warning, action_label(offer.action), remove
            )

    def perform(self, action: Action) -> None:
        state, session, code = self.state, self.session, self.draft.code
        marks = self.picker.marks
        # The game goes on behind a question, so the offer may have lapsed by now.
        if self.state.closed or not session.offers.is_open(action):
            return
        match action:
            case Action.CHECK if code:
                self._check(code)
            case Action.HIDE_CODE if code:
                self.draft.clear()
                session.perform(action, code)
            case Action.STRICT:
                session.perform(action)
                self.preferences.strict = session.record.strict
            case Action.ANSWER if marks:
                session.perform(action, marks)
            case Action.CORRECT if marks and (row := state.editing) is not None:
                state.editing = None
                session.perform(action, row, marks)
            case Action.CORRECT:
                suspects = session.contradiction.suspects if session.contradiction else ()
                self.edit(suspects[0] if suspects else self.state.marked_rows - 1)
            case Action.REVEAL if state.revealing and code:
                state.revealing = False
                session.perform(action, code)
            case Action.REVEAL:
                state.revealing = True
            case Action.CHANGE_ADDRESS if session.record.place:
                AddressDialog(self.screen.window(), session.record.place.address, self._move).open()
            case Action.OTHER_TERMS:
                self.delegate(action)
            case _:
                if not session.perform(action):
                    self.delegate(action)

    def _move(self, address: Address) -> None:
        if not self.state.closed and self.session.offers.is_open(Action.CHANGE_ADDRESS):
            self.session.perform(Action.CHANGE_ADDRESS, address)

    def use(self, tool: Tool) -> None:
        state = self.state
        match tool:
            case Tool.CLEAR:
                self.draft.retype()
            case Tool.FILL:
                self.draft.repeat_last()
            case Tool.COPY_TAG:
                self.copy(tag_of(self.session.record))
            case Tool.SKIP_LESSON:
                self.screen.requested.emit(ways.CRACK)
            case Tool.PRINT if puzzle := self.session.record.puzzle:
                self.screen.requested.emit(OnSheet(puzzle))
            case Tool.RANDOM:
                self.draft.retype(random_code(self.session.rules, SystemRandom()))
            case Tool.COVER:
                state.covered = not state.covered
            case Tool.CANCEL:
                state.editing, state.revealing = None, False
            case Tool.COPY_ADDRESS:
                self.copy(state.address)

    def _check(self, code: Code) -> None:
        """A refused row stays on the screen, and the row that it breaks is lit."""
        self.state.sent = code
        self.draft.clear()
        try:
            self.session.perform(Action.CHECK, code)
        except Breaks as refusal:
            self.state.sent = None
            self.draft.fill(code)
            self.state.broken = Broken(code, refusal)
            self.nudge()
