import json
from contextlib import suppress
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.game import events as ev
from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Maker, Setup, Terms, Way
from mastermind_qt.play import codec, limits, wire
from mastermind_qt.play import messages as msg
from mastermind_qt.play.messages import GAME, VERSION, Trouble
from mastermind_qt.play.wire import Reader, WireError

TOKEN = "a" * 32
EVENTS = [
    codec.event_to_json(event)
    for event in (
        ev.Committed(0, "b" * 64),
        ev.Guessed(0, 0, (0, 1, 2, 3), 1500),
        ev.Marked(0, 0, 1, 2),
        ev.Revealed(0, (3, 2, 1, 0), "c" * 64),
        ev.Abandoned(1, ev.Ending.LEFT),
    )
]
HELLO = msg.Hello(GAME, VERSION, 'Zoë [{"\\', TOKEN, "кухня", Terms(rounds=2))
FROM_PLAYER = [HELLO, *map(msg.Act, EVENTS), msg.Claim(), msg.Done(), msg.Rematch(TOKEN)]
FROM_TABLE = [
    msg.Greeting(GAME, VERSION),
    msg.Waiting(),
    msg.Welcome(1, Setup(TOKEN, Way.NETWORK, Terms(), ("Red", "Синий"), 0), 5, {0: 59_000}),
    *(msg.Happened(number, event) for number, event in enumerate(EVENTS)),
    msg.Presence(False, 120_000),
    msg.RematchOffered(),
    msg.Ping(),
    msg.Refused(Trouble.BUSY, {"limit": 4}),
]
ANSWER = msg.Answer(GAME, VERSION, "d" * 16, 21680, "Red", Terms(), False)

directions = st.sampled_from([(wire.FROM_PLAYER, FROM_PLAYER), (wire.FROM_TABLE, FROM_TABLE)])
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def stream(messages):
    return b"".join(map(wire.encode, messages))


@st.composite
def split(draw, data):
    cuts = sorted(draw(st.lists(st.integers(0, len(data)), max_size=8)))
    return [data[start:end] for start, end in pairwise([0, *cuts, len(data)])]


@st.composite
def broken(draw, data):
    """With a stretch of bytes replaced by others."""
    start = draw(st.integers(0, len(data)))
    end = start + draw(st.integers(0, 12))
    patch = st.binary(max_size=8) | st.sampled_from([b"\n", b'"', b"[" * 9, b"\\ud800", b"9" * 400])
    return data[:start] + draw(patch) + data[end:]


@st.composite
def mistyped(draw, message):
    """Sound JSON, with one value anywhere in it replaced."""
    top = inner = json.loads(wire.encode(message))
    key = draw(st.sampled_from(sorted(inner)))
    while isinstance(inner[key], dict) and inner[key] and draw(st.integers(0, 3)):
        inner = inner[key]
        key = draw(st.sampled_from(sorted(inner)))
    inner[key] = draw(json_values)
    return json.dumps(top).encode() + b"\n"


def read(kind, pieces):
    """The messages, encoded again, and the trouble that stopped them, if any."""
    reader, messages = Reader(kind), []
    try:
        for piece in pieces:
            for message in reader.feed(piece):
                messages.append(wire.encode(message))
                with suppress(Unreadable):
                    codec.event_from_json(getattr(message, "event", {}))
    except WireError as error:
        return messages, error.trouble
    return messages, None


@given(directions, st.data())
def test_messages_read_the_same_however_they_are_split_and_joined(direction, data):
    kind, messages = direction
    pieces = data.draw(split(stream(messages)))
    assert read(kind, pieces) == (list(map(wire.encode, messages)), None)


def test_messages_can_arrive_one_byte_at_a_time_and_end_in_crlf():
    data = stream(FROM_TABLE).replace(b"\n", b"\r\n\r\n")
    pieces = [bytes([byte]) for byte in data]
    assert read(wire.FROM_TABLE, pieces) == (list(map(wire.encode, FROM_TABLE)), None)


@given(directions, st.data())
def test_broken_bytes_raise_only_our_error_and_spoil_nothing_before_them(direction, data):
    kind, messages = direction
    count = data.draw(st.integers(0, len(messages) - 1))
    spoilt = stream(messages[:count]) + data.draw(broken(stream(messages[count:])))
    whole = read(kind, [spoilt])
    assert whole[0][:count] == list(map(wire.encode, messages[:count]))
    assert read(kind, data.draw(split(spoilt))) == whole


@given(directions, st.data())
def test_a_value_of_any_type_in_any_field_is_read_or_refused(direction, data):
    kind, messages = direction
    line = data.draw(st.sampled_from(messages).flatmap(mistyped))
    got, trouble = read(kind, [line])
    assert len(got) == (trouble is None)


@pytest.mark.parametrize(("spare", "trouble"), [(0, None), (1, Trouble.LINE_TOO_LONG)])
def test_a_line_may_be_as_long_as_the_limit_and_no_longer(spare, trouble):
    line = b'{"type":"ping"}'.ljust(limits.LINE_BYTES + spare)
    assert read(wire.FROM_PLAYER, [line + b"\n"])[1] is trouble
    assert read(wire.FROM_PLAYER, [line])[1] is trouble


@pytest.mark.parametrize(("spare", "trouble"), [(0, None), (1, Trouble.TOO_DEEP)])
def test_nesting_may_be_as_deep_as_the_limit_and_brackets_in_text_do_not_count(spare, trouble):
    depth = limits.NESTING - 1 + spare
    line = b'{"type":"ping","a":"\\"[[[[[[[[[","b":%s%s}\n' % (b"[" * depth, b"]" * depth)
    assert read(wire.FROM_PLAYER, [line])[1] is trouble


def test_another_version_is_recognised_whatever_else_has_changed():
    lines = [b'{"type":"ping"}\n', b'{"type":"howdy","game":"mastermind","version":2}\n']
    assert read(wire.FROM_PLAYER, lines)[1] is Trouble.OTHER_VERSION


def test_the_longest_answer_is_no_longer_than_the_question():
    rules = Rules(8, 10, repeats=False, digits=False, leading_zero=False, tries=None)
    terms = Terms(rules, 20, None, Maker.OPPONENT)
    answer = msg.Answer(GAME, VERSION, "d" * 32, 65535, "🎲" * 24, terms, False)
    assert len(wire.encode(answer)) <= len(wire.question())
    assert wire.read_answer(wire.encode(answer)) == answer


def test_only_a_padded_question_of_this_version_counts():
    assert wire.is_question(wire.question())
    assert not wire.is_question(wire.question().rstrip())
    assert not wire.is_question(wire.question().replace(b":1", b":2"))
    assert not wire.is_question(wire.encode(ANSWER).ljust(limits.DATAGRAM_BYTES))


def test_the_name_in_an_answer_is_cleaned():
    datagram = wire.encode(ANSWER).replace(b"Red", rb"\u001b[2J\u202eRed\nRow")
    assert wire.read_answer(datagram).name == "[2JRed Row"


@given(broken(wire.encode(ANSWER)) | mistyped(ANSWER) | st.just(b"[" * 512))
def test_a_broken_answer_is_dropped_or_harmless(datagram):
    answer = wire.read_answer(datagram)
    assert answer is None or (0 < answer.port < 65536 and 0 < len(answer.name) <= 24)
