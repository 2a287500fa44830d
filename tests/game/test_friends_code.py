import random

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import random_code
from mastermind_qt.game.sharing.friends_code import write_friends_code
from mastermind_qt.game.sharing.numbers import Puzzle, puzzle_tag
from mastermind_qt.game.sharing.pasted import Pasted, find_sent, read_pasted
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
SENT, CODE = "BFHKC-LSXBZ-PCZQX", RULES.parse("3517")
BOARDS = [
    *PRESETS.values(),
    Rules(3, 2, repeats=True, tries=1),
    Rules(8, 10, repeats=True, tries=30),
    Rules(8, 10, digits=True, leading_zero=False, tries=None),
]


def test_a_text_that_was_sent_keeps_its_meaning():
    assert write_friends_code(RULES, CODE) == SENT


@pytest.mark.parametrize("rules", BOARDS)
def test_any_code_comes_back_with_its_rules(rules):
    chance = random.Random(1)
    for code in (random_code(rules, chance) for _ in range(50)):
        assert read_pasted(write_friends_code(rules, code)) == Pasted(rules, code=code)


def test_codes_that_are_nearly_alike_give_texts_that_are_not():
    other = write_friends_code(RULES, RULES.parse("3518"))
    assert sum(a == b != "-" for a, b in zip(SENT, other, strict=True)) <= 4


@pytest.mark.parametrize(
    "text",
    [
        "bfhkc lsxbz pczqx",
        "BFHKCLSXBZPCZQX",
        "BFHKC–LSXBZ–\nPCZQX",
        "ＢＦＨＫＣ-ＬＳＸＢＺ-ＰＣＺＱＸ",
        f"\ufeff[12:30] Red: Can you crack my code? Paste this into Mastermind: “{SENT}”.\r\n",
    ],
)
def test_it_is_found_however_it_was_passed_on(text):
    assert read_pasted(text) == Pasted(RULES, code=CODE)


def slips(text):
    for at, letter in enumerate(text):
        if letter != "-":
            yield from (text[:at] + other + text[at + 1 :] for other in "BDMZA05")
            yield text[:at] + text[at + 1 :]
            yield text[:at] + letter + text[at:]
            yield text[:at] + text[at + 1 : at + 2] + letter + text[at + 2 :]


def test_no_slip_of_one_letter_is_played_as_another_code():
    mistyped = {each for each in slips(SENT) if each.replace("-", "") != SENT.replace("-", "")}
    assert len(mistyped) > 100
    assert {reason_of(read_pasted, each) for each in mistyped} == {Reason.MISTYPED_FRIENDS_CODE}


@pytest.mark.parametrize("text", ["1234", "red green blue pink", "rgby", "see you at 7", ""])
def test_a_guess_or_a_sentence_is_not_taken_for_something_sent(text):
    assert find_sent(text) is None


@pytest.mark.parametrize("rules", BOARDS)
def test_a_puzzles_number_carries_its_rules_and_grade(rules):
    tag = puzzle_tag(Puzzle(rules, Grade.HARD, 42))
    assert read_pasted(f"Puzzle 42 · Hard\nGame number: {tag.upper()}") == (
        Pasted(rules, 42, Grade.HARD)
    )
    assert read_pasted(tag).tag == tag


@pytest.mark.parametrize("text", ["classic-hrad-42", "clasic-hard-42", "classic-hard-4x"])
def test_a_mistyped_puzzles_number_is_refused(text):
    assert reason_of(read_pasted, text) is Reason.GAME_TAG
