"""JSON lines: bytes are framed first, then decoded."""

import re
from collections.abc import Iterator
from typing import Generic, TypeVar, cast, get_args

import msgspec

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.setup import stored_name, tell_apart
from mastermind_qt.protocol import codec, limits
from mastermind_qt.protocol.messages import (
    GAME,
    VERSION,
    Answer,
    FromPlayer,
    FromTable,
    Message,
    Ping,
    Question,
    UnderWay,
)

M = TypeVar("M")
D = TypeVar("D", Question, Answer)

FROM_PLAYER = cast("type[FromPlayer]", FromPlayer)
FROM_TABLE = cast("type[FromTable]", FromTable)
_KNOWN_TYPES = {kind.__struct_config__.tag for kind in get_args(FromPlayer | FromTable)}


class _Typed(msgspec.Struct):
    type: str


class _Handshake(msgspec.Struct):
    """What the greeting and the hello have in every version."""

    game: str
    version: int


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message) + b"\n"


def is_from_older_game(line: bytes) -> bool:
    """Whether it is the greeting or the hello of an earlier version of the protocol."""
    handshake = _read(line, _Handshake)
    return handshake is not None and handshake.game == GAME and handshake.version < VERSION


def question(nonce: str = "", asker: str = "") -> bytes:
    """A search datagram. It is as long as any answer, so a forged one cannot amplify traffic."""
    return encode(Question(GAME, VERSION, nonce, asker)).ljust(limits.DATAGRAM_BYTES)


def answer(whole: Answer) -> bytes:
    """Encode an answer, leaving out matches under way until it is no longer than a question."""
    while len(data := encode(whole)) > limits.DATAGRAM_BYTES and whole.under_way:
        whole = msgspec.structs.replace(whole, under_way=whole.under_way[:-1])
    return data


def read_question(datagram: bytes) -> Question | None:
    return _read_datagram(datagram, Question) if len(datagram) == limits.DATAGRAM_BYTES else None


def read_answer(datagram: bytes) -> Answer | None:
    """The answer with its names cleaned, or `None` if the datagram is not a valid answer."""
    if (answer := _read_datagram(datagram, Answer)) is None:
        return None
    try:
        under_way = tuple(UnderWay(each.id, tell_apart(*each.names)) for each in answer.under_way)
        return msgspec.structs.replace(answer, name=stored_name(answer.name), under_way=under_way)
    except Refusal:
        return None


def _read_datagram(datagram: bytes, kind: type[D]) -> D | None:
    message = _read(datagram, kind) if len(datagram) <= limits.DATAGRAM_BYTES else None
    return message if message and (message.game, message.version) == (GAME, VERSION) else None


def _read(data: bytes, kind: type[M]) -> M | None:
    try:
        return codec.decode(data, kind)
    except Unreadable:
        return None


class Reader(Generic[M]):
    """Turns bytes, however they are split, into messages. It raises only `Unreadable`."""

    def __init__(self, kind: type[M]) -> None:
        self._kind = kind
        self._unfinished = b""
        self._version_checked = False

    def feed(self, data: bytes) -> Iterator[M]:
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            _check_length(line)
            if line.strip():
                yield self._decode(line)
        _check_length(self._unfinished)

    def _decode(self, line: bytes) -> M:
        _check_nesting(line)
        if not self._version_checked and (handshake := _read(line, _Handshake)):
            _check_version(handshake)
            self._version_checked = True
        try:
            return codec.decode(line, self._kind)
        except Unreadable as error:
            if (typed := _read(line, _Typed)) and typed.type not in _KNOWN_TYPES:
                # A later release may add messages. An unknown one counts as a ping.
                return cast("M", Ping())
            raise Unreadable(Reason.NONSENSE) from error


def _check_version(handshake: _Handshake) -> None:
    if handshake.game != GAME:
        raise Unreadable(Reason.NONSENSE)
    if handshake.version != VERSION:
        raise Unreadable(Reason.OTHER_VERSION, version=VERSION)


def _check_length(line: bytes) -> None:
    if len(line) > limits.LINE_BYTES:
        raise Unreadable(Reason.LINE_TOO_LONG, limit=limits.LINE_BYTES)


def _check_nesting(line: bytes) -> None:
    if line.count(b"[") + line.count(b"{") <= limits.NESTING:
        return
    depth = 0
    for bracket in re.findall(rb'"(?:[^"\\]|\\.)*+"?|([][{}])', line):
        depth += (bracket in (b"[", b"{")) - (bracket in (b"]", b"}"))
        if depth > limits.NESTING:
            raise Unreadable(Reason.TOO_DEEP, limit=limits.NESTING)
