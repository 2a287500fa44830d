"""Steps for the tests to add to the ladder, and a program that stops half-way up it.

The program takes a journal, and `step`, `copy`, or how many games the real step 2 is to have
changed. It prints a line there, and waits to be killed.
"""

import sqlite3
import sys
from functools import partial
from itertools import count
from pathlib import Path

from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.migrations.steps import STEPS


def add_stars(db):
    db.execute("ALTER TABLE records ADD COLUMN stars INTEGER NOT NULL DEFAULT 0")
    db.execute("UPDATE records SET stars = stars + 1")


def rebuild_records(db):
    """With foreign keys on, this would delete every event."""
    [(table,)] = db.execute("SELECT sql FROM sqlite_master WHERE name = 'records'")
    [(index,)] = db.execute("SELECT sql FROM sqlite_master WHERE name = 'unfinished_records'")
    db.execute(table.replace("records", "rebuilt", 1))
    db.execute("INSERT INTO rebuilt SELECT * FROM records")
    db.execute("DROP TABLE records")
    db.execute("ALTER TABLE rebuilt RENAME TO records")
    db.execute(index)


def _wait_for_the_kill(*_):
    print("half-way", flush=True)
    sys.stdin.read()


def _stop_in_the_step(db):
    add_stars(db)
    if db.execute("SELECT file FROM pragma_database_list").fetchone()[0]:
        # More than the cache holds, so that unfinished work reaches the disk.
        db.execute("PRAGMA cache_size = 1")
        db.execute("UPDATE events SET event = zeroblob(20000)")
        _wait_for_the_kill()


class _StopsInTheCopy(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=4, progress=_wait_for_the_kill)


def _stop_in_the_real_step(games_done, step, db):
    if not db.execute("SELECT file FROM pragma_database_list").fetchone()[0]:
        return step(db)
    changed = count()

    def watch(statement):
        if statement.startswith(("UPDATE", "PRAGMA foreign")) and next(changed) == games_done:
            _wait_for_the_kill()

    # More than the cache holds, so that unfinished work reaches the disk.
    db.execute("PRAGMA cache_size = 1")
    db.execute("CREATE TABLE ballast AS SELECT zeroblob(500000)")
    db.set_trace_callback(watch)
    return step(db)


if __name__ == "__main__":
    if sys.argv[2].isdigit():
        STEPS[2] = partial(_stop_in_the_real_step, int(sys.argv[2]), STEPS[2])
    else:
        STEPS[ladder.latest() + 1] = _stop_in_the_step
    if sys.argv[2] == "copy":
        sqlite3.connect = partial(sqlite3.connect, factory=_StopsInTheCopy)
    Journal(Path(sys.argv[1]), print)
