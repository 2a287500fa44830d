"""Somebody who keeps coming back to a simulated host, who lets them in and removes them in turn."""

from mastermind_qt.protocol import messages as msg
from tests.engine.world import Watcher

NAME = "Intruder"
_FOR_ANYBODY = (msg.Greeting, msg.Knocking, msg.Refused, msg.Goodbye, msg.Ping)


class Doorkeeping:
    """The host answers every knock, after a while. The intruder must get in in no other way."""

    def __init__(self, world, rng):
        self.admissions = self.removals = self.restarts_after_removal = 0
        self._world, self._rng, self._host = world, rng, world.owner
        self._intruder = Watcher(world, NAME)
        self._intruder.route = rng.choice(list(msg.Route))
        # The invitation and this computer spare the knock, until the first removal.
        self._is_welcome = self._intruder.route is not msg.Route.NETWORK
        self._handler = self._links_when_removed = None
        world.programs.append(self._intruder)

    def step(self):
        host, intruder, draw = self._host, self._intruder, self._rng.random()
        self._check()
        if draw < 0.2:
            intruder.refused = None
        if not host.running:
            return
        self.restarts_after_removal += bool(self.removals and host.handler is not self._handler)
        self._handler = host.handler
        for name in dict.fromkeys(host.knocks):
            if name != NAME and draw < 0.5 and host.knocks.count(name) == 1:
                host.admit(name)
        # A removal that a full disk has refused cannot outlast a kill.
        can_remove = draw < 0.1 and not host.disk.full
        if host.knocks.count(NAME) == 1 and draw < 0.15:
            self._is_welcome = True
            self.admissions += 1
            host.admit(NAME)
        elif NAME in host.knocks and draw < 0.3:
            number = next(each.number for each in host.handler.knocks if each.name == NAME)
            host.do(host.handler.refuse, number)
        elif list(host.handler.watchers_own_names.values()).count(NAME) == 1 and can_remove:
            self._is_welcome = False
            self.removals += 1
            self._links_when_removed = set(self._world.links)
            host.remove_watcher(NAME)

    def before_start(self):
        """Starting a party lets in all who are listed, but for those who have been removed."""
        self._check()
        self._is_welcome |= NAME in self._host.knocks and not self.removals

    def _check(self):
        for link in self._world.links:
            # What was on its way at the removal still arrives.
            is_new = link not in (self._links_when_removed or ())
            if link.player is self._intruder and is_new and not self._is_welcome:
                assert all(isinstance(each, _FOR_ANYBODY) for each in link.told), link.told
