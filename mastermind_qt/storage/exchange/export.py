"""Exporting a game's public log as JSON, and importing one."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage import rows
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.exchange.documents import GAME
from mastermind_qt.storage.exchange.game_json import GameJson, fields_of, read_game
from mastermind_qt.storage.exchange.overwriting import write_file
from mastermind_qt.storage.journal import Journal


class Imported(NamedTuple):
    record: Record
    new: bool
    """False if the journal had all of it already."""


def export_game(journal: Journal, record: Record, path: Path) -> None:
    """Raises `Unavailable`, and then leaves any earlier file as it was."""
    game = msgspec.to_builtins(GameJson(**fields_of(record)))
    data = msgspec.json.encode({"format": GAME.format, "version": GAME.version, **game})
    write_file(journal, path, msgspec.json.format(data, indent=2) + b"\n")


def import_game(journal: Journal, path: Path) -> Imported:
    """Replay and audit a file, then store it as the latest game. Raises `Unavailable`."""
    document = documents.read(path, GAME)
    record, _ = read_game(journal, path, document, GameJson, has_kind=document["version"] > 3)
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
    fills_party = record.party is not None and stored.party is None
    if longer or (not ours and (fills_party or record.helped > stored.helped)):
        fuller = record if longer or fills_party else stored
        fuller.helped = record.helped
        return _store(journal, path, fuller, stored.id)
    if stored.private.deleted:
        return _bring_back(journal, stored.id)
    query = "UPDATE records SET updated = ? WHERE id = ?"
    try:
        journal.change(lambda db: db.execute(query, (journal.order.next_date(db), stored.id)))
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
        dates = rows.Dates(now := time.time(), journal.order.next_date(db), now)
        return rows.write(record, rows.make_room(db, dates, number)).id

    try:
        return Imported(journal.read(journal.change(write)), new=True)
    except sqlite3.Error as error:
        journal.database.log_fault("an import was not saved", error)
        raise Unavailable(Reason.NOT_STORED, path=path) from error
