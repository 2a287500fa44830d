"""Which page is shown and which game is open: where menus, cards and buttons lead."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog, QWidget

from mastermind_qt.game.level import Level
from mastermind_qt.gui.dialogs import help as help_pages
from mastermind_qt.gui.dialogs.form import confirm
from mastermind_qt.gui.example import Example
from mastermind_qt.gui.launcher import Launcher
from mastermind_qt.gui.play.controls import Controls
from mastermind_qt.gui.play.questions import Questions
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.home import journal_path
from mastermind_qt.runtime.network.guest import GuestSession
from mastermind_qt.runtime.session import Pace, Session
from mastermind_qt.runtime.wording.archive import daily_result, daily_status
from mastermind_qt.runtime.wording.network import link_word
from mastermind_qt.runtime.wording.refusals import mishap_sentence
from mastermind_qt.runtime.wording.turns import unfinished_lines
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.mishap import Unavailable

if TYPE_CHECKING:
    from mastermind_qt.gui.library import Library
    from mastermind_qt.gui.window import MainWindow

PACE = Pace(waits_for_player=True, computer_seconds=0.9)
# How far back to look for a game to continue, past any that are damaged.
_CANDIDATES = 5


class Navigator(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        journal = Journal(journal_path(), lambda mishap: window.warn(mishap_sentence(mishap)))
        self.games = Games(journal, PACE)
        self.launcher = Launcher(window, self.games, self._play)
        self._library: Library | None = None
        self._example: Example | None = None
        self.controls: Controls | None = None
        self._latest: int | None = None
        window.preferences.changed.connect(self._refresh_home_if_shown)

    @property
    def library(self) -> "Library":
        """Loaded when first wanted, since many a sitting never looks back."""
        if self._library is None:
            from mastermind_qt.gui.library import Library

            library = self._library = Library(self._window, self.games)
            library.left.connect(self._go_back)
            library.wanted.connect(lambda make: self.leave_then(lambda: self.launcher.begin(make)))
            library.continued.connect(self._continue)
        return self._library

    @property
    def _now(self) -> Situation | None:
        return self.controls.now if self.controls else None

    def request(self, name: str) -> None:
        launcher, window = self.launcher, self._window
        taught = {"crack": launcher.crack, "think": launcher.think, "daily": launcher.daily}
        taught.update(match=launcher.match, number=launcher.number)
        leaving = {"host": launcher.host, "join": launcher.join, "home": self._go_home}
        aside: dict[str, Callable[[], object]] = {
            "custom": launcher.custom,
            "history": lambda: self.library.history(),
            "statistics": lambda: self.library.statistics(),
            "import": lambda: self.library.import_game(),
            "example": partial(self._show_example, lambda: None),
            "rules": partial(help_pages.show_rules, window),
            "shortcuts": partial(
                help_pages.show_shortcuts, window, [*window.menus.actions.values()]
            ),
            "about": partial(help_pages.show_about, window),
        }
        if name in taught:
            self._pause()
            self.leave_then(partial(self._teach_then, taught[name]))
        elif name in leaving:
            self._pause()
            self.leave_then(leaving[name])
        elif name in aside:
            self._pause()
            aside[name]()
        elif name == "continue" and self._latest is not None:
            self._continue(self._latest)
        elif name == "quit":
            window.close()
        elif self.controls and self.controls.now:
            self._request_in_game(self.controls, self.controls.now, name)

    @property
    def leaving_needs_warning(self) -> bool:
        now = self._now
        return bool(now and now.network and now.can_resign and now.match and now.match.begun)

    def leave_then(self, then: Callable[[], object]) -> None:
        """A network game is closed first, with a warning if someone is left waiting."""

        def leave() -> None:
            if self._now and self._now.network:
                self._go_home()
            then()

        if not (self.leaving_needs_warning and self._now and self._now.network):
            leave()
            return
        detail = self.tr(
            "It is saved, and Continue brings you back. "
            "If you stay away for two minutes, your opponent may claim the win."
        )
        if self._now.network.place.hosting:
            detail = self.tr("It is saved, but your opponent cannot play until you continue it.")
        confirm(self._window, self.tr("Leave the match?"), detail, self.tr("Leave"), leave)

    def close_game(self) -> None:
        if self.controls:
            self.controls.close_session()

    def shut(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        if self._library:
            self._library.forget()
        self.close_game()
        self.games.journal.close()

    def retranslate(self) -> None:
        if self._library:
            if self._library.shown:
                self._go_back()
            self._library.forget()
        self.refresh_home()
        if self._example:
            self._example.refresh()
        if self.controls:
            self.controls.refresh()

    def refresh_home(self) -> None:
        journal, self._latest, lines = self.games.journal, None, ("", "")
        for number in journal.unfinished(_CANDIDATES):
            try:
                self._latest, lines = number, unfinished_lines(journal.read(number))
                break
            except Unavailable:
                continue
        daily = daily_status(journal, self._window.preferences.terms.rules, date.today())
        self._window.home.show_saved(lines, daily)

    def _refresh_home_if_shown(self) -> None:
        if self._window.home.screen.isVisible():
            self.refresh_home()

    def _request_in_game(self, controls: Controls, now: Situation, name: str) -> None:
        session, match, ask = now.session, now.match, Questions(self._window, controls, now)
        if name in ("hint", "pause"):
            self._window.show_page(controls.screen)
            controls.act(name)
        elif name == "giveUp":
            ask.give_up()
        elif name == "resign":
            ask.resign()
        elif name == "review":
            board = None if now.task is Task.OVER else session.turn.board
            self.library.review(session.record, board.number if board else None)
        elif name == "export":
            self.library.export_game(session.record)
        elif name == "share":
            controls.copy(daily_result(self.games.journal, session.record))
        elif name == "again" and match:
            self.launcher.begin(lambda: self.games.again(match.setup))
        elif name == "address" and isinstance(session, GuestSession):
            ask.edit_address(session)
        elif name in list(Level) and match:
            level = self._window.preferences.think_level = Level(name)
            self.launcher.begin(lambda: self.games.think(now.rules, match.setup.names[0], level))

    def _continue(self, number: int) -> None:
        if self._now and self._now.session.record.id == number:
            self._go_back()
        else:
            self.leave_then(lambda: self.launcher.begin(lambda: self.games.resume(number)))

    def _play(self, session: Session) -> None:
        self.close_game()
        window = self._window
        if self.controls is None:
            controls = self.controls = Controls(window.new_screen(), window.preferences)
            controls.requested.connect(self.request)
            controls.refreshed.connect(self._follow_game)
            controls.told.connect(window.tell)
            controls.announced.connect(window.announce)
            controls.called.connect(window.call_player)
        self.controls.attach(session)
        self._show(self.controls.screen)

    def _follow_game(self) -> None:
        now = self._now
        self._window.link.setText(link_word(now.network) if now and now.network else "")
        usable = now and {
            "hint": now.can_hint,
            "pause": now.can_pause,
            "giveUp": now.session.can_give_up,
            "resign": now.can_resign,
            "export": now.task is not Task.WAIT_FOR_PLAYER,
        }
        self._window.menus.allow([name for name, can in (usable or {}).items() if can])

    def _pause(self) -> None:
        """A local clock does not run while the player looks elsewhere."""
        if (now := self._now) and now.local and now.can_pause:
            now.local.pause()

    def _show(self, page: QWidget) -> None:
        if self._library:
            self._library.stop()
        self._window.show_page(page)
        # A hidden screen would keep a picture as big as the window.
        if self._example:
            self._example.screen.deleteLater()
            self._example = None

    def _go_home(self) -> None:
        self.close_game()
        self._go_back()

    def _go_back(self) -> None:
        if self.controls and self.controls.now:
            self._show(self.controls.screen)
        else:
            self.refresh_home()
            self._show(self._window.home.screen)

    def _teach_then(self, then: Callable[[], object]) -> None:
        if self._window.preferences.seen_example:
            then()
        else:
            self._show_example(then)

    def _show_example(self, then: Callable[[], object]) -> None:
        def finish() -> None:
            self._window.preferences.seen_example = True
            self._go_back()
            then()

        example = Example(self._window.new_screen(), self._window.preferences)
        example.finished.connect(finish)
        self._show(example.screen)
        self._example = example
