"""Watching a match or a party. Nothing of it is stored."""

from mastermind_qt.engine.opening import new_token
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.engine.player.turn import Task, Turn
from mastermind_qt.engine.record import Place, Private, Record
from mastermind_qt.engine.watchers.seat import WatcherSeat
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.runtime.network.caller import Table
from mastermind_qt.runtime.sessions.guest import GuestSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.session import Pace


class _Nowhere:
    saving = False

    def save(self, record: Record) -> None:
        """A watcher keeps nothing."""

    amend = release = discard = save


def _blank(place: Place, token: str, certificate: str = "") -> Record:
    return Record(_Nowhere(), Private(place=place, token=token, certificate=certificate))


class WatchSession(GuestSession):
    """`record` and `match` are replaced when the players begin a rematch."""

    def __init__(self, place: Place, pace: Pace, match_id: str = "") -> None:
        """At a server, the beginning of an id picks one match of several."""
        super().__init__(_blank(place, new_token()), pace)
        self._match_id = match_id
        self._lost_at: float | None = None

    @property
    def me(self) -> None:
        return None

    @property
    def turn(self) -> Turn:
        match, party = self.match, self.wall.party
        if match is None:
            over = party and party.stage is msg.Stage.OVER
            return Turn(Task.OVER if over else Task.WAIT_FOR_PLAYER, 0, None)
        board = (match.open_boards or match.boards[-1:])[0]
        return Turn(Task.OVER if match.outcome else Task.WATCH, board.maker, board)

    @property
    def stopped_for(self) -> Reason | None:
        """The boards are hidden from watchers too, or a player could join as one to see them."""
        return super().stopped_for if self.link is Link.CONNECTED else None

    def _work_out_offers(self) -> Offers:
        offers = Offers(Reason.ONLY_WATCHING)
        offers.add(Action.LEAVE)
        if self.match or self.wall.party:
            offers.add(Action.SAY, self._why_cut_off())
        if self.link is Link.FAILED:
            offers.add(Action.RECONNECT)
        return offers

    @property
    def _holds_between_boards(self) -> bool:
        return False

    def _new_seat(self) -> Seat:
        return WatcherSeat(self.record, self.clock, remote=True, on_event=self._note)

    def _say_hello(self, record: Record | None = None) -> None:
        self._seat.connect(self._say)
        place, wanted = self.place, self.match.setup.id if self.match else self._match_id
        room, token = place.address.room, self.record.private.token
        self._say(msg.Watch(msg.GAME, msg.VERSION, place.name, room, wanted, token))

    def _receive(self, connection: Table, message: msg.FromTable) -> None:
        if isinstance(message, msg.Knocking | msg.Waiting | msg.Welcome):
            self._lost_at, setup = None, getattr(message, "setup", None)
            if self.match and self.match.setup != setup:
                self._start_afresh()
        super()._receive(connection, message)

    def _start_afresh(self) -> None:
        private = self.record.private
        self._switch_to(_blank(self.place, private.token, private.certificate))
        self._seat.connect(self._say)
        self._match_id, self.link = "", Link.WAITING

    def _note(self, event: ev.Event, match: Match) -> None:
        if isinstance(event, ev.Abandoned) and event.reason is ev.Ending.LEFT:
            self.clock.soon(self._start_afresh)
        super()._note(event, match)

    def _wait_for_another(self) -> None:
        """Do nothing: the host waits for another guest, and then sends this watcher the match."""

    def _lost(self, reason: Reason, detail: str = "") -> None:
        if self._lost_at is None:
            self._lost_at = self.clock.now()
        super()._lost(Reason.NOTHING_TO_WATCH if reason is Reason.UNKNOWN_MATCH else reason, detail)
        if self.turn.task is Task.OVER:
            self._hang_up()
            self.link = Link.CLOSED
        self._search.stop()

    def _is_final(self, reason: Reason) -> bool:
        # A server that has restarted opens a match only when one of its players is back.
        awaited = reason is Reason.NOTHING_TO_WATCH and self.match is not None
        waited = self.clock.now() - (self._lost_at or 0.0)
        return waited > limits.WATCHER_RETRY_SECONDS or (super()._is_final(reason) and not awaited)
