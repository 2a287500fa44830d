"""Checking a live row. The table does so before it relays one, and so does each receiver."""

from mastermind_qt.game.match import Match
from mastermind_qt.protocol import messages as msg


def is_in_play(match: Match, draft: msg.Draft) -> bool:
    """Whether the draft belongs to a board that is being cracked, and fits its rules."""
    rules = match.setup.rules
    return (
        any(board.number == draft.board and board.in_play for board in match.open_boards)
        and len(draft.pegs) in (0, rules.holes)
        and all(peg is None or peg < rules.symbols for peg in draft.pegs)
    )
