"""The daily code's one scored attempt a day, the days played later, and the streak."""

import sqlite3
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from mastermind_qt.game.rules import Rules
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage import rows
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.rows import puzzle_of
from mastermind_qt.storage.summary import Result, summarise

_DAY = timedelta(days=1)
# Crossing the date line westwards puts the clock forward by at least this much.
_DATE_LINE_MINUTES = 12 * 60


class Attempt(NamedTuple):
    number: int | None
    """The game's, or `None` once it is deleted."""
    finished: bool
    solved_in: int | None
    unscored: bool
    """It was played with help, with changed rules or late, and so is left out of the streak."""
    late: bool = False
    """It was begun after its day."""
    utc_offset: int | None = None

    @property
    def open(self) -> bool:
        return self.number is not None and not self.finished


Attempts = dict[date, Attempt]


def attempts(journal: Journal, rules: Rules) -> Attempts:
    """The first at each day's code. Raises `Unavailable`."""
    puzzle = puzzle_of(rules)
    query = (
        "SELECT CAST(day AS TEXT), CAST(record AS INTEGER), finished, CAST(solved_in AS INTEGER), "
        "helped FROM dailies WHERE puzzle = ? AND day = date(day)"
    )
    stored = journal.database.read(lambda db: db.execute(query, (puzzle,)).fetchall())
    found = {
        date.fromisoformat(text): Attempt(number, bool(finished), solved_in, bool(helped))
        for text, number, finished, solved_in, helped in stored
    }
    for number, _, game in reversed(stored_games(journal, dated=True)):
        if game is None or (day := game.kind.day) is None or puzzle_of(game.rules) != puzzle:
            continue
        if game.origin is Origin.DAILY and (known := found.get(day)):
            kept = None if game.deleted and number == known.number else known.number
            found[day] = known._replace(number=kept, utc_offset=game.kind.utc_offset)
        elif game.origin is Origin.RETRIED:
            finished, tries = game.result is not Result.UNFINISHED, next(iter(game.tries), None)
            found.setdefault(day, Attempt(number, finished, tries, True, late=True))
    return found


def count_each_daily_once(journal: Journal, db: sqlite3.Connection) -> int:
    """After a restore, give each result its game. Any other game at that code becomes practice.

    Returns how many did.
    """
    now_practice = 0
    unclaimed = (
        "SELECT id FROM records WHERE origin = ? "
        "AND NOT EXISTS (SELECT 1 FROM dailies WHERE record = id) ORDER BY ended, id"
    )
    claim = (
        "UPDATE dailies SET record = ? "
        "WHERE puzzle = ? AND day = ? AND record IS NULL AND finished AND solved_in IS ?"
    )
    for (number,) in db.execute(unclaimed, (Origin.DAILY,)).fetchall():
        with suppress(*rows.DAMAGE):  # A damaged game counts for nothing anyway.
            record, saved = rows.read(db, journal, number)
            game = summarise(record)
            key = number, puzzle_of(game.rules), str(game.kind.day)
            if not (game.tries and db.execute(claim, (*key, game.tries[0])).rowcount):
                record.origin = Origin.RETRIED
                rows.write(record, saved)
                now_practice += 1
    return now_practice


def streak(played: Attempts, today: date, utc_offset: int | None = None) -> int:
    """The days running on which the code was cracked, up to this one.

    While this day's code can still be cracked, the streak is that of the day before. One cracked
    in an unscored attempt neither adds to a streak nor ends it. Nor does a day that the player's
    calendar skipped at the date line.
    """
    on_time = {day: each for day, each in played.items() if not each.late}
    # After a flight eastwards over the line, tomorrow has been played already.
    day = max((each for each in (today, today + _DAY) if each in on_time), default=today)
    days = 0
    while True:
        each, before = on_time.get(day), on_time.get(day - _DAY)
        if each and each.solved_in:
            days += not each.unscored
        elif not (
            (day >= today and (each is None or each.open)) or _skipped(each, before, utc_offset)
        ):
            return days
        if each and each.utc_offset is not None:
            utc_offset = each.utc_offset
        day -= _DAY


def _skipped(attempt: Attempt | None, before: Attempt | None, offset_after: int | None) -> bool:
    if attempt or before is None or before.utc_offset is None or offset_after is None:
        return False
    return offset_after - before.utc_offset >= _DATE_LINE_MINUTES
