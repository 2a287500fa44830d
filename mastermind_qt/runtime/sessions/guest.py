"""Joining a host or a server, and finding the way back when the connection drops."""

import time
from collections import Counter
from dataclasses import replace

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.events import Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.addresses import Medium, OwnAddress, has_no_way_to, is_loopback
from mastermind_qt.runtime.network.caller import Caller, Table
from mastermind_qt.runtime.network.causes import likeliest_cause
from mastermind_qt.runtime.network.discovery import NearbySearch
from mastermind_qt.runtime.network.relay.choice import chosen_relay
from mastermind_qt.runtime.network.throttled_log import ThrottledLog
from mastermind_qt.runtime.sessions.kept_seats import KeptSeats, is_known_at
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Handlers, Pace

# Trying again would get the same answer.
_FINAL = {
    Reason.FULL,
    Reason.OTHER_VERSION,
    Reason.OLDER_VERSION,
    Reason.OTHER_TABLE,
    Reason.UNKNOWN_MATCH,
    Reason.NO_PARTY_SEAT,
    Reason.REPLACED,
    Reason.BAD_NAME,
    Reason.BAD_ROOM,
    Reason.REMOVED,
    Reason.NOT_LET_IN,
    Reason.SERVER_NO_WATCHERS,
    Reason.NO_WATCHERS,
    Reason.TOO_MANY_WATCHERS,
    Reason.NOTHING_TO_WATCH,
    Reason.FULL_BUT_OPEN,
    Reason.RELAY_OFF,
    Reason.BAD_RELAY,
}
_SEAT_IS_NOT_THERE = (Reason.UNKNOWN_MATCH, Reason.NO_PARTY_SEAT, Reason.OTHER_TABLE)


