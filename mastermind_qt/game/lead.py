"""Who leads a duel, and what the board in play must score to change that."""

from typing import NamedTuple

from mastermind_qt.game.match import MAKER_BONUS, Board, Match, Phase
from mastermind_qt.game.setup import SEATS, other


class Target(NamedTuple):
    """What the codebreaker needs from the last board of a round."""

    seat: int
    """Its codebreaker."""
    ahead_within: int
    """Cracking it in this many tries or fewer ends the round ahead. 0 if that is out of reach."""
    level_in: int
    """Cracking it in just this many ends the round level. 0 if that is out of reach."""
    safe: bool
    """Whether the codebreaker ends the round ahead even without cracking it."""
    decides: bool
    """Whether it is the last board of the match."""


def round_points(match: Match, seat: int) -> list[int]:
    """The player's points in each round that has given them any so far."""
    rounds = (match.boards[first : first + 2] for first in range(0, len(match.boards), 2))
    return [
        sum(match.points(board, seat) for board in boards)
        for boards in rounds
        if any(match.points(board, seat) for board in boards)
    ]


def lead(match: Match) -> tuple[int | None, int]:
    """The leader after the last whole round, and by how many points."""
    unfinished = (board.number for board in match.boards if board.phase is not Phase.DONE)
    whole = match.boards[: next(unfinished, len(match.boards)) // 2 * 2]
    scores = [sum(match.points(board, seat) for board in whole) for seat in SEATS]
    margin = abs(scores[0] - scores[1])
    return (scores.index(min(scores)) if margin else None), margin


def target(match: Match) -> Target | None:
    """The target for the board in play, or `None` unless the round's other board is done."""
    match match.open_boards:
        case [board] if _closes_round(match, board):
            seat, limit = board.breaker, match.setup.tries or 0
            level = match.score(other(seat)) - match.score(seat)
            earliest = len(board.rows) + (board.phase is not Phase.MARKING)
            within = min(level - 1, limit)
            return Target(
                seat,
                within if within >= earliest else 0,
                level if earliest <= level <= limit else 0,
                match.unsolved_points - MAKER_BONUS < level,
                len(match.boards) == match.setup.board_count,
            )
    return None


def _closes_round(match: Match, board: Board) -> bool:
    return len(match.boards) % 2 == 0 and board.phase is not Phase.REVEALING
