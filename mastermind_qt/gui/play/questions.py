"""What the player is asked in the middle of a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from mastermind_qt.game.setup import Way
from mastermind_qt.gui.dialogs.ask import LineDialog
from mastermind_qt.gui.dialogs.form import confirm
from mastermind_qt.gui.play.controls import Controls
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.play.address import parse_address
from mastermind_qt.runtime.network.guest import GuestSession

translate = QCoreApplication.translate


class Questions:
    """The game goes on behind a dialog, so each answer is checked against it again."""

    def __init__(self, window: QWidget, controls: Controls, now: Situation) -> None:
        self._window = window
        self._controls = controls
        self._now = now

    def give_up(self) -> None:
        session = self._now.session
        board = session.turn.board

        def same_board() -> bool:
            shown = session.turn.board
            return session.can_give_up and bool(shown and board and shown.number == board.number)

        give_up = partial(self._if_still, same_board, session.give_up)
        if self._now.way is Way.CRACK and not session.record.day:
            give_up()
            return
        confirm(
            self._window,
            translate("Questions", "Give up this board?"),
            translate("Questions", "The code is shown, and the board counts as not cracked."),
            translate("Questions", "Give up"),
            give_up,
        )

    def resign(self) -> None:
        confirm(
            self._window,
            translate("Questions", "Resign the match?"),
            translate("Questions", "Resigning loses the match, whatever the score."),
            translate("Questions", "Resign"),
            partial(self._if_still, lambda: self._now.can_resign, self._now.session.resign),
        )

    def edit_address(self, session: GuestSession) -> None:
        def move(text: str) -> None:
            self._if_still(
                lambda: self._now.can_resign or not self._now.match,
                partial(session.move_to, parse_address(text)),
            )

        dialog = LineDialog(
            self._window,
            translate("Questions", "Edit the address"),
            translate("Questions", "Connect"),
            translate("Questions", "Where the host of this match can be reached now."),
            move,
        )
        dialog.line.setText(str(session.place.address))
        dialog.open()

    def _if_still(self, possible: Callable[[], bool], do: Callable[[], None]) -> None:
        if self._now is self._controls.now and possible():
            if self._now.local:
                self._now.local.unpause()
            do()
