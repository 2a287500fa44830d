import itertools
import secrets
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine.clock import Clock
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.lobby import Lobby
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.protocol import framing, limits
from mastermind_qt.protocol import messages as msg
from mastermind_qt.protocol.messages import GAME, VERSION
from tests.protocol.test_framing import FROM_PLAYER, broken, mistyped


class Player:
    remote = True
    _serials = itertools.count()

    def __init__(self, lobby, token):
        self.token, self.serial = token, next(self._serials)
        self.heard = []
        self.refused = None
        self._lobby = lobby

    def send(self, message):
        self.heard.append(message)

    def refuse(self, reason, **values):
        self.refused = reason

    def say(self, message):
        self._lobby.receive(self, message)

    def leave(self):
        self._lobby.leave(self)

    @property
    def setups(self):
        return [each.setup for each in self.heard if isinstance(each, msg.Welcome)]


class Hall:
    """A lobby on fake time, and its store of matches."""

    def __init__(self):
        self.now = 0.0
        self.records = []
        self.at_tables = set()
        self.clock = Clock(lambda: self.now)
        self.lobby = Lobby(self, self.clock)

    def arrive(self, name, room="", token=None, rounds=1):
        player = Player(self.lobby, token or secrets.token_hex(16))
        terms = Terms(rounds=rounds, maker=Maker.ME)
        player.say(msg.Hello(GAME, VERSION, name, player.token, room, terms))
        return player

    def finished_pair(self):
        red, blue = self.arrive("Red"), self.arrive("Blue")
        red.say(msg.Act({"kind": "resigned", "seat": 0}))
        return red, blue

    def blank(self, token):
        self.records.append(Record(self))
        self.at_tables.add(self.records[-1])
        return self.records[-1]

    def find(self, token):
        found = [each for each in self.records if token in each.private.tokens.values()]
        self.at_tables.update(found)
        return next(iter(found), None)

    def put_back(self, record):
        self.at_tables.remove(record)

    def save(self, record):
        pass


@pytest.fixture
def hall():
    return Hall()


def test_players_are_paired_in_order_of_arrival_on_the_firsts_terms(hall):
    players = [hall.arrive(name, rounds=rounds) for rounds, name in enumerate("ABCDE", 1)]
    seen = [[(each.names, each.terms.rounds) for each in player.setups] for player in players]
    assert seen == [[(("A", "B"), 1)]] * 2 + [[(("C", "D"), 3)]] * 2 + [[]]


def test_a_room_keeps_friends_together_however_they_spell_it(hall):
    first, stranger = hall.arrive("A", "Our  Kitchen"), hall.arrive("B")
    hall.arrive("C", "our kitchen\u200b")
    assert first.setups[0].names == ("A", "C")
    assert stranger.heard == [msg.Waiting()]


def test_a_rooms_name_may_be_as_long_as_the_limit_and_no_longer(hall):
    assert hall.arrive("A", "r" * limits.ROOM_LENGTH).refused is None
    assert hall.arrive("B", "r" * (limits.ROOM_LENGTH + 1)).refused is Reason.BAD_ROOM


def test_two_players_with_one_name_are_told_apart(hall):
    hall.arrive("Sam")
    assert hall.arrive("sam\u200b").setups[0].names == ("Sam", "sam (2)")


def test_a_waiting_player_who_disconnects_is_dropped(hall):
    hall.arrive("A").leave()
    assert hall.arrive("B").heard == [msg.Waiting()]


def test_a_waiting_player_who_reconnects_is_not_paired_with_themselves(hall):
    old = hall.arrive("A")
    new = hall.arrive("A", token=old.token)
    old.leave()
    assert (old.refused, new.heard) == (Reason.REPLACED, [msg.Waiting()])
    assert hall.lobby.knows(new)


def test_only_its_token_takes_an_empty_seat(hall):
    red, blue = hall.arrive("Red"), hall.arrive("Blue")
    blue.leave()
    assert hall.arrive("Blue").heard == [msg.Waiting()]
    assert hall.arrive("Anyone", "anywhere", blue.token).setups == red.setups


