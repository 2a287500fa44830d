"""The match machine: every transition, the same for the table and for both seats.

    a board is   who acts      event       then
    choosing     codemaker     Committed   waiting
    waiting      codebreaker   Ready       guessing
    guessing     codebreaker   Guessed     marking
    guessing     table         TimedOut    waiting, or revealing after the last try
    guessing     codebreaker   GaveUp      revealing
    marking      codemaker     Marked      guessing, or revealing if solved or out of tries
    revealing    codemaker     Revealed    audited, and done

In a party the table may also end a board that is waiting or guessing, with `Stopped`.

`Resigned`, `Forfeited` and `Abandoned` end the match in any phase. A failed audit is no error
but an outcome, so that each side reaches that verdict alone.

That is a board whose code is committed. `codemakers` says how the other boards differ. A person who
gives the marks may also send `Amended` to correct them, or `Revealed`, at any time.
"""

import math
from collections.abc import Iterable
from dataclasses import replace

from mastermind_qt.game import events as ev
from mastermind_qt.game.codemakers import Codemaker, codemaker_of
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.commitment import is_hex_256
from mastermind_qt.game.events import BoardEvent, Ending, Event, FinalEvent
from mastermind_qt.game.match import Board, Match, Outcome, Phase, Row
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.row_writer import RowWriter
from mastermind_qt.game.rules import check_code, check_marks
from mastermind_qt.game.setup import PARTY_MAKER, PARTY_SEAT, SEATS, Setup, TieBreak, Way, other

# Longer than any turn, and short enough that sums of them fit every database and JSON reader.
LONGEST_MS = 10**12
PARTY_CLOSED = ev.Abandoned(PARTY_MAKER, Ending.PARTY_OVER)
REMOVAL = ev.Forfeited(PARTY_SEAT, Ending.REMOVED)

_ORDER = {phase: place for place, phase in enumerate(Phase)}
_OUTSIDE_ROWS = {Phase.CHOOSING: -math.inf, Phase.REVEALING: math.inf, Phase.DONE: math.inf}
_ANSWERS: dict[type[BoardEvent], Phase] = {
    ev.Committed: Phase.CHOOSING,
    ev.Ready: Phase.WAITING,
    ev.Guessed: Phase.GUESSING,
    ev.TimedOut: Phase.GUESSING,
    ev.GaveUp: Phase.GUESSING,
    ev.Marked: Phase.MARKING,
    ev.Revealed: Phase.REVEALING,
}


def start(setup: Setup) -> Match:
    return _open_boards(Match(setup, ()))


def replay(setup: Setup, events: Iterable[Event]) -> Match:
    run = Run(start(setup))
    for event in events:
        run.apply(event)
    return run.match


def apply(match: Match, event: Event) -> Match:
    """The match after the event. Raises `Illegal`, with `TOO_LATE` if its moment has passed."""
    run = Run(match)
    run.apply(event)
    return run.match


class Run:
    """Many events in a row, in a time in proportion to their number. A refusal ends its use."""

    def __init__(self, match: Match) -> None:
        self._match = match
        # A board that has a sheet gets its rows from it only when they are wanted.
        self._sheets: dict[int, RowWriter] = {}

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    @property
    def match(self) -> Match:
        boards = list(self._match.boards)
        for number, sheet in self._sheets.items():
            boards[number] = _with(boards[number], boards[number].phase, tuple(sheet.rows))
        return Match(self._match.setup, tuple(boards), self._match.outcome)

    def apply(self, event: Event) -> None:
        if self._match.outcome:
            raise Illegal(Reason.TOO_LATE)
        if isinstance(event, FinalEvent):
            self._match = replace(self._match, outcome=_cut_short(self._match, event))
        else:
            self._match = self._after(self._match, event)

    def _after(self, match: Match, event: BoardEvent) -> Match:
        setup, board = match.setup, _board_of(match, event)
        if (sheet := self._sheets.get(board.number)) is None:
            sheet = self._sheets[board.number] = RowWriter(board.rows)
        maker = codemaker_of(setup, board.commitment)
        if maker.is_person and isinstance(event, ev.Amended | ev.Revealed):
            board = _correct(setup, maker, board, sheet, event)
        elif isinstance(event, ev.Stopped):
            board = _stop(setup, board)
        else:
            _check_moment(match, board, sheet, event)
            board = _advance(setup, maker, board, sheet, event)
        if board.phase is Phase.DONE:
            board = _with(board, Phase.DONE, tuple(sheet.rows))
        if isinstance(event, ev.Revealed) and (failure := maker.audit(setup, board, event)):
            return replace(match, outcome=Outcome(failure, board.breaker))
        boards = (*match.boards[: board.number], board, *match.boards[board.number + 1 :])
        match = Match(setup, boards)
        if board.phase is not Phase.DONE or match.open_boards:
            return match
        if len(boards) < setup.board_count:
            return _open_boards(match)
        return replace(match, outcome=_played_out(match))