class GuestSession(NetworkSession):
    def __init__(self, record: Record, pace: Pace, kept: KeptSeats | None = None) -> None:
        """With `kept`, joining a table that holds a seat for this player leads back to it."""
        super().__init__(record, pace)
        # A first attempt that fails is reported. Once a seat may be held, it is tried again.
        self._keeps_trying = record.id is not None
        self._admitted = False
        self._relay: Address | None = None
        self._kept = kept
        self._rejoining = kept.take_recent(self.place) if kept else None
        self._proof = ""
        self._may_watch = False
        self._goodbye: msg.Goodbye | None = None
        # Whether the player asked for this connection, and it is no automatic return after a drop.
        self._asked_for = False
        self._log = ThrottledLog(__name__, lines_a_minute=1)
        # Why attempts have failed since the last one that got in. Each cause is logged once.
        self._failures: Counter[str] = Counter()
        self._caller = Caller(self.clock, self._secured, self._receive, self._ended, self)
        self._search = NearbySearch(self)
        self._search.changed.connect(self._follow_host)
        self._retry = Alarm(self.clock, self._dial)

    def start(self) -> None:
        self.link = Link.RECONNECTING if self._keeps_trying else Link.CONNECTING
        self.problem, self._asked_for = None, True
        self._failures.clear()
        self._log.write("Connecting to %s", self._destination)
        self.record.save()
        self._dial()
        self._settle()

    def close(self) -> None:
        match = self.match
        if match and not match.begun and self._seat.in_step and not self.record.private.secrets:
            self._seat.abandon(Ending.LEFT)
        self._log.write("Leaving %s", self._destination)
        self._log.flush()
        if self._caller.connection:
            self._caller.connection.say_goodbye()
        self._hang_up()
        self._search.stop()
        self._stop_rejoining()
        super().close()

    @property
    def other_left(self) -> bool:
        return not self._goodbye.server if self._goodbye else super().other_left

    @property
    def server_stopped(self) -> bool:
        return self._goodbye is not None and self._goodbye.server

    @property
    def _destination(self) -> str:
        """The address for the log. It omits the room, whose name is what keeps strangers out."""
        if self.place.address.invitation:
            return "a host behind the relay"
        return f"{self.place.address.host} port {self.place.address.port}"

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        if task is not Task.OVER and self.link in (Link.FAILED, Link.RECONNECTING):
            offers.add(Action.CHANGE_ADDRESS)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {Action.CHANGE_ADDRESS: self._change_address}

    def _change_address(self, address: Address) -> None:
        self.record.private.place = replace(self.place, address=address)
        self.start()

    def _say(self, message: msg.FromPlayer) -> None:
        if self._caller.connection:
            self._caller.connection.send(message)

    def _rejoin_lobby(self) -> None:
        self.link = Link.CONNECTING
        self._dial()

    def _look_at_network(self) -> tuple[bool, list[OwnAddress]] | None:
        if self.link is Link.WAITING and self.at_server:
            here = Medium.LOOPBACK if is_loopback(self.place.address.host) else None
            return False, [OwnAddress(self.place.address, here)]
        if self.link is Link.RECONNECTING:
            return has_no_way_to((self._relay or self.place.address).host), []
        return None

    def _follow_host(self) -> None:
        """A host whose address has changed answers the search from the new one."""
        found = [each.address for each in self._search.found if each.awaits_me]
        if found and self.place.address not in found and not self._caller.greeting:
            self._change_address(found[0])

    def _dial(self) -> None:
        self._hang_up()
        relay = chosen_relay() if self.place.address.invitation else None
        if isinstance(relay, Refusal):
            self._stop_calling(relay)
        else:
            self._relay = relay
            self._caller.call(self.place.address, relay, is_return=self._keeps_trying)

    def _hang_up(self) -> None:
        self._retry.set(None)
        connection = self._caller.connection
        if self._admitted and self.match:
            self.record.private.seen_at = time.time()
            self.record.save()
        self._seat.disconnect(connection.heartbeat.heard_at if connection else None)
        self.side_channel.lose_touch()
        self.wall.lose_touch()
        self._admitted = False
        self._caller.hang_up()

    def _secured(self, connection: Table) -> None:
        """Say hello, but never with a token that another table was given."""
        table = connection.stream.fingerprint
        if self._rejoining and not is_known_at(self._rejoining, table):
            self._stop_rejoining()
            if self._proof:  # Only the true host can have made it, so this table passed it on.
                self._lost(Reason.OTHER_TABLE)
                return
        if not is_known_at(self.record, table):
            if self.match or self.record.private.rematch or not self._asked_for:
                self._lost(Reason.OTHER_TABLE)
                return
            # Nothing has begun, and the player has chosen to try here, so a new token will do.
            unused = self.record
            self._switch_to(self._next_record(rematch=False))
            unused.discard()
        if not (self.match or self.record.private.rematch):
            self._remember_table(table)
        self._say_hello(self._rejoining)

    def _remember_table(self, fingerprint: str) -> None:
        if self.record.private.certificate != fingerprint:
            self.record.private.certificate = fingerprint
            self.record.save()

    def _receive(self, connection: Table, message: msg.FromTable) -> None:
        self.at_server = bool(self._caller.greeting and self._caller.greeting.server)
        if isinstance(message, msg.Refused):
            self._may_watch = "watch" in message.values
            self._lost(msg.REFUSALS.get(message.reason, Reason.MISUNDERSTOOD), message.reason)
        elif self.match and isinstance(message, msg.Waiting | msg.Knocking):
            connection.refuse(Reason.NONSENSE)
        elif isinstance(message, msg.Awaited):
            self._proof = message.proof
        elif isinstance(message, msg.Goodbye):
            self._goodbye = message
            self._lost(Reason.GOODBYE)
        elif not isinstance(message, msg.Ping):
            self._goodbye = None
            if isinstance(message, msg.Welcome | msg.Waiting):
                self._take_kept_seat()
                # A match begun before connections were encrypted has no fingerprint. It takes that
                # of the first table to give it its seat.
                self._remember_table(connection.stream.fingerprint)
            if self.match:
                self.record.private.seen_at = time.time()
            try:
                self._hear(message)
            except Refusal:  # The seat has logged it.
                connection.refuse(Reason.NONSENSE)
                return
            if self.link in (Link.KNOCKING, Link.WAITING) or self._seat.in_step:
                self._note_admitted()
            elif not self._seat.connected:
                # The seat has ended its copy of the match, and listens to this table no more.
                self._lost(Reason.CLOSED)
            elif isinstance(message, msg.Happened):
                # A long log on a slow line may take longer than an attempt is given.
                self._caller.wait_longer()

    def _take_kept_seat(self) -> None:
        if record := self._rejoining:
            unused, self._rejoining = self.record, None
            record.private.place = replace(record.place or self.place, address=self.place.address)
            self._switch_to(record)
            self._seat.connect(self._say)
            unused.discard()

    def _stop_rejoining(self) -> None:
        if self._rejoining:
            self._rejoining.release()
            self._rejoining = None

    def _asks_for_another_seat(self, refused_for: Reason) -> bool:
        """Whether to dial again after this refusal, asking for a different seat.

        If the table no longer has the kept seat, Join asks for a new one. If the table is full but
        proves that it holds a kept seat, Join asks for that one.
        """
        if self._rejoining and refused_for is Reason.UNKNOWN_MATCH:
            self._stop_rejoining()
            return True
        if self._kept and refused_for is Reason.FULL and not self.match:
            self._stop_rejoining()
            self._rejoining = self._kept.take_awaited(self.record.private.token, self._proof)
            return self._rejoining is not None
        return False

    def _note_admitted(self) -> None:
        if not self._admitted:
            self._search.stop()
            attempt = self._failures.total() + 1
            self._log.write("Connected to %s at attempt %d", self._destination, attempt)
            self._failures.clear()
        self._admitted = self._keeps_trying = True
        self._asked_for = False
        self._caller.stop_waiting()

    def _ended(self, reason: Reason, detail: str) -> None:
        if reason in msg.GARBLED and self.match:
            self._seat.abandon(Ending.BAD_TABLE)
        elif reason is Reason.CLOSED:
            self._keeps_trying = True
        self._lost(reason, detail)

    def _lost(self, reason: Reason, detail: str = "") -> None:
        """`detail` is the refusal's name on the wire, or Qt's name for the socket's error."""
        self._log_loss(f"{reason.name}, {detail}" if detail else reason.name)
        if self._asks_for_another_seat(reason):
            self._dial()
            return
        self._hang_up()
        if reason is Reason.FULL and self._may_watch:
            reason = Reason.FULL_BUT_OPEN
        elif reason is Reason.NO_WATCHERS and self.at_server:
            reason = Reason.SERVER_NO_WATCHERS
        elif reason is Reason.UNKNOWN_MATCH and self.way is Way.PARTY:
            reason = Reason.NO_PARTY_SEAT
        self._stop_calling(likeliest_cause(reason, self.place.address, detail, self._relay))

    def _stop_calling(self, problem: Refusal) -> None:
        """Decide whether to try again."""
        self.problem, reason = problem, problem.reason
        self._lose_offer()
        hopeless = self._is_final(reason) or not self._keeps_trying
        if reason in _SEAT_IS_NOT_THERE and self.record.owes_resignation:
            self._seat.forget_moves()
        over = self.match and not self.record.unfinished
        if self.match and self.match.outcome and (hopeless or (over and not self.rematch_asked)):
            self._drop_rematch()
            self.link = Link.CLOSED
        elif hopeless:
            self.link = Link.FAILED
        else:
            self.link = Link.RECONNECTING
            self._retry.set_in(limits.RETRY_SECONDS)
        # An invitation works from anywhere, so it is never exchanged for a nearby address.
        if self.match and self.link is not Link.CLOSED and not self.place.address.invitation:
            self._search.start([self.record.private.token])
        self._check_network()
        self._mark_changed()

    def _is_final(self, reason: Reason) -> bool:
        # Another table at the address is not final during a match. The true host may return, and a
        # guest who had stopped trying could lose by absence.
        may_pass = reason is Reason.OTHER_TABLE and self.match and not self.match.outcome
        host_has_left = self.link is Link.KNOCKING and reason is Reason.GOODBYE
        return host_has_left or (reason in _FINAL and not may_pass)

    def _log_loss(self, why: str) -> None:
        if self._admitted:
            self._log.write("The connection to %s ended (%s)", self._destination, why)
            return
        if why not in self._failures:
            self._log.write("Connecting to %s failed (%s)", self._destination, why)
        self._failures[why] += 1
