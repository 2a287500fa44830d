import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import TRIES
from mastermind_qt.game.sharing.numbers import GAME_NUMBERS, game_tag, parse_game_tag
from tests.game.strategies import any_rules


@given(
    any_rules() | st.sampled_from(list(PRESETS.values())),
    st.integers(0, GAME_NUMBERS[-1]),
    st.sampled_from(["{}", "Mastermind: 4/12\n●●○·\nGame number: {}\n3 of us tried", "Try «{}»!"]),
)
def test_a_tag_gives_back_its_rules_and_number_wherever_it_stands(rules, number, text):
    assert parse_game_tag(text.format(game_tag(rules, number))) == (rules, number)


@pytest.mark.parametrize("tries", [None, TRIES[0], TRIES[-1]])
def test_a_tag_carries_every_rule(tries):
    rules = Rules(8, 10, repeats=True, digits=True, leading_zero=False, tries=tries)
    assert game_tag(rules, 42) == f"8x10rdnt{tries or 0}-42"
    assert parse_game_tag(f"8×10rdnt{tries or 0}-42") == (rules, 42)


@pytest.mark.parametrize(
    "text",
    ["Bulls-and-Cows-1234567", "bulls‑and‑cows – 1\xa0234\xa0567", "bulls-and-cows-1,234,567."],
)
def test_a_tag_survives_a_word_processor(text):
    assert parse_game_tag(text) == (PRESETS["bulls-and-cows"], 1_234_567)


@pytest.mark.parametrize(
    "text",
    [
        *("clasic-42", "clasic – 42", "classic 42", "classic42", "classic_42", "classic-"),
        *("classic-4o2", "classic-123 45", "classic-12-3", "super-mastermind-42"),
        *("5x7rt10 42", "5x7r-42", "5x7qt10-42", "5x4t10-42", "5x7t99-42", "classic-1234567890"),
    ],
)
def test_a_mistyped_tag_is_refused_rather_than_played_as_another_code(text):
    with pytest.raises(Refusal):
        parse_game_tag(text)


@pytest.mark.parametrize("text", ["1234567", "1-234-567", "Game number: 1,234,567.", "№ 001234567"])
def test_a_bare_number_has_no_rules(text):
    assert parse_game_tag(text) == (None, 1_234_567)
