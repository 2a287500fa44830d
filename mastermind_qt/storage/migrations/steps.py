"""Every change to the journal since version 1. A step that has been released never changes.

A new journal is made by the same steps, so it cannot differ from a migrated one. A step runs
inside a transaction, which it may not end (as `executescript` would), and with foreign keys off,
so that it can rebuild a table without deleting the rows that refer to it.
"""

import sqlite3
from collections.abc import Callable

STEPS: dict[int, Callable[[sqlite3.Connection], object]] = {}
"""By the version that each leads to: 2, 3 and so on."""
