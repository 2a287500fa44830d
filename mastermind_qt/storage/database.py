"""The journal's SQLite file: opening it, and carrying on when it fails."""

import logging
import os
import random
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.storage import schema
from mastermind_qt.storage.faults import NotAJournal, code_of, describe, is_busy, is_damage
from mastermind_qt.storage.migrations import ladder

T = TypeVar("T")

BUSY_SECONDS = 5.0

_log = logging.getLogger(__name__)


class _Newer(sqlite3.Error):
    """A journal of a later version than this program knows."""


class Database:
    """When the file cannot be written, a copy in memory is used instead, so that play goes on."""

    def __init__(self, path: Path, report: Callable[[Refusal], None]) -> None:
        self.path = path
        self.generation = 0
        """Goes up when the file is replaced, since the old records' numbers then mean nothing."""
        self.on_disk = True
        self._report = report
        self._logged: set[tuple[str, str]] = set()
        self._identity: tuple[int, int] | None = None
        self._connection = self._open()

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Do the work in one transaction. If the file proves damaged, redo it in a new one."""
        if self.on_disk and self._moved():
            _log.warning("%s was moved or replaced, and is opened again", self.path)
            self._reopen(damaged=False)
        try:
            return self._transact(work, writes)
        except sqlite3.DatabaseError as error:
            if not (self.on_disk and is_damage(error)):
                raise
            self.log_fault("the file is damaged", error)
        self._reopen(damaged=True)
        return self._transact(work, writes)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Like `run`, but it fails with `Unavailable`."""
        try:
            return self.run(work)
        except sqlite3.Error as error:
            self.log_fault("reading failed", error)
            raise Unavailable(Reason.UNREADABLE, path=self.path, cause=cause_of(error)) from error

    def log_fault(self, what: str, error: Exception) -> None:
        """Each fault is logged once, since every list or `hello` may run into it again."""
        if (fault := (what, describe(error))) not in self._logged:
            self._logged.add(fault)
            _log.warning("%s: %s (%s)", self.path, *fault)

    def close(self) -> None:
        self.on_disk = False
        self._connection.close()

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            return work(self._connection)

    def _moved(self) -> bool:
        """Whether the file is gone from its place: another program may have set it aside."""
        return _identify(self.path) != self._identity

    def _reopen(self, damaged: bool) -> None:
        self._connection.close()
        self.generation += 1
        self._connection = self._open(damaged)

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            if damaged and not self._moved():
                self._set_aside()
            return self._connect()
        except _Newer:
            _log.warning("%s is from a newer version, so games are not saved", self.path)
            self._report(Unavailable(Reason.NEWER, path=self.path))
        except (sqlite3.Error, OSError) as error:
            if not damaged and is_damage(error):
                self.log_fault("the file is damaged", error)
                return self._open(damaged=True)
            self.log_fault("opening failed, so games are not saved", error)
            self._report(not_saving(self.path, error))
        self.on_disk = False
        return self._copy_into_memory()

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            # SQLite gives its side files the permissions of this one.
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        self._identity = _identify(self.path)
        _retry_while_busy(self._bring_up_to_date)
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            _retry_while_busy(lambda: connection.execute("PRAGMA journal_mode = WAL"))
            return _prepare(connection)
        except BaseException:
            connection.close()
            raise

    def _bring_up_to_date(self) -> None:
        version = _inspect(self.path)
        self._keep_private()
        if 0 < version < ladder.latest():
            ladder.migrate_file(self.path)

    def _keep_private(self) -> None:
        """A journal that came back from a backup may have lost its permissions."""
        for file in _files(self.path):
            try:
                if (mode := file.stat().st_mode) & 0o077:
                    file.chmod(mode & 0o700)
            except FileNotFoundError:
                continue
            except OSError as error:
                self.log_fault("it could not be made private", error)

    def _copy_into_memory(self) -> sqlite3.Connection:
        """With the file's games if they can be read and migrated, and otherwise empty."""
        # Plain reading needs side files, which a read-only or full folder may not allow.
        for how in ("mode=ro", "mode=ro&immutable=1"):
            memory = sqlite3.connect(":memory:", isolation_level=None)
            try:
                with _open_briefly(self.path, how) as source:
                    _checked_version(source)
                    source.backup(memory)
                ladder.migrate(memory)
                return _prepare(memory)
            except (sqlite3.Error, OSError) as error:
                self.log_fault(f"its games could not be loaded with {how}", error)
                memory.close()
        return _prepare(sqlite3.connect(":memory:", isolation_level=None))

    def _set_aside(self) -> None:
        aside = Path(f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        while aside.exists():
            aside = Path(f"{aside}+")
        for file, target in zip(_files(self.path), _files(aside), strict=True):
            with suppress(FileNotFoundError):
                file.rename(target)
        _log.warning("%s is set aside as %s", self.path, aside.name)
        self._report(Unavailable(Reason.SET_ASIDE, path=aside))


def not_saving(path: Path, error: Exception) -> Refusal:
    return Unavailable(Reason.NOT_SAVING, path=path, cause=cause_of(error))


def _files(path: Path) -> list[Path]:
    return [Path(f"{path}{side}") for side in ("-wal", "-shm", "")]


def _identify(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _open_briefly(path: Path, how: str) -> closing[sqlite3.Connection]:
    return closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?{how}", timeout=BUSY_SECONDS, uri=True)
    )


def _inspect(path: Path) -> int:
    """The file's version. It is opened read-only, so that a newer or foreign one is not changed."""
    try:
        with _open_briefly(path, "mode=ro") as connection:
            return _checked_version(connection)
    except sqlite3.OperationalError as error:
        if code_of(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
    # A program was killed in the middle of a transaction, and only a writer can undo its work.
    with _open_briefly(path, "mode=rw") as connection:
        return _checked_version(connection)


def _checked_version(connection: sqlite3.Connection) -> int:
    """0 for an empty file. Raises unless the file has the tables that its version should have."""
    try:
        connection.execute("BEGIN")
        if (version := ladder.version_of(connection)) > ladder.latest():
            raise _Newer
        [(application,)] = connection.execute("PRAGMA application_id")
        found = _tables(connection)
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
        raise NotAJournal("malformed schema") from error
    ours = application == schema.APPLICATION_ID and version > 0
    if (found or version) and not (ours and found >= _tables_of_version(version)):
        raise NotAJournal("not a journal")
    return version


def _tables(connection: sqlite3.Connection) -> set[bytes]:
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE type = 'table' AND sql IS NOT NULL"
    return {b"".join(sql.split()) for (sql,) in connection.execute(query)}


def _tables_of_version(version: int) -> set[bytes]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
        model.execute("BEGIN")
        ladder.create(model, version)
        return _tables(model)


def _retry_while_busy(action: Callable[[], object]) -> None:
    """For the locks that SQLite does not wait for, when two programs start at the same moment."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            action()
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() > deadline:
                raise
        # For a random time, or the two could keep getting in each other's way.
        time.sleep(random.uniform(0, 0.02))


def _prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    ladder.sync_fully(connection)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if (version := ladder.version_of(connection)) == 0:
            ladder.create(connection, ladder.latest())
        elif version != ladder.latest():
            raise sqlite3.OperationalError("another version opened it at the same moment")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection
