"""Exporting a game's public log as JSON, and importing one."""

import json
import logging
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from mastermind_qt.engine.record import Origin, Record
from mastermind_qt.game import machine
from mastermind_qt.game.events import Ending
from mastermind_qt.game.parsing.words import quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable, cause_of
from mastermind_qt.game.setup import Setup
from mastermind_qt.protocol import codec
from mastermind_qt.storage.faults import describe
from mastermind_qt.storage.journal import Journal

FORMAT = "mastermind-game"
VERSION = 1
# The longest match has 2,520 events, and takes 4 MB when indented widely and saved as UTF-32.
MOST_BYTES = 5_000_000
MOST_EVENTS = 3000

_log = logging.getLogger(__name__)

_AUDITS = {
    Ending.OTHER_CODE: Reason.OTHER_CODE,
    Ending.ILLEGAL_CODE: Reason.ILLEGAL_CODE,
    Ending.WRONG_MARKS: Reason.WRONG_MARKS,
}


class _File(msgspec.Struct):
    """It has no field for anything private, nor for a date, from which a daily code follows."""

    format: str
    version: int
    setup: Setup
    seat: Literal[0, 1]
    helped: bool
    events: list[codec.EventJson]


class Imported(NamedTuple):
    record: Record
    new: bool
    """False if the journal had all of it already."""


def export_game(journal: Journal, record: Record, path: Path) -> None:
    """Raises `Unavailable`, and then leaves any earlier file as it was."""
    data = msgspec.json.format(msgspec.json.encode(_as_file(record)), indent=2) + b"\n"
    with suppress(OSError):  # Usually there is no such file yet.
        if path.samefile(journal.database.path):
            raise Unavailable(Reason.IS_THE_JOURNAL, path=path)
    try:
        _write_whole(path, data)
    except OSError as error:
        _log.warning("The export to %r failed (%s)", str(path), describe(error))
        raise Unavailable(Reason.NOT_WRITTEN, path=path, cause=cause_of(error)) from error


def import_game(journal: Journal, path: Path) -> Imported:
    """Replay and audit a file, then store it as the latest game. Raises `Unavailable`."""
    record = _replay(journal, path, _parse(path, _read_text(path)))
    if not journal.database.on_disk:
        raise Unavailable(Reason.NOT_STORED, path=path)
    if (stored := _stored_copy(journal, record)) is None:
        return _store(journal, path, record)
    assert stored.id is not None
    shared = min(len(stored.events), len(record.events))
    same_setup = stored.playing.setup == record.playing.setup
    longer = len(record.events) > shared
    # A file may add moves to an imported game, but not to one that was played here.
    ours = stored.origin is not Origin.IMPORTED
    if not same_setup or stored.events[:shared] != record.events[:shared] or (longer and ours):
        raise Unavailable(Reason.OTHER_LOG, path=path, position=stored.id)
    if longer or (not ours and record.helped > stored.helped):
        stored.match, stored.events, stored.helped = record.match, record.events, record.helped
        return _store(journal, path, stored)
    query, values = "UPDATE records SET updated = ? WHERE id = ?", (time.time(), stored.id)
    try:
        journal.database.run(lambda db: db.execute(query, values), writes=True)
    except sqlite3.Error as error:  # The game is in the journal, so the import has succeeded.
        journal.database.log_fault(f"game {stored.id} was not marked as the latest", error)
    return Imported(stored, new=False)


def _as_file(record: Record) -> _File:
    events = [codec.event_to_json(event) for event in record.events]
    seat: Literal[0, 1] = 1 if record.seat else 0
    return _File(FORMAT, VERSION, record.playing.setup, seat, record.helped, events)


def _write_whole(path: Path, data: bytes) -> None:
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    target = path.resolve()
    draft = target.with_name(f".export-{time.time_ns()}.part")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unavailable(Reason.NOT_READ, path=path, cause=cause_of(error)) from error
    if len(data) > MOST_BYTES:
        raise Unavailable(Reason.TOO_BIG, path=path)
    try:
        # An editor may add a byte order mark to a file that has one; DOS ends a file with Ctrl-Z.
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff").rstrip("\x1a \t\r\n")
    except UnicodeDecodeError as error:
        cut = error.reason in ("unexpected end of data", "truncated data")
        raise Unavailable(Reason.CUT if cut else Reason.NOT_TEXT, path=path) from error


def _parse(path: Path, text: str) -> Any:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if found.setdefault(key, value) != value:
                raise Unavailable(Reason.BAD_FIELD, path=path, cause=quoted(key))
        return found

    try:
        document = json.loads(text, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        if text and not text.lstrip().startswith("{"):
            raise Unavailable(Reason.NOT_A_GAME, path=path) from error
        if text.count("{") > text.count("}") or not text:
            raise Unavailable(Reason.CUT, path=path) from error
        raise Unavailable(Reason.NOT_JSON, path=path, position=error.lineno) from error
    except Unavailable:
        raise
    except (RecursionError, ValueError) as error:
        raise Unavailable(Reason.NOT_A_GAME, path=path) from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unavailable(Reason.NOT_A_GAME, path=path)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise Unavailable(Reason.NEWER_FILE, path=path)
    return document


def _replay(journal: Journal, path: Path, document: Any) -> Record:
    try:
        file = msgspec.json.decode(msgspec.json.encode(document), type=_File)
    except (ValueError, RecursionError) as error:
        raise Unavailable(
            Reason.BAD_FIELD, path=path, cause=" ".join(str(error).split())[:160]
        ) from error
    if len(file.events) > MOST_EVENTS:
        raise Unavailable(Reason.TOO_BIG, path=path)
    if file.version != VERSION or file.setup.is_computer(file.seat):
        raise Unavailable(
            Reason.BAD_FIELD, path=path, cause="seat" if file.version == VERSION else "version"
        )
    record = Record(journal, origin=Origin.IMPORTED, helped=file.helped, seat=file.seat)
    record.match = match = machine.start(file.setup)
    for position, each in enumerate(file.events, 1):
        try:
            record.events.append(codec.event_from_json(each))
            record.match = match = machine.apply(match, record.events[-1])
        except Refusal as refusal:
            raise Unavailable(
                Reason.BAD_EVENT, path=path, cause=refusal, position=position
            ) from refusal
        if match.outcome and match.outcome.ending in _AUDITS:
            raise Unavailable(_AUDITS[match.outcome.ending], path=path)
    if missing := _missing(msgspec.to_builtins(_as_file(record)), document):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause=missing)
    return record


def _missing(whole: Any, given: Any) -> str | None:
    """A field that the file lacks, and that would silently have taken its default."""
    if isinstance(whole, dict):
        found = (_missing(whole[key], given[key]) if key in given else key for key in whole)
    elif isinstance(whole, list):
        found = (_missing(*pair) for pair in zip(whole, given, strict=True))
    else:
        return None
    return next(filter(None, found), None)


def _stored_copy(journal: Journal, record: Record) -> Record | None:
    query = "SELECT id FROM records WHERE match_id = ? AND seat = ?"
    key = record.playing.setup.id, record.seat
    for (number,) in journal.database.read(lambda db: db.execute(query, key).fetchall()):
        # A damaged copy is passed over, so that importing the game restores it.
        with suppress(Unavailable):
            return journal.read(number)
    return None


def _store(journal: Journal, path: Path, record: Record) -> Imported:
    record.save()
    record.release()
    if not journal.saving:
        raise Unavailable(Reason.NOT_STORED, path=path)
    return Imported(record, new=True)
