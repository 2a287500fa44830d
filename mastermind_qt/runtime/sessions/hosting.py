"""What the hosts of a match and of a party share: being reached, and deciding who comes in."""

from dataclasses import replace

from PySide6.QtNetwork import QTcpServer, QTcpSocket

from mastermind_qt.engine.admission import Admission
from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.local_link import LocalLink
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import GuestList, Record
from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.invitation import new_invitation
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.runtime.network.connection import Connection
from mastermind_qt.runtime.network.discovery import Answerer, Listing
from mastermind_qt.runtime.network.listener import Listener, open_port
from mastermind_qt.runtime.network.relay.host import RelayHost
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Handlers, Pace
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
        self._local = LocalLink(self.clock, lambda *said: self.admission.receive(*said), self._hear)
        self.relay = RelayHost(self.clock, self._adopt, self._relay_changed, self)
        self.nobody_came = False
        """Whether there has been no visitor for so long that a firewall may be in the way."""
        self._listener: Listener | None = None
        self._last_lost: tuple[str, msg.Route] | None = None
        """This computer's address on the last connection that a player lost, and its route."""
        self._nobody_came_alarm = Alarm(self.clock, self._note_that_nobody_came)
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
    def admission(self) -> Admission:
        raise NotImplementedError

    def keep_guest_list(self, guest_list: GuestList) -> None:
        place = replace(self.place, guest_list=guest_list)
        for record in filter(None, (self.record, self._rematch)):
            record.private.place = place
            record.save()

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        if self._listener is None:
            return
        nobody = None if self.admission.knocks else Reason.NOBODY_KNOCKS
        offers.add(Action.ADMIT, nobody)
        offers.add(Action.REFUSE, nobody)
        relay = self.relay.relay
        offers.add(Action.INVITE, relay if isinstance(relay, Refusal) else None)
        offers.withhold(Reason.NOBODY_TO_REMOVE, Action.REMOVE)
        if self.admission.watchers:
            offers.add(Action.REMOVE)
        if self.match is None and self.relay.was_reached:
            offers.add(Action.LEAVE, warning=Reason.INVITATION_ENDS)

    def _handlers(self) -> Handlers:
        return super()._handlers() | {
            Action.ADMIT: self.admission.admit,
            Action.REFUSE: self.admission.refuse,
            Action.INVITE: self._invite,
            Action.REMOVE: self._remove,
        }

    def _invite(self) -> None:
        """The relay is contacted only from now on."""
        if not self.place.guest_list.invitation:
            self.keep_guest_list(replace(self.place.guest_list, invitation=new_invitation()))
            self.relay.start(self.place.guest_list.invitation)

    def _remove(self, number: int, watcher: bool) -> None:
        if watcher:
            self.admission.remove_watcher(number)

    def _adopt(self, socket: QTcpSocket) -> None:
        assert self._listener is not None
        self._note_visit()
        self._listener.adopt(socket, self.place.guest_list.invitation)

    def _relay_changed(self) -> None:
        self._check_network()
        self._mark_changed()

    def _listing(self) -> Listing | None:
        raise NotImplementedError

    def _before_sending(self) -> None:
        """Called before each write to a socket, to commit any saves that are still pending."""

    def _stop_listening(self) -> None:
        self._answerer.stop()
        self.relay.close()
        if self._listener:
            self._listener.close()
        self.admission.close()

    def _listen(self) -> None:
        try:
            opened = self._open_port()
            self._listener = Listener(
                opened,
                self.admission,
                self.clock,
                self,
                key_folder=self._journal.database.path.parent,
                report=self._journal.report,
                is_server=False,
                most=limits.HOST_CONNECTIONS,
                most_per_address=limits.HOST_CONNECTIONS_PER_ADDRESS,
                before_sending=self._before_sending,
            )
        except Unavailable as refusal:
            self.link, self.problem = Link.FAILED, refusal
            return
        self._listener.ended.connect(self._note_end)
        self._listener.lost.connect(self._note_loss)
        self._listener.visited.connect(self._note_visit)
        self._nobody_came_alarm.set_in(limits.NOBODY_CAME_SECONDS)
        self._answerer.start(opened.serverAddress(), opened.serverPort())
        # Port 0 has become a real one, where a resumed match must listen again.
        address = replace(self.place.address, port=opened.serverPort())
        self.record.private.place = replace(self.place, address=address)
        self.record.save()
        self._say_hello()
        self.relay.start(self.place.guest_list.invitation)

    @property
    def _expects_guests(self) -> bool:
        return self.way is Way.PARTY or not self.other_present

    def _note_end(self, _origin: str, problem: Refusal) -> None:
        if problem.reason is Reason.OLDER_VERSION and self._expects_guests:
            self.met_older_game = True
            self._older_game_alarm.set_in(_OLDER_GAME_SECONDS)
            self._mark_changed()

    def _note_loss(self, connection: Connection[msg.FromPlayer]) -> None:
        self._last_lost = connection.own_host, connection.route
        if connection.route is msg.Route.RELAY:
            self.relay.expect_return()

    def _note_visit(self) -> None:
        self._nobody_came_alarm.set(None)
        if self.nobody_came:
            self.nobody_came = False
            self._mark_changed()

    def _note_that_nobody_came(self) -> None:
        self.nobody_came = True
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
