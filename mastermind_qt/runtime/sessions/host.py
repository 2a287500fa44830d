"""Hosting a match and playing in it."""

import time

from mastermind_qt.engine.admission import Admission
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.absence import add_time_away
from mastermind_qt.engine.table.host_lobby import GUEST_SEAT, HostLobby
from mastermind_qt.protocol.messages import Route
from mastermind_qt.runtime.network.addresses import (
    Medium,
    OwnAddress,
    is_offline,
    labelled_addresses,
)
from mastermind_qt.runtime.network.discovery import Listing
from mastermind_qt.runtime.sessions.hosting import HostingSession
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.storage.journal import Journal


class HostSession(HostingSession):
    """It is also the `MatchStore` of its own lobby, which holds just this match and its rematch."""

    def __init__(
        self, journal: Journal, record: Record, pace: Pace, *, any_port_will_do: bool = False
    ) -> None:
        super().__init__(journal, record, pace, any_port_will_do=any_port_will_do)
        self._resumed_at_end = record if record.match and record.match.outcome else None
        self._lobby = HostLobby(
            self, self.clock, on_done=self._mark_changed, is_offline=self._is_offline
        )
        self._admission = Admission(self._lobby, self, self.clock, self._mark_changed)

    @property
    def guest_has_the_end(self) -> bool:
        return not self.record.private.owed_end

    def close(self) -> None:
        if self._listener and self.match and not self.match.outcome and self.other_present:
            self.record.private.seen_at = time.time()
            self.record.save()
        self._stop_listening()
        if self.record is self._resumed_at_end and self.link is not Link.FAILED:
            # This finished match was reopened so that the guest could fetch its last events.
            # Whether they did or not, do not offer to continue it again.
            self.record.private.owed_end.clear()
            self.record.save()
        super().close()

    def blank(self, token: str) -> Record:
        return self._rematch or self.record

    def find(self, token: str) -> Record | None:
        return self.record if token in self.record.private.tokens.values() else None

    def put_back(self, record: Record) -> None:
        """The session releases its records itself."""

    @property
    def admission(self) -> Admission:
        return self._admission

    def _listen(self) -> None:
        super()._listen()
        if self._listener and (closed_at := self.record.private.seen_at):
            self.record.private.seen_at = None
            add_time_away(self.record, self.record.seat, time.time() - closed_at)

    @property
    def _awaits_guest(self) -> bool:
        return not self.other_present and self.record.unfinished

    def _is_offline(self) -> bool:
        used, route = self._last_lost or (self.place.address.host, None)
        # A guest who needs the relay is not to blame while this host cannot reach it either.
        return is_offline(used) or (route is Route.RELAY and self.relay.problem is not None)

    def _look_at_network(self) -> tuple[bool, list[OwnAddress]] | None:
        if not self._awaits_guest:
            return None
        address = self.place.address
        offline = self.match is not None and self._is_offline()
        found = labelled_addresses(address.host, address.port)
        # Loopback is listed when there is no other address, but is of no use to a guest who was on
        # the network that has gone down.
        return offline, [each for each in found if not (offline and each.medium is Medium.LOOPBACK)]

    def _network_changed(self) -> None:
        self._lobby.refresh()
        super()._network_changed()

    def _listing(self) -> Listing | None:
        if hello := self._lobby.waiting_in(""):
            return Listing(hello.name, hello.terms, watch=self.place.watchers)
        token = "" if self.other_present else self.record.private.tokens.get(GUEST_SEAT, "")
        return Listing(self.place.name, awaited=token, watch=self.place.watchers)

    def _rejoin_lobby(self) -> None:
        # Queued, so that the lobby first gets what the old seat has already sent.
        self.clock.soon(lambda: self._lobby.leave(self._local))
        self._say_hello()
