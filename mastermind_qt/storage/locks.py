"""Locks between programs, such as the one that lets only one program play a game.

A lock is an exclusive transaction on an empty SQLite file: it works alike on every system, and
the system frees it the moment that its holder dies, so none is ever stale.
"""

import logging
import sqlite3
from pathlib import Path

from mastermind_qt.storage.faults import describe, is_busy

_log = logging.getLogger(__name__)


class Locks:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[int, sqlite3.Connection | None] = {}

    @property
    def held(self) -> set[int]:
        return set(self._held)

    def take(self, number: int) -> bool:
        """False if it is taken. If its file cannot be made, other programs are not kept out."""
        if number in self._held:
            return False
        try:
            self._held[number] = self._lock_file(number)
        except (OSError, sqlite3.Error) as error:
            if is_busy(error):
                return False
            _log.warning("Lock %d in %s was not made (%s)", number, self._folder, describe(error))
            self._held[number] = None
        return True

    def release(self, number: int, *, for_good: bool) -> None:
        """`for_good` also removes the lock's file, when the record will not be played again."""
        if lock := self._held.pop(number, None):
            lock.close()
            # Otherwise the file stays: two programs could each lock a different file of this name.
            if for_good:
                try:
                    (self._folder / str(number)).unlink(missing_ok=True)
                except OSError as error:
                    _log.info("The file of lock %d stays (%s)", number, describe(error))

    def release_all(self) -> None:
        for number in list(self._held):
            self.release(number, for_good=False)

    def _lock_file(self, number: int) -> sqlite3.Connection:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        lock = sqlite3.connect(self._folder / str(number), timeout=0, isolation_level=None)
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error:
            lock.close()
            raise
        return lock
