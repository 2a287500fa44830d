"""One player of a party, as its host has them: a connection, and a table with their own log."""

from dataclasses import dataclass

from mastermind_qt.engine.table import Table
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.game.setup import PARTY_SEAT
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer, Progress

_MOST_MS = 10**9


@dataclass(eq=False)
class Member:
    number: int
    name: str
    token: str
    peer: Peer | None = None
    table: Table | None = None
    """From the start of the party."""
    awaited_until: float = 0.0
    has_the_end: bool = False

    @property
    def gone(self) -> bool:
        """Whether they are out of the standings too."""
        outcome = self.table and self.table.match.outcome
        return bool(outcome and outcome.ending in (Ending.LEFT, Ending.REMOVED))

    @property
    def cracking(self) -> bool:
        boards = self.table.match.open_boards if self.table else []
        return any(board.in_play for board in boards)

    @property
    def knows_code(self) -> bool:
        """Whether they have cracked it, and the round goes on."""
        return bool(self.table and any(board.solved_in for board in self.table.match.open_boards))

    def thinking_ms(self, rounds_done: int) -> list[int | None]:
        """For each of those rounds. `None` if they missed it."""
        boards = self.table.match.boards[:rounds_done] if self.table else ()
        played = [None if b.missed or b.phase is not Phase.DONE else b.thinking_ms for b in boards]
        return played + [None] * (rounds_done - len(played))

    def shown(self, rounds_done: int, latest: int, ms: int) -> msg.Member:
        """For the wall, which has the marks of the `latest` round."""
        if self.table is None:
            return msg.Member(self.number, self.name)
        match = self.table.match
        done = [board for board in match.boards[:rounds_done] if board.phase is Phase.DONE]
        points = sum(match.points(board, PARTY_SEAT) for board in done)
        board = match.boards[latest] if 0 <= latest < len(match.boards) else None
        out = match.outcome and match.outcome.ending is not Ending.PARTY_OVER
        return msg.Member(
            self.number,
            self.name,
            self.peer is not None,
            Progress.OUT if out else _progress(board),
            tuple(row.marks for row in board.rows if row.marks or not row.guess) if board else (),
            self.table.ms_left(latest),
            points + (rounds_done - len(done)) * match.unsolved_points,
            min(_MOST_MS, ms),
        )


def on_wall(players: list[Member], rounds_done: int, latest: int) -> list[msg.Member]:
    """A missed round counts as longer than anybody took over it, or absence would win ties."""
    times = [player.thinking_ms(rounds_done) for player in players]
    missed = [max(filter(None, each), default=0) + 1 for each in zip(*times, strict=True)]
    totals = (sum(missed[n] if ms is None else ms for n, ms in enumerate(each)) for each in times)
    return [p.shown(rounds_done, latest, ms) for p, ms in zip(players, totals, strict=True)]


def _progress(board: Board | None) -> Progress:
    if board is None or board.phase is Phase.CHOOSING or board.missed:
        return Progress.WAITING
    if board.in_play:
        return Progress.CRACKING
    return Progress.CRACKED if board.solved_in else Progress.FAILED
