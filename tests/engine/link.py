"""A connection in memory, with the real encoding and a real heartbeat at each end."""

import itertools
from collections import deque

from mastermind_qt.engine.clock import Alarm
from mastermind_qt.engine.heartbeat import Heartbeat
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol import messages as msg

_HANG_UP = b""
_serials = itertools.count(1)


class _End:
    def __init__(self, link, program, kind):
        self.program, self.reader = program, framing.Reader(kind)
        self.sent = deque()
        self.heartbeat = None
        self.closed = False
        self._link = link

    def start(self, on_silence):
        self.heartbeat = Heartbeat(self.program.clock, self._ping, on_silence)

    def write(self, message):
        # A ping is not counted as a step, since no fault can tell one from the next.
        alive = self.program.alive if isinstance(message, msg.Ping) else self.program.step()
        if alive and not (self.closed or self._link.cut):
            self.sent.append(framing.encode(message))
            self._link.traffic += self.sent[-1]
            self.heartbeat.sent()

    def close(self):
        if not self.closed:
            self.closed = True
            self.sent.append(_HANG_UP)
            if self.heartbeat:
                self.heartbeat.stop()

    def _ping(self, unheard_ms):
        if self.program.stalled:
            self.heartbeat.heard()
        self.write(msg.Ping(0 if self.program.stalled else unheard_ms))


class Link:
    """The lobby holds it as its peer. `cut` resets it, which both ends notice at once."""

    remote = True

    def __init__(self, player, owner):
        self.player, self.owner, self.serial = player, owner, next(_serials)
        self.route = player.route
        self.address = f"address of {player.computer}" if self.route is msg.Route.NETWORK else ""
        self.traffic, self.told = bytearray(), []
        self.cut = False
        self._near = _End(self, player, framing.FROM_TABLE)
        self._far = _End(self, owner, framing.FROM_PLAYER)
        self.up, self.down = self._near.sent, self._far.sent
        self._near.start(self._end_at_player)
        self._attempt = Alarm(player.clock, self._end_at_player)
        self._attempt.set_in(limits.RETRY_CONNECT_SECONDS)

    @property
    def open(self):
        return not (self._near.closed and self._far.closed)

    def say(self, message):
        self._near.write(message)

    def send(self, message):
        self.told.append(message)
        self._far.write(message)

    def refuse(self, reason, **values):
        self.send(msg.Refused(msg.WIRE_NAMES[reason], values))
        self._far.close()

    def say_goodbye(self, program):
        for end in (self._near, self._far):
            if end.program is program and end.heartbeat:
                end.write(msg.Goodbye())
                end.close()

    def lose(self, program):
        """It has died, and its system hangs up for it."""
        for end in (self._near, self._far):
            if end.program is program and not end.closed:
                if program.world.loses_unread:
                    end.sent.clear()
                end.close()
        if program is self.player and program.link is self:
            program.link = None

    def tend(self):
        """Whether anything happened."""
        if self._far.heartbeat is None and self.owner.running and not self._far.closed:
            self._far.start(self._end_at_table)
            self.send(msg.Greeting(msg.GAME, msg.VERSION))
        if not (self.cut and self.player.world.loses_unread) and self.deliver():
            return True
        if not self.cut:
            return False
        ends = (self._near, self._end_at_player), (self._far, self._end_at_table)
        noticing = [notice for end, notice in ends if end.program.running and not end.closed]
        for notice in noticing:
            notice()
        return bool(noticing)

    def deliver(self):
        """One line, if any can go."""
        if self._can_go(self.up, self._far, "up"):
            self._read(self.up, self._far, self._to_table, self._end_at_table)
        elif self._can_go(self.down, self._near, "down"):
            self._read(self.down, self._near, self._to_player, self._end_at_player)
        else:
            return False
        return True

    def _can_go(self, queue, to, way):
        held = self.player.holds[way] > self.player.world.ms
        return queue and to.program.running and not (to.closed or to.program.stalled or held)

    def _read(self, queue, end, on_message, on_hang_up):
        if (line := queue.popleft()) == _HANG_UP:
            on_hang_up()
            return
        end.heartbeat.heard()
        for message in end.reader.feed(line):
            on_message(message)

    def _to_table(self, message):
        self.owner.handler.receive(self, message)

    def _to_player(self, message):
        if isinstance(message, msg.Welcome | msg.Waiting | msg.Knocking):
            self._attempt.set(None)
        if self.player.link is self:
            self.player.hear(message)

    def _end_at_table(self):
        self._far.close()
        self.owner.handler.leave(self)

    def _end_at_player(self):
        self._attempt.set(None)
        self._near.close()
        if self.player.link is self:
            self.player.link = None
            self.player.seat.disconnect(self._near.heartbeat.heard_at)
