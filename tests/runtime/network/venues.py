"""The two places where a table can be, so that one test covers both."""

import gc

import shiboken6

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.runtime.network.poller import PolledSocket
from mastermind_qt.runtime.network.server import Server
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.network.peers import hello
from tests.runtime.programs import ONE_ROUND


def accepted_sockets():
    """Those that are open at any table in this process. A server's have no parent."""
    found = (each for each in gc.get_objects() if type(each) is PolledSocket)
    return [each for each in found if shiboken6.isValid(each) and each.isOpen()]


class Servers:
    """Dedicated servers in this process, on the test's own home."""

    def __init__(self):
        self.refusals = []
        self.problems = []
        self._started = []

    def start(self, port=0):
        server = Server()
        self._started.append(server)
        server.refused.connect(lambda _origin, problem: self.refusals.append(problem.reason))
        server.storage_failed.connect(self.problems.append)
        assert server.start("127.0.0.1", port) is None
        return server

    def close(self):
        for server in self._started:
            server.close()


class Venue:
    """Red is in seat 0: hosting, or the first at a server."""

    def __init__(self, hosted, programs, servers, peers):
        self.hosted = hosted
        self._programs = programs
        self._servers = servers
        self._peers = peers

    def open(self, terms=ONE_ROUND):
        if self.hosted:
            self.owner = self.red = self._programs.host(terms)
            self.port = self.red.place.address.port
        else:
            self.owner = self._servers.start()
            self.port = self.owner.port
            self.red = self._programs.join(self.port, "Red", terms)
        self._programs.wait(lambda: self.red.link is Link.WAITING)

    def connect(self, **options):
        return self._peers.connect(self.port, **options)

    def seat_mock(self, terms=ONE_ROUND, **options):
        """A mock in seat 1, and the match's id."""
        self.open(terms)
        mock = self.connect(**options)
        mock.send(hello())
        return mock, mock.expect("welcome")["setup"]["id"]

    def begin_match(self):
        """Red has hidden 1234, and Blue has had one try."""
        self.open()
        self.blue = self._programs.join(self.port)
        self._programs.place(self.red, "1234")
        self._programs.guess(self.blue, "5678")
        self._programs.reach(self.blue, Task.GUESS)
        self._upsets = []
        for session in (self.red, self.blue):
            session.changed.connect(
                lambda session=session: session.other_present or self._upsets.append(session.link)
            )

    def finish_undisturbed(self):
        finish_round(self._programs, self.red, self.blue)
        assert self._upsets == []


def finish_round(programs, red, blue):
    """From Blue's second try at 1234."""
    programs.guess(blue, "1234")
    programs.place(blue, "8765")
    programs.guess(red, "8765")
    for session in (red, blue):
        programs.reach(session, Task.OVER)
        assert (session.match.score(0), session.match.score(1)) == (1, 2)
    assert red.record.events == blue.record.events
