"""Boards that are only looked at: the other player's, a watcher's, and those of an ending."""

from typing import NamedTuple

from mastermind_qt.game.match import Board, Row
from mastermind_qt.gui.models.board import spoken_row
from mastermind_qt.gui.models.draft import COVERED
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.duel import progress_text
from mastermind_qt.view.words.results import code_was
from mastermind_qt.view.words.turns import time_ran_out

_NOTHING = -1


class SmallBoard(NamedTuple):
    title: str = ""
    badge: str = ""
    tone: str = "dim"
    code: tuple[int, ...] = ()
    """Empty for a board that was never opened."""
    cells: tuple[int, ...] = ()
    """Row after row: each guess, then its two counts. They are -1 where there is nothing."""
    building: tuple[int, ...] = ()
    spoken: str = ""
    timedOutText: str = ""


def live_row(session: Session, board: Board) -> tuple[int, ...]:
    """The pegs of the row that another player is building. Empty if there are none."""
    if not isinstance(session, NetworkSession) or session.hidden_for or not board.in_play:
        return ()
    pegs = session.side_channel.drafts.get(board.number, ())
    return tuple(_NOTHING if peg is None else peg for peg in pegs)


def small_board(
    session: Session, board: Board, title: str, *, white_is_exact: bool, covered: bool = False
) -> SmallBoard:
    """`covered` keeps the player's own code out of sight."""
    match = session.record.playing
    rules, rows = match.setup.rules, () if session.hidden_for and board.in_play else board.rows
    code = board.code if covered else session.visible_code(board)
    code = code or next((row.guess for row in rows if row.wins), None)
    badge = progress_text(match, board)
    said = [f"{title}, {badge}", *([code_was(match, board)] if board.code else [])]
    said += (spoken_row(rules, *each, white_is_exact=white_is_exact) for each in enumerate(rows))
    return SmallBoard(
        title,
        badge,
        "good" if board.solved_in else "dim",
        code or (COVERED,) * rules.holes,
        tuple(cell for row in rows for cell in _cells(row, rules.holes)),
        live_row(session, board),
        ". ".join(said),
        time_ran_out(),
    )


def _cells(row: Row, holes: int) -> tuple[int, ...]:
    return *(row.guess or (_NOTHING,) * holes), *(row.marks or (_NOTHING, _NOTHING))
