"""Trouble with the connection or a request for a pause, and what can be done about it."""

from PySide6.QtCore import Property, QObject, Signal
from PySide6.QtQml import QmlElement

from mastermind_qt.game.actions import Action
from mastermind_qt.gui.game.buttons import button_for, pause_buttons
from mastermind_qt.gui.models.buttons import ButtonModel
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.actions import REMEDIES
from mastermind_qt.view.words.network import absence_sentence, claim_sentence
from mastermind_qt.view.words.together import pause_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1


@QmlElement
class BannerView(ViewModel):
    changed = Signal()
    pressed = Signal(object)

    text = shown("", changed)
    request = shown("", changed)
    """For a pause. It stands beside the board, which must not move while the clock runs."""
    buttons = Property(ButtonModel, lambda self: self._buttons, constant=True)
    answers = Property(ButtonModel, lambda self: self._answers, constant=True)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._buttons, self._answers = ButtonModel(self), ButtonModel(self)
        self._answers.pressed.connect(self.pressed)
        self._buttons.pressed.connect(self.pressed)

    def show(self, session: Session) -> None:
        self.text = self.request = ""
        if isinstance(session, NetworkSession) and session.record.unfinished:
            self.text = f"{absence_sentence(session)} {claim_sentence(session)}".strip()
            self.request = "" if session.paused else pause_sentence(session)
        self._answers.set_values(pause_buttons(session.offers))
        self._buttons.set_values(
            [
                button_for(action, "plain" if action is Action.CHANGE_ADDRESS else "primary")
                for action in filter(session.offers.is_open, REMEDIES)
            ]
        )
        self.publish()
