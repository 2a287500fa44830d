"""Exporting a game's public log as JSON, and importing one."""

import sqlite3
import time
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec

from mastermind_qt.engine.record import Origin, Placing, Record, Solving
from mastermind_qt.game import machine
from mastermind_qt.game.codes import mark
from mastermind_qt.game.events import Ending
from mastermind_qt.game.numbers import daily_code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.setup import Setup, Way
from mastermind_qt.protocol import codec
from mastermind_qt.storage import documents, rows
from mastermind_qt.storage.documents import GAME
from mastermind_qt.storage.journal import Journal

VERSION = 2
"""It adds parties. Any other game is written as version 1."""

_AUDITS = {
    Ending.OTHER_CODE: Reason.OTHER_CODE,
    Ending.ILLEGAL_CODE: Reason.ILLEGAL_CODE,
    Ending.WRONG_MARKS: Reason.WRONG_MARKS,
}


class _File(msgspec.Struct, omit_defaults=True):
    """It has no field for anything that gives away a code that is still hidden."""

    format: str
    version: int
    setup: Setup
    seat: Literal[0, 1]
    helped: bool
    events: list[codec.EventJson]
    failed_audit: Ending | None = None
    """It tells a game that ended so from a file that was changed afterwards."""
    day: date | None = None
    """Only once the code is shown, since a daily code follows from it."""
    hinted: dict[int, list[int]] = {}
    strict: bool = False
    puzzle: Solving | None = None
    placing: Placing | None = None


class Imported(NamedTuple):
    record: Record
    new: bool
    """False if the journal had all of it already."""


def export_game(journal: Journal, record: Record, path: Path) -> None:
    """Raises `Unavailable`, and then leaves any earlier file as it was."""
    data = msgspec.json.format(msgspec.json.encode(_as_file(record)), indent=2) + b"\n"
    documents.write(path, data, journal.database.path)


def import_game(journal: Journal, path: Path) -> Imported:
    """Replay and audit a file, then store it as the latest game. Raises `Unavailable`."""
    document = documents.parse(path, documents.read_text(path, GAME), GAME)
    documents.check_format(path, document, GAME, VERSION)
    record = _replay(journal, path, document)
    if not journal.saving:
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
        fuller = record if longer else stored
        fuller.helped = record.helped
        return _store(journal, path, fuller, stored.id)
    if stored.private.deleted:
        return _bring_back(journal, stored.id)
    query, values = "UPDATE records SET updated = ? WHERE id = ?", (time.time(), stored.id)
    try:
        journal.change(lambda db: db.execute(query, values))
    except sqlite3.Error as error:  # The game is in the journal, so the import has succeeded.
        journal.database.log_fault(f"game {stored.id} was not marked as the latest", error)
    return Imported(stored, new=False)


def _bring_back(journal: Journal, number: int) -> Imported:
    """A board that was deleted unfinished is listed again, and stays given up."""
    record = journal.take(number)
    record.private.deleted = False
    record.save()
    record.release()
    return Imported(record, new=True)


def _as_file(record: Record) -> _File:
    events = [codec.event_to_json(event) for event in record.events]
    seat: Literal[0, 1] = 1 if record.seat else 0
    match = record.playing
    failed = match.outcome.ending if match.outcome and match.outcome.ending in _AUDITS else None
    day, hinted = record.day if match.boards[0].code else None, record.private.hinted
    told = failed, day, hinted, record.strict, record.private.puzzle, record.placing
    version = _lowest_version(match.setup)
    return _File(GAME.format, version, match.setup, seat, record.helped, events, *told)


def _lowest_version(setup: Setup) -> int:
    return 2 if setup.way is Way.PARTY else 1


def _replay(journal: Journal, path: Path, document: Any) -> Record:
    try:
        file = msgspec.json.decode(msgspec.json.encode(document), type=_File)
    except (ValueError, RecursionError) as error:
        raise documents.bad_field(path, error) from error
    if file.version < _lowest_version(file.setup):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="version")
    if file.setup.is_computer(file.seat):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="seat")
    record = Record(journal, origin=Origin.IMPORTED, helped=file.helped, seat=file.seat)
    run = machine.Run(machine.start(file.setup))
    for position, each in enumerate(file.events, 1):
        try:
            record.events.append(codec.event_from_json(each))
            run.apply(record.events[-1])
        except Refusal as refusal:
            raise Unavailable(
                Reason.BAD_EVENT, path=path, cause=refusal, position=position
            ) from refusal
        if (end := run.outcome) and end.ending in _AUDITS and end.ending is not file.failed_audit:
            raise Unavailable(_AUDITS[end.ending], path=path)
    record.match, record.day, record.private.hinted = run.match, file.day, file.hinted
    record.private.strict, record.private.puzzle = file.strict, file.puzzle
    record.private.placing = file.placing
    if file.placing and not (file.setup.way is Way.PARTY and file.placing.is_possible):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="placing")
    if (file.strict or file.puzzle) and not _could_be_so(record):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="strict" if file.strict else "puzzle")
    code = run.match.boards[0].code
    if file.day and (
        file.setup.way is not Way.CRACK or code != daily_code(file.setup.rules, file.day)
    ):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause="day")
    if missing := _missing(msgspec.to_builtins(_as_file(record), str_keys=True), document):
        raise Unavailable(Reason.BAD_FIELD, path=path, cause=missing)
    return record


def _could_be_so(record: Record) -> bool:
    """Whether the log is one that strict play, or a puzzle, could have made."""
    setup, board = record.playing.setup, record.playing.boards[0]
    if setup.way is not Way.CRACK:
        return False
    if record.puzzle:
        return bool(board.history) and not (record.strict or board.rows[0].wins)
    rows = board.history
    return all(
        mark(guess, earlier) == marks
        for at, (guess, _) in enumerate(rows)
        for earlier, marks in rows[:at]
    )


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


def _store(journal: Journal, path: Path, record: Record, number: int | None = None) -> Imported:
    """With a number, in place of that game."""

    def write(db: sqlite3.Connection) -> int:
        dates = rows.Dates(now := time.time(), now)
        return rows.write(record, rows.make_room(db, dates, number)).id

    try:
        return Imported(journal.read(journal.change(write)), new=True)
    except sqlite3.Error as error:
        journal.database.log_fault("an import was not saved", error)
        raise Unavailable(Reason.NOT_STORED, path=path) from error
