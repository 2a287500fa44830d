"""The board in the middle of the screen, and those that are only looked at."""

from collections.abc import Collection
from functools import lru_cache

from msgspec.structs import replace

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Setup, Way
from mastermind_qt.runtime.puzzles import clues_of
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.rows import describe_hole, empty_rows, marked_up, row_views
from mastermind_qt.view.values.board import COVERED, EMPTY, BoardEnd, BoardView
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.words import results
from mastermind_qt.view.words.duel import progress_text
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.puzzles import ending_words, one_answer_text
from mastermind_qt.view.words.reader import Reader, reader, translate
from mastermind_qt.view.words.rules import code_rules_text, legend_lines, rules_name
from mastermind_qt.view.words.together import pause_sentence, paused_text
from mastermind_qt.view.words.turns import awaits_ready, instruction, round_text, time_ran_out

# A board with no limit on tries shows at least this many rows.
_OPEN_ROWS = 10


def cover_text(m: Moment) -> str:
    """Empty unless the board is hidden."""
    if m.session.paused:
        return pause_sentence(m.network) if m.network else paused_text()
    if not m.session.stopped_for:
        return instruction(m.match, m.turn) if m.task is Task.CURTAIN else ""
    if m.way is Way.PARTY:
        return translate("Board", "Hidden until you are connected again")
    return translate("Board", "Hidden until you are both back")


def board_view(m: Moment, board: Board) -> BoardView:
    """Every board of the view is made here, so each hides its rows and its code alike."""
    match, screen = m.record.playing, m.screen
    if board.phase is Phase.DONE and m.way.is_match:
        return _finished(reader(), match.setup, board, m.me)
    if m.hidden and board.in_play:
        return replace(_view(match, board, m.me, None, 0), badge=progress_text(match, board))
    code = board.code if screen.covered else m.session.visible_code(board)
    if m.clues:  # Its answer stands in the place of the code, and not under its clues.
        view = _view(match, board, m.me, code, len(clues_of(board)))
        sentence = ". ".join(ending_words(m.record)) if view.end else ""
        clues = row_views(m.rules, board.rows[: len(view.played)], clues=True)
        return replace(view, played=clues, end=view.end and replace(view.end, sentence=sentence))
    view = _view(match, board, m.me, code, len(board.rows))
    pegs = m.network.side_channel.drafts.get(board.number) if m.network and board.in_play else None
    return replace(view, building=tuple(EMPTY if p is None else p for p in pegs)) if pegs else view


@lru_cache(maxsize=256)
def _finished(_reader: Reader, setup: Setup, board: Board, me: int | None) -> BoardView:
    """A long match has many, and they never change."""
    return _view(Match(setup, (board,)), board, me, board.code, len(board.rows))


def _view(match: Match, board: Board, me: int | None, code: Code | None, rows: int) -> BoardView:
    setup, rules = match.setup, match.setup.rules
    slips = board.wrong_rows(board.code) if board.code and setup.way is Way.THINK else ()
    if (solved_in := board.solved_in) and solved_in <= rows:
        code = code or board.rows[solved_in - 1].guess
    opens = (
        board.commitment if setup.way is Way.PARTY else setup.way.is_duel and board.number % 2 == 0
    )
    return BoardView(
        board.number,
        player(setup, board.breaker) if setup.way.is_match else rules_name(rules),
        progress_text(match, board),
        "good" if solved_in else "dim",
        code or (COVERED,) * rules.holes,
        marked_up(row_views(rules, board.rows[:rows]), slips),
        timed_out_text=time_ran_out(),
        in_play=board.in_play,
        cracked=bool(solved_in),
        theirs=setup.terms.both_at_once and board.maker == me,
        opens=round_text(match, board) if opens else "",
        end=_end(match, board, me) if board.phase is Phase.DONE else None,
    )


