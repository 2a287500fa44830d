"""What the hosts of a match and of a party share: listening, and answering nearby searches."""

from dataclasses import replace

from PySide6.QtNetwork import QTcpServer

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.handshake import Admission
from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import Way
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.runtime.network.discovery import Answerer, Listing
from mastermind_qt.runtime.network.listener import Listener, open_port
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.storage.journal import Journal

# For how long a host is told that a guest with an older game has tried to join.
_OLDER_GAME_SECONDS = 60.0


class HostingSession(NetworkSession):
    def __init__(
        self, journal: Journal, record: Record, pace: Pace, *, any_port_will_do: bool = False
    ) -> None:
        super().__init__(record, pace)
        self._journal = journal
        self._any_port_will_do = any_port_will_do
        self._local = LocalLink(
            self.clock, lambda *said: self._admission.receive(*said), self._hear
        )
        self._listener: Listener | None = None
        self._answerer = Answerer(self._listing, self.clock, self, server=False)
        self._older_game_alarm = Alarm(self.clock, self._forget_older_game)

    def start(self) -> None:
        if self._listener is None:
            self._listen()
        self._settle()

    @property
    def guest_has_the_end(self) -> bool:
        """Whether every guest has confirmed the last event. Until then, stay open for a while."""
        raise NotImplementedError

    @property
    def owes_end(self) -> bool:
        return not self.guest_has_the_end

    @property
    def _admission(self) -> Admission:
        raise NotImplementedError

    def _listing(self) -> Listing | None:
        raise NotImplementedError

    def _before_sending(self) -> None:
        """Called before each write to a socket, to commit any saves that are still pending."""

    def _stop_listening(self) -> None:
        self._answerer.stop()
        if self._listener:
            self._listener.close(server=False)
        self._admission.close()

    def _listen(self) -> None:
        try:
            opened = self._open_port()
            self._listener = Listener(
                opened,
                self._admission,
                self.clock,
                self,
                key_folder=self._journal.database.path.parent,
                report=self._journal.report,
                most=limits.HOST_CONNECTIONS,
                most_per_address=limits.HOST_CONNECTIONS_PER_ADDRESS,
                before_sending=self._before_sending,
            )
        except Unavailable as refusal:
            self.link, self.problem = Link.FAILED, refusal
            return
        self._listener.ended.connect(self._note_end)
        self._answerer.start(opened.serverAddress(), opened.serverPort())
        # Port 0 has become a real one, where a resumed match must listen again.
        address = replace(self.place.address, port=opened.serverPort())
        self.record.private.place = replace(self.place, address=address)
        self.record.save()
        self._say_hello()

    @property
    def _expects_guests(self) -> bool:
        return self.way is Way.PARTY or not self.other_present

    def _note_end(self, _origin: str, problem: Refusal) -> None:
        if problem.reason is Reason.OLDER_VERSION and self._expects_guests:
            self.met_older_game = True
            self._older_game_alarm.set_in(_OLDER_GAME_SECONDS)
            self._mark_changed()

    def _hear(self, message: msg.FromTable) -> None:
        super()._hear(message)
        if not self._expects_guests:
            self.met_older_game = False

    def _forget_older_game(self) -> None:
        self.met_older_game = False
        self._mark_changed()

    def _open_port(self) -> QTcpServer:
        address = self.place.address
        try:
            return open_port(address.host, address.port)
        except Unavailable as refusal:
            if not (self._any_port_will_do and refusal.reason is Reason.PORT_IN_USE):
                raise
        return open_port(address.host, 0)

    def _say(self, message: msg.FromPlayer) -> None:
        self._local.say(message)
