"""Each way in which joining or hosting fails has a sentence of its own that says what to try."""

import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtNetwork import QTcpServer, QTcpSocket

from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network import listener
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.network import absence_sentence, link_word
from tests.runtime.network.peers import GREETING, port_of
from tests.runtime.programs import ONE_ROUND
from tests.systems import needs_interfaces, needs_refusals


def failure(programs, session):
    programs.wait(lambda: session.link is Link.FAILED)
    return absence_sentence(session)


@needs_refusals
def test_a_refused_connection_can_be_tried_again(programs, peers):
    dead = peers.dead_port()
    port = port_of(dead)
    guest = programs.join(port)
    assert failure(programs, guest).startswith(f"The connection to 127.0.0.1:{port} was refused")
    dead.close()
    programs.start(programs.games("Red").host(ONE_ROUND, "Red", port, "127.0.0.1"))
    guest.start()
    programs.wait(lambda: guest.match)
    assert absence_sentence(guest) == ""


@needs_interfaces
def test_an_unknown_host_is_named(programs):
    # Qt finds this name invalid by itself, so no name server is asked.
    assert QUrl.toAce("-nowhere-").isEmpty()
    guest = programs.start(programs.games().join(ONE_ROUND, "Red", Address("-nowhere-")))
    assert failure(programs, guest).startswith("No computer called -nowhere- was found")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ignores what a backlog cannot hold")
def test_an_address_that_does_not_answer_is_given_up(programs, peers, monkeypatch):
    monkeypatch.setattr(limits, "CONNECT_SECONDS", 0.4)
    choked = peers.dead_port()
    choked.listen(0)
    peers.connect(port_of(choked), plain=True)
    began, guest = time.monotonic(), programs.join(port_of(choked))
    assert link_word(guest) == "Connecting…"
    assert "did not answer in time" in failure(programs, guest)
    assert time.monotonic() - began >= 0.4


def test_a_full_match_says_so(programs):
    host, _ = programs.pair()
    assert "is full" in failure(programs, programs.join(host.place.address.port, "Green"))


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "is not a Mastermind host"),
        (b"SSH-2.0-OpenSSH_9.2\r\n", "is not a Mastermind host"),
        (b'{"version":7,"error":"who?"}\n', "is not a Mastermind host"),
        (b'{"type":"waiting"}\n', "is not a Mastermind host"),
        (b"x" * 100_000, "is not a Mastermind host"),
        (b'{"type":"greeting","game":"mastermind","version":2}\n', "is not a Mastermind host"),
        (b'{"type":"greeting","game":"mastermind","version":1}\n', "runs an older version"),
    ],
    ids=["http", "ssh", "other json", "no greeting", "an endless line", "no tls", "version 1"],
)
def test_another_program_at_the_address_is_recognised(programs, peers, reply, words):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    table = peers.accept(listening, plain=True)
    table.write(reply)
    assert words in failure(programs, guest)
    table.until_closed()
    assert b"Blue" not in table.received


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "is not a Mastermind host"),
        (b'{"type":"waiting"}\n', "is not a Mastermind host"),
        (b'{"type":"hi","game":"mastermind","version":3}\n', "runs another version"),
    ],
    ids=["https", "no greeting", "version 3"],
)
def test_so_is_one_that_encrypts(programs, peers, reply, words):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    peers.accept(listening).write(reply)
    assert words in failure(programs, guest)


def test_a_silent_name_server_does_not_keep_the_program_from_ending():
    script = """
import socket, sys, threading
from mastermind_qt.protocol import limits
from mastermind_qt.terminal.main import main
socket.getaddrinfo = lambda *_, **__: threading.Event().wait()
limits.CONNECT_SECONDS = 0.1
sys.argv[1:] = ["join", "localhost", "--name", "Blue"]
sys.exit(main())
"""
    command = [sys.executable, "-c", script]
    ended = subprocess.run(command, input="", capture_output=True, text=True, timeout=60)
    assert "localhost did not answer in time" in ended.stdout + ended.stderr


def test_accepting_goes_on_after_an_error(programs, monkeypatch):
    monkeypatch.setattr(listener, "_ACCEPT_RETRY_SECONDS", 0.01)
    host = programs.host()
    # As Qt does when the system has no descriptor to spare.
    server = host.findChild(QTcpServer)
    server.pauseAccepting()
    server.acceptError.emit(QTcpSocket.SocketError.SocketResourceError)
    guest = programs.join(host.place.address.port)
    programs.wait(lambda: guest.match)
    assert guest.link is Link.CONNECTED


def test_a_program_that_accepts_and_says_nothing_is_no_host(programs, peers, monkeypatch):
    monkeypatch.setattr(limits, "CONNECT_SECONDS", 0.5)
    guest = programs.join(port_of(peers.listen()))
    assert "is not a Mastermind host" in failure(programs, guest)


def test_a_busy_server_says_so(programs, servers, peers, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    port = servers.start().port
    for _ in range(2):
        assert peers.connect(port).next() == GREETING | {"server": True}
    assert "has too many connections" in failure(programs, programs.join(port))


def test_a_port_in_use_can_be_tried_again(programs, peers):
    taken = peers.listen()
    port = port_of(taken)
    host = programs.start(programs.games().host(ONE_ROUND, "Red", port, "127.0.0.1"))
    assert failure(programs, host).startswith(f"Port {port} is already in use")
    taken.close()
    host.start()
    assert (host.link, host.problem) == (Link.WAITING, None)


def test_a_host_cannot_listen_at_what_is_no_address(programs):
    host = programs.start(programs.games().host(ONE_ROUND, "Red", 0, "my computer"))
    assert "cannot listen" in failure(programs, host)
