"""A codemaker that commits to no code."""

import pytest

from mastermind_qt.engine.opening import draw_setup
from mastermind_qt.game import events as ev
from mastermind_qt.game import machine
from mastermind_qt.game.codemakers import NO_CODE
from mastermind_qt.game.events import Ending
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.setup import Maker, Terms, Way

OPENING = [ev.Committed(0, NO_CODE), ev.Ready(0, 0)]


def setup(way):
    return draw_setup(way, Terms(maker=Maker.OPPONENT), ("Red", "Blue"))


@pytest.mark.parametrize(
    ("code", "ending"),
    [
        ((4, 5, 6, 7), Ending.UNSOLVED),
        ((7, 6, 5, 4), Ending.UNSOLVED),
        ((0, 5, 6, 7), Ending.WRONG_MARKS),
        ((4, 4, 4, 4), Ending.ILLEGAL_CODE),
    ],
)
def test_it_may_show_any_legal_code_that_fits_its_marks(code, ending):
    row = ev.Guessed(0, 0, (0, 1, 2, 3)), ev.Marked(0, 0, 0, 0)
    log = [*OPENING, *row, ev.GaveUp(0, 1), ev.Revealed(0, code, "")]
    assert machine.replay(setup(Way.CRACK), log).outcome.ending is ending


@pytest.mark.parametrize("way", [way for way in Way if way.is_match])
def test_in_a_match_a_code_must_be_committed(way):
    with pytest.raises(Illegal, match="hash"):
        machine.replay(setup(way), OPENING)
