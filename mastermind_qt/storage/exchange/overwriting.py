"""Writing to a path that the player gives: whole or not at all, and losing no backup."""

import logging
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, cause_of
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.faults import describe
from mastermind_qt.storage.journal import Journal

# Only a backup has these: the first once, and the others for each game and each daily result.
# So even a piece of a damaged one is recognised.
_SIGNS_OF_A_BACKUP = re.compile(rb'"(mastermind-backup|started|unscored)"')
_CHUNK_BYTES = 2**20

_log = logging.getLogger(__name__)


def write_file(
    journal: Journal,
    path: Path,
    data: bytes,
    has_all_of: Callable[[Path], bool] = lambda _backup: False,
) -> None:
    """Raises `Unavailable`, and then leaves any earlier file as it was.

    A backup at the path is replaced only if the data `has_all_of` it. Otherwise it is kept under
    a dated name, which the journal reports to the player.
    """
    if _is_of_journal(path, journal.database.path):
        raise Unavailable(Reason.IS_THE_JOURNAL, path=path)
    if len(data) > documents.MOST_BYTES:
        raise Unavailable(Reason.TOO_BIG_TO_WRITE, path=path, limit=documents.MOST_BYTES // 10**6)
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be renamed.
            path.write_bytes(data)
            return
        target = Path(os.path.realpath(path))
        keeps_old = _may_be_backup(target) and not has_all_of(target)
        kept = _replace(target, data, keeps_old=keeps_old)
    except OSError as error:
        _log.warning("Writing %r failed (%s)", str(path), describe(error))
        raise Unavailable(Reason.NOT_WRITTEN, path=path, cause=cause_of(error)) from error
    if kept:
        journal.report(Unavailable(Reason.BACKUP_KEPT, path=kept))


def _is_of_journal(path: Path, journal: Path) -> bool:
    """Whether the path is the journal, one of SQLite's side files, or a party's file."""
    for file in (journal, *journal.parent.glob("*.sqlite"), *journal.parent.glob("*.sqlite-*")):
        with suppress(OSError):  # Usually there is no such file yet.
            if path.samefile(file):
                return True
    return False


def _may_be_backup(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            # Without its zero bytes, ASCII in UTF-16 or UTF-32 reads as it does in UTF-8.
            chunks = iter(partial(file.read, _CHUNK_BYTES), b"")
            return any(_SIGNS_OF_A_BACKUP.search(each.replace(b"\0", b"")) for each in chunks)
    except OSError:
        return path.exists()


def _replace(target: Path, data: bytes, *, keeps_old: bool) -> Path | None:
    """Returns where the old file is kept."""
    draft, kept = target.with_name(f".export-{time.time_ns()}.part"), None
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if keeps_old:
            kept = target.rename(_dated_name(target))
        draft.replace(target)
    except OSError:
        if kept:
            kept.rename(target)
        raise
    finally:
        draft.unlink(missing_ok=True)
    return kept


def _dated_name(path: Path) -> Path:
    stem = f"{path.stem}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (path.with_stem(f"{stem}-{number}" if number > 1 else stem) for number in count(1))
    return next(each for each in names if not os.path.lexists(each))
