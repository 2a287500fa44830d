import hashlib
import itertools
import random
from dataclasses import replace

import numpy as np
import pytest

from mastermind_qt import PRESETS, Rules, mark
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import (
    MOST_CODES,
    Lesson,
    check_size,
    has_grade,
    lesson_of,
)
from mastermind_qt.game.reasoning.steps import Pattern
from mastermind_qt.game.rules import count_codes
from mastermind_qt.solver import Interrupted, deduce, make_puzzle, puzzles
from tests.solver.puzzle_judge import GRADES, codes_of, every_puzzle, fitting, grade_of, left
from tests.solver.strategies import ALL_RULES

MASTERMIND = PRESETS["mastermind"]
LESSONS = [("easy", number) for number in range(1, 6)] + [("medium", 1), ("medium", 2)]
PATTERNS = {
    Lesson.NO_MARKS: Pattern.NO_MARKS,
    Lesson.NO_EXACT: Pattern.NO_EXACT,
    Lesson.COUNT_USED_UP: Pattern.MARKS_USED,
    Lesson.COUNT_NEEDS_REST: Pattern.MARKS_NEEDED,
    Lesson.ONE_PLACE_LEFT: Pattern.ONE_PLACE_LEFT,
    Lesson.ROWS_DIFFER: Pattern.SYMBOLS_CHANGED,
}
REFUSED = [(rules, grade) for rules in ALL_RULES for grade in GRADES if not has_grade(rules, grade)]


def check(rules, grade, number):
    puzzle = make_puzzle(rules, grade, number)
    clues = [fitting(rules, *clue) for clue in puzzle]
    (answer,) = left(rules, clues)
    assert all(guess != answer and guess in codes_of(rules) for guess, _ in puzzle)
    for others in itertools.combinations(clues, len(clues) - 1):
        assert len(left(rules, others)) > 1
    assert grade_of(rules, clues) == grade
    return puzzle


def written(puzzle):
    return " ".join(f"{''.join(map(str, guess))}:{a}{b}" for guess, (a, b) in puzzle)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("name", PRESETS)
def test_a_puzzle_has_one_answer_no_spare_clue_and_its_grade(name, grade):
    numbers = random.Random(name).sample(range(10, 10**9), 2 if name == "super" else 6)
    made = [check(PRESETS[name], grade, number) for number in numbers]
    assert len(set(map(written, made))) == len(numbers)
    # The hints must agree with the grade.
    hardest = max(len(step.rows) for step in deduce(PRESETS[name], made[0]))
    assert GRADES[min(hardest, 3) - 1] == grade


@pytest.mark.parametrize("grade", GRADES)
def test_every_small_board_that_is_not_refused_has_sound_puzzles(grade):
    for rules in ALL_RULES:
        if count_codes(rules) <= 500 and has_grade(rules, grade):
            check(rules, grade, 1)


@pytest.mark.parametrize("name", PRESETS)
def test_each_lesson_is_a_sound_puzzle_whose_proof_shows_its_pattern(name):
    rules = PRESETS[name]
    assert [lesson_of(rules, *each) for each in LESSONS] == list(Lesson)
    for grade, number in LESSONS:
        lesson, steps = lesson_of(rules, grade, number), deduce(rules, check(rules, grade, number))
        assert all(step.pattern is not Pattern.GENERAL for step in steps)
        assert any(step.clash for step in steps) == (lesson is Lesson.SUPPOSE)
        assert lesson is Lesson.SUPPOSE or PATTERNS[lesson] in [step.pattern for step in steps]


def test_only_the_first_puzzles_of_a_preset_are_lessons():
    assert lesson_of(replace(MASTERMIND, digits=True, tries=3), Grade.EASY, 1) is Lesson.NO_MARKS
    assert lesson_of(replace(MASTERMIND, symbols=7), "easy", 1) is None
    for grade, number in [("easy", 0), ("easy", 6), ("medium", 3), ("hard", 1)]:
        assert lesson_of(MASTERMIND, grade, number) is None


