"""A relay that swaps the certificate, replays or alters bytes gets no seat and reads nothing."""

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits, proofs
from mastermind_qt.protocol.commands import Say
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.network.encryption import Tls, client_context, server_context
from tests.runtime.network.peers import GREETING, hello, port_of
from tests.runtime.network.taps import Tap
from tests.runtime.network.venues import finish_round


@pytest.fixture
def red(programs, relay):
    """A host who waits at the honest relay. Only its guest is led astray."""
    programs.invite(host := programs.host())
    return host


@pytest.fixture
def tap(red, relay, monkeypatch):
    proxy = Tap(relay.port)
    monkeypatch.setenv("MASTERMIND_RELAY", f"127.0.0.1:{proxy.serverPort()}")
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.05)
    yield proxy
    proxy.cut()
    proxy.close()


def paired_with(host, peers, relay):
    """A relay knows the token, so it can always get this far."""
    line, token = peers.connect(relay.port, plain=True), host.place.guest_list.invitation
    line.write(f"please relay {proofs.relay_token(token)} for side {'1' * 16}\n".encode())
    line.until(lambda: line.received == b"ok\n")
    return line


@pytest.mark.parametrize("with_proof", [True, False])
def test_a_guest_tells_nothing_to_one_who_shows_another_certificate(
    programs, peers, relay, red, monkeypatch, with_proof
):
    to_host = paired_with(red, peers, relay).start_tls(Tls(client_context()))
    greeting = to_host.next() if with_proof else GREETING
    monkeypatch.setenv("MASTERMIND_RELAY", f"127.0.0.1:{port_of(listening := peers.listen())}")
    blue = programs.join_at(programs.invite(red))
    to_guest = peers.accept(listening, plain=True)
    to_guest.until(lambda: to_guest.received.endswith(b"\n"))
    to_guest.write(b"ok\n")
    to_guest.start_tls(Tls(server_context())).send(greeting)
    to_guest.until_closed()
    assert (to_guest.received, blue.link) == (b"", Link.FAILED)
    assert blue.problem.reason is Reason.NOT_THE_HOST


@pytest.mark.parametrize("proof", ["none", "the host's own", "another certificate's"])
def test_a_host_seats_nobody_who_cannot_prove_the_invitation(peers, relay, red, proof):
    line = paired_with(red, peers, relay).start_tls(Tls(client_context()))
    given = {
        "the host's own": line.next()["proof"],
        "another certificate's": proofs.of_invitation(red.place.guest_list.invitation, "guest", ""),
    }
    line.send(*[{"type": "invited", "proof": given.get(proof)}] * (proof in given), hello())
    assert line.refusal() == ("not-invited", {})
    assert (b"Red" in line.received, red.match, red.admission.knocks) == (False, None, [])


def test_a_relay_reads_nothing_and_its_replay_takes_no_seat(programs, peers, relay, red, tap):
    blue = programs.join_at(address := programs.invite(red), "Bluebell")
    programs.place(red, "1234")
    programs.guess(blue, "5678")
    blue.perform(Say("a private word"))
    programs.wait(lambda: red.side_channel.numbered_lines)
    seen = b"".join(tap.streams)
    told = "Bluebell", "a private word", "guessed", address.invitation, blue.record.private.token
    assert [each for each in told if each.encode() in seen] == []
    programs.close(blue)
    programs.wait(lambda: not red.other_present)
    before, line = list(red.record.events), paired_with(red, peers, relay)
    line.write(bytes(tap.streams[0]).partition(b"\n")[2])
    line.until_closed()
    assert (red.other_present, red.record.events) == (False, before)


def test_an_altered_byte_only_drops_the_connection(programs, red, tap):
    blue = programs.join_at(programs.invite(red))
    programs.place(red, "1234")
    programs.reach(blue, Task.GUESS)

    def flip_once(data):
        tap.alter = lambda later: later
        return data[:-1] + bytes([data[-1] ^ 1])

    tap.alter = flip_once
    programs.guess(blue, "5678")
    finish_round(programs, red, blue)
    assert len(tap.streams) > 2
