"""Reading the JSON files that players carry about, however an editor has saved them.

JSON takes up to 30 times its size as Python objects. So a file is held as text, in `Raw` parts,
and a part becomes objects only once it is known to be no bigger than its games need.
"""

import json
import re
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar, cast

import msgspec
from msgspec import Raw

from mastermind_qt.game.parsing.words import quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable, cause_of

T = TypeVar("T")

MOST_BYTES = 500_000_000
"""For writing as for reading."""
SPARE_VALUES = 100_000
"""How many JSON values a part may hold beyond what its moves need, as for a later field."""
_OPENING_BYTES = 4096
_CHUNK_BYTES = 2**20


class Kind(NamedTuple):
    """A format, its latest version, and the reasons that name it."""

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


class _Heading(msgspec.Struct):
    format: str = ""
    version: int | float | str | None = None


class _Id(msgspec.Struct, gc=False):
    id: Annotated[str, msgspec.Meta(min_length=32)]


class LooksLikeGame(msgspec.Struct, gc=False):
    setup: _Id


class LooksLikeEvent(msgspec.Struct, gc=False):
    kind: str


def read(path: Path, kind: Kind) -> tuple[Raw, int]:
    """The file as UTF-8, and its version. Like all below, it raises `Unavailable`."""
    data = _read_as_utf8(path, kind)
    try:
        heading = msgspec.json.decode(data, type=_Heading)
    except (msgspec.ValidationError, RecursionError) as error:
        raise Unavailable(kind.not_one, path=path) from error
    except msgspec.DecodeError as error:
        at = re.search(r"\(byte (\d+)\)", str(error))
        if at is None or data.count(b"{") > data.count(b"}"):
            raise Unavailable(kind.cut, path=path) from error
        line = data.count(b"\n", 0, int(at[1])) + 1
        raise Unavailable(Reason.NOT_JSON, path=path, position=line) from error
    if heading.format != kind.format:
        others = (each.in_wrong_place for each in (GAME, BACKUP) if each.format == heading.format)
        raise Unavailable(next(others, kind.not_one), path=path)
    if not isinstance(heading.version, int) or heading.version < 1:
        raise bad_field(path, "version")
    if heading.version > kind.version:
        raise Unavailable(Reason.NEWER_FILE, path=path)
    return Raw(data), heading.version


def typed(path: Path, part: Raw, kind: type[T]) -> T:
    """A field that the type does not name is passed over, and takes no memory."""
    try:
        value: T = _decoder(cast("Hashable", kind)).decode(part)
    except (ValueError, RecursionError) as error:
        raise bad_field(path, error) from error
    return value


def items(path: Path, array: Raw, looks: Any) -> list[Raw]:
    """An array of other things is refused at the first, before millions of them are listed."""
    typed(path, array, list[looks])
    return typed(path, array, list[Raw])


def count_values(part: Raw) -> int:
    """Never too few: each value follows one of these signs."""
    return sum(map(bytes(part).count, (b",", b"[", b"{")))


def plain(path: Path, part: Raw, needed_values: int = 0) -> Any:
    """All of a part, with any unknown fields, as lists and dicts."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(found := dict(pairs)) < len(pairs):
            for key, value in pairs:
                if found[key] != value:
                    raise bad_field(path, quoted(key))
        return found

    check_size(path, part, needed_values)
    try:
        return json.loads(bytes(part), object_pairs_hook=unique)
    except Unavailable:
        raise
    except (ValueError, RecursionError) as error:
        raise bad_field(path, error) from error


def check_size(path: Path, part: Raw, needed_values: int = 0) -> None:
    most = needed_values + SPARE_VALUES
    if len(part) > most and count_values(part) > most:
        raise Unavailable(Reason.FOREIGN_DATA, path=path)


def bad_field(path: Path, cause: Exception | str) -> Unavailable:
    return Unavailable(Reason.BAD_FIELD, path=path, cause=" ".join(str(cause)[:160].split()))


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _read_as_utf8(path: Path, kind: Kind) -> bytes:
    try:
        with path.open("rb") as file:
            if path.stat().st_size > MOST_BYTES:
                raise Unavailable(kind.too_big, path=path)
            data = bytearray(file.read(_OPENING_BYTES))
            encoding = json.detect_encoding(data)
            # A film that was picked by mistake is not read to its end.
            if data.decode(encoding, "ignore").lstrip("\ufeff \t\r\n")[:1] not in "{":
                raise Unavailable(kind.not_one, path=path)
            while more := file.read(_CHUNK_BYTES):
                data += more
                if len(data) > MOST_BYTES:  # A pipe has no size to ask for.
                    raise Unavailable(kind.too_big, path=path)
        text = data.decode(encoding)
    except OSError as error:
        raise Unavailable(Reason.NOT_READ, path=path, cause=cause_of(error)) from error
    except UnicodeDecodeError as error:
        cut = error.reason in ("unexpected end of data", "truncated data")
        raise Unavailable(kind.cut if cut else Reason.NOT_TEXT, path=path) from error
    del data
    # An editor may add a byte order mark to a file that has one; DOS ends a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a \t\r\n")
    return text.encode()
