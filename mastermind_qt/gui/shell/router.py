"""Where each request leads: which page is shown, and which game is open.

Each page and dialog is imported when it is opened, so that the home screen does not wait for it.
"""

import logging
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSysInfo, Qt, qVersion
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import check_size
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal, Unreadable
from mastermind_qt.game.rules import preset_of
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.gui.dialogs.questions import AddressDialog, confirm
from mastermind_qt.gui.home.news import read_news
from mastermind_qt.gui.models.requests import (
    Destination,
    OnDay,
    OnInvitation,
    OnPlan,
    OnPuzzle,
    OnSheet,
    OnStoredGame,
    Request,
    needs_dialog,
)
from mastermind_qt.gui.shell.game_news import GameNews
from mastermind_qt.gui.shell.journal_news import JournalNews
from mastermind_qt.gui.shell.menus import Menus
from mastermind_qt.gui.shell.page_factory import PageFactory
from mastermind_qt.gui.shell.pages import MakePage, PageStack
from mastermind_qt.gui.shell.puzzle_queue import PuzzleQueue
from mastermind_qt.gui.shell.speaker import Speaker
from mastermind_qt.gui.shell.window import MainWindow
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.plans import Plan
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.sessions.session import Pace, Session
from mastermind_qt.runtime.today import Midnight
from mastermind_qt.view.cues import Cue
from mastermind_qt.view.values.buttons import Input, Tool
from mastermind_qt.view.words.language import use_language
from mastermind_qt.view.words.refusals import refusal_sentence, warning_sentence

if TYPE_CHECKING:
    from mastermind_qt.game.sharing.pasted import Pasted
    from mastermind_qt.gui.dialogs.start import StartDialog
    from mastermind_qt.gui.game.page import Game
    from mastermind_qt.runtime.games import Games

PACE = Pace(waits_for_player=True, computer_seconds=0.9)

_log = logging.getLogger(__name__)


