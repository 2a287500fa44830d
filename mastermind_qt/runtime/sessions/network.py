"""What a hosting player's session and a guest's have in common."""

from msgspec.structs import replace

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.opening import new_token
from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Place, Private, Record
from mastermind_qt.engine.table.absence import OwedMove, owed_moves
from mastermind_qt.game import events as ev
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.match import Match
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Terms, TieBreak, Way, other, stored_name
from mastermind_qt.protocol import messages as msg
from mastermind_qt.runtime.network.addresses import OwnAddress
from mastermind_qt.runtime.network.awake import stay_awake
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.session import Handlers, Pace
from mastermind_qt.runtime.sessions.social import SocialSession

_NETWORK_CHECK_SECONDS = 1.0
_AT_A_TURN = (Task.GUESS, Task.WAIT_FOR_MARKS, Task.WATCH)
_NO_TABLE_THERE = (
    Reason.GOODBYE,
    Reason.CONNECTION_REFUSED,
    Reason.OWN_ADDRESS,
    Reason.NOT_MASTERMIND,
    Reason.HOST_ABSENT,
)
# The warning for leaving a match, by its way and by whether the player is hosting.
_LEAVING_COSTS = {
    (Way.NETWORK, True): Reason.OPPONENT_MUST_WAIT,
    (Way.NETWORK, False): Reason.OPPONENT_MAY_CLAIM,
    (Way.PARTY, True): Reason.GUESTS_MUST_WAIT,
    (Way.PARTY, False): Reason.PARTY_GOES_ON,
}


