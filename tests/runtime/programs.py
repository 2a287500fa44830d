"""Real sessions, each on a journal of its own, and ways to play them."""

import time

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.kinds.matches.computer import ComputerMatch
from mastermind_qt.kinds.matches.same_screen import SameScreenMatch
from mastermind_qt.kinds.plans import NewGame
from mastermind_qt.protocol.address import Address, parse_destination
from mastermind_qt.protocol.commands import Guess, HideCode
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.storage.journal import Journal
from mastermind_qt.view.words.language import use_language

ONE_ROUND = Terms(rounds=1, maker=Maker.ME)


def against_computer(terms, name, level):
    return NewGame(ComputerMatch(), terms, name, None, level)


def same_screen(terms, name, friend):
    return NewGame(SameScreenMatch(), terms, name, friend)


class Programs:
    """Stands for the programs of several players, and closes what they leave open."""

    def __init__(self, qtbot, folder):
        self.problems = []
        self._qtbot = qtbot
        self._folder = folder
        self._games = {}
        self._open = []

    def games(self, player="Red", pace=None):
        if player not in self._games:
            journal = Journal(self._folder / player / "journal.sqlite", self.problems.append)
            self._games[player] = Games(journal, pace or Pace())
        return self._games[player]

    def start(self, session):
        self._open.append(session)
        session.start()
        return session

    def close(self, session):
        self._open.remove(session)
        session.close()

    def hand_over(self, session):
        """The caller will close it."""
        self._open.remove(session)

    def host(self, terms=ONE_ROUND, name="Red"):
        return self.start(self.games(name).host(terms, name, 0, "127.0.0.1"))

    def join(self, port, name="Blue", terms=ONE_ROUND, room=""):
        address = Address("127.0.0.1", port, room)
        return self.start(self.games(name).join(terms, name, address, watchers=True))

    def invite(self, host):
        """The address that its invitation stands for, once that works. It needs `relay`."""
        host.perform(Action.INVITE)
        self.wait(lambda: host.relay.was_reached)
        return parse_destination(host.place.guest_list.invitation)

    def join_at(self, address, name="Blue"):
        return self.start(self.games(name).join(ONE_ROUND, name, address))

    def watch_at(self, address, name="Wanda"):
        return self.start(self.games(name).watch(name, address))

    def pair(self, terms=ONE_ROUND):
        host = self.host(terms)
        guest = self.join(host.place.address.port)
        self.wait(lambda: host.match and guest.match)
        return host, guest

    def wait(self, condition, seconds=20):
        """`qtbot.waitUntil` looks only every 10 ms, and most answers come within one."""
        began = time.monotonic()
        while not condition():
            waited = time.monotonic() - began
            assert waited < seconds, "waited in vain"
            self._qtbot.wait(1 if waited < 0.02 else 10)

    def reach(self, session, task):
        self.wait(lambda: session.turn.task is task)

    def place(self, session, text):
        self.reach(session, Task.CHOOSE)
        session.perform(HideCode(session.match.setup.rules.parse(text)))

    def guess(self, session, *texts):
        for text in texts:
            self.reach(session, Task.GUESS)
            session.perform(Guess(session.match.setup.rules.parse(text)))

    def finish(self):
        while self._open:
            self._open.pop().close()
        for games in self._games.values():
            games.journal.close()


@pytest.fixture
def programs(qtbot, tmp_path):
    use_language("en")
    running = Programs(qtbot, tmp_path)
    yield running
    running.finish()
