"""The game screen: it shows a session's offers, and performs those that the player chooses."""

from functools import partial

from PySide6.QtCore import Property, QTimer, Signal, Slot
from PySide6.QtQml import QmlElement

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.dialogs.questions import confirm_offer
from mastermind_qt.gui.game.addresses import AddressView
from mastermind_qt.gui.game.banner import BannerView
from mastermind_qt.gui.game.board import BoardView
from mastermind_qt.gui.game.buttons import Tool, bar_buttons
from mastermind_qt.gui.game.chat import ChatView
from mastermind_qt.gui.game.countdown import ClockView, Ticker
from mastermind_qt.gui.game.duel import DuelView
from mastermind_qt.gui.game.ending import EndingView
from mastermind_qt.gui.game.following import Follower
from mastermind_qt.gui.game.hint import HintView
from mastermind_qt.gui.game.keyboard import Keyboard
from mastermind_qt.gui.game.moves import Moves
from mastermind_qt.gui.game.noises import cues_for
from mastermind_qt.gui.game.panel import PanelView
from mastermind_qt.gui.game.panel_words import heading
from mastermind_qt.gui.game.puzzle import PuzzleView
from mastermind_qt.gui.game.result import ResultView
from mastermind_qt.gui.game.side_panel import SideView
from mastermind_qt.gui.game.state import GameState
from mastermind_qt.gui.game.voice import Voice
from mastermind_qt.gui.game.wall import WallView
from mastermind_qt.gui.models.board import spoken_row
from mastermind_qt.gui.models.cues import Cue
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.gui.models.header import Header
from mastermind_qt.gui.models.marks_picker import MarksPicker
from mastermind_qt.gui.models.notebook import NotebookView
from mastermind_qt.gui.models.requests import Destination, OnPuzzle
from mastermind_qt.gui.models.speech import sentences
from mastermind_qt.gui.models.view_model import ViewModel, shown
from mastermind_qt.gui.widgets.screen import Screen
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.refusals import warning_sentence
from mastermind_qt.view.words.results import outcome_sentence
from mastermind_qt.view.words.together import pause_sentence, session_instruction
from mastermind_qt.view.words.turns import clock_stopped_text, played_for_you_sentence

QML_IMPORT_NAME, QML_IMPORT_MAJOR_VERSION = "Mastermind.Game", 1

_WAITS = (Task.WAIT_FOR_PLAYER, Task.WAIT_FOR_CODE, Task.WATCH, Task.WAIT_FOR_OTHERS)


