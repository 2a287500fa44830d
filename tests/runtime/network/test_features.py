"""Each end of a connection learns which features the other has."""

import pytest

from mastermind_qt.engine.lobby import Lobby
from mastermind_qt.protocol import features, limits
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.network.peers import GREETING, hello, port_of

LONGEST = [f"{number:0{limits.FEATURE_LENGTH}}" for number in range(limits.FEATURES)]
lists = pytest.mark.parametrize(
    ("fields", "common"),
    [
        ({}, set()),
        ({"features": []}, set()),
        ({"features": ["tea", "Ünknown!", "tea"]}, {"tea"}),
        ({"features": LONGEST}, set()),
    ],
    ids=["missing", "empty", "one known", "longest"],
)


@pytest.fixture(autouse=True)
def _two_features(monkeypatch):
    monkeypatch.setattr(features, "SUPPORTED", ("tea", "cake"))


@lists
def test_a_table_lists_its_own_and_learns_a_guests(venue, monkeypatch, fields, common):
    known, receive = [], Lobby.receive

    def spy(lobby, peer, message):
        if getattr(message, "name", "") == "Mock":
            known.append(peer.features)
        receive(lobby, peer, message)

    monkeypatch.setattr(Lobby, "receive", spy)
    venue.open()
    mock = venue.connect()
    mock.send(hello(**fields))
    assert mock.next() == {**GREETING, "features": ["tea", "cake"]}
    assert (mock.next()["type"], known) == ("welcome", [common])


@lists
def test_a_guest_lists_its_own_and_learns_each_tables(programs, peers, monkeypatch, fields, common):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.01)
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    for listed, expected in (({"features": ["cake"]}, {"cake"}), (fields, common)):
        table = peers.accept(listening)
        assert table.expect("hello")["features"] == ["tea", "cake"]
        table.send({**GREETING, **listed}, {"type": "waiting"})
        programs.wait(lambda: guest.link is Link.WAITING)
        assert guest._connection.features == expected
        table.close()


@pytest.mark.parametrize("listed", [[*LONGEST, "more"], [LONGEST[0] + "x"], "tea", [1]])
def test_a_list_out_of_bounds_is_nonsense(servers, peers, listed):
    mock = peers.connect(servers.start().port)
    mock.send(hello(features=listed))
    assert mock.refusal() == ("nonsense", {})
