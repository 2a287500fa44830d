"""The dedicated server and its journal, in this process."""

import gc
import json
import sqlite3
import time
import weakref
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtNetwork import QTcpSocket

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.table.table import Table
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.setup import Terms
from mastermind_qt.protocol import limits
from mastermind_qt.runtime import retrier
from mastermind_qt.runtime.network import poller
from mastermind_qt.runtime.network.listener import LINGERING
from mastermind_qt.runtime.network.poller import PolledSocket
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.storage.server_journal import ServerJournal
from mastermind_qt.view.words.network import absence_sentence
from tests.runtime.network.peers import SALT, hello
from tests.runtime.network.venues import Venue, accepted_sockets, finish_round

DAY = 24 * 60 * 60


@pytest.fixture
def venue(programs, servers, peers, monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.05)
    return Venue(False, programs, servers, peers)


def stored(home, port, query="SELECT id FROM records", *values):
    with closing(sqlite3.connect(home / f"server-{port}.sqlite")) as db, db:
        return [row[0] for row in db.execute(query, values).fetchall()]


def start_mock_match(peers, port):
    """Its two connections, and the first player's token."""
    first, second, said = peers.connect(port), peers.connect(port), hello(terms={"maker": "me"})
    first.send(said)
    first.expect("waiting")
    second.send(hello())
    first.expect("welcome")
    return first, second, said["token"]


def is_kept(peers, port, token):
    line = peers.connect(port)
    line.send(hello(token=token, returning=True))
    line.expect("greeting")
    return line.next()["type"] == "welcome"


def test_the_second_sees_the_firsts_terms_and_can_leave_at_no_cost(venue, programs, home):
    venue.open(Terms(rounds=7, turn_seconds=None))
    blue = programs.join(venue.port)
    programs.wait(lambda: blue.match and venue.red.match)
    assert blue.match.setup.terms == Terms(rounds=7, turn_seconds=None)
    programs.close(blue)
    programs.wait(lambda: venue.red.link is Link.WAITING and not stored(home, venue.port))
    green = programs.join(venue.port, "Green")
    programs.wait(lambda: green.match)
    assert (green.match.setup.names, green.match.setup.terms.rounds) == (("Red", "Green"), 7)
    assert programs.games("Blue").journal.unfinished(5) == []


def test_a_finished_match_is_forgotten_once_both_have_its_end(venue, programs, home):
    venue.begin_match()
    venue.finish_undisturbed()
    assert len(stored(home, venue.port)) == 1
    programs.close(venue.red)
    programs.close(venue.blue)
    programs.wait(lambda: not stored(home, venue.port))
    assert stored(home, venue.port, "SELECT * FROM events") == []
    programs.wait(lambda: not accepted_sockets())


def test_nothing_is_left_of_connections_that_have_ended(servers, peers, programs, monkeypatch):
    def sockets():
        gc.collect()
        return sum(type(each) is PolledSocket for each in gc.get_objects())

    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.1)
    monkeypatch.setattr(limits, "PING_SECONDS", 0.1)
    port, before = servers.start().port, sockets()
    for stranger in [peers.connect(port) for _ in range(3 * LINGERING)]:
        stranger.until_closed()
    programs.wait(lambda: sockets() <= before + LINGERING)


def test_an_ended_match_is_freed_without_the_collector(servers, peers, programs):
    port = servers.start().port
    gc.collect()
    assert not gc.isenabled()
    players = [peers.connect(port), peers.connect(port)]
    for player in players:
        player.send(hello())
    players[0].act("resigned", seat=players[0].expect("welcome")["seat"])
    kinds = (Table, PolledSocket)
    held = [weakref.ref(each) for each in gc.get_objects() if type(each) in kinds]
    assert len(held) >= 3
    for player in players:
        player.expect("resigned")
        player.close()
    # A connection that has ended is remembered until others take its place.
    for _ in range(LINGERING):
        (stranger := peers.connect(port)).next()
        stranger.close()
    programs.wait(lambda: sum(each() is None for each in held) == 3)


@pytest.mark.skipif(not poller.POSSIBLE, reason="without the poller, Qt sends the rest itself")
def test_a_slow_reader_gets_what_did_not_fit_at_once(servers, peers, programs, monkeypatch):
    monkeypatch.setattr(limits, "PING_SECONDS", 600)
    monkeypatch.setattr(limits, "SILENCE_SECONDS", 600)
    port = servers.start().port
    maker, slow = peers.connect(port), peers.connect(port, receive_buffer=1)
    maker.send(hello(terms={"maker": "me", "rules": {"tries": 30}}))
    maker.expect("waiting")
    slow.send(hello())
    maker.expect("welcome")
    for socket in accepted_sockets():
        socket.setSocketOption(QTcpSocket.SocketOption.SendBufferSizeSocketOption, 1)
    maker.act("committed", board=0, hash=SALT)
    maker.expect("committed")
    slow.write_without_reading({"type": "act", "event": {"kind": "ready", "board": 0, "row": 0}})
    for row in range(29):
        event = {"kind": "guessed", "board": 0, "row": row, "code": [0, 1, 2, 3]}
        slow.write_without_reading({"type": "act", "event": event})
        maker.expect("guessed")
        maker.act("marked", board=0, row=row, exact=0, misplaced=0)
        maker.expect("marked")
    assert any(socket.bytesToWrite() for socket in accepted_sockets())
    assert [slow.expect("marked")["row"] for _ in range(29)] == list(range(29))