@QmlElement
class Game(ViewModel):
    changed = Signal()
    refreshed = Signal()
    announced = Signal(str)
    sounded = Signal(list)
    called = Signal()
    """It has become this player's turn."""
    delegated = Signal(object)
    """An action that leads out of the session, for the shell to carry out."""

    scene = shown("", changed)
    duel = Property(DuelView, lambda self: self._duel, constant=True)
    ending = Property(EndingView, lambda self: self._ending, constant=True)
    chat = Property(ChatView, lambda self: self._chat, constant=True)
    wall = Property(WallView, lambda self: self._wall, constant=True)
    header = Property(Header, lambda self: self._header, constant=True)
    notebook = Property(NotebookView, lambda self: self._notebook, constant=True)
    hint = Property(HintView, lambda self: self._hint, constant=True)
    result = Property(ResultView, lambda self: self._result, constant=True)
    puzzle = Property(PuzzleView, lambda self: self._puzzle, constant=True)
    board = Property(BoardView, lambda self: self._board, constant=True)
    panel = Property(PanelView, lambda self: self._panel, constant=True)
    side = Property(SideView, lambda self: self._side, constant=True)
    banner = Property(BannerView, lambda self: self._banner, constant=True)
    addresses = Property(AddressView, lambda self: self._addresses, constant=True)
    clock = Property(ClockView, lambda self: self._clock, constant=True)
    draft = Property(Draft, lambda self: self._draft, constant=True)
    picker = Property(MarksPicker, lambda self: self._picker, constant=True)

    def __init__(
        self, screen: Screen, preferences: Preferences, archive: Archive, session: Session
    ) -> None:
        super().__init__(screen)
        self.screen, self.session = screen, session
        self._preferences = preferences
        self._state = GameState(session, covered=session.way is Way.SAME_SCREEN)
        self._header, self._notebook, self._hint = Header(self), NotebookView(self), HintView(self)
        self._result = ResultView(archive, self._state, self)
        self._draft, self._picker = Draft(self), MarksPicker(preferences, self)
        self._board, self._side = BoardView(self), SideView(self)
        self._panel = PanelView(self._draft, self._picker, preferences, self)
        self._banner, self._clock = BannerView(self), ClockView(self)
        self._addresses = AddressView(self)
        self._puzzle = PuzzleView(archive, self._state, self)
        self._duel, self._ending = DuelView(self), EndingView(archive, self._state, self)
        self._chat, self._wall = (
            ChatView(self._state, preferences, self),
            WallView(self._state, self),
        )
        parts = self._state, self._draft, self._picker, screen, preferences
        self._moves = Moves(*parts, self._edit, self._nudge, self.delegated.emit)
        self._follower = Follower(self._state, self._draft, self._picker, self._notebook)
        self._voice = Voice(
            *(self._state, self._board, self._draft, self._clock, self._panel, self._banner),
            *(self._hint, self._result, self._duel, self._ending, self._wall, self._chat),
            say=self._announce,
        )
        self._keyboard = Keyboard(
            *parts[:3], self.choose, self._edit, self._puzzle.step, self._voice
        )
        self._claim_ticker = Ticker(self, self.refresh)
        self._was_waiting = self._refreshing = False

        self._draft.changed.connect(self._keep_draft)
        self._draft.changed.connect(self._refresh_panel)
        self._addresses.chosen.connect(self._copy_address)
        self._draft.noted.connect(self._take_notes)
        self._picker.changed.connect(self._refresh_panel)
        self._board.edit_requested.connect(self._edit)
        self._side.level_chosen.connect(self._change_level)
        for part in (self._header, self._panel, self._banner, self._hint, self._result):
            part.pressed.connect(self.choose)
        self._puzzle.pressed.connect(self.choose)
        self._puzzle.stepped.connect(self._take_step)
        self._draft.placed.connect(self._sound_peg)
        self._notebook.noted.connect(self._take_notes)
        self._notebook.undone.connect(self._undo_note)
        self._hint.picked.connect(self._fill)
        self._hint.listed.connect(self._list_codes)
        for speaker in (self._draft, self._picker, self._notebook, self._result, self._ending):
            speaker.spoke.connect(self.announced)
        self._chat.heard.connect(self._hear_line)
        self._wall.removal_wanted.connect(self._remove_guest)
        self._clock.warned.connect(self._hurry)
        session.coach.counted.connect(self.refresh)
        preferences.changed.connect(self.refresh)
        session.coach.hinted.connect(self._take_hint)
        session.happened.connect(self._note)
        session.played_for_player.connect(self._note_played)
        session.changed.connect(self.refresh)
        self.refresh()
        screen.load("GameScreen", self)

    def close(self) -> None:
        self._state.closed = True
        self._clock.follow(None)
        self._claim_ticker.stop()
        self._result.close()
        self._puzzle.close()
        self._ending.close()
        self._wall.close()
        self.session.close()

    def retranslate(self) -> None:
        self._draft.retranslate()
        self.refresh()

    @Slot()
    def refresh(self) -> None:
        if self._state.closed:
            return
        state, session, white = self._state, self.session, self._preferences.white_is_exact
        counts = [session.seconds_to_claim, session.seconds_until_claimed]
        if isinstance(session, NetworkSession):
            preferences = self._preferences
            session.set_privacy(muted=preferences.muted, shares_row=preferences.shares_row)
            counts.insert(0, session.side_channel.seconds_to_go_on)
        self._refreshing = True
        self._follower.follow()
        self._refreshing = False
        self._call_player()
        self._header.show(*heading(state), bar_buttons(state))
        self._puzzle.show(white_is_exact=white)
        self._hint.show(state, white_is_exact=white)
        self._result.show()
        self._panel.show(state)
        self._board.show(state, white_is_exact=white)
        self._side.show(session)
        self._duel.show(state, white_is_exact=white)
        self._ending.show(white_is_exact=white)
        self._wall.show(white_is_exact=white)
        self._chat.show()
        self._banner.show(session)
        self._addresses.show(state)
        self._clock.follow(session)
        self._claim_ticker.follow(next(filter(None, counts), None))
        self.scene = state.scene.value
        self.publish()
        instruction = self._instruction()
        self.screen.instruct(instruction, spoken=self._voice.instruct(instruction))
        self._voice.follow()
        self.refreshed.emit()

    @Slot(object)
    def choose(self, chosen: Action | Tool | Destination | OnPuzzle) -> None:
        """What a button, a key or the menu asks for."""
        if self._state.closed:
            return
        if isinstance(chosen, Destination | OnPuzzle):
            self.screen.requested.emit(chosen)
        elif isinstance(chosen, Tool):
            self._moves.use(chosen)
        elif chosen is Action.SAY:
            self._chat.wanted.emit()
        elif chosen is self._state.action and self._unfinished:
            self._nudge()
        elif (offer := self.session.offers.get(chosen)) and not offer.blocked:
            confirm_offer(self.screen.window(), offer, partial(self._moves.perform, chosen))
        self.refresh()

    def copy(self, text: str) -> None:
        self._moves.copy(text)

    @Slot(int, str, int, int, bool, result=bool)
    def press(self, key: int, text: str, scan_code: int, modifiers: int, repeated: bool) -> bool:
        return self._keyboard.press(key, text, scan_code, modifiers, repeated)

    @property
    def _unfinished(self) -> bool:
        return (self._state.placing or self._state.marking) and not self._panel.playable

    def _nudge(self) -> None:
        self._state.nudged = True
        self._panel.show(self._state)
        self.announced.emit(self._panel.reason)
        self.sounded.emit([Cue.REFUSED])

    def _announce(self, text: str) -> None:
        # Queued, since the first comes before anybody listens.
        QTimer.singleShot(0, self, partial(self.announced.emit, text))

    def _instruction(self) -> str:
        session = self.session
        if session.offers.is_open(Action.UNPAUSE):
            return self.tr("Paused: press Enter to play on")
        if isinstance(session, NetworkSession) and session.paused:
            return pause_sentence(session)
        if session.hidden_for and (session.me is None or session.way is Way.PARTY):
            return clock_stopped_text()
        if session.hidden_for:
            return warning_sentence(session.hidden_for)
        return session_instruction(session)

    @Slot(int)
    def _edit(self, row: int) -> None:
        """Correct this row's marks. Past the last marked row, stop correcting."""
        self._state.editing = row if row < self._state.marked_rows else None
        self._state.revealing = False
        self.refresh()

    @Slot(object)
    def _change_level(self, level: Level) -> None:
        self._preferences.think_level = level
        self._preferences.rules = self.session.rules
        self.screen.requested.emit(ways.THINK)

    def _call_player(self) -> None:
        task, party = self._state.task, self.session.way is Way.PARTY
        waits = task in _WAITS or (party and task is Task.SUMMARY)
        if self._was_waiting and not waits and self.session.way.is_match:
            self.called.emit()
        self._was_waiting = waits

    @Slot()
    def _refresh_panel(self) -> None:
        if not (self._state.closed or self._refreshing):
            self._panel.show(self._state)
            self._voice.follow()

    @Slot()
    def _keep_draft(self) -> None:
        if not (self._state.closed or self._refreshing):
            self._state.played_for_player = self._state.nudged = False
            self.session.keep_draft(tuple(self._draft.row))
            if (broken := self._state.broken) and broken.code != self._draft.code:
                self._state.broken = None
                self.refresh()

    @Slot(object)
    def _note_played(self, code: Code) -> None:
        self._draft.clear()
        self._state.sent, self._state.played_for_player = code, True
        self.announced.emit(played_for_you_sentence())

    @Slot(object)
    def _copy_address(self, address: str) -> None:
        self.copy(address)
        self.refresh()

    @Slot(object)
    def _take_notes(self, notes: Notes) -> None:
        if not self._state.closed and self.session.offers.is_open(Action.NOTE):
            self.session.perform(Action.NOTE, notes)
            self.sounded.emit([Cue.NOTE])

    @Slot()
    def _undo_note(self) -> None:
        self.choose(Action.UNDO_NOTE)

    @Slot(object)
    def _fill(self, code: Code) -> None:
        self._draft.retype(code)

    @Slot()
    def _list_codes(self) -> None:
        self._state.listing = True
        self.refresh()

    @Slot(str)
    def _hear_line(self, spoken: str) -> None:
        self.announced.emit(spoken)
        self.sounded.emit([Cue.NOTE])

    @Slot(int)
    def _remove_guest(self, number: int) -> None:
        self._moves.remove_guest(number)

    @Slot()
    def _sound_peg(self) -> None:
        self.sounded.emit([Cue.PEG])

    @Slot(str)
    def _hurry(self, spoken: str) -> None:
        self.announced.emit(spoken)
        self.sounded.emit([Cue.HURRY])

    @Slot(object)
    def _take_hint(self, hint: Hint) -> None:
        self._draft.excused, self._state.broken = hint.guess, None
        if hint.guess:
            self._draft.fill(hint.guess)
        self.refresh()
        self.announced.emit(sentences([self._hint.headline, self._hint.text]))

    @Slot()
    def _take_step(self) -> None:
        self.refresh()
        puzzle = self._puzzle
        self._announce(sentences([puzzle.proofTitle, puzzle.badge, puzzle.headline, puzzle.text]))

    @Slot(object, object)
    def _note(self, event: ev.Event, match: Match) -> None:
        state = self._state
        if isinstance(event, ev.Abandoned) and event.reason is ev.Ending.LEFT:
            self.screen.told.emit(outcome_sentence(match, self.session.me, event))
        board = state.board
        if not (isinstance(event, ev.BoardEvent) and board and event.board == board.number):
            return
        if cues := cues_for(event, match):
            self.sounded.emit(cues)
        if isinstance(event, ev.Guessed):
            state.sent = None
        elif isinstance(event, ev.TimedOut | ev.Marked):
            if state.sent and state.task is Task.GUESS:
                # The guess lost its race with the clock, and carries over like an unfinished one.
                self._draft.fill(state.sent)
                state.sent = None
            row = match.boards[event.board].rows[event.row]
            white = self._preferences.white_is_exact
            self.announced.emit(spoken_row(match.setup.rules, event.row, row, white_is_exact=white))