class NetworkSession(SocialSession):
    """`record` and `match` are replaced at a rematch, and when the other player leaves
    before the first code is placed: the session then waits for somebody else.
    """

    def __init__(self, record: Record, pace: Pace) -> None:
        super().__init__(record, pace)
        self.problem: Refusal | None = None
        self.rematch_offered = self.rematch_asked = False
        self.proposed_terms: Terms | None = None
        """The terms of the proposed rematch, if they differ from the last match's."""
        self.rematch_called_off_by: int | None = None
        """The seat that has withdrawn or declined the last offer."""
        self.knocking: msg.Knocking | None = None
        """What the host told a guest who had to knock."""
        self.at_server = False
        self.offline = False
        """Whether this computer's network is down. It is checked only while somebody is awaited."""
        self.met_older_game = False
        """Whether a guest has just been turned away from this host for running an older game."""
        self.addresses: list[OwnAddress] = []
        """The addresses to give to a friend, likeliest first. Empty unless a player is awaited."""
        self._network_check = Alarm(self.clock, self._check_network)
        self._rematch: Record | None = None
        self._awake = stay_awake()
        self._own_seat = self._new_seat()

    @property
    def place(self) -> Place:
        assert self.record.private.place is not None
        return self.record.private.place

    @property
    def terms(self) -> Terms:
        if self.match:
            return self.match.setup.terms
        return (self.wall.party or self.knocking or self.place).terms

    @property
    def way(self) -> Way:
        knocks_at_party = self.knocking and self.knocking.party and not self.match
        return Way.PARTY if knocks_at_party else super().way

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @property
    def other_left(self) -> bool:
        """Whether the other player is away because they closed the match."""
        return self._seat.other_left

    @property
    def server_stopped(self) -> bool:
        return False

    @property
    def owes_end(self) -> bool:
        """Whether another program has yet to hear that the game is over, and still can."""
        return self.record.owes_resignation and self.link is not Link.CLOSED

    @property
    def risks_claim(self) -> bool:
        """Whether this player is cut off from a table that may still be counting the time."""
        cut_off = self.link is Link.RECONNECTING and self.way is Way.NETWORK
        # When a program dies its system hangs up for it. The next attempt shows if it has died.
        known = self.problem is not None and self.problem.reason is not Reason.CLOSED
        return cut_off and known and not self._table_has_stopped

    @property
    def _table_has_stopped(self) -> bool:
        """Nobody can claim the win at a table that has restarted, until both players are back."""
        return self.problem is not None and self.problem.reason in _NO_TABLE_THERE

    @property
    def stopped_for(self) -> Reason | None:
        if self.paused:
            return Reason.PAUSED
        if not (self.match and self.turn.task in _AT_A_TURN):
            return None
        terms, seat = self.match.setup.terms, self._seat
        time_counts = (
            terms.turn_seconds or terms.tie_break is TieBreak.TIME or self.way is Way.PARTY
        )
        stopped = not (seat.in_step and self.other_present)
        return Reason.CLOCK_STOPPED if time_counts and stopped else None

    def owed_move_of(self, seat: int) -> OwedMove | None:
        owed = owed_moves(self.match) if self.match else ()
        return next((move for move in owed if move.seat == seat), None)

    def close(self) -> None:
        self._awake.close()
        self._drop_rematch()
        outcome = self.match and self.match.outcome
        if self.record.match is None or (outcome and outcome.ending is ev.Ending.LEFT):
            self.record.discard()
        super().close()

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        if task is Task.OVER:
            if self.way.is_duel:
                offers.add(Action.REMATCH, self._why_no_rematch(), is_default=True)
                offers.add(Action.OTHER_TERMS, self._why_alone())
                offers.withhold(Reason.NO_REMATCH_ASKED, Action.DECLINE_REMATCH)
                if self.other_present and (self.rematch_asked or self.rematch_offered):
                    offers.add(Action.DECLINE_REMATCH)
            elif self.wall.party and self.wall.party.stage is msg.Stage.OVER:
                # A guest's connection ends when the host leaves the podium.
                free = self.place.hosting or self.link is Link.CLOSED
                offers.add(Action.AGAIN, None if free else Reason.AWAITING_ANOTHER_PARTY)
            if self.record.owes_resignation and not self.other_present:
                offers.add(Action.LEAVE, warning=Reason.NOT_DELIVERED)
            return
        if self.link is Link.FAILED:
            offers.add(Action.RECONNECT)
        if self.match is None:
            return
        if self.way.is_duel:
            offers.add(Action.CLAIM, self._why_no_claim())
        if self.match.begun:
            cost: Reason | None = _LEAVING_COSTS[self.way, self.place.hosting]
            if cost is Reason.OPPONENT_MAY_CLAIM and self._table_has_stopped:
                cost = None
            offers.add(Action.LEAVE, warning=cost if self.record.store.saving else Reason.UNSAVED)

    def _why_no_claim(self) -> Refusal | None:
        if (seconds := self.seconds_to_claim) is not None:
            return Illegal(Reason.CLAIM_LATER, time=seconds) if seconds else None
        if self.offline:
            return Illegal(Reason.OWN_NETWORK_DOWN)
        away = self.link is Link.CONNECTED and not self.other_present
        owes = away and self.owed_move_of(self._seat.number)
        return Illegal(Reason.CLAIM_AFTER_MOVE if owes else Reason.NO_CLAIM)

    def _why_alone(self) -> Refusal | None:
        return None if self.other_present else Illegal(Reason.OPPONENT_LEFT, name=self._other_name)

    def _why_no_rematch(self) -> Refusal | None:
        awaited = Illegal(Reason.AWAITING_AGREEMENT, name=self._other_name)
        return self._why_alone() or (awaited if self.rematch_asked else None)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {
            Action.CLAIM: lambda: self._seat.say(msg.Claim()),
            Action.REMATCH: lambda: self._ask_rematch(self.proposed_terms),
            Action.OTHER_TERMS: self._ask_rematch,
            Action.DECLINE_REMATCH: lambda: self._seat.say(msg.NoRematch()),
            Action.RECONNECT: self.start,
        }

    def _ask_rematch(self, terms: Terms | None) -> None:
        """Offer a rematch. Every offer has the same token, since any of them may be accepted."""
        self._rematch = self._rematch or self._next_record(rematch=True)
        self.proposed_terms = None if terms == self.terms else terms
        self.rematch_asked, self.rematch_offered, self.rematch_called_off_by = True, False, None
        self._seat.say(msg.Rematch(self._rematch.private.token, self.proposed_terms))

    @property
    def _seat(self) -> Seat:
        return self._own_seat

    def _rejoin_lobby(self) -> None:
        """Leave the table, and say hello anew."""
        raise NotImplementedError

    def _look_at_network(self) -> tuple[bool, list[OwnAddress]] | None:
        """What `offline` and `addresses` should be, or `None` while nobody is awaited."""
        raise NotImplementedError

    def _check_network(self) -> None:
        """Poll the network interfaces while somebody is awaited, since Qt signals no change."""
        found = self._look_at_network()
        self._network_check.set(found and self.clock.now() + _NETWORK_CHECK_SECONDS)
        if (found or (False, [])) != (self.offline, self.addresses):
            self.offline, self.addresses = found or (False, [])
            self._network_changed()

    def _network_changed(self) -> None:
        self._mark_changed()

    def _new_seat(self) -> Seat:
        return Seat(
            self.record,
            self.clock,
            remote=not self.place.hosting,
            on_event=self._note,
            on_played=self._note_played,
            delays_ready=self._delays_ready,
        )

    def _next_record(self, *, rematch: bool) -> Record:
        """A record for a match to come. Its token is saved before any table hears it."""
        table = self.record.private.certificate
        private = Private(place=self.place, token=new_token(), certificate=table, rematch=rematch)
        record = Record(self.record.store, private)
        record.save()
        return record

    def _say_hello(self, record: Record | None = None) -> None:
        record, place = record or self._rematch or self.record, self.place
        returning = record.match is not None or (record.private.rematch and not place.hosting)
        self._seat.connect(self._say)
        self._say(
            msg.Hello(
                msg.GAME,
                msg.VERSION,
                place.name,
                record.private.token,
                place.address.room,
                place.terms,
                returning,
                place.watchers,
            )
        )

    def _hear(self, message: msg.FromTable) -> None:
        if isinstance(message, msg.Knocking):
            self.knocking = replace(message, host=stored_name(message.host))
            self.link, self.problem = Link.KNOCKING, None
        elif isinstance(message, msg.Waiting):
            self.link, self.problem = Link.WAITING, None
        elif isinstance(message, msg.RematchOff):
            # The record for a rematch is kept, since an offer of ours may be on its way.
            self.rematch_asked = self.rematch_offered = False
            self.proposed_terms, self.rematch_called_off_by = None, message.seat
        elif isinstance(message, msg.RematchOffered):
            self.rematch_offered = True
        elif isinstance(message, msg.Proposed) and self.match:
            self.proposed_terms = None if message.terms == self.terms else message.terms
            self.rematch_asked = message.seat == self.me and self._rematch is not None
            self.rematch_offered, self.rematch_called_off_by = message.seat != self.me, None
        elif isinstance(message, msg.Presence) and not message.present:
            self._lose_offer()
        elif isinstance(message, msg.Welcome):
            self.link, self.problem = Link.CONNECTED, None
            if self._rematch:
                self._switch_to(self._rematch)
                self._seat.connect(self._say)
        self._seat.receive(message)
        self._hear_side_message(message)
        if isinstance(message, msg.Waiting | msg.Presence):
            self._check_network()
        self._mark_changed()

    def _note(self, event: ev.Event, match: Match) -> None:
        super()._note(event, match)
        if event == ev.Abandoned(other(self._seat.number), ev.Ending.LEFT):
            self.clock.soon(self._wait_for_another)

    def _wait_for_another(self) -> None:
        old = self.record
        self.side_channel.lose_touch()
        self._switch_to(self._next_record(rematch=False))
        self._rejoin_lobby()
        old.discard()

    def _switch_to(self, record: Record) -> None:
        self.record.release()
        self.record, self._rematch, self._held, self.proposed_terms = record, None, None, None
        self.rematch_offered = self.rematch_asked = False
        self.rematch_called_off_by = None
        self._own_seat = self._new_seat()
        self._mark_changed()

    def _drop_rematch(self) -> None:
        if self._rematch:
            self._rematch.discard()
            self._rematch, self.rematch_asked = None, False

    def _lose_offer(self) -> None:
        if self.rematch_offered:
            self.rematch_offered, self.proposed_terms = False, None
