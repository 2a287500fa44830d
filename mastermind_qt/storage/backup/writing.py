"""Writing a backup."""

import json
import logging
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.storage.backup.comparing import Contents
from mastermind_qt.storage.backup.format import Checksum, Daily, Game, Progress
from mastermind_qt.storage.exchange.documents import BACKUP
from mastermind_qt.storage.exchange.game_checks import wrong_field
from mastermind_qt.storage.exchange.overwriting import write_file
from mastermind_qt.storage.journal import Journal

# The share of the time that is not spent on comparing with an earlier backup.
_WRITING = 0.85
_log = logging.getLogger(__name__)


class BackedUp(NamedTuple):
    games: int
    damaged: int
    """The finished games that could not be read."""


def back_up(journal: Journal, path: Path, progress: Progress) -> BackedUp:
    """Raises `Unavailable`, and then leaves any earlier file as it was."""
    query = "SELECT id FROM records WHERE ended IS NOT NULL ORDER BY id"
    numbers = journal.database.read(lambda db: db.execute(query).fetchall())
    _require_all_games(journal)
    checksum, contents, lines = Checksum(), Contents(), []
    for done, (number,) in enumerate(numbers):
        progress(_WRITING * done / len(numbers))
        if game := _game(journal, number):
            lines.append(checksum.add(game))
            contents.add(game)
    dailies = _dailies(journal)
    rest = {"format": BACKUP.format, "version": BACKUP.version, "dailies": dailies}
    checksum.add(rest)
    _require_all_games(journal)
    fields = [f'"{name}": {json.dumps(value)}' for name, value in rest.items()]
    fields += '"games": [\n' + ",\n".join(lines) + "\n]", f'"sha256": "{checksum}"'
    text = "{\n" + ",\n".join(fields) + "\n}\n"

    def has_all_of(old: Path) -> bool:
        return contents.has_all_of(old, dailies, lambda s: progress(_WRITING + (1 - _WRITING) * s))

    write_file(journal, path, text.encode(), has_all_of)
    return BackedUp(len(lines), len(numbers) - len(lines))


def _require_all_games(journal: Journal) -> None:
    """Refuse while the file cannot be read, since the backup would silently lack its games."""
    if not journal.database.has_all_games:
        raise Unavailable(Reason.NOT_BACKED_UP, path=journal.database.path)


def _game(journal: Journal, number: int) -> Any:
    """`None` if it is damaged."""
    try:
        record, dates = journal.read_dated(number)
        if record.match is None or record.match.outcome is None:
            return None
        if field := wrong_field(record):
            raise ValueError(field)
        return _as_it_will_be_read(Game.of(record, dates))
    except (ValueError, OverflowError) as error:
        if isinstance(error, Unavailable) and error.reason is Reason.UNREADABLE:
            raise
        _log.warning("Game %d is left out of the backup (%s)", number, type(error).__name__)
        return None


def _dailies(journal: Journal) -> list[Any]:
    """Only finished ones, since an unfinished daily code follows from its date."""
    query = "SELECT puzzle, day, solved_in, helped FROM dailies WHERE finished ORDER BY day, puzzle"
    dailies = []
    for puzzle, day, solved_in, helped in journal.database.read(
        lambda db: db.execute(query).fetchall()
    ):
        with suppress(ValueError, TypeError):
            daily = Daily(puzzle, date.fromisoformat(day), solved_in, bool(helped))
            dailies.append(_as_it_will_be_read(daily))
    return dailies


def _as_it_will_be_read(part: Game | Daily) -> Any:
    """Raises `ValueError` for damage that would have the whole file refused."""
    data = msgspec.json.encode(part)
    msgspec.json.decode(data, type=type(part))
    return msgspec.json.decode(data)
