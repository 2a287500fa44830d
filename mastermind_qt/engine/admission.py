"""Who gets into a host's match or party: knocks, the invitation, and removal.

It stands between the connections and the `Lobby` or the `Party`, which hear nothing of a person
until they are let in. docs/rules.md has the rulings, under "Who gets in".
"""

import itertools
import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, Protocol

from mastermind_qt.engine import handshake
from mastermind_qt.engine.clock import Alarm, Clock
from mastermind_qt.engine.handshake import PeerHandler
from mastermind_qt.engine.record import GuestList, Place
from mastermind_qt.game.parsing.words import likeness
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import Terms, without_number
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer, Route

Request = msg.Hello | msg.Watch


class Hosted(PeerHandler, Protocol):
    """What people are let into: a host's `Lobby`, or a `Party`."""

    @property
    def watchers(self) -> Mapping[Peer, str]: ...

    def has_seat_for(self, token: str) -> bool: ...

    def check_room(self, peer: Peer, request: Request) -> None:
        """Raises `Unavailable` if there would be no room for them, even if the host agreed."""

    def remove_watcher(self, peer: Peer) -> None: ...


class Host(Protocol):
    @property
    def place(self) -> Place: ...

    @property
    def terms(self) -> Terms: ...

    def keep_guest_list(self, guest_list: GuestList) -> None:
        """Save it, so that `place` has it after a restart too."""


class Knock(NamedTuple):
    number: int
    name: str
    peer: Peer
    request: Request

    @property
    def watching(self) -> bool:
        return isinstance(self.request, msg.Watch)


