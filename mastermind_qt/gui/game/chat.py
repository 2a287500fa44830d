"""The chat beside a network game, with its reactions and its watchers."""

from typing import NamedTuple

from PySide6.QtCore import Property, QAbstractItemModel, QObject, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.setup import Way
from mastermind_qt.game.talk import Reaction
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.models.buttons import Button, ButtonModel
from mastermind_qt.gui.models.values import ValueModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.protocol.messages import Said
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words import together
from mastermind_qt.view.words.actions import action_key, action_label
from mastermind_qt.view.words.refusals import refusal_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

_LINES_READ_BACK = 3


class Line(NamedTuple):
    who: str
    """Empty where the side of the card says it."""
    words: str
    face: str
    own: bool
    spoken: str


@QmlElement
class ChatView(ViewModel):
    changed = Signal()
    wanted = Signal()
    """The player has asked to type."""
    heard = Signal(str)

    open = shown(False, changed)
    usable = shown(False, changed)
    title = shown("", changed)
    placeholder = shown("", changed)
    muteLabel = shown("", changed)
    watchers = shown("", changed)
    note = shown("", changed)
    problem = shown("", changed)
    due = shown("", changed)
    """The name of the move that the game waits for. The keys then belong to the board."""
    lines = Property(QAbstractItemModel, lambda self: self._lines, constant=True)
    reactions = Property(ButtonModel, lambda self: self._reactions, constant=True)

    def __init__(self, state: GameState, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._state, self._preferences = state, preferences
        self._lines, self._reactions = ValueModel(Line, self), ButtonModel(self)
        self._reactions.pressed.connect(self._react)
        self._heard = 0

    @Slot(str, result=bool)
    def send(self, text: str) -> bool:
        """A line that is refused stays in the field."""
        return self._say(text) if text.strip() else True

    @Slot()
    def edited(self) -> None:
        self.problem = ""
        self.publish()

    @Slot()
    def switchMute(self) -> None:
        self._preferences.muted = not self._preferences.muted

    @property
    def latest(self) -> list[str]:
        return self._lines.spoken[-_LINES_READ_BACK:]

    def show(self) -> None:
        session, muted = self._state.session, self._preferences.muted
        offer = session.offers.get(Action.SAY)
        self.open = offer is not None
        if offer and isinstance(session, NetworkSession):
            action, over = self._state.action, self._state.task is Task.OVER
            self.usable, self.due = (
                offer.blocked is None,
                action.name if action and not over else "",
            )
            self.title, self.watchers = (
                action_label(Action.SAY),
                together.watchers_sentence(session),
            )
            self.placeholder = self.tr("Say something… ({key})").format(key=action_key(Action.SAY))
            self.muteLabel = self.tr("Unmute") if muted else self.tr("Mute")
            self.note = (
                refusal_sentence(offer.blocked) if offer.blocked else self._note(muted=muted)
            )
            self._reactions.set_values(
                [Button(each, each.value, together.reaction_text(each)) for each in Reaction]
            )
            self._show_lines(session)
        self.publish()

    def _note(self, *, muted: bool) -> str:
        if muted:
            return together.muted_sentence()
        return together.held_back_sentence(self._state.session)

    def _show_lines(self, session: NetworkSession) -> None:
        company = session.side_channel
        lines = (said for said in company.lines if said.own or not company.muted)
        two = session.way is Way.NETWORK and session.me is not None
        self._lines.set_values([_line(said, two=two) for said in lines])
        new, self._heard = company.lines_since(self._heard), company.lines_heard
        for said in new:
            if said.own:
                self.problem = ""
            else:
                self.heard.emit(_line(said, two=two).spoken)

    @Slot(object)
    def _react(self, reaction: Reaction) -> None:
        self._say(reaction)

    def _say(self, what: str | Reaction) -> bool:
        try:
            return self._state.session.perform(Action.SAY, what)
        except Refusal as refusal:
            self.problem = refusal_sentence(refusal)
            self.publish()
            self.heard.emit(self.problem)
            return False


def _line(said: Said, *, two: bool) -> Line:
    who, words = together.speaker(said), together.said_text(said)
    named = not said.own and (said.watcher or not two)
    return Line(who if named else "", words, str(said.reaction or ""), said.own, f"{who}: {words}")
