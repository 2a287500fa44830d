"""A guest gets its own seat back, however it comes, and nobody else's."""

import hmac
import socket
import sys

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime import timer_clock
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.network import absence_sentence
from tests.runtime.network.peers import GREETING, hello, port_of
from tests.runtime.network.venues import accepted_sockets, finish_round
from tests.runtime.programs import ONE_ROUND

FULL = {"type": "refused", "reason": "full"}


def test_join_leads_back_to_the_seat(venue, programs):
    venue.begin_match()
    programs.close(venue.blue)
    programs.wait(lambda: venue.red.other_left)
    blue = programs.join(venue.port)
    finish_round(programs, venue.red, blue)
    assert blue.record.id == venue.blue.record.id
    assert programs.games("Blue").journal.unfinished(5) == []


def test_so_it_does_at_another_of_the_hosts_addresses_however_late(programs, monkeypatch):
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.guess(guest, "5678")
    programs.close(guest)
    monkeypatch.setattr(limits, "REJOIN_SECONDS", 0)
    finish_round(programs, host, programs.join_at(Address("localhost", host.place.address.port)))


def test_a_match_left_long_ago_does_not_keep_a_player_from_a_new_one_at_a_server(
    programs, servers, monkeypatch
):
    port = servers.start().port
    red = programs.join(port, "Red")
    programs.wait(lambda: red.link is Link.WAITING)
    blue = programs.join(port)
    programs.place(red, "1234")
    programs.reach(blue, Task.GUESS)
    programs.close(blue)
    monkeypatch.setattr(limits, "REJOIN_SECONDS", 0)
    blue = programs.join(port)
    programs.wait(lambda: blue.link is Link.WAITING)
    assert blue.match is None


def left_match(programs):
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    programs.close(guest)
    programs.close(host)
    return host.place.address.port, guest.record


def test_a_host_with_a_new_match_is_joined_anew_and_the_old_one_is_kept(programs):
    port, old = left_match(programs)
    host = programs.start(programs.games("Red").host(ONE_ROUND, "Red", port, "127.0.0.1"))
    guest = programs.join(port)
    programs.wait(lambda: guest.match and host.match)
    assert guest.match.setup == host.match.setup != old.match.setup
    programs.games("Blue").journal.take(old.id).release()


@pytest.mark.parametrize("proof", [None, "0" * 32])
def test_a_stranger_who_says_full_is_given_no_token(programs, peers, proof):
    left_match(programs)
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    awaited = [{"type": "awaited", "proof": proof}] if proof else []
    peers.accept(listening).send(GREETING, *awaited, FULL)
    programs.wait(lambda: guest.link is Link.FAILED)
    assert guest.problem.reason is Reason.FULL


def test_the_proof_is_as_the_protocol_page_gives_it(programs, peers):
    host, guest = programs.pair()
    third, said = peers.connect(host.place.address.port), hello()
    third.send(said)
    text = f"mastermind-proof-1:join:{said['token']}".encode()
    signed = hmac.new(guest.record.private.token.encode(), text, "sha256").hexdigest()
    assert third.expect("awaited")["proof"] == signed[:32]


@pytest.mark.parametrize("seated", [True, False])
def test_a_stale_hello_does_not_replace_a_newer_connection(servers, peers, seated):
    port, said = servers.start().port, hello()
    stale, live = peers.connect(port), peers.connect(port)
    live.send(said)
    live.expect("waiting")
    if seated:
        peers.connect(port).send(hello("Other"))
        live.expect("welcome")
    stale.send(said)
    assert stale.refusal() == ("replaced", {})
    if not seated:
        peers.connect(port).send(hello("Other"))
        live.expect("welcome")
    live.act("resigned", seat=0)
    assert live.expect("resigned")


def test_a_server_that_is_stopped_says_so(programs, servers):
    server = servers.start()
    red, blue = programs.join(server.port, "Red"), programs.join(server.port)
    programs.wait(lambda: red.match and blue.match)
    server.close()
    programs.wait(lambda: blue.link is Link.RECONNECTING)
    assert absence_sentence(blue) == "The server has stopped; the match is kept."


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
@pytest.mark.parametrize("first", ["drops", "mute", "refuses"])
def test_every_address_of_a_name_is_tried(programs, monkeypatch, first):
    port = programs.host().place.address.port

    found = [(None, None, None, "", (host, 0)) for host in ("127.0.0.2", "127.0.0.1")]
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
    with socket.socket() as silent, socket.socket() as filler:
        silent.bind(("127.0.0.2", port))
        if first != "refuses":
            silent.listen(0)
        if first == "drops":
            filler.connect(("127.0.0.2", port))
        guest = programs.join_at(Address("two-addresses", port))
        programs.wait(lambda: guest.link is not Link.CONNECTING)
        assert guest.link is Link.CONNECTED


def test_a_goodbye_is_not_followed_by_a_reset(programs, peers):
    host = programs.host()
    guest = peers.connect(host.place.address.port)
    guest.send(hello())
    guest.expect("welcome")
    guest.write_without_reading({"type": "ping"})
    programs.close(host)
    assert guest.socket.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR) == 0
    guest.expect("goodbye")


def test_a_host_that_slept_does_not_charge_the_guest_for_coming_back(programs, monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.05)
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    asleep = timer_clock.seconds_asleep() + 3600
    monkeypatch.setattr(timer_clock, "seconds_asleep", lambda: asleep)

    def drop():
        [accepted] = accepted_sockets()
        accepted.abort()
        programs.wait(lambda: not host.other_present)
        programs.wait(lambda: host.other_present and guest.other_present)
        return host.record.private.away_ms

    assert drop() == {}
    host.clock.thawed_at -= 60
    assert drop()[1] > 0
