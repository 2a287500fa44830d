"""How a board's codemaker answers. The machine and the keeper ask this, and not the way of play."""

from mastermind_qt.game.codes import Code
from mastermind_qt.game.commitment import Secret, commit, is_hex_256
from mastermind_qt.game.events import Ending, Revealed
from mastermind_qt.game.match import Board, Phase
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.row_writer import RowWriter
from mastermind_qt.game.rules import check_code
from mastermind_qt.game.setup import Setup, Way

NO_CODE = "none"
"""In place of a commitment: the codemaker says openly that it has not chosen a code."""


class Codemaker:
    """A program that marks each guess, and at the end reveals a code that must fit its marks."""

    first_phase = Phase.CHOOSING
    after_giving_up = Phase.REVEALING
    has_secret = False
    """Whether the board cannot go on without a code that is kept outside the log."""
    is_person = False
    """Whether it may correct its marks, and reveal, at any time."""

    def after_marks(self, setup: Setup, sheet: RowWriter) -> tuple[Phase, Code | None]:
        """The board's phase, and its code if the marks have shown it."""
        over = sheet.has_win or len(sheet.rows) == setup.tries
        return Phase.REVEALING if over else Phase.GUESSING, None

    def audit(self, setup: Setup, board: Board, event: Revealed) -> Ending | None:
        """How the game ends if this reveal shows the codemaker to be dishonest."""
        try:
            check_code(setup.rules, event.code)
        except Illegal:
            return Ending.ILLEGAL_CODE
        return Ending.WRONG_MARKS if board.wrong_rows(event.code) else None


class _Committed(Codemaker):
    """It sent the hash of its code before the first guess, and must reveal that very code."""

    has_secret = True

    def audit(self, setup: Setup, board: Board, event: Revealed) -> Ending | None:
        secret = Secret(event.code, event.salt)
        if not is_hex_256(event.salt) or (
            commit(setup.id, board.number, board.maker, secret) != board.commitment
        ):
            return Ending.OTHER_CODE
        return super().audit(setup, board, event)


class _Person(Codemaker):
    """They keep the code in their head and type the marks, which may be wrong.

    So there is no commitment and no audit, and a winning row ends the board only if the other rows
    agree with it. Otherwise it ends when the person reveals, or the computer gives up.
    """

    first_phase = Phase.GUESSING
    after_giving_up = Phase.DONE
    is_person = True

    def after_marks(self, setup: Setup, sheet: RowWriter) -> tuple[Phase, Code | None]:
        code = sheet.proven_code()
        return Phase.DONE if code else Phase.GUESSING, code

    def audit(self, setup: Setup, board: Board, event: Revealed) -> Ending | None:
        return None


_WITHOUT_CODE, _COMMITTED, _PERSON = Codemaker(), _Committed(), _Person()


def codemaker_of(setup: Setup, commitment: str | None = None) -> Codemaker:
    """For a board with this commitment. Against another player a code is always committed."""
    if setup.way is Way.THINK:
        return _PERSON
    return _WITHOUT_CODE if commitment == NO_CODE and setup.way is Way.CRACK else _COMMITTED