def author(match: Match, event: Event) -> int | None:
    """The seat that may cause this event, or `None` if only the table may."""
    if isinstance(event, ev.TimedOut | ev.Stopped | ev.Forfeited):
        return None
    if isinstance(event, ev.Resigned | ev.Abandoned):
        return event.seat
    board = _board_of(match, event)
    return board.breaker if isinstance(event, ev.Ready | ev.Guessed | ev.GaveUp) else board.maker


def may_start(match: Match, board: Board) -> bool:
    """Whether `Ready` is due. When both crack at once, both codes come first."""
    return board.phase is Phase.WAITING and all(
        each.phase is not Phase.CHOOSING for each in match.open_boards
    )


def _open_boards(match: Match) -> Match:
    setup, first = match.setup, len(match.boards)
    phase = codemaker_of(setup).first_phase
    numbers = range(first, first + (2 if setup.terms.both_at_once else 1))
    opened = (Board(number, setup.maker_of(number), phase) for number in numbers)
    return replace(match, boards=(*match.boards, *opened))


def _board_of(match: Match, event: BoardEvent) -> Board:
    if not 0 <= event.board < len(match.boards):
        raise Illegal(Reason.OUT_OF_TURN)
    return match.boards[event.board]


def _with(board: Board, phase: Phase, rows: tuple[Row, ...] | None = None) -> Board:
    """Nearly every event does this, and `replace` is slow."""
    rows = board.rows if rows is None else rows
    return Board(
        board.number, board.maker, phase, board.commitment, rows, board.gave_up_ms, board.code
    )


def _moment(phase: Phase, row: int) -> tuple[float, int]:
    """A point in a board's life; later points compare greater."""
    return _OUTSIDE_ROWS.get(phase, row), _ORDER[phase]


def _check_moment(match: Match, board: Board, sheet: RowWriter, event: BoardEvent) -> None:
    if isinstance(event, ev.Amended | ev.Stopped):
        raise Illegal(Reason.OUT_OF_TURN)
    row = 0 if isinstance(event, ev.Committed | ev.Revealed) else event.row
    answered = _moment(_ANSWERS[type(event)], row)
    now = _moment(board.phase, len(sheet.rows) - (board.phase is Phase.MARKING))
    if answered < now:
        raise Illegal(Reason.TOO_LATE)
    if answered > now or (isinstance(event, ev.Ready) and not may_start(match, board)):
        raise Illegal(Reason.OUT_OF_TURN)
    if isinstance(event, ev.Guessed | ev.TimedOut | ev.GaveUp) and not 0 <= event.ms <= LONGEST_MS:
        raise Illegal(Reason.MALFORMED, text="ms")


