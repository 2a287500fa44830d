"""The daily puzzle's one scored attempt a day, and its streak."""

import sqlite3
from datetime import date, timedelta
from typing import NamedTuple

from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.summary import Result, Summary

_DAY = timedelta(days=1)


class Attempt(NamedTuple):
    number: int | None
    """The game's, or `None` once it is deleted."""
    finished: bool
    solved_in: int | None
    unscored: bool
    """It was played with help or with changed rules, and so is left out of the streak."""

    @property
    def open(self) -> bool:
        return self.number is not None and not self.finished


def note_attempt(db: sqlite3.Connection, number: int, day: date, summary: Summary) -> None:
    """The first game to be noted for a puzzle stays its attempt."""
    db.execute(
        "INSERT INTO dailies VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (puzzle, day) DO UPDATE "
        "SET finished = excluded.finished, solved_in = excluded.solved_in, "
        "helped = excluded.helped WHERE record = excluded.record",
        (
            _puzzle(summary.rules),
            day.isoformat(),
            number,
            summary.result is not Result.UNFINISHED,
            summary.tries[0] if summary.tries else None,
            summary.helped or preset_of(summary.rules) is None,
        ),
    )


def attempt(database: Database, rules: Rules, day: date) -> Attempt | None:
    """Raises `Unavailable`."""
    return _attempts(database, rules).get(day.isoformat())


def streak(database: Database, rules: Rules, day: date) -> int:
    """The days running on which the puzzle was solved, up to this one. Raises `Unavailable`.

    While this day's puzzle can still be solved, the streak is that of the day before. A puzzle
    solved in an unscored attempt neither adds to a streak nor ends it.
    """
    attempts, days = _attempts(database, rules), 0
    if (last := attempts.get(day.isoformat())) is None or last.open:
        day -= _DAY
    while (each := attempts.get(day.isoformat())) and each.solved_in:
        days += not each.unscored
        day -= _DAY
    return days


def _attempts(database: Database, rules: Rules) -> dict[str, Attempt]:
    query = (
        "SELECT day, CAST(record AS INTEGER), finished, CAST(solved_in AS INTEGER), helped "
        "FROM dailies WHERE puzzle = ?"
    )
    rows = database.read(lambda db: db.execute(query, (_puzzle(rules),)).fetchall())
    return {
        day: Attempt(number, bool(finished), solved_in, bool(helped))
        for day, number, finished, solved_in, helped in rows
    }


def _puzzle(rules: Rules) -> str:
    """Only what decides the code, so that playing with more tries also uses up the attempt."""
    return f"{rules.holes}:{rules.symbols}:{rules.repeats:d}:{rules.leading_zero:d}"
