"""The dedicated server: one lobby, many tables, and a journal of its own."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSysInfo, Signal

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.table.lobby import Lobby
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import NAME_LENGTH, clean_name
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network import poller
from mastermind_qt.runtime.network.addresses import own_addresses
from mastermind_qt.runtime.network.awake import stay_awake
from mastermind_qt.runtime.network.discovery import Answerer, Listing, under_way
from mastermind_qt.runtime.network.listener import LINGERING, Listener, open_port
from mastermind_qt.runtime.paths import home
from mastermind_qt.runtime.retrier import Retrier
from mastermind_qt.runtime.timer_clock import TimerClock
from mastermind_qt.storage.server_journal import ServerJournal

# For the journal, the standard streams, Qt's own, and a connection that is being refused.
_OTHER_DESCRIPTORS = LINGERING + 32
_PRUNE_SECONDS = 60.0


class Server(QObject):
    """Connect to its signals, then `start` it, and finally `close` it."""

    match_started = Signal(object)
    match_ended = Signal(object)
    """This signal and the one above carry the `Match`."""
    refused = Signal(str, object)
    """Where a connection came from, and the `Refusal`."""
    storage_failed = Signal(object)
    """A `Refusal`, which may also say that saving works again."""

    def __init__(self) -> None:
        super().__init__()
        self.port = 0
        self.addresses: list[Address] = []
        """The addresses to give to players, likeliest first."""
        self.most_connections = 0
        self._timer = TimerClock(self)
        self._pruner = Alarm(self._timer.clock, self._prune)
        self._closers: list[Callable[[], None]] = []

    def start(self, bind: str, port: int) -> None:
        """Raises `Unavailable` if it cannot listen there, or another server has the journal."""
        opened, clock = open_port(bind, port), self._timer.clock
        self.port = opened.serverPort()
        self.addresses = own_addresses(bind, self.port)
        self.most_connections = _connections_possible()
        retrier = Retrier(self.storage_failed.emit)
        self._store = retrier.journal = ServerJournal(home(), self.port, retrier.report)
        self._lobby = Lobby(
            self._store,
            clock,
            on_start=lambda table: self.match_started.emit(table.match),
            on_end=lambda table: self.match_ended.emit(table.match),
        )
        listener = Listener(
            opened,
            self._lobby,
            clock,
            self,
            key_folder=home(),
            report=self.storage_failed.emit,
            is_server=True,
            most=self.most_connections,
            most_per_address=limits.CONNECTIONS_PER_ADDRESS,
            before_sending=self._store.commit,
            poller=poller.Poller(self._timer) if poller.POSSIBLE else None,
        )
        listener.ended.connect(self._note_end)
        answerer = Answerer(lambda: self._listing(listener), clock, self, server=True)
        answerer.start(opened.serverAddress(), self.port)
        self._timer.ran.connect(self._store.commit)
        self._closers = [answerer.stop, listener.close, self._lobby.close, self._store.close]
        self._closers += [retrier.stop, stay_awake().close]
        self._prune()

    def close(self) -> None:
        """Suspend every match, with the time that its open turn has left."""
        while self._closers:
            self._closers.pop(0)()
        self._timer.stop()

    def _listing(self, listener: Listener) -> Listing | None:
        waiting = self._lobby.waiting_in("")
        if listener.full:
            return None
        terms = waiting.terms if waiting else None
        return Listing(_machine_name(), terms, under_way=under_way(self._lobby))

    def _note_end(self, origin: str, problem: Refusal) -> None:
        if problem.reason is Reason.OLDER_VERSION:
            self.refused.emit(origin, Unavailable(Reason.OTHER_VERSION))
        elif problem.reason not in (Reason.CLOSED, Reason.SILENT):
            self.refused.emit(origin, problem)

    def _prune(self) -> None:
        self._store.prune()
        self._pruner.set_in(_PRUNE_SECONDS)


def _machine_name() -> str:
    try:
        return clean_name(QSysInfo.machineHostName().partition(".")[0][: NAME_LENGTH[-1]])
    except Refusal:
        return "mastermind-server"


def _connections_possible() -> int:
    """Raise the limit on open files and stay under it: at the limit, Qt spins silently."""
    descriptors = limits.CONNECTIONS + _OTHER_DESCRIPTORS
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if hard != resource.RLIM_INFINITY:
            descriptors = min(descriptors, hard)
        if soft != resource.RLIM_INFINITY and soft < descriptors:
            resource.setrlimit(resource.RLIMIT_NOFILE, (descriptors, hard))
    return max(2, descriptors - _OTHER_DESCRIPTORS)
