"""What the player at the screen is to do now. Both front ends draw from this."""

from dataclasses import dataclass
from enum import Enum, auto

from mastermind_qt.engine.player.seat import Seat
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Way


class Task(Enum):
    WAIT_FOR_PLAYER = auto()
    """The match has not begun."""
    CHOOSE = auto()
    WAIT_FOR_CODE = auto()
    GUESS = auto()
    WAIT_FOR_MARKS = auto()
    """Also while waiting for the reveal, or for a move to reach a table that is away."""
    WATCH = auto()
    """The other player, or the computer, is cracking."""
    WAIT_FOR_OTHERS = auto()
    """The player has finished their board, and the party's round goes on."""
    ANSWER = auto()
    CORRECT = auto()
    """No code fits the person's marks."""
    CURTAIN = auto()
    """The board is covered while two players at one screen change places."""
    SUMMARY = auto()
    """A board has ended, and the next waits for this player, or for the party's host."""
    OVER = auto()


CRACKING = (Task.GUESS, Task.WAIT_FOR_MARKS)


@dataclass(frozen=True, slots=True)
class Turn:
    task: Task
    seat: int
    """Whose screen this is."""
    board: Board | None


def turn_of(seat: Seat, match: Match) -> Turn:
    """The task that follows from the log and from the seat's own moves."""
    me, boards = seat.number, match.open_boards
    if not boards:
        return Turn(Task.OVER, me, last_played(match, me))
    making = next((board for board in boards if board.maker == me), None)
    cracking = next((board for board in boards if board.breaker == me), None)
    if making and making.phase is Phase.CHOOSING and not seat.has_moved(making):
        return Turn(Task.CHOOSE, me, making)
    if cracking is None:
        answers = match.setup.way is Way.THINK and boards[0].phase is Phase.MARKING
        return Turn(Task.ANSWER if answers else Task.WATCH, me, making)
    if match.setup.way is Way.PARTY and cracking.phase is Phase.REVEALING:
        return Turn(Task.WAIT_FOR_OTHERS, me, cracking)
    if any(board.phase is Phase.CHOOSING for board in boards):
        return Turn(Task.WAIT_FOR_CODE, me, cracking)
    free = cracking.phase in (Phase.WAITING, Phase.GUESSING) and not seat.has_moved(cracking)
    return Turn(Task.GUESS if free else Task.WAIT_FOR_MARKS, me, cracking)


def last_played(match: Match, seat: int) -> Board:
    """The last board played. If two were cracked at once, it is the one this seat cracked."""
    done = [board for board in match.boards if board.phase is Phase.DONE]
    boards = match.boards if match.outcome or not done else done
    if match.setup.terms.both_at_once:
        return next((board for board in boards[-2:] if board.breaker == seat), boards[-1])
    return boards[-1]