def test_a_player_who_was_away_at_the_end_can_still_fetch_it(venue, programs, servers):
    venue.begin_match()
    programs.close(venue.blue)
    venue.red.perform(Action.RESIGN)
    programs.reach(venue.red, Task.OVER)
    venue.owner.close()
    servers.start(venue.port)
    blue = programs.start(programs.games("Blue").resume(venue.blue.record.id))
    programs.reach(blue, Task.OVER)
    assert (blue.match.outcome.ending, blue.match.outcome.winner) == (Ending.RESIGNED, 1)


def test_seats_return_after_a_restart_with_the_time_that_was_left(venue, programs, servers):
    venue.begin_match()
    red, blue = venue.red, venue.blue
    programs.wait(lambda: blue.seconds_left(blue.turn.board) < 59.5)
    venue.owner.close()
    programs.wait(lambda: red.link is blue.link is Link.RECONNECTING)
    servers.start(venue.port)
    programs.wait(lambda: red.other_present and blue.other_present)
    assert blue.seconds_left(blue.turn.board) < 59.6
    finish_round(programs, red, blue)


def test_a_rematch_is_played_on_the_same_connections(venue, programs, home):
    venue.begin_match()
    venue.finish_undisturbed()
    venue.red.perform(Action.REMATCH)
    venue.blue.perform(Action.REMATCH)
    programs.reach(venue.blue, Task.CHOOSE)
    programs.reach(venue.red, Task.WAIT_FOR_CODE)
    query = "SELECT match_id FROM records"
    assert stored(home, venue.port, query) == [venue.red.match.setup.id]
    assert len(accepted_sockets()) == 2


def test_each_event_is_in_the_file_before_it_is_sent(servers, peers, home):
    server = servers.start()
    first, _, _ = start_mock_match(peers, server.port)
    at_sending = []
    for socket in accepted_sockets():
        socket.bytesWritten.connect(
            lambda: at_sending.append(stored(home, server.port, "SELECT event FROM events")),
            Qt.ConnectionType.DirectConnection,
        )
    first.act("committed", board=0, hash=SALT)
    event = first.expect("committed")
    assert [[json.loads(each) for each in seen] for seen in at_sending[:2]] == [[event]] * 2


def test_a_server_started_with_its_clock_fast_keeps_its_matches(servers, peers, home):
    server = servers.start()
    token = start_mock_match(peers, server.port)[2]
    server.close()
    stored(home, server.port, "UPDATE records SET updated = ?", time.time() - 8 * DAY)
    servers.start(server.port)
    assert is_kept(peers, server.port, token)


def test_of_too_many_kept_matches_the_oldest_go(servers, peers, monkeypatch):
    monkeypatch.setattr(limits, "KEPT_MATCHES", 2)
    server = servers.start()
    tokens = []
    for _ in range(3):
        tokens.append(start_mock_match(peers, server.port)[2])
        server.close()
        server = servers.start(server.port)
    assert [is_kept(peers, server.port, token) for token in tokens] == [False, True, True]


def test_a_match_in_play_is_never_forgotten(venue, programs, home, monkeypatch):
    monkeypatch.setattr("mastermind_qt.runtime.network.server._PRUNE_SECONDS", 0.01)
    monkeypatch.setattr(limits, "KEPT_DAYS", 0)
    monkeypatch.setattr(limits, "EMPTY_TABLE_SECONDS", 0)
    venue.begin_match()
    assert len(stored(home, venue.port)) == 1
    programs.close(venue.red)
    programs.close(venue.blue)
    programs.wait(lambda: not stored(home, venue.port))
    blue = programs.start(programs.games("Blue").resume(venue.blue.record.id))
    programs.wait(lambda: blue.link is Link.FAILED)
    assert "does not have this match open" in absence_sentence(blue)


def test_a_server_that_cannot_save_says_so_and_plays_on(venue, servers, home):
    home.write_text("a file where the folder should be")
    venue.begin_match()
    venue.finish_undisturbed()
    assert [problem.reason for problem in servers.problems] == [Reason.NOT_SAVING]


def test_a_server_saves_by_itself_once_it_can(servers, peers, programs, home, monkeypatch):
    monkeypatch.setattr(retrier, "RETRY_SECONDS", 0.01)
    home.write_text("a file where the folder should be")
    server = servers.start()
    token = start_mock_match(peers, server.port)[2]
    home.unlink()
    programs.wait(lambda: len(servers.problems) == 2)
    assert servers.problems[1].reason is Reason.SAVING_AGAIN
    assert token in stored(home, server.port, "SELECT token FROM tokens")


def test_two_servers_share_a_folder_but_never_a_file(servers, home):
    first, second = servers.start(), servers.start()
    assert first.port != second.port
    with pytest.raises(Unavailable):
        ServerJournal(home, first.port, servers.problems.append)
