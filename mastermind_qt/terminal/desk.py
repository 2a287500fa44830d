"""What the menu and the games share: the screen, the keyboard and the stored games."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from PySide6.QtCore import QCoreApplication
from rich.console import Console

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.home import journal_path
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.session import Pace
from mastermind_qt.runtime.wording.refusals import mishap_sentence, refusal_clause
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.mishap import Fault, Mishap
from mastermind_qt.terminal import lines
from mastermind_qt.terminal.keyboard import LONGEST_LINE, Keyboard
from mastermind_qt.terminal.leaving import Failure
from mastermind_qt.terminal.live_screen import LiveScreen
from mastermind_qt.terminal.screen import OutputLost, Screen
from mastermind_qt.terminal.waiting import Waiter

translate = QCoreApplication.translate

_COMPUTER_SECONDS = 0.5


class Objection(Exception):
    """A refusal that only the terminal makes. Its text is a clause, to follow "Sorry,"."""


class Desk:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        live = console.is_terminal and not console.is_dumb_terminal
        self.preferences = preferences
        self.waiter = Waiter()
        self.keyboard = Keyboard(self.waiter.wake, edits=live)
        self.screen = LiveScreen(console, self.keyboard) if live else Screen(console)
        self._mishaps: dict[Mishap, bool] = {}
        self._continued = False
        if sys.platform != "win32":
            signal.signal(signal.SIGWINCH, lambda *_: self.waiter.wake())
            signal.signal(signal.SIGCONT, self._continue)

    @cached_property
    def games(self) -> Games:
        journal = Journal(journal_path(), self._note_mishap)
        seconds = _COMPUTER_SECONDS if self.screen.live else 0
        # `resume` must find the game that was just left, however early, and not an older one.
        return Games(journal, Pace(computer_seconds=seconds, keeps_unplayed=True))

    def require_stored_games(self) -> None:
        """A newer journal's games cannot be seen, which must not pass for having none."""
        for mishap in self._mishaps:
            if mishap.fault is Fault.NEWER:
                self._mishaps[mishap] = True
                raise Failure(mishap_sentence(mishap))

    def catch_up(self) -> None:
        """Attend to whatever came while waiting."""
        if self._continued and isinstance(self.screen, LiveScreen):
            self.screen.forget()
        if self._continued:
            self._continued = False
            self.keyboard.set_mode()
        self.keyboard.poll()
        self.tell_mishaps()

    def tell_mishaps(self) -> None:
        for mishap in [mishap for mishap, told in self._mishaps.items() if not told]:
            self._mishaps[mishap] = True
            self.screen.warn(mishap_sentence(mishap))

    def accepts(self, line: str, act: Callable[[str], object]) -> bool:
        """Act on a line, or say why not."""
        try:
            if len(line) > LONGEST_LINE:
                raise Objection(translate("Terminal", "that line is too long"))
            act(line)
        except Refusal as refusal:
            self.screen.protest(lines.sorry(refusal_clause(refusal)))
        except Objection as objection:
            self.screen.protest(lines.sorry(str(objection)))
        else:
            return True
        return False

    def close(self) -> None:
        self.keyboard.close()
        if "games" in vars(self):
            self.games.journal.close()
        self.preferences.settings.sync()
        self.waiter.close()
        with suppress(OutputLost):
            self.screen.erase()
            self.tell_mishaps()

    def _note_mishap(self, mishap: Mishap) -> None:
        self._mishaps.setdefault(mishap, False)
        self.waiter.wake()

    def _continue(self, *_: object) -> None:
        self._continued = True
