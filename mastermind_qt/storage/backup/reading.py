"""Reading a backup, and checking all of it."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from mastermind_qt.engine.record import Record, Store
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.storage.backup.format import Checksum, Daily, Game, Progress
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.exchange.game_json import read_game
from mastermind_qt.storage.rows import Dates


class Backup(NamedTuple):
    games: list[tuple[Record, Dates]]
    dailies: list[Daily]


class Parts(NamedTuple):
    version: int
    games: list[dict[str, Any]]
    dailies: list[Daily]
    sha256: str
    rest: dict[str, Any]
    """Every field but the games and the checksum, with any that a later release has added."""


class _Unread(msgspec.Struct):
    """Any JSON object."""


class _File(msgspec.Struct):
    games: list[_Unread]
    dailies: list[Daily]
    sha256: str


def read_backup(store: Store, path: Path, progress: Progress) -> Backup:
    """Raises `Unavailable` with the cause."""
    parts, checksum, games = split(path), Checksum(), []
    for done, part in enumerate(parts.games):
        progress(done / len(parts.games))
        try:
            record, game = read_game(
                store,
                path,
                part,
                Game,
                has_kind=parts.version > 2,
                declares_audits=parts.version > 1,
            )
            if record.playing.outcome is None:
                raise Unavailable(Reason.GAME_NOT_OVER)
        except Unavailable as refusal:
            raise Unavailable(Reason.BAD_GAME, position=done + 1, cause=refusal) from refusal
        if parts.version == 1:  # Its luck is on the old scale.
            record.private.luck_is_current.clear()
        checksum.add(part)
        games.append((record, game.dates))
    checksum.add(parts.rest)
    if str(checksum) != parts.sha256:
        raise Unavailable(Reason.ALTERED, path=path)
    return Backup(games, parts.dailies)


def split(path: Path) -> Parts:
    """Raises `Unavailable`. Neither the games nor the checksum are checked yet."""
    document = documents.read(path, documents.BACKUP)
    file = documents.typed(path, document, _File)
    rest = {name: part for name, part in document.items() if name not in ("games", "sha256")}
    return Parts(document["version"], document["games"], file.dailies, file.sha256, rest)