# People share these numbers and the journal keeps them. Mend the code, never these values.
@pytest.mark.parametrize(
    ("name", "grade", "number", "clues"),
    [
        ("mastermind", "easy", 1, "1657:00 0542:12 4361:20"),
        ("mastermind", "medium", 7, "2564:10 2437:01 0263:10"),
        ("bulls-and-cows", "hard", 1, "9163:01 9125:01 3051:02 2058:11 0472:02"),
        ("classic", "easy", 100, "3145:12 0403:11 5415:20 2221:00"),
        ("super", "medium", 999_999_999, "40507:01 12662:21 62157:21 60021:20"),
    ],
)
def test_a_number_keeps_its_puzzle(name, grade, number, clues):
    assert written(make_puzzle(PRESETS[name], grade, number)) == clues


def digest():
    boards = [PRESETS[name] for name in ("mastermind", "bulls-and-cows", "classic", "super")]
    boards.append(Rules(3, 2, repeats=True, leading_zero=False))
    made = [
        make_puzzle(rules, grade, number)
        for rules in boards
        for grade in GRADES
        if has_grade(rules, grade)
        for number in range(11)
    ]
    # Each length of code draws its clues in its own way.
    boards = [Rules(4, 10, leading_zero=False), Rules(6, 7), Rules(7, 7), Rules(8, 3, repeats=True)]
    made += [make_puzzle(rules, grade, n) for rules in boards for grade in GRADES for n in (1, 2)]
    return hashlib.sha256("\n".join(map(written, made)).encode()).hexdigest()[:16]


def test_the_start_of_every_path_and_other_boards_keep_their_puzzles():
    assert digest() == "f046b831e3a4d137"


def test_the_try_limit_the_drawing_and_the_types_of_the_arguments_change_nothing():
    other = replace(MASTERMIND, digits=True, tries=1)
    for number in (1, 7):
        puzzle = make_puzzle(MASTERMIND, "medium", number)
        assert make_puzzle(other, Grade.MEDIUM, np.int64(number)) == puzzle


@pytest.mark.parametrize(("rules", "grade"), [e for e in REFUSED if count_codes(e[0]) <= 27])
def test_the_smallest_boards_are_refused_only_a_grade_that_no_clues_have(rules, grade):
    codes, grades = codes_of(rules), set()
    for secret in codes:
        clues = {fitting(rules, guess, mark(secret, guess)) for guess in codes if guess != secret}
        grades |= {grade_of(rules, each) for each in every_puzzle(rules, secret, list(clues))}
    assert grades == {each for each in GRADES if has_grade(rules, each)}


def test_refusals_say_why_and_come_before_any_work(monkeypatch):
    monkeypatch.delattr(puzzles, "CodeSets")
    assert len(REFUSED) == 26
    for rules, grade in REFUSED:
        with pytest.raises(ValueError, match="too few codes for a puzzle of that grade"):
            make_puzzle(rules, grade, 1)
    for rules in (Rules(8, 10), Rules(8, 10, repeats=True), Rules(7, 8, repeats=True)):
        with pytest.raises(ValueError, match="at most 1 million codes"):
            make_puzzle(rules, "easy", 1)


def test_the_largest_board_is_not_refused():
    rules = Rules(6, 10, repeats=True)
    assert count_codes(rules) == MOST_CODES
    check_size(rules)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        (("mastermind", "easy", 1), TypeError, "the rules are a Rules"),
        ((MASTERMIND, "perfect", 1), ValueError, "easy, medium, hard"),
        ((MASTERMIND, 2, 1), TypeError, "a grade is a str"),
        ((MASTERMIND, "easy", "1"), TypeError, "whole number"),
        ((MASTERMIND, "easy", 1.0), TypeError, "whole number"),
        ((MASTERMIND, "easy", -1), ValueError, "from 1 to 999999999"),
        ((MASTERMIND, "easy", 10**9), ValueError, "from 1 to 999999999"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        make_puzzle(*arguments)


def test_making_a_puzzle_can_be_cancelled_part_way():
    polls = itertools.count()
    with pytest.raises(Interrupted):
        make_puzzle(MASTERMIND, "hard", 1, cancelled=lambda: next(polls) > 30)
