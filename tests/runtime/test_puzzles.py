"""Puzzles, strict play and a friend's code, through real sessions and a real journal."""

from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.kinds.solo import crack, friends_code
from mastermind_qt.kinds.solo.crack import Crack
from mastermind_qt.protocol.commands import Guess, Note
from mastermind_qt.runtime import puzzles
from mastermind_qt.runtime.analysis.reviewer import reviews_of
from mastermind_qt.runtime.analysis.study import Study
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.view.words.sharing import shared_result
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
WRONG = RULES.parse("1234")


def easy(number):
    return Puzzle(RULES, Grade.EASY, number)


def begin(programs, puzzle):
    return programs.start(programs.games().puzzle(puzzle, "Red", again=True))


def solve(programs, puzzle, *, wrong=False, hint=False):
    session = begin(programs, puzzle)
    if wrong:
        assert reason_of(session.perform, Guess(WRONG)) is Reason.BREAKS_CLUE
    if hint:
        session.perform(Action.HINT)
    session.perform(Guess(puzzles.make(puzzle).code))
    programs.close(session)
    return session.record


def test_a_wrong_answer_names_a_clue_that_it_breaks_and_earns_no_marks(programs):
    session = begin(programs, easy(1))
    for _ in range(2 * RULES.tries):
        with pytest.raises(Breaks) as refused:
            session.perform(Guess(WRONG))
    clues = puzzles.make(easy(1)).clues
    guess, marks = clues[refused.value.row]
    assert mark(WRONG, guess) != marks
    assert session.turn.board.history == list(clues)
    assert session.offers.is_open(Action.CHECK)


def test_the_path_keeps_the_first_ending_of_each_and_travels_in_a_backup(programs, tmp_path):
    solve(programs, easy(1))
    solve(programs, easy(2), wrong=True)
    solve(programs, easy(2))
    solve(programs, easy(3), hint=True)
    begin(programs, easy(5)).perform(Action.GIVE_UP)
    old, new = (Archive(programs.games(name).journal) for name in ("Red", "Blue"))
    path = old.path(RULES)
    endings = {number: stop[:2] for (_, number), stop in path.done.items()}
    assert endings == {1: (True, True), 2: (True, False), 3: (True, False), 5: (False, False)}
    assert (path.next(), path.next(Grade.HARD).number) == (easy(4), 1)
    assert [each.number for each in path.sheet_from(easy(1))] == [4, 6, 7, 8, 9, 10]
    assert old.path(PRESETS["classic"]).done == {}
    assert old.statistics() == []
    old.back_up(tmp_path / "backup.json")
    for _ in range(2):
        new.restore(tmp_path / "backup.json")
        assert new.path(RULES) == path


def test_a_finished_puzzle_opens_at_its_ending(programs):
    record = solve(programs, easy(1), wrong=True)
    session = programs.start(programs.games().puzzle(easy(1), "Red"))
    assert (session.record.id, session.record.kind.wrong) == (record.id, 1)


def test_the_next_puzzle_is_onward_unless_a_friends_number_was_far_ahead(programs):
    solve(programs, easy(2))
    solve(programs, easy(3))
    path = programs.games().path(RULES)
    assert [path.after(easy(number)).number for number in (1, 2, 9, 5000)] == [4, 4, 10, 1]


def test_an_imported_puzzle_is_no_progress(programs, tmp_path):
    old, new = (Archive(programs.games(name).journal) for name in ("Red", "Blue"))
    old.export_game(solve(programs, easy(1)), tmp_path / "game.json")
    new.import_game(tmp_path / "game.json")
    assert new.history()[0].summary.kind.number == 1
    assert new.path(RULES).done == {}


def test_a_half_done_puzzle_comes_back_with_its_notes_and_its_wrong_answers(programs):
    session = begin(programs, easy(7))
    notes = session.notes(session.turn.board).write(2, 1, False)
    session.perform(Note(notes))
    reason_of(session.perform, Guess(WRONG))
    programs.close(session)
    assert programs.games().path(RULES).next() == easy(7)
    again = begin(programs, easy(7))
    assert (again.notes(again.turn.board), again.record.kind.wrong) == (notes, 1)


def test_a_puzzle_that_was_only_looked_at_leaves_no_trace(programs):
    programs.close(begin(programs, easy(7)))
    assert Archive(programs.games().journal).history() == []


def test_a_puzzle_can_be_answered_under_a_limit_of_one_try(programs):
    record = solve(programs, Puzzle(replace(RULES, tries=1), Grade.MEDIUM, 3))
    assert record.playing.boards[0].solved_in


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_proof_ends_with_the_answer_in_the_notebook(programs, preset, grade):
    puzzle = Puzzle(PRESETS[preset], grade, 11)
    proof = puzzles.prove(puzzle.rules, solve(programs, puzzle).playing.boards[0])
    facts = puzzles.notes_after(proof, len(proof)).facts
    placed = {each.hole: each.symbol for each in facts if each.holds and each.hole is not None}
    assert placed == dict(enumerate(puzzles.make(puzzle).code))


def test_a_strict_guess_that_does_not_fit_names_the_row_and_costs_no_try(programs):
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 7, strict=True)))
    programs.guess(session, "1234")
    programs.guess(session, "2156")
    with pytest.raises(Breaks) as refused:
        session.perform(Guess(RULES.parse("2165")))
    assert (refused.value.row, len(session.turn.board.rows)) == (1, 2)
    assert reason_of(session.perform, Action.STRICT) is Reason.STRICT_TOO_LATE
    programs.guess(session, "3157")
    assert "Strict play" in shared_result(session.record, 0).splitlines()[0]
    assert programs.start(programs.games().again(session.record)).record.kind.strict


def test_a_strict_board_is_hinted_and_reviewed_with_guesses_that_fit(programs):
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 7, strict=True)))
    programs.guess(session, "1234")
    while not (session.coach.hint and session.coach.hint.guess):
        session.perform(Action.HINT)
        programs.wait(lambda: not session.coach.thinking)
    session.perform(Guess(session.coach.hint.guess))
    programs.guess(session, "3157")
    board = session.turn.board
    *_, review = reviews_of(session.record, board)
    for row, grade in review.grades.items():
        assert all(mark(grade.best, guess) == marks for guess, marks in board.history[:row])
    assert (
        reason_of(Study(RULES, board, 1, kind=Crack(strict=True)).trial, WRONG) is Reason.BREAKS_ROW
    )


def test_a_friends_code_is_played_and_counts_for_nothing(programs):
    session = programs.start(
        programs.games().begin(friends_code.board(RULES, "Red", RULES.parse("3517")))
    )
    programs.guess(session, "3517")
    assert session.turn.board.solved_in == 1
    assert Archive(programs.games().journal).statistics() == []