def _end(match: Match, board: Board, me: int | None) -> BoardEnd:
    return BoardEnd(
        results.code_was(match, board) if board.code else "",
        "" if board.missed else results.board_sentence(match, board, me),
        tuple(results.slip_sentences(match, board)) if match.setup.way is Way.THINK else (),
        results.points_sentence(match, board) if match.setup.way.is_duel else "",
    )


def titled(board: BoardView, title: str) -> BoardView:
    """A small board, which a screen reader says as a whole."""
    said = f"{title}, {board.badge}", board.end.code_was if board.end else ""
    spoken = ". ".join([*filter(None, said), *(row.spoken for row in board.played)])
    return replace(board, title=title, spoken=spoken)


def main_board(m: Moment, board: Board) -> BoardView:
    view, rules, setup = board_view(m, board), m.rules, m.record.playing.setup
    count, hint = len(view.played), None if m.screen.broken else m.hint
    flagged, lit = _flagged_rows(m), hint.pegs if hint else ()
    caption = one_answer_text() if m.clues and not m.over else ""
    missed = board.breaker == m.me and not board.solved_in
    secret = () if caption or m.choosing else view.code
    return replace(
        view,
        played=marked_up(view.played, flagged, lit),
        to_come=empty_rows(range(count, _row_count(m, count))),
        secret=tuple(describe_hole(rules, *each) for each in enumerate(secret)),
        timed_out_text=view.timed_out_text.capitalize(),
        caption=caption,
        rules_text=code_rules_text(rules) if caption else "",
        code_label=translate("Board", "The code") if m.clues and m.over else "",
        legend=tuple(legend_lines(rules)) if m.alone and m.over else (),
        missed_code=results.named_code_sentence(rules, board.code) if board.code and missed else "",
        limited=bool(setup.tries),
        editable=m.offers.get(Action.CORRECT) is not None,
        choosing=m.choosing,
        guessing=m.guessing,
        active_row=_active_row(m, board),
    )


def other_boards(m: Moment) -> tuple[BoardView, ...]:
    match, own = m.match, m.board
    if match is None or own is None:
        return ()
    if m.scene is Scene.WATCH:
        # A round stays until the next has a code, so that its last row can be read.
        begun = (b.number for b in reversed(match.boards) if b.phase is not Phase.CHOOSING)
        first = next(begun, 0) // 2 * 2
        to_come = Board(first + 1, match.setup.maker_of(first + 1), Phase.CHOOSING)
        boards = sorted((*match.boards, to_come)[first : first + 2], key=lambda each: each.breaker)
        return tuple(titled(view, view.title) for view in (board_view(m, b) for b in boards))
    if m.scene in (Scene.WALL, Scene.PODIUM) and own.rows:
        return (titled(board_view(m, own), translate("Duel", "Your board")),)
    if m.scene is Scene.PLAY and match.setup.terms.both_at_once and not m.choosing:
        theirs = board_view(m, match.boards[own.number ^ 1])
        title = translate("Duel", "{name}, at your code").format(name=theirs.title)
        return (titled(theirs, title),)
    return ()


def _row_count(m: Moment, played: int) -> int:
    if m.task in (Task.OVER, Task.SUMMARY) or m.finished_first:
        return played
    if m.clues:
        return played + 1
    return m.record.playing.setup.tries or max(_OPEN_ROWS, played + 2)


def _flagged_rows(m: Moment) -> Collection[int]:
    if found := m.session.contradiction:
        return found.suspects
    if m.screen.broken:
        return (m.screen.broken.refusal.row,)
    return m.hint.rows if m.hint else ()


def _active_row(m: Moment, board: Board) -> int:
    if m.screen.editing is not None:
        return m.screen.editing
    if m.screen.revealing or m.task in (Task.OVER, Task.SUMMARY, Task.CORRECT):
        return -1
    if m.task is Task.ANSWER:
        return len(board.rows) - 1
    begun = board.in_play and not (m.task is Task.WATCH and awaits_ready(m.record.playing, board))
    return len(board.rows) if begun else -1
