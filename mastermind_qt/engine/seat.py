"""A seat replays the table's log through the same machine, and sends its player's moves.

It trusts a remote table with nothing but the order of events and the time.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from mastermind_qt.engine import keeper
from mastermind_qt.engine.clock import Clock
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
# A player's move, kept until the log shows it, so that it outlasts a broken connection.
_Intent = ev.Guessed | ev.GaveUp | ev.Resigned

_log = logging.getLogger(__name__)


class Seat:
    def __init__(
        self,
        record: Record,
        clock: Clock,
        *,
        remote: bool = False,
        on_event: Callable[[Event, Match], None] = lambda _event, _match: None,
        delays_ready: Callable[[], bool] = lambda: False,
    ) -> None:
        """A local seat shares the table's record; a remote one writes its own.

        `delays_ready` delays a board's first `Ready`, and so its clock.
        """
        self.record = record
        self.number = record.seat
        self.match = record.match
        self.other_present = True
        self.claim_at: float | None = None
        self.deadlines: dict[int, float] = {}
        self._clock = clock
        self._remote = remote
        self._on_event = on_event
        self._delays_ready = delays_ready
        self._count = len(record.events)
        self._intents = [codec.event_from_json(each) for each in record.private.intents]
        self._send: Send | None = None
        self._sent: list[Event] = []
        self._welcome: msg.Welcome | None = None
        self._backlog: list[Event] = []
        self._in_step = False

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

    def disconnect(self) -> None:
        self._send = self._welcome = self.claim_at = None
        self._in_step = False
        self._sent, self._backlog, self.deadlines = [], [], {}

    def receive(self, message: msg.FromTable) -> None:
        """Raises a `Refusal` if the table misbehaves before there is a match to abandon."""
        try:
            if isinstance(message, msg.Welcome):
                self._accept_welcome(message)
            elif isinstance(message, msg.Happened):
                self._hear(message)
            elif isinstance(message, msg.Presence):
                wait = message.claim_in_ms
                self.other_present = message.present
                self.claim_at = None if wait is None else self._clock.now() + wait / 1000
                self._set_deadlines(message.ms_left)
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
        self._intend(ev.Guessed(board.number, len(board.rows), code))

    def give_up(self, board: Board) -> None:
        self._intend(ev.GaveUp(board.number, len(board.rows)))

    def resign(self) -> None:
        if self._in_step:
            self._intend(ev.Resigned(self.number))
        else:
            self._end_alone(ev.Resigned(self.number))

    def answer(self, event: ev.Marked | ev.Amended | ev.Revealed) -> None:
        """A person's own marks, corrections and reveal in "Think of a code"."""
        machine.apply(self.record.playing, event)
        self.say(msg.Act(codec.event_to_json(event)))

    def abandon(self, reason: Ending) -> None:
        at_fault = self.number if reason is Ending.LEFT else other(self.number)
        self._end_alone(ev.Abandoned(at_fault, reason))

    def say(self, message: msg.FromPlayer) -> None:
        if self._send:
            self._send(message)

    def has_moved(self, board: Board) -> bool:
        """Whether a move of the player's at this board is on its way to the log."""
        if board.maker == self.number:
            return board.phase is Phase.CHOOSING and board.number in self.record.private.secrets
        return self._intent_at(board) is not None

    def proceed(self) -> None:
        """Send all that is due and has not been sent on this connection."""
        if not self._in_step or self.match is None:
            return
        due = self._due(self.match)
        for action in due:
            if action not in self._sent:
                self.say(msg.Act(codec.event_to_json(action)))
        self._sent = due

    def _accept_welcome(self, welcome: msg.Welcome) -> None:
        not_network = self._remote and welcome.setup.way is not Way.NETWORK
        other_match = (
            self._remote
            and self.match is not None
            and ((welcome.setup, welcome.seat) != (self.match.setup, self.number))
        )
        if self._welcome or not_network or other_match:
            raise Illegal(Reason.OUT_OF_TURN)
        self._welcome, self.number = welcome, welcome.seat
        if self.record.match is None:
            self.record.begin(welcome.setup, welcome.seat)
        self.match = self.match or machine.start(welcome.setup)
        self._catch_up(welcome)

    def _hear(self, message: msg.Happened) -> None:
        event = codec.event_from_json(message.event)
        expected = self._count if self._in_step else len(self._backlog)
        if self._welcome is None or message.number != expected:
            raise Illegal(Reason.OUT_OF_TURN)
        if not self._in_step:
            self._backlog.append(event)
            self._catch_up(self._welcome)
            return
        self._apply(event)
        match = self.record.playing
        if isinstance(event, ev.BoardEvent) and (seconds := match.setup.turn_seconds):
            self.deadlines[event.board] = self._clock.now() + seconds
        self._confirm_end()

    def _catch_up(self, welcome: msg.Welcome) -> None:
        # Each event is checked as it comes, or a table could fill memory with an endless backlog.
        if self._backlog:
            number, event = len(self._backlog) - 1, self._backlog[-1]
            if number >= self._count:
                self._apply(event)
            elif event != self.record.events[number]:
                self.abandon(Ending.REWOUND_LOG)
                return
        if len(self._backlog) < welcome.events:
            return
        if welcome.events < self._count:
            self.abandon(Ending.REWOUND_LOG)
            return
        self._backlog, self._in_step = [], True
        self._set_deadlines(welcome.ms_left)
        self._confirm_end()

    def _set_deadlines(self, ms_left: dict[int, int]) -> None:
        for board in self.match.open_boards if self.match else ():
            if board.number in ms_left:
                self.deadlines[board.number] = self._clock.now() + ms_left[board.number] / 1000

    def _apply(self, event: Event) -> None:
        assert self.match is not None
        after = machine.apply(self.match, event)
        if self._remote and self._forged(self.match, event):
            raise Illegal(Reason.OUT_OF_TURN)
        self._set_intents([each for each in self._intents if not self._settles(event, each, after)])
        if self._remote:
            self.record.append(event)
        self.match, self._count = after, self._count + 1
        self._on_event(event, after)

    def _forged(self, match: Match, event: Event) -> bool:
        """Whether the table has made a move in this player's name, or blames one never made."""
        if isinstance(event, ev.Forfeited):
            return event.seat == self.number and event.reason is not Ending.ABSENT
        if machine.author(match, event) != self.number:
            return False
        if isinstance(event, _Intent):
            return not any(_same_move(event, intent) for intent in self._intents)
        if isinstance(event, ev.Committed | ev.Marked | ev.Revealed):
            owed = keeper.owed(self.record, match, match.boards[event.board])
            # Without the secret nothing can be checked, and the keeper will abandon the match.
            lost = isinstance(owed, ev.Abandoned) or (owed is None and not self._in_step)
            return event != owed and not lost
        return False

    def _settles(self, event: Event, intent: Event, after: Match) -> bool:
        """Whether, after this event, the intended move has been played or no longer can be."""
        if after.outcome or _same_move(event, intent):
            return True
        if not isinstance(intent, ev.Guessed | ev.GaveUp):
            return False
        # A guess that lost the race with the clock must not spend the next row. One that was
        # made while the connection was down is kept, and played when it can be.
        timed_out = isinstance(event, ev.TimedOut) and event.board == intent.board
        if timed_out and self._in_step and isinstance(intent, ev.Guessed):
            return True
        return after.boards[intent.board].phase in (Phase.REVEALING, Phase.DONE)

    def _due(self, match: Match) -> list[Event]:
        due: list[Event | None] = [each for each in self._intents if isinstance(each, ev.Resigned)]
        for board in match.open_boards:
            if board.maker == self.number:
                if match.setup.way is not Way.THINK:
                    due.append(keeper.owed(self.record, match, board))
            elif board.phase is Phase.GUESSING and (intent := self._intent_at(board)):
                due.append(replace(intent, row=len(board.rows)))
            elif machine.may_start(match, board) and (board.rows or not self._delays_ready()):
                due.append(ev.Ready(board.number, len(board.rows)))
        return [action for action in due if action is not None]

    def _intent_at(self, board: Board) -> ev.Guessed | ev.GaveUp | None:
        moves = (each for each in self._intents if isinstance(each, ev.Guessed | ev.GaveUp))
        return next((move for move in moves if move.board == board.number), None)

    def _intend(self, intent: _Intent) -> None:
        if not any(_same_move(intent, each) for each in self._intents):
            self._set_intents([*self._intents, intent])
            if self._remote:
                self.record.save()
        self.proceed()

    def _set_intents(self, intents: list[Event]) -> None:
        self._intents = intents
        if self._remote:
            self.record.private.intents = [codec.event_to_json(each) for each in intents]

    def _confirm_end(self) -> None:
        if self.match and self.match.outcome:
            self.say(msg.Done())

    def _end_alone(self, event: ev.Resigned | ev.Abandoned) -> None:
        """End this copy without waiting for a table that is away or cannot be believed."""
        with suppress(Illegal):  # It has ended already.
            self._set_intents([])
            self.record.append(event)
            self.match, self._count = self.record.playing, len(self.record.events)
            self.say(msg.Act(codec.event_to_json(replace(event, seat=self.number))))
            self._on_event(event, self.match)
        self.disconnect()


def _same_move(event: Event, intent: Event) -> bool:
    """Equal but for the row and the time, which are settled only when the move is played."""
    if isinstance(event, ev.Guessed | ev.GaveUp) and isinstance(intent, ev.Guessed | ev.GaveUp):
        return replace(event, row=0, ms=0) == replace(intent, row=0, ms=0)
    return event == intent
