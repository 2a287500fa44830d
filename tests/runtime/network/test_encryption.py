"""Whoever stands between two programs reads nothing, and is given no seat."""

import hmac
import json
import re
import ssl
import struct

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.address import Address
from mastermind_qt.protocol.commands import ChangeAddress, Say
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.network import absence_sentence
from tests.runtime.network.encryption import Tls, client_context, server_context
from tests.runtime.network.peers import GREETING, hello, port_of
from tests.runtime.network.taps import Tap
from tests.runtime.network.venues import finish_round

CHAT = "the kettle is on"
NAMES = "Crimson", "Turquoise", "Lavender"
RECORD_HEADER = b"\x17\x03\x03"
REFUSAL = b'{"type":"refused","reason":"other-version","values":{"version":2}}\n'


@pytest.fixture(autouse=True)
def _quick_returns(monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.02)


@pytest.fixture
def tap_on(programs):
    taps = []
    yield lambda port: taps.append(Tap(port)) or taps[-1]
    for tap in taps:
        tap.cut()
        tap.deleteLater()


def overheard(tap, guest):
    """Which kinds of thing can be found in the bytes that have passed."""
    sought = {
        "name": [guest.place.name],
        "chat": [CHAT],
        "move": ['"guessed"', '"marked"', '"code"'],
        "token": [guest.record.private.token],
    }
    data = b"\n".join(tap.streams)
    assert len(data) > 2000
    return {kind for kind, texts in sought.items() if any(t.encode() in data for t in texts)}


def talk(programs, speaker, listener):
    programs.wait(lambda: speaker.offers.is_open(Action.SAY))
    speaker.perform(Say(CHAT))
    programs.wait(lambda: listener.side_channel.numbered_lines)


# A tap that ends the very first connection itself does read it, which proves the search.
TAPS = pytest.mark.parametrize(
    ("decrypts", "found"), [(False, set()), (True, {"name", "chat", "move", "token"})]
)


@TAPS
@pytest.mark.parametrize("table", ["host", "server"])
def test_a_tap_on_a_match_finds_nothing(programs, servers, tap_on, table, decrypts, found):
    red = programs.host(name=NAMES[0]) if table == "host" else None
    tap = tap_on(red.place.address.port if red else servers.start().port)
    tap.decrypts = decrypts
    red = red or programs.join(tap.serverPort(), NAMES[0])
    programs.wait(lambda: red.link is Link.WAITING)
    blue = programs.join(tap.serverPort(), NAMES[1])
    programs.place(red, "1234")
    talk(programs, blue, red)
    programs.guess(blue, "5678")
    programs.reach(blue, Task.GUESS)
    tap.cut()
    programs.wait(lambda: not blue.other_present)
    programs.wait(lambda: blue.other_present and red.other_present)
    finish_round(programs, red, blue)
    assert overheard(tap, blue) == found


@TAPS
def test_a_tap_on_a_party_finds_nothing(programs, tap_on, decrypts, found):
    terms = Terms(rounds=1, maker=Maker.ME)
    games = programs.games(NAMES[0])
    host = programs.start(games.party(terms, NAMES[0], 0, "127.0.0.1", starts_with=2))
    tap = tap_on(host.place.address.port)
    tap.decrypts = decrypts
    guests = [programs.join(tap.serverPort(), name) for name in NAMES[1:]]
    address = Address("127.0.0.1", tap.serverPort())
    watcher = programs.start(programs.games("Watcher").watch("Watcher", address))
    programs.place(host, "1234")
    programs.wait(lambda: watcher.wall.party)
    talk(programs, guests[0], watcher)
    for guest in guests:
        programs.guess(guest, "5678", "1234")
    for guest in guests:
        programs.reach(guest, Task.OVER)
        assert overheard(tap, guest) == found


def tapped_match(programs, tap_on):
    host = programs.host()
    tap = tap_on(host.place.address.port)
    guest = programs.join(tap.serverPort())
    programs.place(host, "1234")
    programs.guess(guest, "5678")
    programs.reach(guest, Task.GUESS)
    return host, tap, guest


