"""A seat replays the table's log through the same machine, and sends its player's moves.

It trusts a remote table with nothing but the order of events and the time.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.player import keeper
from mastermind_qt.engine.player.countdown import Countdown
from mastermind_qt.engine.player.outbox import Outbox
from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game import machine
from mastermind_qt.game.codes import Code
from mastermind_qt.game.events import Ending, Event
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal
from mastermind_qt.game.rules import check_code
from mastermind_qt.game.setup import Way, other
from mastermind_qt.protocol import codec
from mastermind_qt.protocol import messages as msg

Send = Callable[[msg.FromPlayer], None]

_log = logging.getLogger(__name__)


class Seat:
    def __init__(
        self,
        record: Record,
        clock: Clock,
        *,
        remote: bool = False,
        on_event: Callable[[Event, Match], None] = lambda _event, _match: None,
        on_played: Callable[[Code], None] = lambda _code: None,
        delays_ready: Callable[[], bool] = lambda: False,
    ) -> None:
        """A local seat shares the table's record; a remote one writes its own.

        `on_played` is called with a draft that was played for the player as the time ran out. While
        `delays_ready` returns True, the seat does not start a new board.
        """
        self.record = record
        self.number = record.seat
        self.other_present = True
        self.other_left = False
        """Whether the other player is away because they said goodbye."""
        self.claim_at: float | None = None
        """When this player can claim the win."""
        self.claimed_at: float | None = None
        """When the other player can claim the win from this one."""
        self.countdown = Countdown(clock, self._time_up)
        self._clock = clock
        self._remote = remote
        self._on_event = on_event
        self._on_played = on_played
        self._delays_ready = delays_ready
        self._outbox = Outbox(record, saved=remote)
        # The match according to the table's log. Unlike the record's, it has no resignation that
        # the table has not yet heard of.
        self._logged = record.before_last() if self._conceded else record.match
        self._count = len(record.events) - self._conceded
        self._send: Send | None = None
        self._sent: list[Event] = []
        self._welcome: msg.Welcome | None = None
        self._backlog = 0
        self._in_step = False
        if remote and record.private.sent is None and self._logged:
            # Release 1 did not save the automatic moves that it had sent, so work them out from the
            # log. Otherwise they would look forged when they come back.
            self._outbox.add(*self._due(self._logged))
        self._concede_alone()

    @property
    def match(self) -> Match | None:
        return self.record.match if self._remote else self._logged

    @property
    def in_step(self) -> bool:
        """Whether it is connected and has the table's whole log."""
        return self._in_step

    @property
    def connected(self) -> bool:
        return self._send is not None

    def connect(self, send: Send) -> None:
        self.disconnect()
        self._send = send

    def disconnect(self, heard_at: float | None = None) -> None:
        self._send = self._welcome = self.claim_at = self.claimed_at = None
        self._in_step = False
        self._sent, self._backlog = [], 0
        self.countdown.stop(self._clock.now() if heard_at is None else heard_at)
        self._concede_alone()

    def receive(self, message: msg.FromTable) -> None:
        """Raises a `Refusal` if the table misbehaves before there is a match to abandon."""
        try:
            if isinstance(message, msg.Welcome):
                self._accept_welcome(message)
            elif isinstance(message, msg.Happened):
                self._hear(message)
            elif isinstance(message, msg.Presence):
                self._note_presence(message)
        except Refusal as refusal:
            # Only the names, since the message and the refusal's values may quote a code.
            kind, why = type(message).__name__, refusal.reason.name
            _log.warning("The table's %s message is refused (%s)", kind, why)
            if self.match is None:
                raise
            self.abandon(Ending.BAD_TABLE)
        self.proceed()

    # The player's moves. Each raises `Illegal` rather than send what the rules forbid.

    def place(self, board: Board, code: Code) -> None:
        if board.phase is not Phase.CHOOSING or board.number in self.record.private.secrets:
            raise Illegal(Reason.TOO_LATE)
        keeper.keep(self.record, board, code)
        self.proceed()

    def guess(self, board: Board, code: Code) -> None:
        check_code(self.record.playing.setup.rules, code)
        self.record.private.drafts.pop(board.number, None)
        self._intend(ev.Guessed(board.number, len(board.rows), code))

    def give_up(self, board: Board) -> None:
        self._intend(ev.GaveUp(board.number, len(board.rows)))

    def resign(self) -> None:
        self._intend(ev.Resigned(self.number))
        if not self._in_step:
            self._concede_alone()

    def answer(self, event: ev.Marked | ev.Amended | ev.Revealed) -> None:
        """A person's own marks, corrections and reveal in "Think of a code"."""
        machine.apply(self.record.playing, event)
        self.say(msg.Act(codec.event_to_json(event)))

    def abandon(self, reason: Ending) -> None:
        """End this copy without waiting for a table that is away or cannot be believed."""
        at_fault = self.number if reason is Ending.LEFT else other(self.number)
        with suppress(Illegal):  # It has ended already.
            self.record.append(event := ev.Abandoned(at_fault, reason))
            self.say(msg.Act(codec.event_to_json(replace(event, seat=self.number))))
            self._on_event(event, self.record.playing)
        self.forget_moves()
        self.disconnect()

    def forget_moves(self) -> None:
        """Drop the unsent moves, which no table will take, and treat this copy's log as final."""
        self._outbox.clear()
        self.record.save()
        self._logged, self._count = self.record.playing, len(self.record.events)

    def say(self, message: msg.FromPlayer) -> None:
        if self._send:
            self._send(message)

    def has_moved(self, board: Board) -> bool:
        """Whether a move of the player's at this board is on its way to the log."""
        if board.maker == self.number:
            return board.phase is Phase.CHOOSING and board.number in self.record.private.secrets
        return self._outbox.intent_at(board) is not None

    def proceed(self) -> None:
        """Send all that is due and has not been sent on this connection."""
        if not self._in_step or self._logged is None:
            return
        due = self._due(self._logged)
        self._outbox.add(*due)
        for action in due:
            if action not in self._sent:
                self.say(msg.Act(codec.event_to_json(action)))
        self._sent = due

    def _accept_welcome(self, welcome: msg.Welcome) -> None:
        not_network = self._remote and not welcome.setup.way.over_network
        other_match = (
            self._remote
            and self.match is not None
            and ((welcome.setup, welcome.seat) != (self.match.setup, self.number))
        )
        if self._welcome or not_network or other_match:
            raise Illegal(Reason.OUT_OF_TURN)
        self._welcome, self.number = welcome, welcome.seat
        if self.record.match is None:
            self.record.private.sent = []
            if welcome.setup.way is Way.PARTY:
                self.record.private.inherited = welcome.events
            self.record.begin(welcome.setup, welcome.seat)
        self._logged = self._logged or machine.start(welcome.setup)
        self._finish_catching_up(welcome)

    def _hear(self, message: msg.Happened) -> None:
        event = codec.event_from_json(message.event)
        expected = self._count if self._in_step else self._backlog
        if self._welcome is None or message.number != expected:
            raise Illegal(Reason.OUT_OF_TURN)
        if message.number >= self._count:
            self._apply(event)
        elif event != self.record.events[message.number]:
            self.abandon(Ending.REWOUND_LOG)
            return
        if self._in_step:
            self._confirm_end()
        elif self._welcome:
            self._backlog += 1
            self._finish_catching_up(self._welcome)

    def _finish_catching_up(self, welcome: msg.Welcome) -> None:
        if self._backlog < welcome.events:
            return
        if welcome.events < self._count:
            self.abandon(Ending.REWOUND_LOG)
            return
        self._in_step = True
        self.countdown.correct(welcome.ms_left, {})
        self._confirm_end()

    def _note_presence(self, presence: msg.Presence) -> None:
        def moment(wait_ms: int | None) -> float | None:
            return None if wait_ms is None else self._clock.now() + wait_ms / 1000

        attendance = presence.attendance
        self.other_present, self.other_left = presence.present, attendance.left
        self.claim_at = moment(presence.claim_in_ms)
        self.claimed_at = moment(attendance.claimed_in_ms)
        # A turn that reached this screen late is still a whole turn, so the player's own countdown
        # is never shortened. The table waits for its `TimeUp`.
        own = self._own_boards()
        self.countdown.correct(presence.ms_left, attendance.stopped_ms, never_cut=own)
        away_ms = {seat: ms for seat, ms in enumerate(attendance.away_ms) if ms}
        if self._remote and away_ms != self.record.private.away_ms:
            self.record.private.away_ms = away_ms
            self.record.save()

    def _own_boards(self) -> list[int]:
        boards = self._logged.open_boards if self._logged else ()
        return [board.number for board in boards if board.breaker == self.number]

    def _apply(self, event: Event) -> None:
        assert self._logged is not None
        after, conceded = machine.apply(self._logged, event), self._conceded
        if self._remote and self._forged(self._logged, event):
            raise Illegal(Reason.OUT_OF_TURN)
        self._outbox.settle(event, after, in_step=self._in_step)
        if self._remote:
            # What happened before the table heard of a resignation goes in ahead of it.
            still_owed = [self.record.events[-1]] if conceded and not after.outcome else []
            self.record.append(event, *still_owed, instead_of_last=conceded)
        self._logged, self._count = after, self._count + 1
        if self._in_step:
            self._follow_clock(event, after)
        if not conceded:
            self._on_event(event, after)

    def _forged(self, match: Match, event: Event) -> bool:
        """Whether the table has forged this player's move, or forfeited them for no offence."""
        if isinstance(event, ev.Forfeited):
            return event.seat == self.number and event.reason not in (Ending.ABSENT, Ending.REMOVED)
        if self._count < self.record.private.inherited:
            return False
        return machine.author(match, event) == self.number and not self._outbox.holds(event)

    def _follow_clock(self, event: Event, match: Match) -> None:
        if not isinstance(event, ev.BoardEvent):
            self.countdown.correct({}, {})
        elif match.boards[event.board].phase is not Phase.GUESSING:
            self.countdown.end_turn(event.board)
        elif seconds := match.setup.turn_seconds:
            self.countdown.begin_turn(event.board, seconds, running=self.other_present)

    def _time_up(self, number: int) -> None:
        boards = self.match.open_boards if self.match and self._in_step else []
        board = next((b for b in boards if b.number == number and b.phase is Phase.GUESSING), None)
        if board is None or self.has_moved(board):
            return
        if code := self._playable_draft(board):
            self.guess(board, code)
            self._on_played(code)
        else:
            self.say(msg.TimeUp(number, len(board.rows)))

    def _playable_draft(self, board: Board) -> Code | None:
        """The player's draft, if it is a legal guess that they have not already made."""
        draft = self.record.private.drafts.get(board.number, ())
        code = tuple(symbol for symbol in draft if symbol is not None)
        if board.breaker == self.number and all(row.guess != code for row in board.rows):
            with suppress(Refusal):
                check_code(self.record.playing.setup.rules, code)
                return code
        return None

    def _due(self, match: Match) -> list[Event]:
        """The events that this seat should send now, going by the log and the outbox."""
        if resignation := self._outbox.resignation:
            return [resignation]
        due: list[Event | None] = []
        for board in match.open_boards:
            if board.maker == self.number:
                due.append(keeper.owed(self.record, match, board))
            elif board.phase is Phase.GUESSING and (intent := self._outbox.intent_at(board)):
                due.append(replace(intent, row=len(board.rows)))
            elif machine.may_start(match, board) and (board.rows or not self._delays_ready()):
                due.append(ev.Ready(board.number, len(board.rows)))
        return [action for action in due if action is not None]

    def _intend(self, intent: Event) -> None:
        self._outbox.add(intent)
        self.proceed()

    def _confirm_end(self) -> None:
        if self._logged and self._logged.outcome:
            self.say(msg.Done())

    @property
    def _conceded(self) -> bool:
        """Whether this copy ends in a resignation that the table's log does not have yet."""
        return self._remote and self.record.owes_resignation

    def _concede_alone(self) -> None:
        """A player who resigns while cut off sees the result at once. The table is told later."""
        resignation = self._outbox.resignation
        if resignation and self._remote and not self.record.playing.outcome:
            self.record.append(resignation)
            self._on_event(resignation, self.record.playing)
