"""Finding matches on the local network: a broadcast question, and an answer from each table."""

import logging
import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from ipaddress import IPv4Network
from itertools import chain, islice
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtNetwork import (
    QHostAddress,
    QNetworkAddressEntry,
    QNetworkDatagram,
    QNetworkProxy,
    QUdpSocket,
)

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.rate_limit import RateLimit
from mastermind_qt.engine.table.lobby import Lobby
from mastermind_qt.game.setup import Terms
from mastermind_qt.protocol import framing, limits, proofs
from mastermind_qt.protocol.address import DEFAULT_PORT, Address
from mastermind_qt.protocol.messages import GAME, VERSION, Answer, Question, UnderWay
from mastermind_qt.runtime.network.addresses import live_entries
from mastermind_qt.runtime.network.throttled_log import ThrottledLog

_ANY_IPV4 = QHostAddress.SpecialAddress.AnyIPv4
# A flood of datagrams must leave time for the match and the window.
_DATAGRAMS_AT_ONCE = 64
_log = ThrottledLog(__name__, lines_a_minute=0.1)

_UNDER_WAY = 6
_ID_LENGTH = 8


class Listing(NamedTuple):
    """What a table has to tell those who search."""

    name: str
    terms: Terms | None = None
    """The terms of the player who is waiting for an opponent."""
    awaited: str = ""
    """The token of the host's guest, while that guest is away."""
    party: bool = False
    under_way: tuple[UnderWay, ...] = ()
    watch: bool = False
    """Whether a host takes watchers."""


def under_way(lobby: Lobby) -> tuple[UnderWay, ...]:
    """A server's latest matches that may be watched. Those in a room are not made known."""
    setups = (table.match.setup for table in islice(lobby.watcher_router.under_way(""), _UNDER_WAY))
    return tuple(UnderWay(setup.id[:_ID_LENGTH], setup.names) for setup in setups)


@dataclass(frozen=True, slots=True)
class Nearby:
    address: Address
    name: str
    """The name of the hosting player, or of the server's machine."""
    terms: Terms | None
    """`None` at a server where nobody is waiting."""
    server: bool
    awaits_me: bool = False
    """Whether it is a host who holds a seat for this player."""
    party: bool = False
    has_seat: bool = True
    watchable: bool = False
    to_watch: UnderWay | None = None
    """Which of a server's matches it is."""


