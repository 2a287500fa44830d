"""The host's view of one player of a party: a connection, and a table with their own log."""

from dataclasses import dataclass

from mastermind_qt.engine.party_results import is_gone, totals
from mastermind_qt.engine.table.table import Table
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import Peer, Progress, Route


@dataclass(eq=False)
class Member:
    number: int
    name: str
    token: str
    peer: Peer | None = None
    address: str = ""
    route: Route | None = None
    """Like `address`, that of their last connection."""
    table: Table | None = None
    """`None` until the party starts."""
    awaited_until: float = 0.0
    """If they have dropped out, the time until which the round waits for them."""
    has_the_end: bool = False
    """Whether they have confirmed that they have the last event of their log."""

    @property
    def gone(self) -> bool:
        """Whether they have left for good or were removed, and so are not in the standings."""
        return bool(self.table and is_gone(self.table.match))

    @property
    def is_away(self) -> bool:
        """Whether they have a seat to come back to, and no connection."""
        return bool(self.table and not (self.peer or self.table.match.outcome))

    @property
    def first_round(self) -> int:
        return self.table.record.private.first_round if self.table else 0

    @property
    def cracking(self) -> bool:
        boards = self.table.match.open_boards if self.table else []
        return any(board.in_play for board in boards)

    @property
    def knows_code(self) -> bool:
        """Whether they have cracked it, and the round goes on."""
        return bool(self.table and any(board.solved_in for board in self.table.match.open_boards))

    def shown(self, name: str, latest: int, points: int, ms: int) -> msg.Member:
        """This player's entry on the wall, with their marks in round number `latest`."""
        if self.table is None:
            return msg.Member(self.number, name)
        match = self.table.match
        board = match.boards[latest] if 0 <= latest < len(match.boards) else None
        out = match.outcome and match.outcome.ending is not Ending.PARTY_OVER
        return msg.Member(
            self.number,
            name,
            self.peer is not None,
            Progress.OUT if out else _progress(board),
            tuple(row.marks for row in board.rows if row.marks or not row.guess) if board else (),
            self.table.ms_left(latest),
            points,
            ms,
        )


def on_wall(
    players: list[Member], names: list[str], rounds_done: int, latest: int
) -> list[msg.Member]:
    seated = {player: player.table.match for player in players if player.table}
    scores = dict(zip(seated, totals(list(seated.values()), rounds_done), strict=True))
    return [
        player.shown(name, latest, *scores.get(player, (0, 0)))
        for player, name in zip(players, names, strict=True)
    ]


def _progress(board: Board | None) -> Progress:
    if board is None or board.phase is Phase.CHOOSING or board.missed:
        return Progress.WAITING
    if board.in_play:
        return Progress.CRACKING
    return Progress.CRACKED if board.solved_in else Progress.FAILED