def test_a_replaced_connection_no_longer_speaks_for_its_seat(hall):
    _, old = hall.arrive("Red"), hall.arrive("Blue")
    new = hall.arrive("Blue", token=old.token)
    assert old.refused is Reason.REPLACED
    old.say(msg.Act({"kind": "resigned", "seat": 1}))
    old.leave()
    assert hall.records[0].events == []
    assert hall.lobby.knows(new)


def test_an_empty_table_is_put_back_in_time_and_laid_again_on_return(hall):
    red, blue = hall.arrive("Red"), hall.arrive("Blue")
    red.leave()
    blue.leave()
    for hall.now, tables in ((limits.EMPTY_TABLE_SECONDS - 1, 1), (limits.EMPTY_TABLE_SECONDS, 0)):
        hall.clock.run_due()
        assert len(hall.at_tables) == tables
    assert hall.arrive("Red", token=red.token).setups == red.setups


def test_of_too_many_empty_tables_the_oldest_are_put_back(hall, monkeypatch):
    monkeypatch.setattr(limits, "EMPTY_TABLES", 2)
    for player in [hall.arrive(name) for name in "ABCDEF"]:
        player.leave()
    assert hall.at_tables == set(hall.records[1:])


def test_an_offer_of_a_rematch_reaches_a_player_who_comes_back(hall):
    red, blue = hall.finished_pair()
    blue.leave()
    red.say(msg.Rematch("1" * 32))
    blue = hall.arrive("Blue", token=blue.token)
    assert blue.heard[-1] == msg.RematchOffered()
    blue.say(msg.Rematch("2" * 32))
    assert [setup.first_maker for setup in red.setups] == [0, 1]
    assert hall.at_tables == {hall.records[1]}


def test_an_offer_of_a_rematch_lapses_with_its_connection(hall):
    red, blue = hall.finished_pair()
    red.say(msg.Rematch("1" * 32))
    hall.arrive("Red", token=red.token)
    blue.say(msg.Rematch("2" * 32))
    assert len(hall.records) == 1


@pytest.mark.parametrize("used", ["before the offer", "after the offer"])
def test_a_rematch_cannot_take_a_token_that_is_in_use(hall, used):
    red, blue = hall.finished_pair()
    if used == "after the offer":
        red.say(msg.Rematch("1" * 32))
    waiting = hall.arrive("Green", token="1" * 32)
    red.say(msg.Rematch("1" * 32))
    blue.say(msg.Rematch("2" * 32))
    assert (red.refused, blue.refused, len(hall.records)) == (Reason.NONSENSE, None, 1)
    assert hall.lobby.knows(waiting)


lines = st.sampled_from(FROM_PLAYER).flatmap(
    lambda message: (
        st.just(framing.encode(message)) | mistyped(message) | broken(framing.encode(message))
    )
)


def feed(player, data):
    with suppress(framing.Unreadable):
        for message in framing.Reader(framing.FROM_PLAYER).feed(data):
            player.say(message)


@given(st.lists(lines, min_size=1, max_size=4))
def test_nothing_that_a_stranger_sends_changes_a_match(sent):
    hall = Hall()
    red, blue = hall.arrive("Red"), hall.arrive("Blue")
    heard = list(red.heard), list(blue.heard)
    feed(Player(hall.lobby, ""), b"".join(sent))
    assert (hall.records[0].events, (red.heard, blue.heard)) == ([], heard)


@given(st.lists(lines, min_size=1, max_size=4))
def test_nothing_that_a_player_sends_out_of_turn_changes_a_board_or_wins(sent):
    hall = Hall()
    red, blue = hall.arrive("Red"), hall.arrive("Blue")
    before = hall.records[0].match
    feed(blue, b"".join(sent))
    after = hall.records[0].match
    assert after.boards == before.boards
    assert after.outcome is None or after.outcome.winner != 1
    assert red.refused is None
