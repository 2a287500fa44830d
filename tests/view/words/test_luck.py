"""Whatever shows or compares luck agrees with the review's sums."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt import Rules, mark
from mastermind_qt.game.match import Match
from mastermind_qt.game.rules import code_at, count_codes
from mastermind_qt.runtime.analysis.duel_rating import form_of
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.solver.analysis import review
from mastermind_qt.view.words.coach.coaching import lesson_sentence, luck_remark
from mastermind_qt.view.words.duel import comparison_sentence
from tests.game.test_spelling import SETUP

SMALL = [Rules(3, 2, repeats=True), Rules(3, 4, repeats=True), Rules(4, 5)]


@st.composite
def reviewed(draw, rules):
    """Solved or not, with tries lost to the clock."""
    codes = st.integers(0, count_codes(rules) - 1).map(lambda index: code_at(rules, index))
    secret, rows = draw(codes), []
    for guess in draw(st.lists(codes | st.sampled_from([None, secret]), min_size=1, max_size=6)):
        rows.append(guess and (guess, mark(secret, guess)))
        if guess == secret:
            break
    grades = dict(review.grade_rows(rules, rows))
    summary = review.sum_up(rules, rows, grades)
    return Review(review.count_rows(rules, rows), grades, summary, review.rate(summary, grades))


def gained(board):
    summary = board.summary
    return summary.expected + summary.lost - summary.tries - summary.remaining


def on_screen(tries):
    return pytest.approx(50 * (1 + math.erf(tries / math.sqrt(2))), abs=0.501)


@pytest.mark.parametrize("rules", SMALL)
@settings(max_examples=50)
@given(data=st.data())
def test_a_boards_figure_and_words(rules, data):
    board = data.draw(reviewed(rules))
    tries, remark = gained(board), luck_remark(board.rating)
    assert sum(grade.luck for grade in board.grades.values()) == pytest.approx(tries)
    assert board.rating.luck == on_screen(tries)
    if remark == "about even":
        assert abs(tries) < 0.22
    else:
        assert (-tries if remark.endswith(("cruel", "unkind")) else tries) > 0.2
    assert tries > 0 or "That was luck" not in lesson_sentence(rules, board)


@settings(max_examples=50)
@given(st.tuples(*[st.lists(reviewed(SMALL[1]), min_size=1, max_size=3)] * 2))
def test_a_duels_figures_and_who_had_more_luck(players):
    forms = dict(enumerate(map(form_of, players)))
    red, blue = (sum(map(gained, boards)) for boards in players)
    assert (forms[0].luck, forms[1].luck) == (on_screen(red), on_screen(blue))
    said = comparison_sentence(Match(SETUP, ()), None, forms)
    assert ("Red had more luck" in said) == (red - blue >= 0.2)
    assert ("Blue had more luck" in said) == (blue - red >= 0.2)
