from contextlib import closing

import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import code_at, count_codes
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.assistant import MOST_ROWS, Assistant, SavedAssistant
from mastermind_qt.runtime.preferences import Preferences
from tests.runtime.programs import ONE_ROUND
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
CODE = RULES.parse("3517")
ROWS = tuple((guess, mark(CODE, guess)) for guess in map(RULES.parse, ("1234", "2468", "5173")))


@pytest.fixture
def assistant(qapp):
    with closing(Assistant(RULES, ROWS)) as assistant:
        yield assistant


def found(programs, assistant):
    programs.wait(lambda: assistant.findings and assistant.findings.complete)
    return assistant.findings


def test_its_findings_agree_with_trying_every_code(programs, assistant):
    codes = (code_at(RULES, index) for index in range(count_codes(RULES)))
    fitting = [c for c in codes if all(mark(c, guess) == marks for guess, marks in ROWS)]
    findings = found(programs, assistant)
    assert (findings.count, sorted(findings.codes)) == (len(fitting), fitting)
    assert {each for each in findings.facts if each.hole is not None} == {
        Fact(symbol, hole, held.pop())
        for symbol in range(RULES.symbols)
        for hole in range(RULES.holes)
        if len(held := {code[hole] == symbol for code in fitting}) == 1
    }


def test_following_it_cracks_the_code(programs, assistant):
    assistant.clear()
    while (guess := found(programs, assistant).guess) and not assistant.cracked:
        assistant.put(len(assistant.rows), guess, mark(CODE, guess))
    assert (assistant.rows[-1][0], len(assistant.rows) <= 6) == (CODE, True)


def test_a_slip_names_its_row_and_can_be_corrected_removed_or_undone(programs, assistant):
    assistant.put(1, ROWS[1][0], Marks(2, 2))
    assert found(programs, assistant).contradiction.suspects == (1, 2)
    assistant.remove(1)
    assert CODE in found(programs, assistant).codes
    assistant.undo()
    assistant.put(1, *ROWS[1])
    assert (assistant.rows, found(programs, assistant).contradiction) == (ROWS, None)


def test_impossible_marks_and_too_many_rows_are_refused(assistant):
    assert reason_of(assistant.put, MOST_ROWS, *ROWS[0]) is Reason.TOO_MANY_ROWS
    assert reason_of(assistant.put, 3, CODE, Marks(3, 1))
    assert (assistant.rows, assistant.can_undo) == (ROWS, False)


def saved():
    return closing(SavedAssistant(RULES, Preferences()))


def test_two_with_the_same_rules_each_keep_a_board_and_can_switch(qapp):
    with saved() as one, saved() as other:
        one.put(0, *ROWS[0])
        other.put(0, *ROWS[1])
        one.put(1, *ROWS[2])
    with saved() as later:
        assert (later.rows, later.has_other_board) == (ROWS[::2], True)
        later.switch_board()
        assert later.rows == ROWS[1:2]
        later.clear()
    with saved() as last:
        assert (last.rows, last.has_other_board) == (ROWS[::2], False)
        assert reason_of(last.switch_board) is Reason.NO_OTHER_BOARD


def test_a_new_board_in_a_second_one_does_not_cost_the_first_its_rows(qapp):
    with saved() as one:
        one.add(ROWS[:2])
        with saved() as other:
            other.clear()
            other.put(0, *ROWS[2])
    assert Preferences().assisted_boards(RULES) == [ROWS[2:], ROWS[:2]]


def test_a_board_that_another_has_carried_on_is_kept_once(qapp):
    with saved() as one:
        one.add(ROWS[:2])
        with saved() as other:
            other.put(2, *ROWS[2])
    assert Preferences().assisted_boards(RULES) == [ROWS]


def test_it_is_refused_until_a_match_against_a_person_is_over(programs):
    host, _ = programs.pair(ONE_ROUND)
    archives = [Archive(programs.games(name).journal) for name in ("Red", "Blue")]
    assert [each.assistant_refusal.values for each in archives] == [
        {"name": "Blue"},
        {"name": "Red"},
    ]
    host.perform(Action.RESIGN)
    programs.wait(lambda: not any(each.assistant_refusal for each in archives))
