"""JSON lines: bytes are framed first, then decoded."""

import re
from collections.abc import Iterator
from typing import Generic, TypeVar, cast

import msgspec

from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.play import codec, limits
from mastermind_qt.play.messages import (
    GAME,
    VERSION,
    FromPlayer,
    FromTable,
    Message,
    Trouble,
)

M = TypeVar("M")

FROM_PLAYER = cast("type[FromPlayer]", FromPlayer)
FROM_TABLE = cast("type[FromTable]", FromTable)


class WireError(Exception):
    """The other end cannot be talked to any further."""

    def __init__(self, trouble: Trouble, **values: int) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble
        self.values = values


class _Handshake(msgspec.Struct):
    """What the first line has in every version."""

    game: str = GAME
    version: int = VERSION


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message) + b"\n"


class Reader(Generic[M]):
    """Turns bytes, however they are split, into messages. It raises only `WireError`."""

    def __init__(self, kind: type[M]) -> None:
        self._kind = kind
        self._unfinished = b""
        self._first = True

    def feed(self, data: bytes) -> Iterator[M]:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            _check_length(line)
            if line.strip():
                yield self._decode(line)
        _check_length(self._unfinished)

    def _decode(self, line: bytes) -> M:
        _check_nesting(line)
        try:
            if self._first:
                self._first = False
                _check_version(codec.decode(line, _Handshake))
            return codec.decode(line, self._kind)
        except Unreadable as error:
            raise WireError(Trouble.NONSENSE) from error


def _check_version(handshake: _Handshake) -> None:
    if handshake.game != GAME:
        raise WireError(Trouble.NONSENSE)
    if handshake.version != VERSION:
        raise WireError(Trouble.OTHER_VERSION, version=VERSION)


def _check_length(line: bytes) -> None:
    if len(line) > limits.LINE_BYTES:
        raise WireError(Trouble.LINE_TOO_LONG, limit=limits.LINE_BYTES)


def _check_nesting(line: bytes) -> None:
    if line.count(b"[") + line.count(b"{") <= limits.NESTING:
        return
    depth = 0
    for bracket in re.findall(rb'"(?:[^"\\]|\\.)*+"?|([][{}])', line):
        depth += (bracket in (b"[", b"{")) - (bracket in (b"]", b"}"))
        if depth > limits.NESTING:
            raise WireError(Trouble.TOO_DEEP, limit=limits.NESTING)
