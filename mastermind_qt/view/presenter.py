"""What stands between a session and its game screen: it gives views, and takes commands."""

import math
from random import SystemRandom

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks, Illegal, Refusal
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol.commands import (
    Admit,
    Answer,
    Command,
    Correct,
    Guess,
    HideCode,
    Refuse,
    Reveal,
)
from mastermind_qt.runtime.analysis.coach import LISTED, Hint
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.analyst import Analyst
from mastermind_qt.view.cues import Cue, cues_for
from mastermind_qt.view.game.build import view
from mastermind_qt.view.game.duel import timed_board
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.host_news import HostNews
from mastermind_qt.view.rows import as_code, is_begun, spoken_row
from mastermind_qt.view.screen import Broken, ScreenState
from mastermind_qt.view.values.buttons import (
    Copy,
    Count,
    EditRow,
    Input,
    OfferView,
    Pegs,
    Place,
    StepProof,
    Tool,
)
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.words.reader import reader
from mastermind_qt.view.words.results import outcome_sentence
from mastermind_qt.view.words.sharing import shared_result
from mastermind_qt.view.words.turns import played_for_you_sentence


class Presenter(QObject):
    """A game screen draws `view` after each `changed`, and calls `send`. It knows nothing else."""

    changed = Signal()
    told = Signal(str)
    """News that the next view no longer has."""
    played_for_player = Signal(str)
    """The time ran out on a complete row, with the sentence that says so."""
    spoke = Signal(str)
    """For a screen reader: a row has been marked, or a move refused."""
    cued = Signal(list)
    knocked = Signal()
    """Time to ring for somebody who wants to come in."""
    invited = Signal(str)
    """What has come of an invitation that was asked for in the middle of a game."""
    copied = Signal(str)
    """Text for the clipboard."""

    def __init__(
        self,
        session: Session,
        archive: Archive,
        preferences: Preferences,
        *,
        has_picture: bool = True,
        interactive: bool = True,
    ) -> None:
        """A script is neither drawn for nor asked, and no preference changes its game."""
        super().__init__()
        self._session, self._preferences = session, preferences
        self._for_person, session.has_picture = has_picture and interactive, has_picture
        self._screen = ScreenState(knocks_shown=0 if interactive else math.inf)
        self._analyst = Analyst(archive, self._screen, self, solves=interactive)
        self._host_news = HostNews(self._copy, self.invited.emit, self.knocked.emit)
        self._view: GameView | None = None
        self._draft_key = self._marks_key = ""
        self._was_over = self._closed = False
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        for signal in (
            session.changed,
            session.coach.counted,
            self._analyst.found,
            self._ticker.timeout,
        ):
            signal.connect(self.update)
        session.coach.hinted.connect(self._take_hint)
        session.happened.connect(self._note)
        session.played_for_player.connect(self._note_played)
        preferences.changed.connect(self._follow_preferences)
        self._follow_preferences()

    @property
    def view(self) -> GameView:
        self._view = self._view or view(self._session, self._screen, reader())
        return self._view

    @property
    def failure(self) -> Refusal | None:
        """Why the connection has failed, if nothing more is being tried."""
        session = self._session
        failed = isinstance(session, NetworkSession) and session.link is Link.FAILED
        return session.problem if isinstance(session, NetworkSession) and failed else None

    @property
    def owes_end(self) -> bool:
        """Whether the program should stay open, since another has yet to hear the end."""
        return isinstance(self._session, NetworkSession) and self._session.owes_end

    def refusal(self, action: Action) -> Refusal | None:
        """Why it cannot be sent now, which a view says only of what is offered."""
        return self._session.offers.refusal(action)

    def offer(self, action: Action) -> OfferView | None:
        """As it stands now, to ask the player about.

        The view's may be older: the cost of leaving changes, with no signal, if saving fails.
        """
        self.update()
        return self.view.offers.get(action)

    def start(self) -> None:
        self._session.start()

    def close(self) -> None:
        """It closes the session too."""
        self._closed = True
        self._ticker.stop()
        self._analyst.close()
        self._preferences.changed.disconnect(self._follow_preferences)
        if isinstance(session := self._session, NetworkSession) and session.at_server:
            self._preferences.last_server = session.place.address.with_port
        self._session.close()

    def _follow_preferences(self) -> None:
        preferences = self._preferences
        if self._for_person and self._screen.warns != preferences.warn_of_contradiction:
            self._screen.warns = preferences.warn_of_contradiction
            self._count_warning_as_help()
        if isinstance(self._session, NetworkSession):
            self._session.set_privacy(muted=preferences.muted, shares_row=preferences.shares_row)
        if isinstance(self._session, HostingSession):
            self._session.relay.follow_choice()
        self.update()

    def send(self, command: Input) -> bool:
        """Raises a `Refusal`. Returns False for what leads out of the game, such as a review."""
        screen = self._screen
        try:
            match command:
                case Action() | Command():
                    return self._perform(command)
                case Tool():
                    return self._use(command)
                case Place(pegs, remark):
                    self._place(pegs, remark)
                case Count(marks):
                    screen.marks = marks
                case EditRow(row):
                    self._edit(row)
                case StepProof(by) if 0 <= screen.proof_at + by < len(screen.findings.proof):
                    screen.proof_at += by
                case Copy(text):
                    self._copy(text)
            return isinstance(command, Place | Count | EditRow | StepProof | Copy)
        finally:
            self.update()

    # Commands

    def _perform(self, command: Action | Command) -> bool:
        session, screen, code = self._session, self._screen, as_code(self._screen.pegs)
        action = command if isinstance(command, Action) else command.action
        if command is self.view.action and self._is_unfinished:
            self._nudge()
            return True
        session.offers.require(action)
        match command:
            case Guess(guess):
                self._guess(guess)
            case Action.CHECK if code:
                self._guess(code)
            case Action.HIDE_CODE if code:
                session.perform(HideCode(code))
            case Action.ANSWER if screen.marks:
                session.perform(Answer(screen.marks))
            case Action.CORRECT if screen.marks and (row := screen.editing) is not None:
                screen.editing = None
                session.perform(Correct(row, screen.marks))
            case Action.CORRECT:
                suspects = session.contradiction.suspects if session.contradiction else ()
                self._edit(suspects[0] if suspects else self._marked_rows - 1)
            case Action.REVEAL if screen.revealing and code:
                screen.revealing = False
                session.perform(Reveal(code))
            case Action.REVEAL:
                screen.revealing = True
            case Action.ADMIT | Action.REFUSE if isinstance(session, HostingSession):
                oldest = session.admission.knocks[0].number
                self._perform(Admit(oldest) if command is Action.ADMIT else Refuse(oldest))
            case Admit(number) if (shown := self.view.admission) and number in shown.need_a_look:
                self._use(Tool.SHOW_KNOCKS)
            case Action.INVITE:
                self._host_news.wants_invitation = True
                session.perform(command)
            case Action.COPY_RESULT:
                self._copy(shared_result(session.record, screen.findings.streak))
            case Action.OTHER_TERMS | Action.CHANGE_ADDRESS:  # The front end asks for the value.
                return False
            case _:
                done = session.perform(command)
                if command is Action.STRICT and self._for_person:
                    self._preferences.strict = session.record.kind.strict
                return done
        return True

    def _guess(self, code: Code) -> None:
        """A refused row stays on the screen, and any row that it breaks is lit."""
        screen = self._screen
        screen.sent = code
        self._set_pegs(())
        try:
            self._session.perform(Guess(code))
        except Refusal as refusal:
            screen.sent = None
            self._set_pegs(code)
            if isinstance(refusal, Breaks):
                screen.broken = Broken(code, refusal)
                self._nudge()
            raise

    def _use(self, tool: Tool) -> bool:
        session, screen, preferences = self._session, self._screen, self._preferences
        match tool:
            case Tool.CLEAR:
                self._set_pegs(())
            case Tool.RANDOM:
                self._set_pegs(random_code(session.rules, SystemRandom()))
            case Tool.COVER:
                screen.covered = not screen.covered
            case Tool.CANCEL:
                screen.editing, screen.revealing = None, False
            case Tool.LIST_CODES:
                if not ((coach := self.view.coach) and (coach.list_label or coach.codes)):
                    raise Illegal(Reason.NO_CODES_TO_LIST, limit=LISTED)
                screen.listing = True
            case Tool.WARN:
                if self.view.about.warns is None:
                    raise self.refusal(Action.HINT) or Illegal(Reason.NO_WARNINGS)
                screen.warns = not screen.warns
                if self._for_person:
                    preferences.warn_of_contradiction = screen.warns
            case Tool.MUTE | Tool.PRIVATE if not isinstance(session, NetworkSession):
                raise Illegal(Reason.NOBODY_TO_TALK_TO)
            case Tool.SHOW_KNOCKS:
                waiting = self.view.admission.waiting if self.view.admission else ()
                screen.knocks_shown = max((screen.knocks_shown, *waiting))
            case Tool.MUTE:
                preferences.muted = not preferences.muted
            case Tool.PRIVATE:
                preferences.shares_row = not preferences.shares_row
            case _:
                return False
        return True

    def _place(self, pegs: Pegs, remark: str) -> None:
        if pegs != self._screen.pegs:
            self._set_pegs(pegs)
            self._count_warning_as_help()
        self._screen.remark = remark

    def _count_warning_as_help(self) -> None:
        """When the player places a peg or switches it on. Only then can a view have the warning."""
        screen = self._screen
        if screen.warns and screen.pegs and is_begun(screen.pegs, self.view.draft.notes):
            self._session.warn_of_contradictions()

    def _set_pegs(self, pegs: Pegs) -> None:
        """With none, the row holds only what is pinned."""
        screen, m = self._screen, Moment(self._session, self._screen)
        board = None if m.makes_secret else m.turn.board
        pins = self._session.notes(board).pinned if board else {}
        screen.pegs = pegs or tuple(map(pins.get, range(m.rules.holes)))
        screen.remark, screen.nudged, screen.broken, screen.played_for_player = (
            "",
            False,
            None,
            None,
        )
        if self._for_person:
            self._session.keep_draft(pegs)

    def _edit(self, row: int) -> None:
        self._screen.editing = row if row < self._marked_rows else None
        self._screen.revealing = False

    def _copy(self, text: str) -> None:
        self._screen.copied = text
        self.copied.emit(text)

    def _nudge(self) -> None:
        self._screen.nudged, self._view = True, None
        self.spoke.emit(self.view.panel.reason)
        self.cued.emit([Cue.REFUSED])

    @property
    def _is_unfinished(self) -> bool:
        panel = self.view.panel
        return (panel.has_tray or panel.has_counts) and not panel.playable

    @property
    def _marked_rows(self) -> int:
        board = self._session.turn.board
        return len(board.history) if board else 0

    # Following the session

    def update(self) -> None:
        """Bring the screen's state into line with the session, and drop the last view."""
        if self._closed:
            return
        screen, task = self._screen, self._session.turn.task
        if task in (Task.OVER, Task.SUMMARY):
            screen.editing, screen.revealing, screen.sent, screen.broken = None, False, None, None
        m = Moment(self._session, screen)
        if m.over != self._was_over:
            self._was_over, screen.copied = m.over, ""
        if m.draft_key != self._draft_key:
            self._draft_key, board = m.draft_key, m.turn.board
            screen.copied, screen.listing = "", False
            screen.covered |= m.way in (Way.SAME_SCREEN, Way.PARTY)
            self._set_pegs(self._session.draft(board) if board and not m.makes_secret else ())
        if m.marks_key != self._marks_key:
            self._marks_key, row = m.marks_key, screen.editing
            screen.marks = m.board.rows[row].marks if m.board and row is not None else None
        if isinstance(self._session, HostingSession):
            self._host_news.follow(self._session, m)
        self._analyst.follow(m)
        self._tick(m)
        self._view = None
        self.changed.emit()

    def _tick(self, m: Moment) -> None:
        """Update again when a time that is running out next loses a whole second."""
        session, board = self._session, None if self._session.paused else timed_board(m)
        times = [session.seconds_to_claim, session.seconds_until_claimed]
        times.append(session.seconds_left(board) if board else None)
        if m.network:
            times.append(m.network.side_channel.seconds_to_go_on)
            # One tick serves all the wall's clocks, which would otherwise need forty a second.
            running = map(m.network.wall.seconds_left, m.network.wall.members)
            times.append(next(filter(None, running), None))
        if fractions := [each % 1 or 1 for each in times if each]:
            self._ticker.start(math.ceil(1000 * min(fractions)) + 1)
        else:
            self._ticker.stop()

    def _take_hint(self, hint: Hint) -> None:
        screen = self._screen
        screen.excused, screen.broken, screen.hints = hint.guess, None, screen.hints + 1
        if hint.guess:
            self._set_pegs(hint.guess)
        self.update()

    def _note_played(self, code: Code) -> None:
        board = self._session.turn.board
        self._set_pegs(())
        self._screen.sent, self._screen.played_for_player = code, len(board.rows) if board else None
        self.played_for_player.emit(played_for_you_sentence())

    def _note(self, event: ev.Event, match: Match) -> None:
        screen, m = self._screen, Moment(self._session, self._screen)
        if isinstance(event, ev.Abandoned) and event.reason is ev.Ending.LEFT:
            self.told.emit(outcome_sentence(match, m.me, event))
        if not (isinstance(event, ev.BoardEvent) and m.board and event.board == m.board.number):
            return
        if cues := cues_for(event, match):
            self.cued.emit(cues)
        if isinstance(event, ev.Guessed):
            screen.sent = None
        elif isinstance(event, ev.TimedOut | ev.Marked):
            screen.nudged = False
            if screen.sent and m.task is Task.GUESS:
                # The guess lost its race with the clock, and carries over like an unfinished one.
                self._set_pegs(screen.sent)
                screen.sent = None
            row = match.boards[event.board].rows[event.row]
            self.spoke.emit(spoken_row(m.rules, event.row, row))
