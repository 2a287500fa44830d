"""Reading a backup, and checking all of it."""

from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw

from mastermind_qt.engine.record import Record, Store
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.storage.backup.format import Checksum, Daily, Game, Progress
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.exchange.game_json import read_game
from mastermind_qt.storage.rows import Dates

_VALUES_A_DAILY = 5


class Backup(NamedTuple):
    games: list[tuple[Record, Dates]]
    dailies: list[Daily]


class Parts(NamedTuple):
    version: int
    games: list[Raw]
    """Left as text, so that no single step takes long."""
    dailies: list[Daily]
    sha256: str
    rest: dict[str, Any]
    """Every field but the games and the checksum, with any that a later release has added."""


class _File(msgspec.Struct):
    games: Raw
    dailies: list[Daily]
    sha256: str


def read_backup(store: Store, path: Path, progress: Progress) -> Backup:
    """Raises `Unavailable` with the cause."""
    parts, checksum, games = split(path), Checksum(), []
    for done, part in enumerate(parts.games):
        progress(done / len(parts.games))
        try:
            record, game, plain = read_game(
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
        checksum.add(plain)
        games.append((record, game.dates))
    checksum.add(parts.rest)
    if str(checksum) != parts.sha256:
        raise Unavailable(Reason.ALTERED, path=path)
    return Backup(games, parts.dailies)


def split(path: Path) -> Parts:
    """Raises `Unavailable`. Neither the games nor the checksum are checked yet."""
    whole, version = documents.read(path, documents.BACKUP)
    file = documents.typed(path, whole, _File)
    games = documents.items(path, file.games, documents.LooksLikeGame)
    for_dailies = _VALUES_A_DAILY * len(file.dailies)
    documents.check_size(path, whole, documents.count_values(file.games) + for_dailies)
    rest = {
        name: documents.plain(path, part, for_dailies)
        for name, part in documents.typed(path, whole, dict[str, Raw]).items()
        if name not in ("games", "sha256")
    }
    return Parts(version, games, file.dailies, file.sha256, rest)
