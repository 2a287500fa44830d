"""A party's rounds. The host's own log says how far they have got, and holds the codes.

See "The host's log leads" at the top of this package.
"""

import secrets

from mastermind_qt.engine.opening import new_token
from mastermind_qt.engine.party_results import rounds_done
from mastermind_qt.engine.player import keeper
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.table import Table
from mastermind_qt.game import events as ev
from mastermind_qt.game.codes import Code
from mastermind_qt.game.machine import PARTY_CLOSED
from mastermind_qt.game.match import Phase
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.setup import PARTY_MAKER, Setup, Terms, Way, unlike
from mastermind_qt.protocol.messages import Stage


def party_setup(terms: Terms, player: str, host: str) -> Setup:
    names = unlike([host], player), host
    return Setup(new_token(), Way.PARTY, terms.fitted_to(Way.PARTY), names, PARTY_MAKER)


class Rounds:
    def __init__(self, host_record: Record) -> None:
        self._host_record = host_record

    @property
    def done(self) -> int:
        return rounds_done(self._host_record.match) if self._host_record.match else 0

    @property
    def begun(self) -> int:
        return len(self._host_record.private.secrets)

    @property
    def stage(self) -> Stage:
        if self._host_record.match is None:
            return Stage.LOBBY
        if self._host_record.match.outcome:
            return Stage.OVER
        return Stage.ROUND if self.begun > self.done else Stage.BETWEEN

    @property
    def shown_code(self) -> Code | None:
        over = self.done and self.stage is not Stage.ROUND
        return self._host_record.playing.boards[self.done - 1].code if over else None

    def draw_code(self) -> None:
        match = self._host_record.playing
        code = random_code(match.setup.rules, secrets.SystemRandom())
        keeper.keep(self._host_record, match.boards[-1], code)

    def sync(self, table: Table, *, ending: bool = False) -> None:
        """Make the codemaker's moves that this table lacks. `ending` also ends the open round."""
        done = self.done + ending
        while not table.match.outcome and (event := self._owed(table, done)):
            table.announce(event)

    def _owed(self, table: Table, done: int) -> ev.Event | None:
        board = table.match.boards[-1]
        over = board.number < done
        if board.phase is Phase.CHOOSING:
            if not (over or table.record.private.first_round <= board.number < self.begun):
                return PARTY_CLOSED if self.stage is Stage.OVER else None
        elif board.phase in (Phase.WAITING, Phase.GUESSING):
            return ev.Stopped(board.number) if over else None
        elif board.phase is Phase.REVEALING and not over:
            # Do not reveal yet, or a player who is out of tries could tell the others.
            return None
        return keeper.owed(self._host_record, table.match, board)
