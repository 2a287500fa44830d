"""Hosting a match and playing in it."""

from dataclasses import replace

from PySide6.QtNetwork import QTcpServer

from mastermind_qt.engine.lobby import Lobby
from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.addresses import own_addresses
from mastermind_qt.runtime.network.discovery import Answerer, Listing
from mastermind_qt.runtime.network.listener import Listener, open_port
from mastermind_qt.runtime.sessions.network import Link, NetworkSession
from mastermind_qt.runtime.sessions.session import Pace


class HostSession(NetworkSession):
    """It is also the `MatchStore` of its own lobby, which holds just this match and its rematch."""

    def __init__(self, record: Record, pace: Pace, *, any_port_will_do: bool = False) -> None:
        super().__init__(record, pace)
        self._any_port_will_do = any_port_will_do
        self._resumed_at_end = record if record.match and record.match.outcome else None
        self._lobby = Lobby(self, self.clock, single=True, on_done=self._mark_changed)
        self._local = LocalLink(self.clock, self._lobby.receive, self._hear)
        self._listener: Listener | None = None
        self._answerer = Answerer(self._listing, self.clock, self, server=False)

    def start(self) -> None:
        if self._listener is None:
            self._listen()
        self._settle()

    @property
    def addresses(self) -> list[Address]:
        return own_addresses(self.place.address.host, self.place.address.port)

    @property
    def guest_has_the_end(self) -> bool:
        """Whether the guest has confirmed the last event. Until then, stay open for a while."""
        return not self.record.private.owed_end

    def close(self) -> None:
        self._answerer.stop()
        if self._listener:
            self._listener.close()
        self._lobby.close()
        if self.record is self._resumed_at_end and self.link is not Link.FAILED:
            # It was reopened so that the guest could fetch its end. That is offered only once.
            self.record.private.owed_end.clear()
            self.record.save()
        super().close()

    def blank(self, token: str) -> Record:
        return self._rematch or self.record

    def find(self, token: str) -> Record | None:
        return self.record if token in self.record.private.tokens.values() else None

    def put_back(self, record: Record) -> None:
        """The session releases its records itself."""

    def _listen(self) -> None:
        try:
            opened = self._open_port()
        except Unavailable as refusal:
            self.link, self.problem = Link.FAILED, refusal
            return
        self._listener = Listener(
            opened,
            self._lobby,
            self.clock,
            self,
            most=limits.HOST_CONNECTIONS,
            most_per_address=limits.HOST_CONNECTIONS_PER_ADDRESS,
        )
        self._answerer.start(opened.serverAddress(), opened.serverPort())
        # Port 0 has become a real one, where a resumed match must listen again.
        address = replace(self.place.address, port=opened.serverPort())
        self.record.private.place = replace(self.place, address=address)
        self.record.save()
        self._say_hello()

    def _open_port(self) -> QTcpServer:
        address = self.place.address
        try:
            return open_port(address.host, address.port)
        except Unavailable as refusal:
            if not (self._any_port_will_do and refusal.reason is Reason.PORT_IN_USE):
                raise
        return open_port(address.host, 0)

    def _listing(self) -> Listing | None:
        hello = self._lobby.waiting_in("")
        return (hello.name, hello.terms) if hello else None

    def _say(self, message: msg.FromPlayer) -> None:
        self._local.say(message)

    def _rejoin_lobby(self) -> None:
        # Queued, so that the lobby first gets what the old seat has already sent.
        self.clock.soon(lambda: self._lobby.leave(self._local))
        self._say_hello()
