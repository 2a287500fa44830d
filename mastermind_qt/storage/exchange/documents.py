"""Reading an export or a backup as JSON, and refusing one with the cause."""

import json
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from mastermind_qt.game.parsing.words import quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, cause_of

T = TypeVar("T")

MOST_BYTES = 500_000_000
"""For writing as for reading."""
_SMALL_BYTES = 1_000_000


class Kind(NamedTuple):
    """A format, its latest version, and the reasons for refusing a file that should be in it."""

    format: str
    version: int
    not_one: Reason
    in_wrong_place: Reason
    cut: Reason
    too_big: Reason


GAME = Kind(
    "mastermind-game", 4, Reason.NOT_A_GAME, Reason.IS_AN_EXPORT, Reason.CUT, Reason.TOO_BIG
)
BACKUP = Kind(
    "mastermind-backup",
    3,
    Reason.NOT_A_BACKUP,
    Reason.IS_A_BACKUP,
    Reason.BACKUP_CUT,
    Reason.BACKUP_TOO_BIG,
)


def read(path: Path, kind: Kind) -> dict[str, Any]:
    """The file's fields, once its format and version are checked. Raises `Unavailable`."""
    document = _load(path, kind)
    found = document.get("format") if isinstance(document, dict) else None
    if found != kind.format:
        others = (each.in_wrong_place for each in (GAME, BACKUP) if each.format == found)
        raise Unavailable(next(others, kind.not_one), path=path)
    if type(version := document.get("version")) is not int or version < 1:
        raise bad_field(path, "version")
    if version > kind.version:
        raise Unavailable(Reason.NEWER_FILE, path=path)
    return dict(document)


def typed(path: Path, part: object, kind: type[T]) -> T:
    """Raises `Unavailable`. A field that the type does not name is ignored."""
    try:
        # Unlike `msgspec.convert`, this refuses text that UTF-8 cannot hold, as the journal would.
        return msgspec.json.decode(msgspec.json.encode(part), type=kind)
    except (ValueError, RecursionError) as error:
        raise bad_field(path, error) from error


def bad_field(path: Path, cause: Exception | str) -> Unavailable:
    return Unavailable(Reason.BAD_FIELD, path=path, cause=" ".join(str(cause)[:160].split()))


def _load(path: Path, kind: Kind) -> Any:
    try:
        with path.open("rb") as file:
            # A pipe has no size, so the reading is limited too.
            too_big = path.stat().st_size > MOST_BYTES
            if too_big or len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
                raise Unavailable(kind.too_big, path=path)
        # Parsing takes up to 30 times a file's size in memory, so spare that for a wrong file.
        if len(data) > _SMALL_BYTES and b"mastermind-" not in data.replace(b"\0", b""):
            raise Unavailable(kind.not_one, path=path)
        return json.loads(data, object_pairs_hook=partial(_without_repeats, path))
    except Unavailable:
        raise
    except OSError as error:
        raise Unavailable(Reason.NOT_READ, path=path, cause=cause_of(error)) from error
    except MemoryError as error:
        raise Unavailable(kind.too_big, path=path) from error
    except UnicodeDecodeError as error:
        cut = error.reason in ("unexpected end of data", "truncated data")
        raise Unavailable(kind.cut if cut else Reason.NOT_TEXT, path=path) from error
    except json.JSONDecodeError as error:
        raise Unavailable(_fault(error, kind), path=path, position=error.lineno) from error
    except (ValueError, RecursionError) as error:  # Thousands of digits, or of nested brackets
        raise Unavailable(kind.not_one, path=path) from error


def _fault(error: json.JSONDecodeError, kind: Kind) -> Reason:
    if error.doc and error.pos == 0:
        return kind.not_one
    # The file is cut short if no object is closed after the place where reading stopped.
    cut = error.doc.find("}", error.pos) < 0 and error.msg != "Extra data"
    return kind.cut if cut else Reason.NOT_JSON


def _without_repeats(path: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Otherwise a field that is given two values would silently take the last."""
    if len(found := dict(pairs)) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                raise bad_field(path, quoted(key))
    return found