class NearbySearch(QObject):
    """Broadcasts a question once a second between `start` and `stop`, and lists the answers."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.found: list[Nearby] = []
        self._round = 0
        self._tokens: Sequence[str] = ()
        self._nonce = ""
        # By the table's own id, since one with several addresses answers from each.
        self._heard: dict[str, tuple[Address, list[Nearby], int]] = {}
        self._socket = _new_socket(self)
        # A firewall that lets in only the game's port drops the answers to the asking socket. So
        # tables also broadcast them to that port, where every program on this machine gets them.
        self._broadcasts = _new_socket(self)
        self._asker = secrets.token_hex(4)
        for socket in (self._socket, self._broadcasts):
            socket.readyRead.connect(self._read)
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._ask)

    def start(self, tokens: Sequence[str] = ()) -> None:
        """Start searching. Hosts who hold a seat for one of `tokens` are listed too."""
        if _allowed() and not self._timer.isActive() and _bind(self._socket, _ANY_IPV4, 0):
            self._tokens, self._nonce = tokens, secrets.token_hex(16) if tokens else ""
            _bind(self._broadcasts, _ANY_IPV4, DEFAULT_PORT)
            self._timer.start(round(1000 * limits.SEARCH_SECONDS))
            self._ask()

    def stop(self) -> None:
        self._timer.stop()
        self._socket.close()
        self._broadcasts.close()
        self._heard.clear()
        self._publish()

    def _ask(self) -> None:
        self._round += 1
        oldest = self._round - limits.SEARCH_ROUNDS
        self._heard = {key: each for key, each in self._heard.items() if each[2] >= oldest}
        question = framing.question(self._nonce, self._asker)
        # 255.255.255.255 would reach one interface only, and none without a default route.
        for entry in _local_networks():
            _send(self._socket, question, _broadcast_of(entry), DEFAULT_PORT)
        self._publish()

    def _read(self) -> None:
        for datagram in chain(_datagrams(self._socket), _datagrams(self._broadcasts)):
            answer = framing.read_answer(bytes(datagram.data().data()))
            if answer and answer.asker in ("", self._asker):
                self._note(answer, Address(datagram.senderAddress().toString(), answer.port))
        self._publish()

    def _note(self, answer: Answer, address: Address) -> None:
        mine = (proofs.at_search(t, self._nonce, address.host, address.port) for t in self._tokens)
        awaits_me = bool(answer.proof) and answer.proof in mine
        has_seat = awaits_me or bool(answer.terms) or answer.server
        table = Nearby(address, answer.name, answer.terms, answer.server, awaits_me, answer.party)
        entries = [
            replace(table, terms=None, has_seat=False, watchable=True, to_watch=each)
            for each in answer.under_way
        ]
        if has_seat or answer.watch:
            entries.insert(0, replace(table, has_seat=has_seat, watchable=answer.watch))
        if not entries:
            return
        if known := self._heard.get(answer.id):
            if known[0] != address:
                return
        else:
            # A table that has restarted has a new id.
            self._heard = {k: each for k, each in self._heard.items() if each[0] != address}
            if len(self._heard) >= limits.NEARBY:
                return
        self._heard[answer.id] = address, entries, self._round

    def _publish(self) -> None:
        found = [each for _, entries, _ in self._heard.values() for each in entries]
        if found != self.found:
            self.found = found
            self.changed.emit()


class Answerer(QObject):
    """Answers for one table, whenever `listing` gives something to say."""

    def __init__(
        self,
        listing: Callable[[], Listing | None],
        clock: Clock,
        parent: QObject,
        *,
        server: bool,
    ) -> None:
        super().__init__(parent)
        self._listing = listing
        self._server = server
        self._id = secrets.token_hex(8)
        self._rate_limit = RateLimit(clock, limits.ANSWERS_A_SECOND, limits.ANSWERS_A_SECOND)
        self._address, self._port = QHostAddress(), 0
        self._socket = _new_socket(self)
        self._socket.readyRead.connect(self._read)

    def start(self, address: QHostAddress, port: int) -> None:
        """Answer for the table at this address. If the UDP port is taken, it is not listed."""
        self.stop()
        self._address, self._port = address, port
        if _allowed() and not address.isLoopback():
            _bind(self._socket, _ANY_IPV4, DEFAULT_PORT)

    def stop(self) -> None:
        self._socket.close()

    def _read(self) -> None:
        for datagram in _datagrams(self._socket):
            asked = framing.read_question(bytes(datagram.data().data()))
            if asked and (listing := self._listing()):
                # Only a player with a match to go back to can check a proof.
                listing = listing if asked.nonce else listing._replace(awaited="")
                wanted = self._server or listing.terms or listing.awaited or listing.watch
                if wanted and self._rate_limit.spend(1):
                    self._answer(datagram, asked, listing)

    def _answer(self, datagram: QNetworkDatagram, question: Question, listing: Listing) -> None:
        everywhere = self._address in (QHostAddress.SpecialAddress.Any, _ANY_IPV4)
        asker = datagram.senderAddress()
        for entry in _local_networks():
            # Only a sender on a local network is answered, so a forged address cannot make a server
            # send datagrams to the internet.
            neighbour = asker.isInSubnet(entry.ip(), entry.prefixLength())
            if neighbour and (everywhere or entry.ip() == self._address):
                answer = framing.answer(self._worded(listing, question, entry.ip().toString()))
                _send_from(entry.ip(), answer, asker, datagram.senderPort())
                if question.asker:
                    _send_from(entry.ip(), answer, _broadcast_of(entry), DEFAULT_PORT)
                return

    def _worded(self, listing: Listing, question: Question, host: str) -> Answer:
        name, terms, token, party, matches, watch = listing
        proof = token and proofs.at_search(token, question.nonce, host, self._port)
        about = name, terms, self._server, proof, party, matches
        return Answer(GAME, VERSION, self._id, self._port, *about, question.asker, watch)


def _send_from(source: QHostAddress, data: bytes, target: QHostAddress, port: int) -> None:
    """Send from a socket that is bound to `source`, since the asker will join that address.

    Setting the datagram's sender would be simpler, but Linux ignores `setSender`.
    """
    socket = _new_socket(None)
    if _bind(socket, source, 0):
        _send(socket, data, target, port)
    socket.close()


def _bind(
    socket: QUdpSocket, address: QHostAddress | QHostAddress.SpecialAddress, port: int
) -> bool:
    # Every table on this machine shares the port for questions, and each gets every broadcast.
    shared = QUdpSocket.BindFlag.ShareAddress | QUdpSocket.BindFlag.ReuseAddressHint
    mode = shared if port else QUdpSocket.BindFlag.DefaultForPlatform
    if not (bound := socket.bind(address, port, mode)):
        why = socket.error().name
        _log.write("Discovery cannot use UDP port %d (%s)", port, why, level=logging.WARNING)
    return bound


def _send(socket: QUdpSocket, data: bytes, target: QHostAddress, port: int) -> None:
    # Not a fault: some interfaces, such as a VPN's, carry no broadcasts.
    if socket.writeDatagram(data, target, port) < 0:
        _log.write("A datagram to %s was not sent (%s)", target.toString(), socket.error().name)


def _allowed() -> bool:
    return os.environ.get("MASTERMIND_DISCOVERY", "").strip().lower() != "off"


def _new_socket(parent: QObject | None) -> QUdpSocket:
    socket = QUdpSocket(parent)
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    return socket


def _datagrams(socket: QUdpSocket) -> Iterator[QNetworkDatagram]:
    for _ in range(_DATAGRAMS_AT_ONCE):
        if socket.state() is not QUdpSocket.SocketState.BoundState:
            return
        if not socket.hasPendingDatagrams():
            return
        yield socket.receiveDatagram(limits.DATAGRAM_BYTES + 1)


def _local_networks() -> list[QNetworkAddressEntry]:
    return [
        entry
        for _, entry in live_entries()
        if entry.ip().protocol() is QUdpSocket.NetworkLayerProtocol.IPv4Protocol
        and not entry.ip().isLoopback()
        and 0 < entry.prefixLength() < 31
    ]


def _broadcast_of(entry: QNetworkAddressEntry) -> QHostAddress:
    """Computed from the prefix, since an address added by hand often has no broadcast address."""
    network = IPv4Network((entry.ip().toString(), entry.prefixLength()), strict=False)
    return QHostAddress(str(network.broadcast_address))
