"""Whether a new backup has all that an old one has, so that the old one may be replaced."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import msgspec

from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.storage.backup.format import Progress
from mastermind_qt.storage.backup.reading import split
from mastermind_qt.storage.exchange.game_json import kind_from_flags
from mastermind_qt.storage.migrations.kinds_from_flags import FLAGS

# These follow from the log, or say only when a game was last touched.
_NOT_COMPARED = ("ratings", "failed_audit", "updated")


class Contents:
    """A fingerprint of each game in the backup that is being written."""

    def __init__(self) -> None:
        self._games: set[bytes] = set()

    def add(self, game: dict[str, Any]) -> None:
        self._games.add(_fingerprint(game))

    def has_all_of(self, path: Path, dailies: Sequence[Any], progress: Progress) -> bool:
        """False also for a file that cannot be read, since nobody can say what it holds."""
        try:
            old = split(path)
            for done, part in enumerate(old.games):
                progress(done / len(old.games))
                if (
                    _fingerprint(part if "kind" in part else _with_kind(path, part))
                    not in self._games
                ):
                    return False
        except Unavailable:
            return False
        same_fields = old.rest.keys() == {"format", "version", "dailies"}
        results = set(map(_fingerprint, dailies))
        return same_fields and results.issuperset(map(_fingerprint, old.rest["dailies"]))


def _with_kind(path: Path, game: dict[str, Any]) -> dict[str, Any]:
    """A game of an earlier version, as it is written today."""
    rest = {name: value for name, value in game.items() if name not in FLAGS}
    return rest | {"kind": msgspec.to_builtins(kind_from_flags(path, game))}


def _fingerprint(part: dict[str, Any]) -> bytes:
    """A field that is null counts as left out, since versions differ in which they write."""
    said = {k: v for k, v in part.items() if v is not None and k not in _NOT_COMPARED}
    return hashlib.sha256(msgspec.json.encode(said, order="sorted")).digest()
