"""The review of a stored board, and what can be tried from one of its rows."""

from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasons import Reason
from mastermind_qt.runtime.analysis.reviewer import Reviewer, reviews
from mastermind_qt.runtime.analysis.study import Study
from mastermind_qt.solver.analysis import appraisal
from mastermind_qt.solver.report import Verdict
from tests.solver.games import fitting
from tests.storage import samples
from tests.storage.probes import reason_of

RULES = samples.MASTERMIND
MOVES = (samples.TIME_OUT, *samples.GUESSES)


@pytest.fixture
def board(journal):
    return samples.match(journal, MOVES).playing.boards[0]


def test_what_was_known_before_a_row_is_what_all_the_fitting_codes_share(board):
    codes = fitting(RULES, board.history[:3])
    known = Study(RULES, board, 4).known()
    assert (known.left, known.codes) == (len(codes), tuple(codes))
    for symbol in range(8):
        assert (Fact(symbol, None, True) in known.facts) == all(symbol in each for each in codes)


def test_a_trial_is_graded_as_the_same_guess_is_in_the_review(board):
    *_, review = reviews(RULES, board)
    for row in range(1, 5):
        trial, played = Study(RULES, board, row).trial(board.rows[row].guess)(None), review.grades
        assert trial.marks == board.rows[row].marks
        assert (trial.grade.cost, trial.grade.mistake) == (played[row].cost, played[row].mistake)
    study = Study(RULES, board, 2)
    assert study.trial(board.rows[1].guess)(None).grade.verdict is Verdict.WASTED
    assert isinstance(reason_of(study.trial, (0, 0, 1, 2)), Reason)


def test_perfect_play_from_a_row_reaches_the_code_by_best_guesses(journal, board):
    rows = Study(RULES, board, 2).perfect_play()
    moves = (MOVES[1], *(RULES.format(guess) for guess, _ in rows))
    *_, review = reviews(RULES, samples.crack(journal, moves).playing.boards[0])
    assert (rows[-1][0], review.rating.skill) == (board.code, 100)


def test_marks_that_fit_no_code_leave_nothing_to_study(journal):
    rows = [("1234", 0, 0), ("5678", 0, 0)]
    study = Study(RULES, samples.think(journal, rows, shown="5678").playing.boards[0], 2)
    assert (study.code, study.known().left) == (None, 0)


def test_trying_again_keeps_the_rows_and_hides_another_code_that_fits(programs):
    games = programs.games()
    record = samples.crack(games.journal)
    [board] = record.playing.boards
    session = programs.start(games.retry(record, board, 2, "Red"))
    code = session.record.private.secrets[0].code
    assert session.turn.board.history == board.history[:2]
    assert code != board.code
    assert all(mark(code, guess) == marks for guess, marks in board.history[:2])


def test_preparing_changes_no_figure(journal, qtbot):
    rules, moves = PRESETS["super"], ("11223", "34455", "61778", "26138", "62318")
    record = samples.crack(journal, moves, moves[-1], rules)
    [board] = record.playing.boards
    appraisal._searches.clear()
    *_, cold = reviews(rules, board)
    appraisal._searches.clear()
    reviewer = Reviewer()
    list(reviews(rules, replace(board, rows=board.rows[:3])))
    # This one is cut short by the next.
    reviewer.prepare(rules, replace(board, rows=board.rows[:4]))
    reviewer.start(record, board)
    qtbot.waitUntil(lambda: reviewer.review.rating is not None, timeout=60_000)
    reviewer.close()
    assert reviewer.review == cold
    assert journal.read(record.id).private.ratings == {0: cold.rating}
