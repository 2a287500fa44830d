"""Who leads, and what a board must score, against playing each outcome out."""

import itertools

import pytest

from mastermind_qt.game import lead
from mastermind_qt.game.events import Ending
from tests.game.matches import BLUE, RED, Game


def after(*tries, rounds):
    """Blue cracks first. 0 stands for giving up."""
    game = Game(rounds=rounds)
    for count in tries:
        game = game.solve_in(count) if count else game.place().give_up()
    return game


@pytest.mark.parametrize("before", list(itertools.product([0, 1, 5], [0, 5, 12], [0, 2, 5, 12])))
def test_the_target_says_how_each_end_of_the_last_board_turns_out(before):
    target = lead.target(after(*before, rounds=2).place().match)
    assert (target.seat, target.decides) == (RED, True)
    for tries in range(13):
        outcome = after(*before, tries, rounds=2).match.outcome
        assert (outcome.winner == RED) == (target.safe or 0 < tries <= target.ahead_within)
        assert not tries or (outcome.ending is Ending.DRAW) == (tries == target.level_in)


def test_a_target_that_has_been_passed_is_out_of_reach():
    game = after(4, rounds=2).place()
    assert lead.target(game.miss(2).match) == (RED, 3, 4, False, False)
    assert lead.target(game.miss(1).match) == (RED, 0, 4, False, False)
    assert lead.target(game.miss(1).match) == (RED, 0, 0, False, False)


def test_the_lead_counts_whole_rounds_only():
    assert lead.lead(after(4, rounds=3).match) == (None, 0)
    assert lead.lead(after(4, 6, 9, rounds=3).match) == (BLUE, 2)
    assert lead.target(after(4, 6, rounds=3).match) is None


def test_a_round_in_which_the_bonus_cancels_the_tries_is_worth_0():
    match = after(0, 5, 3, rounds=3).match
    assert (lead.round_points(match, RED), lead.round_points(match, BLUE)) == ([0], [20, 3])
