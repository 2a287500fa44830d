"""Dishonest programs, as guest and as host, are caught, and the honest player is told why."""

from dataclasses import replace

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Outcome
from mastermind_qt.game.setup import Maker
from mastermind_qt.protocol import limits
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.results import outcome_sentence
from tests.runtime.network.peers import GREETING, MATCH_ID, SALT, commitment, hello, port_of
from tests.runtime.programs import ONE_ROUND

MOCK_MAKES = replace(ONE_ROUND, maker=Maker.OPPONENT)
LEGAL, OTHER, REPEATING = [0, 1, 2, 3], [4, 5, 6, 7], [0, 0, 2, 3]
# What is hidden, the marks given to the guess 1234, and what is revealed.
AUDITS = {
    "wrong marks": (LEGAL, (0, 0), LEGAL, Ending.WRONG_MARKS, "a row was marked wrongly"),
    "another code": (LEGAL, (0, 0), OTHER, Ending.OTHER_CODE, "not the one that was hidden"),
    "an illegal code": (REPEATING, (3, 0), REPEATING, Ending.ILLEGAL_CODE, "breaks the rules"),
}
audits = pytest.mark.parametrize(
    ("hidden", "marks", "shown", "ending", "words"), AUDITS.values(), ids=AUDITS
)


def verdict(programs, session):
    programs.reach(session, Task.OVER)
    told = outcome_sentence(session.match, session.turn.seat, session.record.events[-1])
    return session.match.outcome, told


@audits
def test_a_guest_that_fails_the_audit_loses(venue, programs, hidden, marks, shown, ending, words):
    mock, match_id = venue.seat_mock(MOCK_MAKES)
    mock.act("committed", board=0, hash=commitment(match_id, 0, 1, hidden))
    programs.guess(venue.red, "1234")
    mock.expect("guessed")
    mock.act("marked", board=0, row=0, exact=marks[0], misplaced=marks[1])
    programs.reach(venue.red, Task.GUESS)
    venue.red.perform(Action.GIVE_UP)
    mock.expect("gave-up")
    mock.act("revealed", board=0, code=shown, salt=SALT)
    outcome, told = verdict(programs, venue.red)
    assert outcome == Outcome(ending, winner=0)
    assert told.startswith("Mock forfeits")
    assert words in told


@pytest.mark.parametrize(
    ("event", "ending"),
    [
        ({"kind": "guessed", "board": 0, "row": 0, "code": LEGAL}, Ending.ILLEGAL_MOVE),
        ({"kind": "committed", "board": 0, "hash": SALT}, Ending.ILLEGAL_MOVE),
        ({"kind": "resigned", "seat": 0}, Ending.ILLEGAL_MOVE),
        ({"kind": "forfeited", "seat": 0, "reason": "absent"}, Ending.ILLEGAL_MOVE),
        ({"kind": "castled"}, Ending.NONSENSE),
        ("e4", Ending.NONSENSE),
    ],
    ids=["early", "the other's code", "the other's seat", "the table's event", "no kind", "text"],
)
def test_a_guest_that_moves_out_of_turn_or_sends_nonsense_loses(venue, programs, event, ending):
    mock, _ = venue.seat_mock()
    mock.send({"type": "act", "event": event})
    outcome, told = verdict(programs, venue.red)
    assert outcome == Outcome(ending, winner=0)
    assert ("could not be read" if ending is Ending.NONSENSE else "out of turn") in told


def test_a_reveal_too_long_to_pass_on_does_not_void_the_match(venue, programs):
    mock, _ = venue.seat_mock(MOCK_MAKES)
    mock.act("committed", board=0, hash=SALT)
    programs.reach(venue.red, Task.GUESS)
    venue.red.perform(Action.GIVE_UP)
    mock.expect("gave-up")
    start = b'{"type":"act","event":{"kind":"revealed","board":0,"code":[0,1,2,3],"salt":"'
    mock.write(start.ljust(limits.LINE_BYTES - 3, b"a") + b'"}}\n')
    assert verdict(programs, venue.red)[0] == Outcome(Ending.NONSENSE, winner=0)


