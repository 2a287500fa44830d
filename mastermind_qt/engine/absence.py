"""When a win can be claimed from a player who is away, or whose program does not answer."""

from mastermind_qt.game.machine import may_start
from mastermind_qt.game.match import Match, Phase
from mastermind_qt.game.setup import SEATS
from mastermind_qt.protocol import limits

# A message that a program owes without its player doing anything: seat, board, phase and row.
_OwedMessage = tuple[int, int, Phase, int]


class Absence:
    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._away_since: dict[int, float] = {}
        self._owed_since: dict[_OwedMessage, float] = {}

    def arrived(self, seat: int) -> None:
        self._seen.add(seat)
        self._away_since.pop(seat, None)

    def left(self, seat: int, now: float) -> None:
        self._away_since[seat] = now

    def follow(self, match: Match, now: float) -> None:
        # A restart is the table's own absence, so nothing is late until both players are back.
        if len(self._seen) == len(SEATS):
            self._owed_since = {each: self._owed_since.get(each, now) for each in _owed(match)}

    def claim_at(self, against: int, now: float) -> float | None:
        """When this seat can be forfeited, or `None` if nothing is amiss."""
        since = [
            owed
            for (seat, *_), owed in self._owed_since.items()
            if seat == against and owed + limits.SILENCE_SECONDS <= now
        ]
        if against in self._away_since:
            since.append(self._away_since[against])
        return min(since) + limits.CLAIM_SECONDS if since else None

    def next_overdue(self, now: float) -> float | None:
        """When a message that is owed becomes late enough to mention."""
        overdue = (owed + limits.SILENCE_SECONDS for owed in self._owed_since.values())
        return min((moment for moment in overdue if moment > now), default=None)


def _owed(match: Match) -> list[_OwedMessage]:
    owed: list[_OwedMessage] = []
    first_boards = 2 if match.setup.terms.both_at_once else 1
    for board in match.open_boards:
        if board.phase in (Phase.MARKING, Phase.REVEALING):
            owed.append((board.maker, board.number, board.phase, len(board.rows)))
        # A later board's first `Ready` is not owed: it waits while a person reads the summary.
        elif may_start(match, board) and (board.rows or board.number < first_boards):
            owed.append((board.breaker, board.number, board.phase, len(board.rows)))
    return owed
