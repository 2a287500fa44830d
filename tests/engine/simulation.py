"""Two honest players who sometimes pause, a watcher, an intruder and a table, under seeded faults.

Each player goes only by their own screen, and moves before its clock shows 0:00. So whatever the
network and the programs do, a try that times out has been lost to them.
"""

from collections import Counter
from random import Random

from mastermind_qt import Rules
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import TieBreak
from mastermind_qt.protocol import limits
from mastermind_qt.protocol import messages as msg
from tests.engine.intruder import Doorkeeping
from tests.engine.world import Watcher, World

RULES = Rules(holes=3, symbols=4, tries=3)
STEP_SECONDS = 0.5
FAULTS = ("drop", "delay", "silence", "one-way", "freeze", "kill", "quit", "offline", "full")
# Less than opens a claim, since a player who is away for longer may fairly be forfeited.
LONGEST_FAULT_SECONDS = 70
MOST_FAULT_SECONDS = 200
MOST_SECONDS = 3000


class Simulation:
    def __init__(self, seed):
        rng = self.rng = Random(seed)
        self.world, self.players = self._set_up()
        self.world.loses_unread = rng.random() < 0.5
        self.watcher = Watcher(self.world, "Watcher") if rng.random() < 0.4 else None
        self.world.programs += filter(None, [self.watcher])
        at_host = self.world.owner is self.world.red
        for guest in self.world.guests:
            guest.route = rng.choice(list(msg.Route))
        self.doorkeeping = Doorkeeping(self.world, rng) if at_host else None
        self.pauses = 0
        self.faults = Counter()
        self.idle_turns = set()
        """The turns that a player let run out on purpose."""
        self.lost_writes = False
        """Whether a program died with writes that its full disk had refused."""
        self._resigns_at = rng.choice([None] * 7 + [rng.uniform(1, 60)])
        self._fault_seconds = 0
        self._ends = []
        self._plans = {}

    def _set_up(self):
        world = World(
            self.rng.choice(["host", "server"]),
            rules=RULES,
            turn_seconds=self.rng.choice([2, 5, 15, 60]),
            both_at_once=self.rng.random() < 0.3,
            tie_break=self.rng.choice(list(TieBreak)),
        )
        return world, (world.red, world.blue)

    def run(self):
        world = self.world.start()
        began = world.ms
        while not self._over():
            seconds = (world.ms - began) / 1000
            assert seconds < MOST_SECONDS, "the match is stuck"
            for end in [end for end in self._ends if end[0] <= world.ms]:
                self._ends.remove(end)
                end[1]()
                world.settle()
            if self.rng.random() < 0.06 and self._fault_seconds < MOST_FAULT_SECONDS:
                self._begin_fault()
            for player in self.players:
                self._play(player, seconds)
            self._watch()
            if self.doorkeeping:
                self.doorkeeping.step()
            world.wait(STEP_SECONDS)
        return self

    def check(self):
        table = self.world.owner.disk.latest()
        ending = table.match.outcome and table.match.outcome.ending
        assert ending not in ev.FORFEITS, "an honest player was forfeited"
        if self.lost_writes:
            return
        assert ending in (Ending.POINTS, Ending.TIME, Ending.DRAW, Ending.RESIGNED), ending
        for player in self.players:
            assert player.disk.latest().events == table.events, "the logs differ"
            kept = [event for event in player.shown if not isinstance(event, ev.Resigned)]
            assert all(event in table.events for event in kept), "a shown move is lost"
        seen = self.watcher.record.events if self.watcher else []
        assert seen == table.events[: len(seen)], "the watcher saw another match"
        lost = {(e.board, e.row) for e in table.events if isinstance(e, ev.TimedOut)}
        assert lost <= self.idle_turns, "a try was lost to the link"

    def _watch(self):
        if (watcher := self.watcher) and watcher.running:
            watcher.refused = None
            if watcher.link and watcher.seat.match and self.rng.random() < 0.05:
                watcher.tell_table(msg.Say("psst"))
        for player in self.players:
            if player.running and not (player.seat.match and player.outcome):
                assert not player.heard, "a watcher was heard before the end"

    def _pause_or_not(self, player):
        pausing, draw = player.side_channel.pausing, self.rng.random()
        if pausing.paused and draw < 0.1:
            player.want_pause(False)
        elif pausing.asked_by == 1 - player.seat.number and draw < 0.4:
            player.want_pause(draw < 0.3)
            self.pauses += player.side_channel.pausing.paused
        elif draw < 0.004:
            player.want_pause()

    def _over(self):
        if self._ends:
            return False
        ended = [p.seat.match is not None and not p.record.unfinished for p in self.players]
        refused = any(player.refused for player in self.players)
        return all(ended) or (self.lost_writes and (any(ended) or refused))

    def _play(self, player, seconds):
        seat = player.seat
        if not player.running or seat.match is None or seat.match.outcome:
            return
        self._pause_or_not(player)
        if seat.match.outcome:
            return
        turn = player.turn
        if seat.claim_at is not None and seat.claim_at <= player.clock.now():
            player.claim()
        elif player is self.world.blue and self._resigns_at and seconds > self._resigns_at:
            player.do(seat.resign)
        elif turn.task is Task.CHOOSE and self.rng.random() < 0.3:
            player.place(random_code(seat.match.setup.rules, self.rng))
        elif turn.task is Task.GUESS and (left := player.seconds_left) is not None:
            self._think(player, turn.board, left)

    def _key(self, _player, board, row):
        return board, row

    def _think(self, player, board, left):
        key, rules = self._key(player, board.number, len(board.rows)), player.seat.match.setup.rules
        if key not in self._plans:
            whole = self.world.terms.turn_seconds
            # How much the screen shows when the player moves. Most wait for the last moment.
            self._plans[key] = self.rng.choice([1, 1, self.rng.uniform(1, whole), None])
        if self._plans[key] is None:
            self.idle_turns.add(key)
        elif left > self._plans[key] and self.rng.random() < 0.1:
            player.do(player.seat.say, msg.Draft(board.number, (0, None, 1)))
        elif left <= self._plans[key]:
            player.guess(random_code(rules, self.rng))

    def _begin_fault(self):
        world, rng = self.world, self.rng
        kind, guest, program = rng.choice(FAULTS), *map(rng.choice, (world.guests, world.programs))
        seconds = rng.choice([rng.uniform(0.1, 12), rng.uniform(1, LONGEST_FAULT_SECONDS)])
        if kind == "delay":
            seconds = rng.uniform(0.05, limits.OVERDUE_SECONDS)
        # One fault may follow another at once, but never so that they add up to a claim.
        if any(until - world.ms > 1000 * limits.SILENCE_SECONDS for until, _ in self._ends):
            seconds = min(seconds, limits.SILENCE_SECONDS)
        elif self._ends and seconds > limits.SILENCE_SECONDS:
            return
        if end := self._start(kind, guest, program, seconds):
            self.faults[kind] += 1
            self._fault_seconds += seconds + limits.PING_SECONDS
            self._ends.append((world.ms + 1000 * seconds, end))
            world.settle()

    def _start(self, kind, guest, program, seconds):
        """Returns what ends the fault, or `None` if it cannot begin now."""
        world = self.world
        match kind:
            case "drop" if guest.link:
                world.unplug(guest)
                return lambda: world.plug_in(guest)
            case "delay" | "one-way" | "silence":
                ways = ["up", "down"] if kind == "silence" else [self.rng.choice(["up", "down"])]
                world.hold(guest, seconds, ways)
                return lambda: None
            case "freeze" if program.running:
                program.frozen = True
                return lambda: setattr(program, "frozen", False)
            case "kill" | "quit" if program.running:
                self.lost_writes |= program.disk.full
                world.stop(program, kind)
                return lambda: world.start(program)
            case "offline" if world.owner is world.red and not world.red.offline:
                world.red.offline = True
                world.hold(guest, seconds)
                return self._go_online
            case "full" if program.alive and not program.disk.full:
                program.disk.full = True
                return program.disk.make_room
        return None

    def _go_online(self):
        self.world.red.offline = False
        if self.world.red.running:
            self.world.red.lobby.refresh()