class Admission:
    def __init__(
        self, hosted: Hosted, host: Host, clock: Clock, on_change: Callable[[], None]
    ) -> None:
        """`on_change` is called when the knocks or the watchers may have changed."""
        self._hosted = hosted
        self._host = host
        self._clock = clock
        self._on_change = on_change
        self._numbers = itertools.count(1)
        self._knocks: dict[Peer, Knock] = {}
        self._watch_requests: dict[Peer, msg.Watch] = {}
        self._told_at = -math.inf
        self._news = Alarm(clock, self._tell)

    @property
    def knocks(self) -> list[Knock]:
        """The oldest first."""
        return list(self._knocks.values())

    @property
    def watchers(self) -> dict[int, str]:
        """Their names, by the numbers that `remove_watcher` takes."""
        return {peer.serial: name for peer, name in self._hosted.watchers.items()}

    @property
    def watchers_own_names(self) -> dict[int, str]:
        """The same, with the names that they gave, even while a party hides those."""
        return {peer.serial: self._watch_requests[peer].name for peer in self._hosted.watchers}

    def was_removed(self, name: str, peer: Peer) -> bool:
        """Whether somebody of this name, or from the same address, has been removed."""
        return any(
            _plain(name) == removed or (address and address == peer.address)
            for removed, address in self._guest_list.removed
        )

    def may_take_seat(self, request: Request) -> bool:
        """Whether they have the name of a player who is away, and could be given that seat.

        Never in a duel, where only the seat's own program has its hidden code.
        """
        return False

    # What the host does. Each does nothing if the person has gone meanwhile.

    def admit(self, number: int, as_new: bool = False) -> None:
        """`as_new` keeps them from the seat of a player who is away."""
        if (knock := self._take(number)) is None:
            return
        still_out = tuple(
            each for each in self._guest_list.removed if each[0] != _plain(knock.name)
        )
        self._keep(replace(self._guest_list, removed=still_out))
        self._let_in(knock.peer, knock.request)

    def refuse(self, number: int) -> None:
        if knock := self._take(number):
            knock.peer.refuse(Reason.NOT_LET_IN)

    def remove_watcher(self, number: int) -> None:
        for peer in [each for each in self._hosted.watchers if each.serial == number]:
            watch = self._watch_requests.pop(peer)
            self._note_removal(watch.name, watch.token, peer.address)
            self._hosted.remove_watcher(peer)

    def turn_away_if_full(self) -> None:
        """Send away those who knock and for whom there is no room any more."""
        for knock in self.knocks:
            try:
                self._check_room(knock.peer, knock.request)
            except Unavailable as refusal:
                self._turn_away(knock.peer, refusal)

    # Connections: the `PeerHandler` interface

    def knows(self, peer: Peer) -> bool:
        return peer in self._knocks or self._hosted.knows(peer)

    def receive(self, peer: Peer, message: msg.FromPlayer) -> None:
        try:
            if peer in self._knocks:
                if not isinstance(message, msg.Ping | msg.Goodbye):
                    raise Unavailable(Reason.NONSENSE)
            elif isinstance(message, msg.Hello | msg.Watch) and self._is_new(peer, message):
                self._receive_new(peer, message)
            else:
                self._hosted.receive(peer, message)
        except Unavailable as refusal:
            self._turn_away(peer, refusal)

    def leave(self, peer: Peer, reason: Reason = Reason.CLOSED) -> None:
        knock, watch = self._knocks.pop(peer, None), self._watch_requests.pop(peer, None)
        if knock or watch:
            self._tell_soon()
        if knock is None:
            self._hosted.leave(peer, reason)

    def close(self) -> None:
        self._news.close()
        self._knocks.clear()
        self._hosted.close()

    @property
    def _guest_list(self) -> GuestList:
        return self._host.place.guest_list

    @property
    def _invitation_spares(self) -> bool:
        """One who has been removed still has the invitation, and could use another name."""
        return not self._guest_list.any_removed

    def _keep(self, guest_list: GuestList) -> None:
        if guest_list != self._guest_list:
            self._host.keep_guest_list(guest_list)

    def _note_removal(self, name: str, token: str | None, address: str) -> None:
        """From now on this person must knock, even where others need not."""
        known = self._guest_list
        passes = tuple(each for each in known.passes if each.partition(":")[2] != token)
        removed = (*known.removed, (_plain(name), address))[-limits.REMOVALS :]
        self._keep(replace(known, passes=passes, removed=removed, any_removed=True))

    def _is_new(self, peer: Peer, request: Request) -> bool:
        """One who asks only for a seat that they hold either gets it or is refused."""
        returns = isinstance(request, msg.Hello) and (
            request.returning or self._hosted.has_seat_for(request.token)
        )
        return peer.remote and not returns and not self._hosted.knows(peer)

    def _receive_new(self, peer: Peer, request: Request) -> None:
        name = handshake.name_of(request)
        self._check_room(peer, request)
        if _pass_of(request) in self._guest_list.passes or self._is_spared(name, peer):
            self._let_in(peer, request)
            return
        for knock in self.knocks:
            if request.token and knock.request.token == request.token:
                # They have lost that connection, and the host has not noticed yet.
                handshake.check_newer(peer, knock.peer)
                self._turn_away(knock.peer, Unavailable(Reason.REPLACED))
        address_knocks = peer.address and any(each.address == peer.address for each in self._knocks)
        if address_knocks or len(self._knocks) >= limits.KNOCKS:
            raise Unavailable(Reason.TOO_MANY_KNOCKS, limit=limits.KNOCKS)
        self._knocks[peer] = Knock(next(self._numbers), name, peer, request)
        place = self._host.place
        peer.send(msg.Knocking(place.name, self._host.terms, place.party))
        self._tell_soon()

    def _check_room(self, peer: Peer, request: Request) -> None:
        if isinstance(request, msg.Watch) and not self._host.place.watchers:
            raise Unavailable(Reason.NO_WATCHERS)
        if not self.may_take_seat(request):
            self._hosted.check_room(peer, request)

    def _is_spared(self, name: str, peer: Peer) -> bool:
        known = self._guest_list
        invited = peer.route is Route.RELAY and self._invitation_spares
        spared = invited or peer.route is Route.THIS_COMPUTER
        return (spared or known.open) and not self.was_removed(name, peer)

    def _let_in(self, peer: Peer, request: Request) -> None:
        known, given = self._guest_list, _pass_of(request)
        needs_pass = peer.route is not Route.THIS_COMPUTER and not known.open
        if needs_pass and given and given not in known.passes:
            self._keep(replace(known, passes=(*known.passes, given)[-limits.PASSES :]))
        if isinstance(request, msg.Watch):
            self._watch_requests[peer] = request
        self._hosted.receive(peer, request)
        self.turn_away_if_full()
        self._tell_soon()

    def _take(self, number: int) -> Knock | None:
        peer = next((each.peer for each in self.knocks if each.number == number), None)
        return self._knocks.pop(peer) if peer else None

    def _turn_away(self, peer: Peer, refusal: Unavailable) -> None:
        self.leave(peer, refusal.reason)
        peer.refuse(refusal.reason, **refusal.values)

    def _tell_soon(self) -> None:
        self._news.set(self._told_at + limits.KNOCK_NEWS_SECONDS)

    def _tell(self) -> None:
        self._told_at = self._clock.now()
        self._on_change()


def _pass_of(request: Request) -> str:
    """It names the role, so that one who was let in to watch cannot take a seat with it."""
    role = "watch" if isinstance(request, msg.Watch) else "play"
    return f"{role}:{request.token}" if request.token else ""


def _plain(name: str) -> str:
    return likeness(without_number(name))
