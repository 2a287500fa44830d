"""Presets, custom rules, and what makes a code legal."""

from datetime import date
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt import PRESETS, Rules, mark
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import check_code, code_at, count_codes, parse_marks, preset_of
from mastermind_qt.game.setup import Maker, Terms, TieBreak, clean_name, tell_apart
from mastermind_qt.game.sharing.numbers import (
    GAME_NUMBERS,
    daily_code,
    numbered_code,
    parse_game_number,
)
from tests.game.strategies import any_rules, every_code, rules_and_codes

BULLS = PRESETS["bulls-and-cows"]
NO_ZERO = Rules(symbols=10, digits=True, leading_zero=False)


@pytest.mark.parametrize(
    ("name", "holes", "symbols", "digits", "repeats", "codes", "tries"),
    [
        ("mastermind", 4, 8, False, False, 1680, 12),
        ("bulls-and-cows", 4, 10, True, False, 5040, None),
        ("classic", 4, 6, False, True, 1296, 10),
        ("super", 5, 8, False, True, 32768, 12),
    ],
)
def test_a_preset_is_a_named_value(name, holes, symbols, digits, repeats, codes, tries):
    rules = Rules(holes=holes, symbols=symbols, digits=digits, repeats=repeats, tries=tries)
    assert (PRESETS[name], preset_of(rules), count_codes(rules)) == (rules, name, codes)


def test_a_match_is_three_rounds_of_mastermind_at_a_minute_a_turn_by_default():
    assert Terms() == Terms(PRESETS["mastermind"], 3, 60, Maker.RANDOM, TieBreak.DRAW, False)


@pytest.mark.parametrize(
    ("make", "low", "high"),
    [
        (lambda n: Rules(holes=n), 3, 8),
        (lambda n: Rules(symbols=n, repeats=True), 2, 10),
        (lambda n: Rules(tries=n), 1, 30),
        (lambda n: Terms(rounds=n), 1, 20),
        (lambda n: Terms(turn_seconds=n), 2, 600),
    ],
    ids=["holes", "symbols", "tries", "rounds", "clock"],
)
def test_a_setting_outside_its_range_is_refused_with_the_range(make, low, high):
    assert make(low) != make(high)
    for outside in (low - 1, high + 1):
        with pytest.raises(Illegal, match=f"{low} to {high}"):
            make(outside)


def test_impossible_rules_are_refused_with_the_reason():
    with pytest.raises(Illegal, match="without repeats, 5 holes need at least 5 symbols"):
        Rules(holes=5, symbols=4)


def test_a_number_may_begin_with_0_by_default():
    assert BULLS.parse("0123") == (0, 1, 2, 3)


def test_a_custom_rule_forbids_a_leading_0_and_leaves_4536_codes():
    assert count_codes(NO_ZERO) == 4536
    assert NO_ZERO.parse("1023") == (1, 0, 2, 3)
    with pytest.raises(Illegal, match="may not begin with 0"):
        NO_ZERO.parse("0123")


@pytest.mark.parametrize(
    ("text", "cause"), [("3 bulls 1 cow", "no guess can earn"), ("2 3", "more marks than holes")]
)
def test_marks_that_no_guess_can_earn_are_refused_at_once(text, cause):
    with pytest.raises(Illegal, match=cause):
        parse_marks(BULLS, text)


@pytest.mark.parametrize("repeats", [False, True])
@pytest.mark.parametrize("leading_zero", [False, True])
def test_the_codes_are_counted_and_found_without_listing_them(repeats, leading_zero):
    rules = Rules(4, 5, repeats, leading_zero=leading_zero)
    assert [code_at(rules, index) for index in range(count_codes(rules))] == every_code(rules)


# The pinned codes were worked out apart, with sha256sum and a sorted list of all codes.
@pytest.mark.parametrize(
    ("rules", "numbered", "daily"),
    [
        (PRESETS["mastermind"], "3157", "7638"),
        (BULLS, "4857", "7238"),
        (PRESETS["classic"], "5663", "1544"),
        (PRESETS["super"], "23585", "42782"),
        (NO_ZERO, "4362", "3659"),
    ],
)
def test_game_numbers_and_days_give_the_same_codes_for_ever(rules, numbered, daily):
    assert rules.format(numbered_code(rules, 7)) == numbered
    assert rules.format(daily_code(rules, date(2027, 1, 1))) == daily


@given(any_rules(), st.integers(0, GAME_NUMBERS[-1]), st.dates())
def test_every_game_number_and_day_gives_a_legal_code(rules, number, day):
    check_code(rules, numbered_code(rules, number))
    check_code(rules, daily_code(rules, day))


@pytest.mark.parametrize("number", [-1, 10**9])
def test_a_game_number_has_at_most_nine_digits(number):
    with pytest.raises(Illegal, match="0 to 999999999"):
        numbered_code(BULLS, number)


def test_a_game_number_is_read_however_it_is_grouped():
    for text in ("1234567", "1 234 567", "Game number: 1,234,567.", "№ 001234567"):
        assert parse_game_number(text) == 1_234_567
    for text in ("", "seven", "1" * 10):
        with pytest.raises(Unreadable, match="0 to 999999999"):
            parse_game_number(text)


@given(rules_and_codes(), st.integers(0, 10**6))
def test_relabelling_preserves_the_rules_and_the_marks(case, seed):
    rules, secret, guess = case
    relabelling = Relabelling.draw(rules, Random(seed))
    for relabel in (relabelling.undo, relabelling.apply):
        check_code(rules, relabel(secret))
        assert mark(relabel(secret), relabel(guess)) == mark(secret, guess)
    assert relabelling.apply(relabelling.undo(secret)) == secret


def test_relabelling_can_turn_an_opening_into_any_code_like_it():
    rules, rng = Rules(3, 4, leading_zero=False), Random(1)
    openings = {Relabelling.draw(rules, rng).undo((1, 0, 2)) for _ in range(200)}
    assert openings == {code for code in every_code(rules) if 0 in code}


def test_a_name_is_one_line_of_visible_text():
    assert clean_name(" Zoë\n\u202e<b>\x1b[2J ") == "Zoë <b>[2J"
    for name in ("", "x" * 25):
        with pytest.raises(Illegal, match="1 to 24 characters"):
            clean_name(name)


@pytest.mark.parametrize("name", ["Ann", "x" * 24, "x" * 20 + " (2)", "x" * 19 + " yyyy"])
def test_two_players_with_one_name_are_told_apart(name):
    first, second = tell_apart(name, name.upper())
    assert first == name
    assert second == clean_name(second)
    assert second.lower() != first.lower()