@pytest.mark.parametrize("way_back", ["by itself", "continue", "join", "join much later"])
def test_a_table_with_another_certificate_is_given_no_token(
    programs, tap_on, monkeypatch, way_back
):
    host, tap, guest = tapped_match(programs, tap_on)
    token, games = guest.record.private.token, programs.games("Blue")
    tap.decrypts = True
    if way_back == "by itself":
        tap.cut()
    else:
        programs.close(guest)
        monkeypatch.setattr(limits, "REJOIN_SECONDS", 0 if "later" in way_back else 60)
        resumes = way_back == "continue"
        guest = (
            programs.start(games.resume_latest()) if resumes else programs.join(tap.serverPort())
        )
    programs.wait(lambda: guest.problem and guest.problem.reason is Reason.OTHER_TABLE)
    assert absence_sentence(guest).startswith(
        f"Another host or server now answers at 127.0.0.1:{tap.serverPort()}, not the one"
    )
    assert not any(token.encode() in stream for stream in tap.streams)

    tap.decrypts = False
    if guest.match:
        assert absence_sentence(guest).endswith("two minutes, Red may claim the win.")
    else:
        programs.close(guest)
        guest = programs.start(games.resume_latest())
    programs.wait(lambda: guest.other_present and host.other_present)
    finish_round(programs, host, guest)


def test_a_rematch_keeps_to_the_same_table(programs, tap_on):
    host, tap, guest = tapped_match(programs, tap_on)
    finish_round(programs, host, guest)
    for player in (host, guest):
        player.perform(Action.REMATCH)
    programs.reach(guest, Task.CHOOSE)
    tap.decrypts = True
    tap.cut()
    programs.wait(lambda: guest.problem and guest.problem.reason is Reason.OTHER_TABLE)
    assert not any(guest.record.private.token.encode() in stream for stream in tap.streams)


def test_one_who_waits_gives_another_table_a_new_token_and_only_when_asked(
    programs, servers, tap_on
):
    tap = tap_on(servers.start().port)
    guest = programs.join(tap.serverPort())
    programs.wait(lambda: guest.link is Link.WAITING)
    first = guest.record.private.token
    tap.decrypts = True
    tap.cut()
    programs.wait(lambda: guest.link is Link.FAILED)
    assert guest.problem.reason is Reason.OTHER_TABLE
    guest.perform(Action.RECONNECT)
    programs.wait(lambda: guest.link is Link.WAITING)
    given = re.findall(rb'"token":"(\w+)"', b"".join(tap.streams))
    assert given == [guest.record.private.token.encode()] != [first.encode()]


def test_the_certificate_is_saved_before_the_token_is_sent(programs, peers):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    said = peers.accept(listening).expect("hello")
    stored = programs.games("Blue").journal.read(guest.record.id).private
    assert (stored.token, len(stored.certificate)) == (said["token"], 64)


def test_a_match_from_before_encryption_learns_the_table_that_seats_it(programs, peers):
    host, guest = programs.pair()
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    real, guest.record.private.certificate = guest.record.private.certificate, ""
    listening = peers.listen()
    guest._change_address(Address("127.0.0.1", port_of(listening)))
    peers.accept(listening).send(GREETING, {"type": "refused", "reason": "unknown-match"})
    programs.wait(lambda: guest.link is Link.FAILED)
    guest.perform(ChangeAddress(host.place.address))
    programs.wait(lambda: guest.other_present)
    assert programs.games("Blue").journal.read(guest.record.id).private.certificate == real


@pytest.mark.parametrize(
    "alter",
    [lambda data: data[:-1] + bytes([data[-1] ^ 1]), lambda data: data + data],
    ids=["altered", "replayed"],
)
def test_bytes_that_are_tampered_with_cost_a_connection_and_no_more(programs, tap_on, alter):
    host, tap, guest = tapped_match(programs, tap_on)

    def once(data):
        tap.alter = lambda data: data
        return alter(data)

    tap.alter = once
    guest.perform(Say(CHAT))
    programs.wait(lambda: len(tap.streams) == 4 and guest.other_present)
    finish_round(programs, host, guest)
    assert len(host.side_channel.numbered_lines) <= 1


@pytest.mark.parametrize("after", ["the handshake", "a message"])
def test_a_false_record_from_the_table_is_a_drop_whatever_it_comes_with(programs, peers, after):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    if after == "a message":
        (table := peers.accept(listening)).expect("hello")
        said = table.tls.encrypt(json.dumps(GREETING).encode() + b'\n{"type":"waiting"}\n')
    else:
        table, tls = peers.accept(listening, plain=True), Tls(server_context())
        table.until(lambda: table.received)
        tls.decrypt(table.received)
        said = tls.encrypt()
    table.socket.sendall(said + RECORD_HEADER + struct.pack(">H", 32) + bytes(32))
    programs.wait(lambda: guest.problem)
    assert guest.problem.reason is (
        Reason.CLOSED if after == "a message" else Reason.NOT_MASTERMIND
    )


