"""What the menu and the games share: the screen, the keyboard and the stored games."""

import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from rich.console import Console

from mastermind_qt.game.parsing.typed import MarksReader
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.exits import OutputLost
from mastermind_qt.terminal.io.keyboard import LONGEST_LINE, Keyboard, Typing, input_is_terminal
from mastermind_qt.terminal.io.line_reader import LineReader
from mastermind_qt.terminal.io.live_screen import LiveScreen
from mastermind_qt.terminal.io.screen import Screen
from mastermind_qt.terminal.io.waiting import Waiter
from mastermind_qt.view.words.language import use_white_as_exact
from mastermind_qt.view.words.pages.titles import working_text
from mastermind_qt.view.words.refusals import refusal_clause, refusal_sentence

_COMPUTER_SECONDS = 0.5
_OF_SAVING = (Reason.NOT_SAVING, Reason.SAVING_AGAIN)


class Terminal:
    def __init__(self, console: Console, preferences: Preferences) -> None:
        live = console.is_terminal and not console.is_dumb_terminal
        self.preferences = preferences
        self.waiter = Waiter()
        self.screen = LiveScreen(console) if live else Screen(console)
        self.interactive = console.is_terminal and input_is_terminal()
        """Whether a person is there to answer questions that a script would not expect."""
        self.marks = MarksReader()
        """It learns how this player writes marks, from game to game."""
        self._problems = dict.fromkeys(preferences.check(), False)
        """Each with whether it has been told."""
        self._follow_colours()
        preferences.changed.connect(self._follow_colours)
        self._continued = False
        self._erased_for_stop = False
        if sys.platform != "win32":
            signal.signal(signal.SIGWINCH, lambda *_: self.waiter.wake())
            signal.signal(signal.SIGCONT, self._continue)

    @cached_property
    def keyboard(self) -> Keyboard:
        """Reading begins at first use, so a command that asks nothing leaves the input alone."""
        if not (self.screen.live and self.interactive):
            return LineReader(self.waiter.wake)
        # prompt_toolkit is slow to load, and only a person at a terminal needs it.
        from mastermind_qt.terminal.io.line_editor import LineEditor

        return LineEditor(self.waiter.wake, before_suspending=self._erase_for_stop)

    @cached_property
    def archive(self) -> Archive:
        return Archive.open(self._note_problem)

    @cached_property
    def games(self) -> Games:
        seconds = _COMPUTER_SECONDS if self.screen.live else 0
        # `resume` must find the game that was just left, however early, and not an older one.
        return Games(self.archive.journal, Pace(computer_seconds=seconds, keeps_unplayed=True))

    def require_stored_games(self) -> None:
        """A newer journal's games cannot be seen, which must not pass for having none."""
        for problem in self._problems:
            if problem.reason is Reason.NEWER:
                self._problems[problem] = True
                raise problem

    def read_input(self) -> None:
        """Take in what was typed while waiting."""
        self.keyboard.poll()
        if self._continued:
            # After Ctrl-Z the signal can come so late that the new picture is already drawn.
            if not self._erased_for_stop:
                self.screen.forget()
            self._continued = self._erased_for_stop = False
            self.keyboard.restore_mode()

    def wait_until(self, done: Callable[[], bool]) -> None:
        """For the solver. Whatever makes it true must wake the waiter."""
        while not done():
            self.screen.draw(working_text(), Typing())
            self.waiter.wait()

    def tell_problems(self) -> None:
        for problem in [problem for problem, told in self._problems.items() if not told]:
            self._problems[problem] = True
            self.screen.warn(refusal_sentence(problem))

    def accepts(self, line: str, act: Callable[[str], object]) -> bool:
        """Act on a line, or say why not."""
        try:
            if len(line) > LONGEST_LINE:
                raise Unreadable(Reason.TYPED_TOO_MUCH)
            act(line)
        except Refusal as refusal:
            self.screen.protest(lines.sorry(refusal_clause(refusal)))
        else:
            return True
        return False

    def close(self) -> None:
        if "keyboard" in vars(self):
            self.keyboard.close()
        if "archive" in vars(self):
            self.archive.close()
        self.preferences.save()
        self.waiter.close()
        with suppress(OutputLost):
            self.screen.erase()
            self.tell_problems()

    def _follow_colours(self) -> None:
        # In plain lines black is always exact, so that a script reads the same on any computer.
        use_white_as_exact(self.screen.live and self.preferences.white_is_exact)

    def _note_problem(self, problem: Refusal) -> None:
        # Saving can fail and work again any number of times, and each time is told.
        for earlier, told in list(self._problems.items()):
            outdated = told or problem.reason is Reason.NOT_SAVING
            if outdated and problem.reason in _OF_SAVING and earlier.reason in _OF_SAVING:
                del self._problems[earlier]
        self._problems.setdefault(problem, False)
        self.waiter.wake()

    def _erase_for_stop(self) -> None:
        self.screen.erase()
        self._erased_for_stop = True

    def _continue(self, *_: object) -> None:
        """The program was stopped, and the shell has let it go on."""
        self._continued = True
