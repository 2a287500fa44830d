"""The row that the player is building, and what is wrong with it."""

from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.strict import broken_row
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.rows import as_code, is_begun, why_illegal
from mastermind_qt.view.values.board import DraftView
from mastermind_qt.view.words.coach import hints


def draft_view(m: Moment) -> DraftView:
    screen, board = m.screen, m.turn.board
    notes = m.session.notes(board) if board and not m.makes_secret else None
    slip = contradiction = broken = ""
    doubtful = False
    if board and notes and m.guessing and not m.hidden and is_begun(screen.pegs, notes):
        slip, contradiction = _warnings(m, board, notes)
        code = as_code(screen.pegs)
        refused = code is not None and broken_row(board, code, strict=m.kind.strict) is not None
        doubtful = bool(slip or contradiction) and not refused
    if screen.broken and m.guessing:
        broken = hints.breaking_sentence(m.record, screen.broken.code, screen.broken.refusal.row)
    covered = screen.covered and m.makes_secret
    warnings = slip, contradiction, doubtful, broken
    return DraftView(
        m.draft_key,
        screen.pegs,
        notes,
        covered,
        screen.excused,
        *warnings,
        m.marks_key,
        screen.marks,
    )


def _warnings(m: Moment, board: Board, notes: Notes) -> tuple[str, str]:
    pegs, slip = m.screen.pegs, ""
    if (row := board.row_with(pegs)) is not None and not m.clues:
        slip = hints.repeat_sentence(row)
    elif pegs == m.screen.excused:
        return "", ""
    elif against := notes.against(m.rules, pegs):
        slip = hints.against_notes_sentence(m.rules, against[min(against)])
    warns = m.screen.warns and not why_illegal(m.rules, pegs)
    row = m.session.contradicted_row(pegs) if warns else None
    return slip, "" if row is None else hints.contradiction_sentence(row)
