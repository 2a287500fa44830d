"""An honest party under the same seeded faults as a match."""

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game import events as ev
from mastermind_qt.game.events import Ending
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import Maker
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.messages import Stage
from tests.engine.party_world import PartyWorld
from tests.engine.simulation import RULES, Simulation


class PartySimulation(Simulation):
    def _set_up(self):
        world = PartyWorld(
            ("Blue", "Green", "Amber"),
            self.rng.choice([Maker.ME, Maker.OPPONENT]),
            rules=RULES,
            rounds=2,
            turn_seconds=self.rng.choice([2, 5, 15]),
        )
        self._held_up = set()
        """Those whom a fault may have kept from their board."""
        return world, (world.red, *world.players)

    def check(self):
        host = self.world.red
        codes = [board.code for board in host.disk.latest().match.boards]
        points = {each.name: each.points for each in host.wall.members}
        for player in self.players[not host.party.host_plays :]:
            record = player.disk.latest()
            assert record.match.outcome.ending is Ending.PARTY_OVER, record.match.outcome
            assert player is host or record.events == host.log_of(player), "the logs differ"
            assert all(event in record.events for event in player.shown), "a shown move is lost"
            assert [board.code for board in record.match.boards] == codes, "the codes differ"
            assert points[player.name] == record.match.score(0), "the standings are wrong"
            lost = (e for e in record.events if isinstance(e, ev.TimedOut))
            assert {(player, e.board, e.row) for e in lost} <= self.idle_turns, "a try was lost"
            stopped = any(isinstance(event, ev.Stopped) for event in record.events)
            assert not stopped or self._held_up & {player, host}, "a round left somebody behind"

    def _over(self):
        ended = all(each.running and each.seat.match and each.outcome for each in self.players)
        return ended and not self._ends and self.world.red.wall.party.stage is Stage.OVER

    def _play(self, player, _seconds):
        if not player.running:
            return
        if player is self.world.red and self.rng.random() < 0.3:
            self._lead(player, player.party)
        if player.seat.match and player.turn.task is Task.GUESS and player.seconds_left is not None:
            self._think(player, player.turn.board, player.seconds_left)

    def _lead(self, host, party):
        if party.rounds.stage is Stage.LOBBY and host.handler.players_at_start >= 2:
            self.doorkeeping.before_start()
            host.do(host.handler.start)
        elif party.rounds.stage is Stage.BETWEEN and len(party.guests) == len(self.world.players):
            if party.host_plays:
                host.do(party.next_round)
            else:
                host.place(random_code(RULES, self.rng))

    def _key(self, player, board, row):
        return player, board, row

    def _start(self, kind, guest, program, seconds):
        # A full disk is the journal's matter, and is tried with matches.
        end = None if kind == "full" else super()._start(kind, guest, program, seconds)
        hurt = program if kind in ("freeze", "kill", "quit") else guest
        if end and (seconds > limits.DROPPED_SECONDS - 1 or self._ends or kind != "delay"):
            self._held_up.add(self.world.red if kind == "offline" else hurt)
        return end

    def _go_online(self):
        self.world.red.offline = False
