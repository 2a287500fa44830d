import re

import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern
from mastermind_qt.game.rules import parse_symbols
from mastermind_qt.solver.proofs import next_step, proved_facts
from mastermind_qt.view.words.coach.steps import facts_sentence, step_sentence, where_to_look
from mastermind_qt.view.words.reader import Reader, reading
from tests.view.words.step_examples import EXAMPLES
from tests.view.words.step_examples_hard import HARD_EXAMPLES

MASTERMIND = PRESETS["mastermind"]


def read_rows(rules, text):
    return [(rules.parse(row[:-3]), (int(row[-2]), int(row[-1]))) for row in text.split()]


def read_notes(rules, text):
    return frozenset(
        Fact(
            parse_symbols(rules, note[0])[0], int(note[2]) - 1 if note[2:] else None, note[1] == "+"
        )
        for note in text.split()
    )


def plain(text):
    """English plurals come from a catalogue, which these tests do not load."""
    return re.sub(r"(\d+)([a-z ]+)\(s\)", lambda m: m[1] + m[2] + "s" * (m[1] != "1"), text)


@pytest.mark.parametrize(
    ("pattern", "preset", "rows", "notes", "expected"), EXAMPLES + HARD_EXAMPLES
)
def test_each_pattern_has_its_sentence(pattern, preset, rows, notes, expected):
    rules = PRESETS[preset]
    history = read_rows(rules, rows)
    step = next_step(rules, history, read_notes(rules, notes))
    assert step.pattern is pattern
    assert plain(step_sentence(rules, history, step, range(1, 9))) == expected
    with reading(Reader(rows_are_clues=True)):
        for_a_puzzle = plain(step_sentence(rules, history, step, range(1, 9)))
    assert for_a_puzzle == expected.replace(" row", " clue").replace("Row", "Clue")


def test_no_pattern_lacks_an_example():
    assert {example[0] for example in EXAMPLES + HARD_EXAMPLES} == set(Pattern)


def test_rows_take_the_boards_numbers_and_pegs_the_players_colours():
    history = read_rows(MASTERMIND, "1234:02")
    step = next_step(MASTERMIND, history, frozenset())
    assert where_to_look(MASTERMIND, step, [3]) == "Look at row 3"
    with reading(Reader(white_is_exact=True)):
        assert step_sentence(MASTERMIND, history, step, [3]).startswith("Row 3 has no white pegs.")


def test_two_rows_are_compared_and_the_pegs_that_differ_light_up():
    history = read_rows(MASTERMIND, "1234:11 1235:21")
    step = next_step(MASTERMIND, history, frozenset())
    assert where_to_look(MASTERMIND, step, [2, 4]) == "Compare rows 2 and 4"
    assert step.pegs == {(0, 3), (1, 3)}


def test_a_summary_leaves_out_what_goes_without_saying():
    notes = read_notes(MASTERMIND, "2- 2-1 4- 1+2 1+ 1-3 3-2 5+ 5-1 5-4")
    assert facts_sentence(MASTERMIND, notes) == (
        "Orange and green were out. Red was in hole 2. Blue was in. Blue was not in hole 1 or 4."
    )
    assert facts_sentence(MASTERMIND, proved_facts(MASTERMIND, [])) == ""
