"""The connection to the journal's file.

While the file cannot be written, queries run on a copy of it in memory. So the history can list
unsaved games, and an older journal can be read although it cannot be migrated. Nothing is ever
written back from the copy: `Journal` keeps the unsaved records.
"""

import logging
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.storage.faults import Newer, StepFailed, describe, is_busy, is_damage
from mastermind_qt.storage.file import JournalFile
from mastermind_qt.storage.migrations import ladder

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

BUSY_SECONDS = 0.5
"""How long to wait for a program that holds the lock and saves nothing."""
_QUEUE_SECONDS = 5.0
"""How long to wait for programs that keep saving."""

_log = logging.getLogger(__name__)


class Database:
    """Work may be run again on another connection, so it should change nothing but the tables."""

    def __init__(
        self, path: Path, report: Callable[[Refusal], None], wal_pages: int, *, shared: bool
    ) -> None:
        """`JournalFile` explains `wal_pages` and `shared`."""
        self.path = path
        self.may_return = True
        """False once it is no use trying the file again."""
        self.has_all_games = True
        """False while the copy in memory lacks the file's games."""
        self._report = report
        self._shared = shared
        self._file = JournalFile(path, report, wal_pages, shared=shared)
        self.log_fault = self._file.log_fault
        self._memory: sqlite3.Connection | None = None
        self._connection = self._open()

    @property
    def on_disk(self) -> bool:
        return self._memory is None

    def is_file(self, db: sqlite3.Connection) -> bool:
        return db is not self._memory

    def uses(self, db: sqlite3.Connection | None) -> bool:
        """Whether this connection is still the one in use, and its file still the journal."""
        return db is self._connection and not (self.on_disk and self._file.moved())

    def run(self, work: Work[T], *, writes: bool = False) -> T:
        """Do the work in one transaction. If the file proves damaged, redo it in a new one."""
        if self.on_disk and self._file.moved():
            _log.warning("%s was moved or replaced, and is opened again", self.path)
            self._reopen(damaged=False)
        try:
            if self.on_disk:
                self._file.check_size()
            result = _transact(self._connection, work, writes, shared=self._shared)
            if writes and self.on_disk:
                self._file.checkpoint_if_due(self._connection)
            return result
        except sqlite3.Error as error:
            if not (self.on_disk and is_damage(error)):
                raise
            self.log_fault("the file is damaged", error)
        self._reopen(damaged=True)
        return _transact(self._connection, work, writes)

    def read(self, work: Work[T]) -> T:
        """Like `run`, but it fails with `Unavailable`."""
        try:
            return self.run(work)
        except sqlite3.Error as error:
            self.log_fault("reading failed", error)
            raise Unavailable(Reason.UNREADABLE, path=self.path, cause=cause_of(error)) from error

    def write(self, work: Work[T]) -> T:
        """Like `run`, but if the file fails, this and all later work is done on the copy."""
        try:
            return self.run(work, writes=True)
        except sqlite3.Error as error:
            if not self.on_disk:
                raise
            _log.warning("Saving to %s failed (%s)", self.path, describe(error))
            file = self._connection
            self._connection = self._leave_file(error, file)
            file.close()
        return self.run(work, writes=True)

    def return_to_file(self, work: Work[T], *, waits: bool) -> T | None:
        """Try the work on the file. If it succeeds, drop the copy; if not, return `None`."""

        def prove_then_work(db: sqlite3.Connection) -> T:
            # The work may write nothing, so make one write that fails if the disk is still full.
            db.execute(f"PRAGMA user_version = {ladder.latest()}")
            return work(db)

        try:
            file, result = self._connect(BUSY_SECONDS if waits else 0, prove_then_work)
        except (sqlite3.Error, OSError) as error:
            self.log_fault("it still cannot be written", error)
            self.may_return = not isinstance(error, Newer | StepFailed)
            return None
        self._connection.close()
        self._connection, self._memory, self.has_all_games = file, None, True
        _log.info("Saving to %s works again", self.path)
        return result

    def close(self) -> None:
        self._memory, self.may_return = self._connection, False
        self._connection.close()
        self._file.close()

    def _reopen(self, damaged: bool) -> None:
        self._connection.close()
        self._connection = self._open(damaged)

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            return self._connect(BUSY_SECONDS, None, damaged)[0]
        except (sqlite3.Error, OSError) as error:
            if isinstance(error, Newer):
                _log.warning("%s is from a newer version, so games are not saved", self.path)
            else:
                self.log_fault("opening failed, so games are not saved", error)
            return self._leave_file(error, None)

    def _connect(
        self, seconds: float, work: Work[T] | None, damaged: bool = False
    ) -> tuple[sqlite3.Connection, T | None]:
        """Open the file, rescuing it if it is damaged, and do the work in it."""
        if damaged:
            self._file.rescue(seconds)
        try:
            file = self._file.connect(seconds)
            try:
                _wait_for_locks(file, seconds)
                result = _transact(file, work, writes=True) if work else None
                _wait_for_locks(file, BUSY_SECONDS)
            except BaseException:
                file.close()
                raise
        except sqlite3.Error as error:
            if damaged or not is_damage(error):
                raise
            self.log_fault("the file is damaged", error)
            return self._connect(seconds, work, damaged=True)
        self._file.close()
        return file, result

    def _leave_file(self, error: Exception, file: sqlite3.Connection | None) -> sqlite3.Connection:
        self._memory, self.has_all_games = self._file.copy_into_memory(file)
        self.may_return = not isinstance(error, Newer | StepFailed)
        if isinstance(error, Newer):
            self._report(Unavailable(Reason.NEWER, path=self.path))
        else:
            self._report(Unavailable(Reason.NOT_SAVING, path=self.path, cause=cause_of(error)))
        return self._memory


def _transact(db: sqlite3.Connection, work: Work[T], writes: bool, *, shared: bool = True) -> T:
    with db:
        if writes and shared:
            _begin_writing(db)
        else:
            db.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
        return work(db)


def _begin_writing(db: sqlite3.Connection) -> None:
    """Keep waiting for the lock while other programs are committing, since they will let go."""
    deadline = time.monotonic() + _QUEUE_SECONDS
    while True:
        commits = _commits_of_others(db)
        try:
            db.execute("BEGIN IMMEDIATE")
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or commits == _commits_of_others(db):
                raise
            if time.monotonic() > deadline:
                raise


def _commits_of_others(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def _wait_for_locks(db: sqlite3.Connection, seconds: float) -> None:
    db.execute(f"PRAGMA busy_timeout = {round(1000 * seconds)}")
