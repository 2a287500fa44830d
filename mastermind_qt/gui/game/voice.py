"""What a screen reader is told of the game screen, beyond its instruction and each move."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QCoreApplication

from mastermind_qt.gui.game.banner import BannerView
from mastermind_qt.gui.game.board import BoardView
from mastermind_qt.gui.game.panel import PanelView
from mastermind_qt.gui.game.state import GameState, Scene

translate = QCoreApplication.translate


@dataclass
class Voice:
    state: GameState
    board: BoardView
    panel: PanelView
    banner: BannerView
    say: Callable[[str], None]
    _board_said: object = field(default=None, init=False)
    _said: tuple[str, ...] = field(default=(), init=False)
    _trouble_said: bool = field(default=False, init=False)

    def follow(self) -> None:
        """Say what has come into sight: a board that has rows already, or new words beside it."""
        board, words = self.state.board, self._words()
        which = board and board.number, self.board.cover
        news = [*self._rows()] if which != self._board_said else []
        news += [each for each in words if each not in self._said]
        # Only once, since it counts the seconds.
        news += [] if self._trouble_said else [self.banner.text]
        self._board_said, self._said, self._trouble_said = which, words, bool(self.banner.text)
        if any(news):
            self.say(_sentences(*news))

    def say_all(self, *more: str) -> None:
        self.say(_sentences(*self._rows(), *self._words(), self.banner.text, *more))

    def _rows(self) -> list[str]:
        lines = self.board.model.values if self.state.scene is Scene.PLAY else ()
        return [self.board.caption, *(line.spoken for line in lines if line.guess or line.timedOut)]

    def _words(self) -> tuple[str, ...]:
        if self.state.has_result:  # The instruction says the same.
            return ()
        address = self.state.address if self.state.scene in (Scene.LOBBY, Scene.ARRIVALS) else ""
        buttons = () if self.state.placing or self.state.marking else self.panel.model.values
        label = next((each.label for each in buttons if each.look == "primary" and each.usable), "")
        enter = translate("Voice", "Press Enter for: {button}").format(button=label.strip("⏎ "))
        words = self.panel.headline, self.panel.text, address, self.banner.request
        return *words, enter if label else ""


def _sentences(*parts: str) -> str:
    return " ".join(part if part[-1] in ".!?:…" else f"{part}." for part in parts if part)