class Router(QObject):
    def __init__(self, window: MainWindow, menus: Menus) -> None:
        super().__init__(window)
        _log.info("The window is open: Qt %s, %s", qVersion(), QSysInfo.prettyProductName())
        self.game: Game | None = None
        self.session: Session | None = None
        """That of `game`."""
        self._window = window
        self._quitting = False
        self._preferences = preferences = window.preferences
        self._language = preferences.language
        self._pages = PageStack(window)
        if problems := preferences.check():
            window.warn("\n".join(map(refusal_sentence, problems)))
        self._news = JournalNews(window, self)
        # Queued, because the journal reports while it is still reading or saving.
        self._news.games_changed.connect(self._follow_journal, Qt.ConnectionType.QueuedConnection)
        self.archive = Archive.open(self._news.tell)
        self._factory = PageFactory(window, self.archive)
        self._puzzles = PuzzleQueue(window, self.archive)
        self._menus = menus
        self._menus.refused.connect(self.refuse)
        self._speaker, self._game_news = Speaker(), GameNews(window)
        window.notice.game_wanted.connect(self._show_game_or_home)
        Midnight(self).passed.connect(self._follow_journal)
        window.may_close = self._may_close
        # Queued, since it may rebuild the menu from which the change was asked for.
        preferences.changed.connect(self._follow_preferences, Qt.ConnectionType.QueuedConnection)
        self._follow_game()
        self._refresh_home()

    @cached_property
    def _games(self) -> "Games":
        from mastermind_qt.runtime.games import Games

        return Games(self.archive.journal, PACE)

    def route(self, request: Request) -> None:
        if isinstance(request, Action):
            if self.game:
                self._show_game_or_home()
                self.game.choose(request)
            return
        if self.session and self.session.pauses_unseen:
            self.session.perform(Action.PAUSE)
        self._puzzles.cancel()
        try:
            if request is ways.ASSISTANT and (refusal := self.archive.assistant_refusal):
                self.refuse(refusal)
            elif isinstance(request, Entry):
                self._leave_then(partial(self._start, request))
            elif isinstance(request, OnDay):
                self._leave_then(partial(self._start, ways.DAILY, request.day))
            elif isinstance(request, OnInvitation):
                self._leave_then(partial(self._join, request.text))
            elif isinstance(request, OnPlan):
                self._leave_then(partial(self._start_plan, request.plan))
            elif isinstance(request, OnPuzzle):
                self._leave_then(partial(self._start_puzzle, request.puzzle))
            elif isinstance(request, OnSheet):
                self._puzzles.print_sheet(request.first)
            elif isinstance(request, OnStoredGame):
                self._act_on(request)
            else:
                self._go_to(request)
        except Refusal as error:
            self.refuse(error)
        self._follow_game()

    def refuse(self, refusal: Refusal) -> None:
        _log.info("Refused: %s", refusal)
        self._window.tell(refusal_sentence(refusal))

    def close(self) -> None:
        for dialog in self._window.findChildren(QDialog):
            dialog.done(QDialog.DialogCode.Rejected)
        self._pages.clear()
        self._close_game()
        self._puzzles.close()
        self._speaker.close()
        self.archive.close()
        self._preferences.save()

    def _go_to(self, destination: Destination) -> None:
        window = self._window
        match destination:
            case Destination.HOME:
                self._leave_then(self._go_home)
            case Destination.BACK:
                self._pages.pop()
                self._show_top()
            case Destination.CONTINUE:
                if record := next(self.archive.unfinished(), None):
                    self._act_on(OnStoredGame(Action.CONTINUE, record))
            case Destination.CUSTOM_RULES:
                from mastermind_qt.gui.dialogs.rules import RulesDialog

                dialog = RulesDialog(window, self._preferences.rules)
                dialog.chosen.connect(partial(setattr, self._preferences, "rules"))
                dialog.open()
            case Destination.COPY_DAILY:
                self._factory.copy_daily()
            case Destination.PUZZLES:
                self._show_path()
            case Destination.PASTE:
                self._open_pasted(QGuiApplication.clipboard().text())
            case Destination.RELAY:
                from mastermind_qt.gui.dialogs.relay import RelayDialog

                RelayDialog(window, self._preferences).open()
            case Destination.CALENDAR if preset_of(self._preferences.rules) is None:
                raise Illegal(Reason.NO_DAILY)
            case Destination.HISTORY | Destination.STATISTICS | Destination.CALENDAR:
                self._open_only(partial(self._make_page, destination))
            case Destination.EXPORT if self.session:
                self._act_on(OnStoredGame(Action.EXPORT, self.session.record))
            case Destination.IMPORT | Destination.RESTORE:
                from mastermind_qt.gui.dialogs import files

                read = files.import_game if destination is Destination.IMPORT else files.restore
                if sentence := read(window, self.archive):
                    self._go_to(Destination.HISTORY)
                    if destination is Destination.RESTORE:
                        self._news.withdraw_loss()
                    window.tell(sentence)
            case Destination.BACKUP:
                from mastermind_qt.gui.dialogs import files

                window.tell(files.back_up(window, self.archive))
            case Destination.RULES | Destination.SHORTCUTS | Destination.LOG | Destination.ABOUT:
                self._factory.show_help(destination, self._menus.items)
            case Destination.QUIT:
                window.close()

    def _open_pasted(self, text: str) -> None:
        from mastermind_qt.game.sharing.invitation import find_invitation
        from mastermind_qt.game.sharing.pasted import find_sent

        if invitation := find_invitation(text):
            self._leave_then(partial(self._join, invitation))
        elif sent := find_sent(text):
            self._leave_then(partial(self._start, ways.CRACK, sent=sent))
        else:
            raise Unreadable(Reason.NOTHING_PASTED)

    def _act_on(self, request: OnStoredGame) -> None:
        (action, record, board, row), games = request, self._games
        match action:
            case Action.CONTINUE if self.session and self.session.record.id == record.id:
                self._show_game_or_home()
            case Action.CONTINUE if record.id:
                self._leave_then(partial(self._begin, partial(games.resume, record.id)))
            case Action.AGAIN:
                plan, again = record.kind.again(record), partial(games.again, record)
                self._leave_then(partial(self._start_plan, plan, again))
            case Action.RETRY if board:
                retry = partial(games.retry, record, board, row, self._preferences.name)
                self._leave_then(partial(self._begin, retry))
            case Action.REVIEW if record.kind.has_clues:
                self._leave_then(partial(self._begin, partial(games.open, record)))
            case Action.REVIEW:
                self._pages.push(partial(self._factory.review, record, board))
            case Action.EXPORT:
                from mastermind_qt.gui.dialogs import files

                self._window.tell(files.export_game(self._window, self.archive, record))

    def _carry_out(self, action: Input) -> None:
        """Do an action that the game's session cannot, such as opening another page or game."""
        assert self.game is not None
        assert self.session is not None
        record, turn = self.session.record, self.session.turn
        match action:
            case Action.LEAVE:
                self._go_home()
            case Action.OTHER_TERMS:
                from mastermind_qt.gui.dialogs.terms import TermsDialog

                self._open(TermsDialog(self._window, self.session, self._games, self._preferences))
            case Action.AGAIN | Action.REMATCH:
                self.route(OnStoredGame(Action.AGAIN, record))
            case Action.REVIEW:
                self.route(
                    OnStoredGame(
                        Action.REVIEW, record, None if turn.task is Task.OVER else turn.board
                    )
                )
            case Action.CHANGE_ADDRESS if record.place:
                AddressDialog(self._window, record.place.address, self.game.choose).open()
            case Tool.WATCH_INSTEAD if place := record.place:
                self._begin(partial(self._games.watch, place.name, place.address))
            case Tool.SKIP_LESSON:
                self.route(ways.CRACK)
            case Tool.ALL_PUZZLES:
                self.route(Destination.PUZZLES)
            case Tool.PRINT if puzzle := record.kind.puzzle(self.session.rules):
                self.route(OnSheet(puzzle))
            case Level():
                self._preferences.think_level, self._preferences.rules = action, self.session.rules
                self.route(ways.THINK)

    # Starting and leaving a game

    def _start(self, entry: Entry, day: date | None = None, sent: "Pasted | None" = None) -> None:
        if entry is ways.CRACK and not (self._preferences.seen_example or sent):
            entry = ways.LESSON
        self._preferences.seen_example |= entry is ways.LESSON
        choices = self._preferences.choices(entry)._replace(day=day)
        choices = choices.with_pasted(sent) if sent else choices
        if entry.start is None:
            self._close_game()
            self._open_only(partial(self._factory.own_page, entry))
        elif Setting.PRESET in entry.settings and preset_of(choices.terms.rules) is None:
            self.refuse(Illegal(Reason.NO_DAILY))
        elif entry is ways.JOIN:
            self._join()
        elif entry is ways.HOST:
            from mastermind_qt.gui.dialogs.host import HostDialog

            self._open(HostDialog(self._window, self._games, self._preferences))
        elif needs_dialog(entry):
            from mastermind_qt.gui.dialogs.start import StartDialog

            self._open(StartDialog(self._window, entry, self._games, self._preferences))
        else:
            self._start_plan(ways.plan_for(entry, choices))

    def _join(self, invitation: str = "") -> None:
        from mastermind_qt.gui.dialogs.join import JoinDialog

        self._open(dialog := JoinDialog(self._window, self._games, self._preferences))
        if invitation:
            dialog.take_invitation(invitation)

    def _open(self, dialog: "StartDialog") -> None:
        dialog.begun.connect(self._play)
        dialog.told.connect(self._window.tell)
        dialog.requested.connect(self.route)
        dialog.open()

    def _start_plan(
        self, plan: Plan, make: Callable[[Record | None], Session] | None = None
    ) -> None:
        """`make` is given the board that the player has agreed to give up, if there is one."""
        if puzzle := self._games.puzzle_for(plan):
            self._start_puzzle(puzzle)
            return
        old = self._games.board_at_stake(plan)
        begin = partial(self._begin, partial(make or partial(self._games.begin, plan), old))
        if old is None:
            begin()
            return
        go_on = partial(self.route, OnStoredGame(Action.CONTINUE, old))
        question, answer = self.tr("Start a new board?"), self.tr("Give it up")
        instead = self.tr("Go back to it"), go_on
        confirm(
            self._window, question, warning_sentence(Reason.REPLACES_BOARD), answer, begin, instead
        )

    def _start_puzzle(self, puzzle: Puzzle) -> None:
        make = partial(self._games.puzzle, puzzle, self._preferences.name)
        self._puzzles.when_made(puzzle, partial(self._begin, make))

    def _begin(self, make: Callable[[], Session]) -> None:
        # Close first: the game to begin may be the open one, whose record is locked.
        self._close_game()
        try:
            session = make()
        except Refusal as refusal:
            self._show_top()
            self.refuse(refusal)
        else:
            session.start()
            self._play(session)

    def _play(self, session: Session) -> None:
        from mastermind_qt.gui.game.page import Game
        from mastermind_qt.view.presenter import Presenter

        self._close_game()
        window = self._window
        game = Game(window.new_screen(), Presenter(session, self.archive, self._preferences))
        self.game, self.session = game, session
        game.delegated.connect(self._carry_out)
        game.refreshed.connect(self._follow_game)
        game.announced.connect(window.announce)
        game.sounded.connect(self._sound)
        game.called.connect(window.call_player)
        self._follow_game()
        self._show_game_or_home()
        if following := self._games.puzzle_after(session.record):
            self._puzzles.make_ahead([following])

    def _leave_then(self, then: Callable[[], object]) -> None:
        """Ask before leaving if need be. Only a network game is closed, to free its port."""
        session = self.session

        def leave() -> None:
            if session and session.way.over_network:
                self._go_home()
            # After a question this runs outside `route`, which catches the other refusals.
            try:
                then()
            except Refusal as refusal:
                self.refuse(refusal)

        if self.game:
            self.game.ask(Action.LEAVE, leave)
        else:
            leave()

    def _may_close(self) -> bool:
        if not self._quitting and (warning := self.archive.quit_warning):
            question, answer = self.tr("Quit without saving?"), self.tr("Quit anyway")
            confirm(self._window, question, warning_sentence(warning), answer, self._quit_unsaved)
            return False
        if self.session and self.session.offers.require(Action.LEAVE).warning:
            self._leave_then(self._window.close)
            return False
        self._close_game()
        return True

    def _quit_unsaved(self) -> None:
        self._quitting = True
        self._close_game()
        self._window.close()

    def _close_game(self) -> None:
        if game := self.game:
            self.game = self.session = None
            game.close()
            self._window.drop_page(game.screen)
            self._follow_game()

    def _sound(self, cues: Sequence[Cue]) -> None:
        if self._preferences.sounds:
            self._speaker.play(cues)

    def _follow_game(self) -> None:
        view = self.game.view if self.game else None
        if self._game_news.follow(view, covered=self._pages.top is not None):
            self._show_game_or_home()
        self._menus.follow(self.session)

    # Pages

    def _make_page(self, destination: Destination) -> Screen:
        return self._factory.page(destination, over_game=self.game is not None)

    def _show_path(self) -> None:
        record = self.session.record if self.session else None
        puzzle = record.kind.puzzle(record.playing.setup.rules) if record and record.match else None
        rules = puzzle.rules if puzzle else self._preferences.rules
        check_size(rules)
        self._open_only(partial(self._factory.path, rules, over_game=self.game is not None))
        self._puzzles.make_ahead([self.archive.path(rules).next(grade) for grade in Grade])

    def _open_only(self, make: MakePage) -> None:
        self._pages.clear()
        self._pages.push(make)

    def _go_home(self) -> None:
        self._close_game()
        self._show_game_or_home()

    def _show_game_or_home(self) -> None:
        self._pages.clear()
        self._show_top()

    def _show_top(self) -> None:
        if page := self._pages.top or (self.game.screen if self.game else None):
            self._window.show_page(page)
        else:
            self._window.show_home()
            self._refresh_home()
        self._follow_game()

    def _refresh_home(self) -> None:
        if home := self._window.home:
            path = self.archive.path(self._preferences.rules)
            home.show_news(read_news(self.archive, path))
            # Making a puzzle loads NumPy, so do it ahead only for somebody who plays puzzles.
            if path.done or path.begun:
                self._puzzles.make_ahead([path.next()])

    def _follow_journal(self) -> None:
        self._pages.refresh()
        self._refresh_home()

    def _follow_preferences(self) -> None:
        if self._preferences.language != self._language:
            self._language = self._preferences.language
            use_language(self._language)
            self._window.retranslate()
            self._menus.build()
            self._follow_game()
            self._pages.make_again()
            if self.game:
                self.game.retranslate()
        self._refresh_home()
