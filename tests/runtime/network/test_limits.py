"""Going past a limit gets a refusal with its reason, and the match in progress notices nothing."""

import time

import pytest
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.protocol import limits
from mastermind_qt.runtime.network.listener import LINGERING
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.network import absence_sentence
from tests.runtime.network.peers import hello
from tests.runtime.network.venues import accepted_sockets

PING = b'{"type":"ping"}\n'
STRANGERS = {
    "an endless line": (b"x" * (1 << 20), "line-too-long", {"limit": 4096}),
    "a line one byte too long": (b" " * 4096 + b"1\n", "line-too-long", {"limit": 4096}),
    "deep nesting": (b"[" * 4000 + b"\n", "too-deep", {"limit": 8}),
    "a flood of pings": (PING * 20_000, "too-fast", {"limit": 200}),
    "a flood of empty lines": (b"\n" * 20_000, "too-fast", {"limit": 200}),
    "http": (b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n", "nonsense", {}),
    "binary": (b"\x16\x03\x01\x02\x00\x01\xff\xfe\n", "nonsense", {}),
    "a move with no seat": (
        b'{"type":"act","event":{"kind":"resigned","seat":1}}\n',
        "nonsense",
        {},
    ),
}
HELLOS = {
    "a long name": (hello("x" * 25), "bad-name", {"limit": 24}),
    "an invisible name": (hello("\u200b\u202e"), "bad-name", {"limit": 24}),
    "another version": (hello(version=3, terms="new"), "other-version", {"version": 2}),
    "another game": (hello(game="chess"), "nonsense", {}),
    "impossible rules": (hello(terms={"rules": {"holes": 5, "symbols": 4}}), "nonsense", {}),
    "a guessed token": (hello("Blue", returning=True), "unknown-match", {}),
}


@pytest.mark.parametrize(("data", "reason", "values"), STRANGERS.values(), ids=STRANGERS)
def test_a_stranger_is_refused_and_disturbs_nothing(venue, data, reason, values):
    venue.begin_match()
    stranger = venue.connect()
    stranger.write(data)
    assert stranger.refusal() == (reason, values)
    venue.finish_undisturbed()


def test_each_bad_hello_is_refused_with_its_reason(venue):
    venue.begin_match()
    strangers = {case: venue.connect() for case in HELLOS}
    for case, (said, *_) in HELLOS.items():
        strangers[case].send(said)
    refusals = {case: stranger.refusal() for case, stranger in strangers.items()}
    assert refusals == {case: (reason, values) for case, (_, reason, values) in HELLOS.items()}
    venue.finish_undisturbed()


def test_a_hello_that_fills_its_line_and_its_name_is_let_in(venue):
    venue.open()
    guest = venue.connect()
    start = b'{"type":"hello","game":"mastermind","version":2,"name":"%s",' % (b"n" * 24)
    guest.write((start + b'"token":"%s"}' % (b"a" * 32)).ljust(limits.LINE_BYTES) + b"\n")
    assert guest.expect("welcome")["setup"]["names"] == ["Red", "n" * 24]


def test_pinging_does_not_stand_in_for_a_hello(venue, monkeypatch):
    venue.begin_match()
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.6)
    began, stranger = time.monotonic(), venue.connect()
    stranger.write(PING + b'{"type":"hel')
    assert stranger.refusal() == ("no-hello", {"limit": 1})
    assert time.monotonic() - began >= 0.6
    venue.finish_undisturbed()


def test_one_connection_too_many_is_refused_until_another_leaves(venue, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 5)
    monkeypatch.setattr(limits, "HOST_CONNECTIONS", 5)
    venue.begin_match()
    idlers = [venue.connect() for _ in range(4 if venue.hosted else 3)]
    assert venue.connect().refusal() == ("busy", {"limit": 5})
    idlers[0].write(b"bye\n")
    idlers[0].until_closed()
    admitted = venue.connect()
    admitted.send(hello(returning=True))
    assert admitted.refusal() == ("unknown-match", {})
    venue.finish_undisturbed()


def test_refused_connections_hold_few_sockets_open(venue, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    monkeypatch.setattr(limits, "HOST_CONNECTIONS", 1)
    venue.begin_match()
    silent = [venue.connect(plain=True) for _ in range(3 * LINGERING)]
    assert venue.connect().expect("refused")["reason"] == "busy"
    silent[0].until_closed()
    assert len(accepted_sockets()) <= LINGERING + 2
    venue.finish_undisturbed()


def test_connections_that_end_before_they_are_taken_hold_no_place(venue, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 20)
    monkeypatch.setattr(limits, "HOST_CONNECTIONS", 20)
    venue.begin_match()
    for _ in range(60):
        venue.connect(plain=True).close()
    another = venue.connect()
    another.send(hello(returning=True))
    assert another.refusal() == ("unknown-match", {})
    venue.finish_undisturbed()


def test_loopback_is_exempt_from_the_limit_for_each_address(venue, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 1)
    monkeypatch.setattr(limits, "HOST_CONNECTIONS_PER_ADDRESS", 1)
    venue.begin_match()
    another = venue.connect()
    another.send(hello(returning=True))
    assert another.refusal() == ("unknown-match", {})


def test_a_peer_that_never_reads_is_dropped(venue, programs, monkeypatch):
    venue.begin_match()
    before = accepted_sockets()
    # Pings are the only output that a stranger can draw, so they are made to come fast.
    monkeypatch.setattr(limits, "PING_SECONDS", 0.0005)
    monkeypatch.setattr(limits, "QUEUED_BYTES", 100)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 600)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 600)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 10**6)
    assert venue.connect(receive_buffer=1).next()["type"] == "greeting"
    [deaf] = [each for each in accepted_sockets() if each not in before]
    deaf.setSocketOption(QTcpSocket.SocketOption.SendBufferSizeSocketOption, 1)
    # Wine takes 4 MB whatever the buffers' size, which pings alone would not fill in an hour.
    while not deaf.bytesToWrite():
        deaf.write(PING * 4)
        deaf.flush()
    programs.wait(lambda: len(accepted_sockets()) == len(before))
    venue.finish_undisturbed()


def test_a_guest_that_goes_silent_is_shown_as_away(venue, programs, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.1)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 1.0)
    mock, _ = venue.seat_mock()
    programs.place(venue.red, "1234")
    mock.until_closed()
    programs.wait(lambda: venue.red.link is Link.CONNECTED and not venue.red.other_present)
    assert absence_sentence(venue.red).startswith("Mock is away.")
    assert 100 < venue.red.seconds_to_claim <= 120


def test_pings_keep_a_quiet_match_connected(venue, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 0.1)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 1.5)
    venue.begin_match()
    # It came later and says nothing, so when it is dropped the players have outlasted the limit.
    venue.connect().until_closed()
    venue.finish_undisturbed()
