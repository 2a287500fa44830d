from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, Marks
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board, Phase, Row
from mastermind_qt.game.setup import COMPUTER_SEAT, Setup, Terms, Way
from mastermind_qt.runtime.coach import Step, work_out
from tests.solver.games import fitting

LOST = Row(None, None, 0)


def hint(rules, rows, step):
    setup = Setup("0" * 32, Way.COMPUTER, Terms(rules), ("Red", "Blue"), COMPUTER_SEAT, Level.HARD)
    return work_out(setup, Board(0, COMPUTER_SEAT, Phase.GUESSING, rows=rows), step, lambda: False)


@pytest.mark.parametrize(
    ("rules", "lost"),
    [(replace(PRESETS["mastermind"], tries=3), 1), (PRESETS["bulls-and-cows"], 10)],
)
def test_the_guess_hinted_for_the_last_try_can_win_though_tries_were_lost_to_the_clock(rules, lost):
    clue = (0, 1, 2, 3), Marks(2, 0)
    rows = (Row(*clue, 0), *[LOST] * lost)
    assert hint(rules, rows, Step.GUESS).guess in fitting(rules, [clue])


def test_a_fact_numbers_its_rows_as_the_board_does():
    rows = (LOST, Row((0, 1, 2, 3), Marks(0, 0), 0))
    assert hint(PRESETS["mastermind"], rows, Step.FACT).rows == (1,)
