"""The journal's file: making it, checking it, opening it, and replacing it when it is damaged."""

import logging
import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.storage import schema, wal
from mastermind_qt.storage.faults import Busy, Newer, NotAJournal, code_of, describe, is_busy
from mastermind_qt.storage.locks import Locks
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.rescue import swap
from mastermind_qt.storage.rescue.salvage import Salvage, salvage

_WHOLE_FILE = 0
_SMALLEST_PAGE = 512
_READINGS = 3
_PAGE_BYTES = 4096

_log = logging.getLogger(__name__)


class Copy(NamedTuple):
    db: sqlite3.Connection
    complete: bool
    """Whether it has all the file's games."""


class JournalFile:
    """Its methods raise `sqlite3.Error` and `OSError`. `seconds` is how long to wait for a lock."""

    def __init__(
        self, path: Path, report: Callable[[Refusal], None], wal_pages: int, *, shared: bool
    ) -> None:
        """`wal_pages` is how long SQLite's log grows before it is copied into the file.

        `shared` says that other programs may have the file open at the same time.
        """
        self.path = path
        self._wal_pages = wal_pages
        self._shared = shared
        self._report = report
        self._logged: set[tuple[str, str]] = set()
        self._identity: tuple[int, int] | None = None
        self._salvaged: tuple[object, Salvage] | None = None
        """The damaged file's `_state` and the games rescued from it, until they can be written."""

    def connect(self, seconds: float) -> sqlite3.Connection:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if swap.is_begun(self.path) or not self.path.exists():
            with self._alone(seconds):
                self._resume_rescue()
                self._create()
        self._identity = _identify(self.path)
        _retry_while_busy(self._bring_up_to_date, seconds)
        connection = _open(self.path, "mode=rw")
        try:
            _retry_while_busy(partial(self._prepare, connection), seconds)
        except BaseException:
            connection.close()
            raise
        return connection

    def checkpoint_if_due(self, connection: sqlite3.Connection) -> None:
        """Call it after each commit. A failure loses nothing, and is retried after the next."""
        if self._shared and _size(swap.files_of(self.path)[0]) > self._wal_pages * _PAGE_BYTES:
            try:
                with closing(_open(self.path, "mode=rw")) as idle:
                    wal.checkpoint(connection, idle)
            except sqlite3.Error as error:
                if not is_busy(error):
                    self.log_fault("its log was not copied into it", error)

    def moved(self) -> bool:
        """Whether the file is gone from its place: another program may have set it aside."""
        return _identify(self.path) != self._identity

    def check_size(self) -> None:
        """An empty file is damage, but SQLite would silently treat it as a new database."""
        if _size(self.path) < _SMALLEST_PAGE and self.path.is_file():
            raise NotAJournal("the file is empty")

    def rescue(self, seconds: float) -> None:
        """Close every connection first: reading the file drops this program's locks on it."""
        with self._alone(seconds):
            self._resume_rescue()
            if not self.moved():
                self._report(swap.swap_in(self.path, self._salvage()))
        self.close()

    def copy_into_memory(self, source: sqlite3.Connection | None) -> Copy:
        """Read through `source`, or else from the file. The copy is empty if both fail."""
        if self._salvaged:
            source = self._salvaged[1].db
        # `immutable` needs no side files, which a read-only or full folder may not allow.
        for how in ("mode=ro", "mode=ro&immutable=1"):
            memory = sqlite3.connect(":memory:", isolation_level=None)
            try:
                if source:
                    _copy(source, memory)
                else:
                    with closing(_open(self.path, how)) as opened:
                        _copy(opened, memory)
                ladder.migrate(memory)
                lacks_log = "immutable" in how and _size(swap.files_of(self.path)[0]) > 0
                return Copy(prepare(memory), complete=not lacks_log)
            except (sqlite3.Error, OSError) as error:
                self.log_fault(f"its games could not be loaded with {how}", error)
                memory.close()
                if isinstance(error, Newer):
                    break
        empty = prepare(sqlite3.connect(":memory:", isolation_level=None))
        return Copy(empty, complete=False)

    def log_fault(self, what: str, error: Exception) -> None:
        """Each fault is logged only once, since every later query may meet it again."""
        if (fault := (what, describe(error))) not in self._logged:
            self._logged.add(fault)
            _log.warning("%s: %s (%s)", self.path, *fault)

    def close(self) -> None:
        if self._salvaged:
            self._salvaged[1].db.close()
            self._salvaged = None

    @contextmanager
    def _alone(self, seconds: float) -> Iterator[None]:
        """Only one program at a time may put a new file in the journal's place."""
        locks = Locks(self.path.with_name(f".{self.path.name}.lock"))

        def take() -> None:
            if not locks.take(_WHOLE_FILE):
                raise Busy

        _retry_while_busy(take, seconds)
        try:
            yield
        finally:
            locks.release_all()

    def _prepare(self, connection: sqlite3.Connection) -> None:
        if not self._shared:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute(f"PRAGMA wal_autocheckpoint = {self._wal_pages}")
        elif wal.is_on_network_share(self.path):
            connection.execute("PRAGMA journal_mode = TRUNCATE")
        else:
            connection.execute("PRAGMA journal_mode = WAL")
            # `checkpoint_if_due` takes the place of SQLite's own checkpoints. It goes by the size
            # of the log's file, which must therefore shrink when the log starts over.
            connection.execute("PRAGMA wal_autocheckpoint = 0")
            connection.execute(f"PRAGMA journal_size_limit = {self._wal_pages * _PAGE_BYTES}")
        prepare(connection)

    def _create(self) -> None:
        """It is renamed into place once complete, so that an empty journal always means damage."""
        if self.path.exists():
            return
        # The side files of a deleted journal would be taken for this one's.
        for file in swap.files_of(self.path)[:-1]:
            file.unlink(missing_ok=True)
        with closing(sqlite3.connect(":memory:", isolation_level=None)) as model:
            ladder.copy_to(prepare(model), self.path.resolve())

    def _resume_rescue(self) -> None:
        if swap.is_begun(self.path) and (news := swap.resume(self.path)):
            self._report(news)

    def _salvage(self) -> Salvage:
        log_file, *_, file = swap.files_of(self.path)
        # Read again if the file has changed: a program that has not met the damage may still save.
        for _ in range(_READINGS):
            state = _state(file), _state(log_file)
            if self._salvaged is None or self._salvaged[0] != state:
                self.close()
                log = log_file.read_bytes() if log_file.exists() else b""
                self._salvaged = state, salvage(file.read_bytes(), log)
        assert self._salvaged is not None
        return self._salvaged[1]

    def _bring_up_to_date(self) -> None:
        self.check_size()
        version = _inspect(self.path)
        self._keep_private()
        if 0 < version < ladder.latest():
            ladder.migrate_file(self.path)

    def _keep_private(self) -> None:
        """A journal that came back from a backup may have lost its permissions."""
        for file in swap.files_of(self.path):
            try:
                if (mode := file.stat().st_mode) & 0o077:
                    file.chmod(mode & 0o700)
            except FileNotFoundError:
                continue
            except OSError as error:
                self.log_fault("it could not be made private", error)


def prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Make the tables if there are none. An existing journal is not locked for writing."""
    ladder.sync_fully(connection)
    if ladder.version_of(connection) == 0:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            if ladder.version_of(connection) == 0:
                ladder.create(connection, ladder.latest())
    if ladder.version_of(connection) != ladder.latest():
        raise sqlite3.OperationalError("another version opened it at the same moment")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _open(path: Path, how: str) -> sqlite3.Connection:
    # `as_uri` would put a network share's server where SQLite allows only "localhost".
    address = f"file:{quote(bytes(path.resolve()), safe='')}?{how}"
    return sqlite3.connect(address, timeout=0, isolation_level=None, uri=True)


def _copy(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    # `backup` would wait for ever for a lock, so take the lock first with a read that can fail.
    with source:
        _checked_version(source)
        source.backup(target)


def _identify(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _state(path: Path) -> tuple[int, int] | None:
    """It changes when the file's contents do."""
    return (size, path.stat().st_mtime_ns) if (size := _size(path)) else None


def _inspect(path: Path) -> int:
    """The file's version. It is opened read-only, so that a newer or foreign one is not changed."""
    try:
        with closing(_open(path, "mode=ro")) as connection:
            version = _checked_version(connection)
            [(page,)] = connection.execute("PRAGMA page_size")
            # SQLite would pad a partial last page with zeros and notice nothing. A full disk can
            # leave one too, but that is no damage while the write-ahead log has the whole page.
            if _size(path) % page and not _size(swap.files_of(path)[0]):
                raise NotAJournal("the last page is cut")
            return version
    except sqlite3.OperationalError as error:
        if code_of(error) != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
    # A program was killed in the middle of a transaction, and only a writer can undo its work.
    with closing(_open(path, "mode=rw")) as connection:
        return _checked_version(connection)


def _checked_version(connection: sqlite3.Connection) -> int:
    """0 for an empty file. Raises unless the file has the tables that its version should have."""
    try:
        connection.execute("BEGIN")
        if (version := ladder.version_of(connection)) > ladder.latest():
            raise Newer
        [(application,)] = connection.execute("PRAGMA application_id")
        found = _tables(connection)
    except UnicodeDecodeError as error:  # SQLite's error message quotes the damaged bytes.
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


def _retry_while_busy(action: Callable[[], object], seconds: float) -> None:
    """SQLite itself does not wait for every lock when two programs start at the same moment."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            action()
            return
        except sqlite3.OperationalError as error:
            if not is_busy(error) or time.monotonic() >= deadline:
                raise
        # For a random time, or the two could keep getting in each other's way.
        time.sleep(random.uniform(0, 0.02))
