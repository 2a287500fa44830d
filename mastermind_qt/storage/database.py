"""The journal's SQLite file: opening it, and carrying on when it fails."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from mastermind_qt.storage.mishap import Fault, Mishap

T = TypeVar("T")

APPLICATION_ID = 0x4D4D4E44
VERSION = 1
SCHEMA = (
    """CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        match_id TEXT,
        seat INTEGER NOT NULL,
        setup TEXT,
        origin TEXT NOT NULL,
        day TEXT,
        helped INTEGER NOT NULL,
        unfinished INTEGER NOT NULL,
        started REAL NOT NULL,
        updated REAL NOT NULL,
        UNIQUE (match_id, seat)
    )""",
    "CREATE INDEX records_by_state ON records (unfinished, updated)",
    """CREATE TABLE events (
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
        number INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (record, number)
    ) WITHOUT ROWID""",
    """CREATE TABLE private (
        record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
        data TEXT NOT NULL
    )""",
    """CREATE TABLE tokens (
        token TEXT PRIMARY KEY,
        record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE
    ) WITHOUT ROWID""",
    "CREATE INDEX tokens_by_record ON tokens (record)",
)


class _Newer(Exception):
    pass


class _Foreign(Exception):
    """A SQLite file, but no journal."""


class Database:
    """When the file cannot be used, an empty one in memory stands in, so that play goes on."""

    def __init__(self, path: Path, report: Callable[[Mishap], None]) -> None:
        self.path = path
        self.generation = 0
        """Counts the times that a damaged file was replaced by an empty one."""
        self.on_disk = True
        self._report = report
        self._connection = self._open()

    def run(self, work: Callable[[sqlite3.Connection], T], *, writes: bool = False) -> T:
        """Do the work in one transaction. Damage that it finds is set aside, and it is redone."""
        try:
            return self._transact(work, writes)
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
        self._connection.close()
        self.generation += 1
        self._connection = self._open(damaged=True)
        return self._transact(work, writes)

    def close(self) -> None:
        self._connection.close()

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        with self._connection:
            self._connection.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            return work(self._connection)

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            if damaged:
                self._set_aside()
            return self._connect()
        except _Newer:
            self._report(Mishap(Fault.NEWER, str(self.path)))
        except (_Foreign, sqlite3.Error, OSError) as error:
            if not damaged and _is_damage(error):
                return self._open(damaged=True)
            self._report(not_saving(self.path, error))
        self.on_disk = False
        return _prepare(sqlite3.connect(":memory:", isolation_level=None))

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self.path.exists():
            _inspect(self.path)
        else:
            # SQLite gives its side files the permissions of this one.
            os.close(os.open(self.path, os.O_CREAT | os.O_WRONLY, 0o600))
        connection = sqlite3.connect(self.path, isolation_level=None)
        try:
            return _prepare(connection)
        except BaseException:
            connection.close()
            raise

    def _set_aside(self) -> None:
        aside = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}"
        while Path(aside).exists():
            aside += "+"
        for side in ("-wal", "-shm", ""):
            if (file := Path(f"{self.path}{side}")).exists():
                file.rename(aside + side)
        self._report(Mishap(Fault.SET_ASIDE, aside))


def not_saving(path: Path, error: Exception) -> Mishap:
    cause = error.strerror if isinstance(error, OSError) else None
    return Mishap(Fault.NOT_SAVING, str(path), cause or str(error))


def _inspect(path: Path) -> None:
    """Read-only, so that a file that is not this version's is not changed by being looked at."""
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
    if version > VERSION:
        raise _Newer
    if tables and (application, version) != (APPLICATION_ID, VERSION):
        raise _Foreign


def _prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    connection.execute("PRAGMA journal_mode = WAL")
    # FULL, since with less a power cut could take back a move that was shown.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if connection.execute("PRAGMA user_version").fetchone() == (0,):
            for statement in SCHEMA:
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {VERSION}")
    return connection


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, _Foreign) or code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