def first_record(key_log, body):
    """As a client's first record after the handshake, by sections 5.2 and 7.3 of RFC 8446."""
    secret = bytes.fromhex(re.search(r"CLIENT_TRAFFIC_SECRET_0 \w+ (\w+)", key_log)[1])

    def derived(label, size):
        about = struct.pack(">HB", size, len(label)) + label + b"\0\1"
        return hmac.digest(secret, about, "sha384")[:size]

    header = RECORD_HEADER + struct.pack(">H", len(body) + 16)
    return header + AESGCM(derived(b"tls13 key", 32)).encrypt(
        derived(b"tls13 iv", 12), body, header
    )


def test_half_a_message_of_tls_itself_ends_only_that_connection(venue, tmp_path, monkeypatch):
    venue.begin_match()
    context = client_context.__wrapped__()
    context.keylog_filename = key_log = tmp_path / "keys"
    monkeypatch.setattr("tests.runtime.network.peers.client_context", lambda: context)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1.0)
    stranger = venue.connect()
    half_a_key_update = b"\x18\0\0\1" + b"\x16"
    stranger.socket.sendall(first_record(key_log.read_text(), half_a_key_update))
    stranger.until_closed()
    venue.finish_undisturbed()


def test_a_resignation_is_not_owed_for_ever_to_a_table_that_is_gone(programs, tap_on):
    _, tap, guest = tapped_match(programs, tap_on)
    tap.decrypts = True
    tap.cut()
    guest.perform(Action.RESIGN)
    programs.wait(lambda: guest.link is Link.CLOSED)
    assert (guest.match.outcome.winner, guest.record.unfinished) == (0, False)


def test_the_link_is_tls_1_3_and_nothing_less(venue):
    venue.open()
    line = venue.connect()
    assert line.next().items() >= GREETING.items()
    assert line.tls.session.version() == "TLSv1.3"
    assert not line.tls.session.session.has_ticket
    older = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    older.check_hostname, older.verify_mode = False, ssl.CERT_NONE
    older.maximum_version = ssl.TLSVersion.TLSv1_2
    tls, line = Tls(older), venue.connect(plain=True)
    line.write(tls.encrypt())
    line.until_closed()
    with pytest.raises(ssl.SSLError, match="PROTOCOL_VERSION"):
        tls.decrypt(line.received)


@pytest.mark.parametrize(
    "line",
    [json.dumps(hello(version=1)), json.dumps(hello()), "GET / HTTP/1.1\r", "x" * 5000],
    ids=["an older game", "this version", "a browser", "an endless line"],
)
def test_a_plain_line_gets_one_plain_refusal_and_no_seat(venue, line):
    venue.open()
    stranger = venue.connect(plain=True)
    stranger.write(f"{line}\n".encode())
    stranger.until_closed()
    assert (stranger.received, venue.red.match) == (REFUSAL, None)


def test_a_table_never_speaks_first(venue, monkeypatch):
    venue.open()
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.2)
    monkeypatch.setattr(limits, "PING_SECONDS", 0.01)
    stranger = venue.connect(plain=True)
    stranger.until_closed()
    assert stranger.received == b""


def test_a_host_is_told_of_a_guest_with_an_older_game(programs, peers):
    host = programs.host()
    for said, told in (({"type": "ping"}, False), (hello(version=1), True)):
        stranger = peers.connect(host.place.address.port, plain=True)
        stranger.send(said)
        stranger.until_closed()
        assert ("older version of Mastermind" in absence_sentence(host)) is told
    guest = programs.join(host.place.address.port)
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    assert absence_sentence(host) == ""
    programs.close(guest)
    programs.wait(lambda: not host.other_present)
    assert absence_sentence(host) == "Blue has left; the match is kept."


def test_so_is_the_host_of_a_party_that_is_under_way(programs, peers):
    party = programs.games().party(Terms(maker=Maker.ME), "Red", 0, "127.0.0.1", starts_with=2)
    port = programs.start(party).place.address.port
    for name in NAMES[1:]:
        programs.join(port, name)
    programs.place(party, "1234")
    peers.connect(port, plain=True).send(hello(version=1))
    programs.wait(lambda: absence_sentence(party))
    assert absence_sentence(party).startswith("Somebody tried to join with an older version")


def test_unknown_messages_and_fields_are_ignored(venue, programs):
    venue.open()
    mock, novelty = venue.connect(), {"type": "novelty", "size": [1, 2]}
    mock.send(novelty, hello(features=["clock"]), novelty)
    mock.expect("welcome")
    mock.act("resigned", seat=1, sadly=True)
    programs.reach(venue.red, Task.OVER)
    assert venue.red.match.outcome.ending == "resigned"


def test_a_guest_ignores_them_too(programs, peers):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    table = peers.accept(listening)
    table.welcome()
    table.send({"type": "novelty"})
    table.announce("resigned", seat=0)
    programs.reach(guest, Task.OVER)
    assert guest.match.outcome.winner == 1
