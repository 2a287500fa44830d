"""The two players' scores, and the points of each round."""

from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import SEATS, Way, other
from mastermind_qt.play.turn import Task, Turn
from mastermind_qt.runtime.wording.game import marks_text, player, thinking_time
from mastermind_qt.runtime.wording.results import is_you
from mastermind_qt.runtime.wording.turns import try_text

translate = QCoreApplication.translate


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    role: str
    thinking: str
    score: str
    acting: bool


@dataclass(frozen=True, slots=True)
class Round:
    cells: tuple[str, ...]


def describe_players(match: Match, turn: Turn, *, white_is_exact: bool) -> list[Player]:
    thinking = translate("Scoreboard", "Thinking time {time}")
    return [
        Player(
            _name(match, seat, turn.seat),
            _role(match, turn, seat, white_is_exact),
            thinking.format(time=thinking_time(match, seat)),
            _signed(match.score(seat)),
            _acting(match, turn, seat),
        )
        for seat in _order(match, turn.seat)
    ]


def describe_rounds(match: Match, me: int) -> list[Round]:
    """A heading, then each round that has begun."""
    seats = _order(match, me)
    lines = [Round((translate("Scoreboard", "Round"), *(_name(match, s, me) for s in seats)))]
    for first in range(0, len(match.boards), 2):
        boards = match.boards[first : first + 2]
        lines.append(Round((str(first // 2 + 1), *(_points(match, boards, s) for s in seats))))
    return lines


def _order(match: Match, me: int) -> tuple[int, int]:
    return SEATS if match.setup.way is Way.SAME_SCREEN else (me, other(me))


def _name(match: Match, seat: int, me: int) -> str:
    return (
        translate("Scoreboard", "You")
        if is_you(match.setup, seat, me)
        else player(match.setup, seat)
    )


def _signed(points: int) -> str:
    return str(points).replace("-", "−")


def _points(match: Match, boards: tuple[Board, ...], seat: int) -> str:
    points = sum(match.points(board, seat) for board in boards)
    return _signed(points) if points else "…"


def _role(match: Match, turn: Turn, seat: int, white_is_exact: bool) -> str:
    if match.outcome:
        return translate("Scoreboard", "Winner") if match.outcome.winner == seat else ""
    if match.setup.terms.both_at_once and turn.task is not Task.SUMMARY:
        board = next(board for board in match.boards[-2:] if board.breaker == seat)
        if board.phase is Phase.DONE:
            return translate("Scoreboard", "Finished")
        progress = try_text(match, board)
        if board.history:
            last = marks_text(
                match.setup.rules, board.history[-1][1], white_is_exact=white_is_exact
            )
            return f"{progress}\n{last}"
        return progress
    if turn.board and turn.board.maker == seat:
        return translate("Scoreboard", "Codemaker")
    return translate("Scoreboard", "Codebreaker")


def _acting(match: Match, turn: Turn, seat: int) -> bool:
    if match.outcome:
        return match.outcome.winner == seat
    return turn.task is not Task.SUMMARY and any(
        seat == (board.maker if board.phase is Phase.CHOOSING else board.breaker)
        for board in match.open_boards
    )
