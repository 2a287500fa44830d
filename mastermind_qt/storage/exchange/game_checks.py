"""Whether all that a file says beside a game's log is something that play could have led to."""

from collections.abc import Callable
from datetime import MAXYEAR, MINYEAR, date

from mastermind_qt.engine.party_results import final_standings
from mastermind_qt.engine.record import Origin, Record, placing_in
from mastermind_qt.game.codes import mark
from mastermind_qt.game.reasoning.puzzles import MOST_CODES, PUZZLE_NUMBERS, has_grade
from mastermind_qt.game.rules import count_codes
from mastermind_qt.game.setup import PARTY_MAKER, PARTY_SEAT, Way
from mastermind_qt.game.sharing.numbers import daily_code
from mastermind_qt.storage.summary import own_boards

_MINUTES_A_DAY = 24 * 60
_WRONG_ANSWERS = range(10**9)
_HIGHEST_PAR = 100


def wrong_field(record: Record) -> str | None:
    """The name in the file of the first field that cannot be true."""
    return next((name for name, holds in _CHECKS.items() if not holds(record)), None)


def is_usable_day(day: date) -> bool:
    """The streak and the calendar look at the days and months on either side."""
    return MINYEAR < day.year < MAXYEAR


def _is_solo(record: Record) -> bool:
    return record.playing.setup.way is Way.CRACK


def _origin(record: Record) -> bool:
    if record.origin is Origin.DAILY:
        return record.day is not None
    return _is_solo(record) or record.origin in (Origin.FRESH, Origin.IMPORTED)


def _day(record: Record) -> bool:
    match, day = record.playing, record.day
    if day is None:
        return True
    if record.origin in (Origin.FRESH, Origin.NUMBERED):
        return False
    code = match.boards[0].code
    # Only a backup has the day of a game whose code was never shown.
    fits = (
        code == daily_code(match.setup.rules, day) if code else record.origin is not Origin.IMPORTED
    )
    return fits and _is_solo(record) and is_usable_day(day)


def _hinted(record: Record) -> bool:
    # A hint is noted just before its guess is played, so it may name the row after the last.
    rows = {board.number: len(board.rows) for board in record.playing.boards}
    hinted = record.private.hinted.items()
    return all(0 <= row <= rows.get(board, -1) for board, each in hinted for row in each)


def _ratings(record: Record) -> bool:
    rows = {board.number: len(board.rows) for board in own_boards(record)}
    return all(
        0 <= rating.skill <= 100
        and 0 <= rating.luck <= 100
        and 0 < rating.par <= _HIGHEST_PAR
        and len(rating.mistakes) <= rows.get(board, -1)
        for board, rating in record.private.ratings.items()
    )


def _strict(record: Record) -> bool:
    if not record.strict:
        return True
    rows = record.playing.boards[0].history
    return _is_solo(record) and all(
        mark(guess, earlier) == marks
        for at, (guess, _) in enumerate(rows)
        for earlier, marks in rows[:at]
    )


def _puzzle(record: Record) -> bool:
    if (puzzle := record.puzzle) is None:
        return True
    board = record.playing.boards[0]
    return (
        _is_solo(record)
        and record.origin in (Origin.NUMBERED, Origin.IMPORTED)
        and not (record.strict or record.day or record.from_friend or record.lesson)
        and puzzle.number in PUZZLE_NUMBERS
        and record.wrong_answers in _WRONG_ANSWERS
        and count_codes(puzzle.rules) <= MOST_CODES
        and has_grade(puzzle.rules, puzzle.grade)
        and bool(board.history)
        and not board.rows[0].wins
    )


def _placing(record: Record) -> bool:
    played = record.playing.setup.way is Way.PARTY and record.seat == PARTY_SEAT
    return record.placing is None or (played and record.placing.is_possible)


def _party(record: Record) -> bool:
    host, party = record.playing, record.party
    if party is None:
        return True
    if host.setup.way is not Way.PARTY or host.outcome is None:
        return False
    name, guests = host.setup.names[record.seat], [each.replay() for each in party.guests]
    for log, guest in zip(party.guests, guests, strict=True):
        codes = zip(guest.boards, host.boards, strict=False)
        if not (
            (guest.setup.way, guest.setup.terms) == (Way.PARTY, host.setup.terms)
            and guest.setup.names[PARTY_MAKER] == name
            and 0 <= log.first_round <= host.setup.terms.rounds
            and all(theirs.code in (None, own.code) for theirs, own in codes)
        ):
            return False
    standings = final_standings(host, record.seat, guests)
    return party.standings == standings and record.placing == placing_in(standings, name)


_CHECKS: dict[str, Callable[[Record], bool]] = {
    "seat": lambda record: not record.playing.setup.is_computer(record.seat),
    "origin": _origin,
    "day": _day,
    "hinted": _hinted,
    "ratings": _ratings,
    "strict": _strict,
    "puzzle": _puzzle,
    "placing": _placing,
    "party": _party,
    "game_number": lambda record: record.game_number is None or _is_solo(record),
    "lesson": lambda record: not record.lesson or _is_solo(record),
    "from_friend": lambda record: not record.from_friend or _is_solo(record),
    "deleted": lambda record: not record.private.deleted or _is_solo(record),
    "utc_offset": lambda record: abs(record.private.utc_offset or 0) <= _MINUTES_A_DAY,
}
