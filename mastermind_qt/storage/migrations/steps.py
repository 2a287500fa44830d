"""Every change to the journal since version 1. A step that has been released never changes.

A new journal is made by the same steps, so it cannot differ from a migrated one. A step runs
inside a transaction, which it may not end (as `executescript` would), and with foreign keys off,
so that it can rebuild a table without deleting the rows that refer to it.
"""

import sqlite3
from collections.abc import Callable

from mastermind_qt.storage.migrations.kinds_from_flags import upgrade_row


def _store_kinds(db: sqlite3.Connection) -> None:
    """The old flags stay in `private`, where nothing reads them, until the game is next saved."""
    db.execute("ALTER TABLE records ADD COLUMN kind TEXT")
    games = db.execute(
        "SELECT id, CAST(origin AS BLOB), CAST(day AS BLOB), CAST(setup AS BLOB), "
        "CAST(summary AS BLOB), CAST(data AS BLOB) FROM records LEFT JOIN private ON record = id"
    )
    db.executemany(
        "UPDATE records SET kind = CAST(? AS TEXT), summary = CAST(? AS TEXT) WHERE id = ?",
        [(*upgrade_row(*columns), number) for number, *columns in games],
    )


STEPS: dict[int, Callable[[sqlite3.Connection], object]] = {2: _store_kinds}
"""By the version that each leads to: 2, 3 and so on."""
