"""Looking at a journal from outside."""

import json
import sqlite3
from contextlib import closing, contextmanager

import pytest

from mastermind_qt.game.refusal import Refusal
from mastermind_qt.storage.backup.format import Checksum

PAGE = 4096


def run_sql(path, statement, *values):
    """As another tool would, behind the journal's back."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def contents(journal):
    """All that is stored of each game, by its number."""
    query = "SELECT id FROM records"
    numbers = journal.database.read(lambda db: db.execute(query).fetchall())
    read = (journal.read_dated(number) for (number,) in numbers)
    return {
        each.id: (each.match, each.events, each.private, each.origin, each.kind, each.helped, dates)
        for each, dates in read
    }


def edit(file, change, *, summed=False):
    """Change an export or a backup. `summed` gives a backup the right checksum again."""
    document = json.loads(file.read_bytes())
    change(document)
    if summed:
        checksum = Checksum()
        for game in document["games"]:
            checksum.add(game)
        checksum.add({k: v for k, v in document.items() if k not in ("games", "sha256")})
        document["sha256"] = str(checksum)
    file.write_text(json.dumps(document))


def zeroed(data, page):
    """A file's bytes without this page, counted from 1."""
    return data[: (page - 1) * PAGE] + bytes(PAGE) + data[page * PAGE :]


@contextmanager
def locked(path, how="IMMEDIATE"):
    """As another tool would hold it. `EXCLUSIVE` keeps out readers too."""
    with closing(sqlite3.connect(path, isolation_level=None)) as holder:
        if how == "EXCLUSIVE":
            holder.execute("PRAGMA locking_mode = EXCLUSIVE")
        holder.execute(f"BEGIN {how}")
        yield


def reason_of(action, *arguments):
    with pytest.raises(Refusal) as caught:
        action(*arguments)
    return caught.value.reason
