"""How long each of a server's matches has been without players.

Only the time for which the server has run is counted, since nobody can return while it is off.
Dates are not used, so a clock that jumps forward does not make matches expire.
"""

import logging
import time
from collections.abc import Iterable
from pathlib import Path

import msgspec

from mastermind_qt.storage.faults import describe

Visit = tuple[int, float, float]
"""A match's number, `started` and `updated`. Any move or visit gives it a new `updated`."""

_log = logging.getLogger(__name__)


class IdleTimes:
    """They are kept in a small file. If that is lost, every match is only kept for longer."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._counted_at = time.monotonic()
        self._saving = True
        self._seconds: dict[Visit, float] = {}
        try:
            self._seconds.update(
                msgspec.json.decode(path.read_bytes(), type=list[tuple[Visit, float]])
            )
        except FileNotFoundError:
            pass
        except (OSError, ValueError) as error:
            _log.warning("%s is begun afresh (%s)", path, describe(error))

    def count(self, idle: Iterable[Visit]) -> dict[Visit, float]:
        """The seconds for each of these. One that was not idle at the last count starts at 0."""
        now, before = time.monotonic(), self._seconds
        passed, self._counted_at = now - self._counted_at, now
        self._seconds = {each: before[each] + passed if each in before else 0.0 for each in idle}
        if before or self._seconds:
            self._save()
        return self._seconds

    def _save(self) -> None:
        draft = Path(f"{self._path}.part")
        try:
            draft.touch(0o600)
            draft.write_bytes(msgspec.json.encode(list(self._seconds.items())))
            draft.replace(self._path)
        except OSError as error:
            if self._saving:
                _log.warning("%s was not saved (%s)", self._path, describe(error))
            self._saving = False
        else:
            self._saving = True