def _advance(
    setup: Setup, maker: Codemaker, board: Board, sheet: RowWriter, event: BoardEvent
) -> Board:
    match event:
        case ev.Committed():
            if codemaker_of(setup, event.hash).has_secret and not is_hex_256(event.hash):
                raise Illegal(Reason.MALFORMED, text="hash")
            return replace(board, phase=Phase.WAITING, commitment=event.hash)
        case ev.Ready():
            return _with(board, Phase.GUESSING)
        case ev.Guessed() if len(sheet.rows) != setup.tries and not sheet.has_win:
            check_code(setup.rules, event.code)
            sheet.add(Row(event.code, None, event.ms))
            return _with(board, Phase.MARKING)
        case ev.TimedOut() if setup.turn_seconds:
            sheet.add(Row(None, None, event.ms))
            phase = Phase.REVEALING if len(sheet.rows) == setup.tries else Phase.WAITING
            return _with(board, phase)
        case ev.GaveUp():
            return replace(board, phase=maker.after_giving_up, gave_up_ms=event.ms)
        case ev.Marked():
            _write_marks(setup, sheet, event)
            return _marked(setup, maker, board, sheet)
        case ev.Revealed():
            return replace(board, phase=Phase.DONE, code=event.code)
    raise Illegal(Reason.OUT_OF_TURN)


def _stop(setup: Setup, board: Board) -> Board:
    if setup.way is not Way.PARTY or board.phase not in (Phase.WAITING, Phase.GUESSING):
        raise Illegal(Reason.OUT_OF_TURN)
    return _with(board, Phase.REVEALING)


def _write_marks(setup: Setup, sheet: RowWriter, event: ev.Marked | ev.Amended) -> None:
    marks, row = Marks(event.exact, event.misplaced), sheet.rows[event.row]
    check_marks(setup.rules, marks)
    sheet.rewrite(event.row, Row(row.guess, marks, row.ms))


def _correct(
    setup: Setup, maker: Codemaker, board: Board, sheet: RowWriter, event: ev.Amended | ev.Revealed
) -> Board:
    """A person's correction or reveal withdraws the guess that awaits its marks."""
    sheet.withdraw_guess()
    if isinstance(event, ev.Revealed):
        check_code(setup.rules, event.code)
        return replace(board, phase=Phase.DONE, code=event.code)
    if not 0 <= event.row < len(sheet.rows):
        raise Illegal(Reason.NO_SUCH_ROW, row=event.row + 1)
    _write_marks(setup, sheet, event)
    return _marked(setup, maker, board, sheet)


def _marked(setup: Setup, maker: Codemaker, board: Board, sheet: RowWriter) -> Board:
    phase, code = maker.after_marks(setup, sheet)
    return replace(board, phase=phase, code=code) if code else _with(board, phase)


def _cut_short(match: Match, event: FinalEvent) -> Outcome:
    if event.seat not in SEATS:
        raise Illegal(Reason.MALFORMED, text="seat")
    if isinstance(event, ev.Resigned):
        return Outcome(Ending.RESIGNED, other(event.seat))
    if match.setup.way is Way.PARTY and event in (PARTY_CLOSED, REMOVAL):
        return Outcome(event.reason, None)
    forfeited = isinstance(event, ev.Forfeited)
    if event.reason not in (ev.FORFEITS if forfeited else ev.ABANDONMENTS):
        raise Illegal(Reason.MALFORMED, text="reason")
    if event.reason is Ending.LEFT and match.begun:
        raise Illegal(Reason.TOO_LATE)
    return Outcome(event.reason, other(event.seat) if forfeited else None)


def _played_out(match: Match) -> Outcome:
    if match.setup.way is Way.PARTY:
        return Outcome(Ending.PARTY_OVER, None)
    if not match.setup.way.is_match:
        [board] = match.boards
        if any(row.wins and row.guess == board.code for row in board.rows):
            return Outcome(Ending.SOLVED, board.breaker)
        return Outcome(Ending.UNSOLVED, board.maker)
    if match.score(0) != match.score(1):
        return Outcome(Ending.POINTS, min(SEATS, key=match.score))
    by_time = match.setup.terms.tie_break is TieBreak.TIME
    if by_time and match.thinking_ms(0) != match.thinking_ms(1):
        return Outcome(Ending.TIME, min(SEATS, key=match.thinking_ms))
    return Outcome(Ending.DRAW, None)