def test_a_hostile_name_arrives_as_one_harmless_line(venue, programs):
    venue.open()
    venue.connect().send(hello("\x1b[2J<b>\u202eeve\r\nrow\x9b"))
    programs.wait(lambda: venue.red.match)
    assert venue.red.match.setup.names == ("Red", "[2J<b>eve row")


@pytest.fixture
def at_mock_host(programs, peers):
    listening = peers.listen()
    guest = programs.join(port_of(listening))
    return peers.accept(listening), guest


@audits
def test_a_host_that_fails_the_audit_loses(
    at_mock_host, programs, hidden, marks, shown, ending, words
):
    host, guest = at_mock_host
    host.welcome()
    host.announce("committed", board=0, hash=commitment(MATCH_ID, 0, 0, hidden))
    host.relay("ready")
    programs.guess(guest, "1234")
    host.relay("guessed")
    host.announce("marked", board=0, row=0, exact=marks[0], misplaced=marks[1])
    programs.reach(guest, Task.GUESS)
    guest.perform(Action.GIVE_UP)
    host.relay("gave-up")
    host.announce("revealed", board=0, code=shown, salt=SALT)
    outcome, told = verdict(programs, guest)
    assert outcome == Outcome(ending, winner=1)
    assert words in told


def event(number, kind, **fields):
    return {"type": "event", "number": number, "event": {"kind": kind, **fields}}


BAD_TABLES = {
    "marks with no guess": event(2, "marked", board=0, row=0, exact=0, misplaced=0),
    "a guess in the guest's name": event(2, "guessed", board=0, row=0, code=LEGAL),
    "a resignation in the guest's name": event(2, "resigned", seat=1),
    "a gap in the log": event(3, "timed-out", board=0, row=0),
    "an unknown event": event(2, "castled"),
    "a second greeting": GREETING,
    "waiting in mid-match": {"type": "waiting"},
    "text": b"hello there\n",
    "an endless line": b"x" * (1 << 20),
    "deep nesting": b"[" * 4000 + b"\n",
}


@pytest.mark.parametrize("sent", BAD_TABLES.values(), ids=BAD_TABLES)
def test_a_guest_leaves_a_host_that_breaks_the_protocol(at_mock_host, programs, sent):
    host, guest = at_mock_host
    host.welcome()
    host.announce("committed", board=0, hash=SALT)
    host.relay("ready")
    host.write(sent) if isinstance(sent, bytes) else host.send(sent)
    outcome, told = verdict(programs, guest)
    assert outcome == Outcome(Ending.BAD_TABLE, winner=None)
    assert "the host sent" in told
    programs.wait(lambda: guest.link is Link.CLOSED)
    host.until_closed()


def test_a_guest_hangs_up_on_a_flood_and_keeps_its_match(at_mock_host, programs):
    host, guest = at_mock_host
    host.welcome()
    programs.wait(lambda: guest.match)
    host.write(b'{"type":"presence","present":true}\n' * 20_000)
    host.until_closed()
    assert (guest.link, guest.match.outcome) == (Link.RECONNECTING, None)


def test_a_host_cannot_make_a_guest_reveal_before_the_board_ends(at_mock_host, programs):
    host, guest = at_mock_host
    host.welcome(first_maker=1)
    programs.place(guest, "1234")
    host.relay("committed")
    host.announce("ready", board=0, row=0)
    host.announce("guessed", board=0, row=0, code=OTHER)
    host.expect("marked")
    host.announce("marked", board=0, row=0, exact=4, misplaced=0)
    assert host.next()["event"] == {"kind": "abandoned", "seat": 1, "reason": "bad-table"}
    assert verdict(programs, guest)[0].ending is Ending.BAD_TABLE


def test_a_guest_takes_no_seat_beside_a_name_with_escape_codes(at_mock_host, programs):
    host, guest = at_mock_host
    host.welcome(names=("\x1b[2JMock", "Blue"))
    programs.wait(lambda: guest.link is Link.FAILED)
    assert guest.match is None
