"""The journal's SQLite file: opening it, and carrying on when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.storage import schema

T = TypeVar("T")

BUSY_SECONDS = 5.0


class _Newer(Exception):
    pass


class _Foreign(Exception):
    """A SQLite file, but no journal."""


class Database:
    """When the file cannot be written, a copy in memory stands in, so that play goes on."""

    def __init__(self, path: Path, report: Callable[[Refusal], None]) -> None:
        self.path = path
        self.generation = 0
        """Counts the times that another file took this one's place, with other numbers in it."""
        self.on_disk = True
        self._report = report
        self._identity: tuple[int, int] | None = None
        self._connection = self._open()

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Do the work in one transaction. Damage that it finds is set aside, and it is redone."""
        if self.on_disk and self._moved():
            self._reopen(damaged=False)
        try:
            return self._transact(work, writes)
        except sqlite3.DatabaseError as error:
            if not (self.on_disk and _is_damage(error)):
                raise
        self._reopen(damaged=True)
        return self._transact(work, writes)

    def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Like `run`, but it fails with `Unavailable`."""
        try:
            return self.run(work)
        except sqlite3.Error as error:
            raise Unavailable(Reason.UNREADABLE, path=self.path, cause=cause_of(error)) from error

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
            self._report(Unavailable(Reason.NEWER, path=self.path))
        except (_Foreign, sqlite3.Error, OSError) as error:
            if not damaged and _is_damage(error):
                return self._open(damaged=True)
            self._report(not_saving(self.path, error))
        self.on_disk = False
        return _stand_in(self.path)

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():
            # SQLite gives its side files the permissions of this one.
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        self._identity = _identify(self.path)
        _inspect(self.path)
        _keep_private(self.path)
        connection = sqlite3.connect(self.path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            _use_write_ahead_log(connection)
            return _prepare(connection)
        except BaseException:
            connection.close()
            raise

    def _set_aside(self) -> None:
        aside = Path(f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
        while aside.exists():
            aside = Path(f"{aside}+")
        for file, target in zip(_files(self.path), _files(aside), strict=True):
            with suppress(FileNotFoundError):
                file.rename(target)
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


def _keep_private(path: Path) -> None:
    """A journal that came back from a backup may have lost its permissions."""
    for file in _files(path):
        with suppress(OSError):
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)


def _look_at(path: Path, how: str = "mode=ro") -> closing[sqlite3.Connection]:
    """Read-only, so that a file that is not this version's is not changed by being looked at."""
    return closing(
        sqlite3.connect(f"{path.resolve().as_uri()}?{how}", timeout=BUSY_SECONDS, uri=True)
    )


def _inspect(path: Path) -> None:
    try:
        with _look_at(path) as connection:
            _check_format(connection)
    except sqlite3.OperationalError as error:
        # A program was killed while it made the file, and only a writer can undo its work.
        if _code(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
    except UnicodeDecodeError as error:  # SQLite's complaint quotes the damage.
        raise _Foreign("malformed schema") from error


def _check_format(connection: sqlite3.Connection) -> None:
    connection.execute("BEGIN")
    [(version,)] = connection.execute("PRAGMA user_version")
    if version > schema.VERSION:
        raise _Newer
    [(application,)] = connection.execute("PRAGMA application_id")
    query = "SELECT CAST(sql AS BLOB) FROM sqlite_master WHERE sql IS NOT NULL"
    found = {b"".join(sql.split()) for (sql,) in connection.execute(query)}
    tables = {b"".join(sql.encode().split()) for sql in schema.TABLES}
    ours = (application, version) == (schema.APPLICATION_ID, schema.VERSION)
    if (found or version) and not (ours and found >= tables):
        raise _Foreign("not a journal")


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # Here SQLite does not wait by itself for another program that starts at the same moment.
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
        time.sleep(0.01)


def _prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    # FULL, since with less a power cut could take back a move that was shown.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA foreign_keys = ON")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            for statement in schema.STATEMENTS:
                connection.execute(statement)
    return connection


def _stand_in(path: Path) -> sqlite3.Connection:
    """A database in memory, with the file's games if it can at least be read."""
    unusable = _Newer, _Foreign, sqlite3.Error, OSError, UnicodeDecodeError
    # Plain reading needs side files, which a read-only or full folder may not allow.
    for how in ("mode=ro", "mode=ro&immutable=1"):
        memory = sqlite3.connect(":memory:", isolation_level=None)
        with suppress(*unusable), _look_at(path, how) as source:
            _check_format(source)
            source.backup(memory)
            return _prepare(memory)
        memory.close()
    return _prepare(sqlite3.connect(":memory:", isolation_level=None))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, _Foreign) or _code(error) & 0xFF in damage
