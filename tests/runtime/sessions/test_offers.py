import sys

import pytest

from mastermind_qt import PRESETS
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.kinds.solo import crack
from mastermind_qt.protocol.commands import Guess
from mastermind_qt.runtime.stored import offers_for
from mastermind_qt.view.words.refusals import refusal_sentence
from tests.runtime.programs import ONE_ROUND, same_screen
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
A = Action


def usable(session):
    return {offer.action for offer in session.offers if not offer.blocked}


def test_a_single_board_offers_help_and_then_another_game(programs):
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 7)))
    assert usable(session) == {A.CHECK, A.STRICT, A.HINT, A.NOTE, A.PAUSE, A.GIVE_UP, A.LEAVE}
    programs.guess(session, "1234")
    session.perform(A.GIVE_UP)
    assert usable(session) == {A.AGAIN, A.REVIEW, A.COPY_RESULT, A.LEAVE}
    assert session.offers.default.action is A.AGAIN
    assert session.perform(A.REVIEW) is False


def test_a_pause_leaves_only_the_ways_out_and_conceding_ends_it(programs):
    session = programs.start(programs.games().begin(same_screen(ONE_ROUND, "Red", "Blue")))
    programs.place(session, "1234")
    session.perform(A.PAUSE)
    assert usable(session) == {A.UNPAUSE, A.GIVE_UP, A.RESIGN, A.LEAVE}
    assert reason_of(session.perform, Guess((0, 1, 2, 3))) is Reason.PAUSED
    session.perform(A.GIVE_UP)
    assert (session.paused, session.match.score(1)) == (False, 20)


@pytest.mark.parametrize("stage", ["waiting", "choosing", "guessing", "over"])
def test_whatever_is_not_open_is_refused_and_changes_nothing(programs, stage):
    host, guest = (programs.host(), None) if stage == "waiting" else programs.pair()
    if stage in ("guessing", "over"):
        programs.place(host, "1234")
        programs.wait(lambda: guest.seconds_left(guest.turn.board))
    if stage == "over":
        host.perform(A.RESIGN)
    session = guest if stage == "guessing" else host
    before = list(session.record.events), session.turn
    for action in set(Action) - usable(session):
        assert refusal_sentence(session.offers.refusal(action))
        assert reason_of(session.perform, action) is session.offers.refusal(action).reason
    assert (session.record.events, session.turn) == before


def test_a_match_resigned_in_mid_board_is_reviewed_as_it_is_from_the_history(programs):
    session = programs.start(programs.games().begin(same_screen(ONE_ROUND, "Red", "Blue")))
    programs.place(session, "1234")
    programs.guess(session, "5678")
    session.perform(A.RESIGN)
    assert A.REVIEW in usable(session)
    assert offers_for(session.record).is_open(A.REVIEW)


def test_leaving_warns_only_once_a_network_match_has_begun(programs):
    host, guest = programs.pair()
    assert [each.offers.get(A.LEAVE).warning for each in (host, guest)] == [None, None]
    programs.place(host, "1234")
    programs.reach(guest, Task.GUESS)
    warnings = [each.offers.get(A.LEAVE).warning for each in (host, guest)]
    assert warnings == [Reason.OPPONENT_MUST_WAIT, Reason.OPPONENT_MAY_CLAIM]


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
def test_a_host_with_no_port_of_its_own_takes_a_free_one_when_the_usual_is_busy(programs):
    hosts = [
        programs.start(programs.games(name).host(ONE_ROUND, name, None, "127.0.0.2"))
        for name in ("Red", "Blue")
    ]
    assert [host.problem for host in hosts] == [None, None]
    assert hosts[0].place.address.port != hosts[1].place.address.port
