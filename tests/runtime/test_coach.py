from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, Marks
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Board, Phase, Row
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import COMPUTER_SEAT, Maker, Setup, Terms, Way
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.kinds.solo import crack, lesson
from mastermind_qt.protocol.commands import Guess, Note
from mastermind_qt.runtime.analysis.coach import HintStage, work_out
from mastermind_qt.runtime.analysis.reviewer import reviews_of
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.solver.proofs import proved_facts
from mastermind_qt.solver.report import Verdict
from tests.runtime.programs import against_computer
from tests.solver.games import fitting

RULES = PRESETS["mastermind"]
SECRET = numbered_code(RULES, 7)
OUT = tuple(symbol for symbol in range(8) if symbol not in SECRET)
LOST = Row(None, None, 0)


def hint(rules, rows, noted=frozenset()):
    setup = Setup("0" * 32, Way.COMPUTER, Terms(rules), ("Red", "Blue"), COMPUTER_SEAT, Level.HARD)
    board = Board(0, COMPUTER_SEAT, Phase.GUESSING, rows=rows)
    return work_out(setup, board, noted, frozenset(), lambda: False)


@pytest.fixture
def ask(programs):
    def ask(session):
        session.perform(Action.HINT)
        programs.wait(lambda: not session.coach.thinking)
        return session.coach.hint

    return ask


@pytest.fixture
def session(programs):
    """Its one row has ruled out four symbols."""
    session = programs.start(programs.games().begin(crack.board(RULES, "Red", 7)))
    session.perform(Guess(OUT))
    return session


def suggestion(ask, session):
    for _ in range(100):
        if guess := ask(session).guess:
            return guess
    pytest.fail("the hints go round in a circle")


def verdicts(record, board=0):
    *_, review = reviews_of(record, record.playing.boards[board])
    return [review.grades[row].verdict for row in sorted(review.grades)]


@pytest.mark.parametrize(
    ("rules", "lost"),
    [(replace(PRESETS["mastermind"], tries=3), 1), (PRESETS["bulls-and-cows"], 10)],
)
def test_the_guess_hinted_for_the_last_try_can_win_though_tries_were_lost_to_the_clock(rules, lost):
    clue = (0, 1, 2, 3), Marks(2, 0)
    rows = (Row(*clue, 0), *[LOST] * lost)
    assert hint(rules, rows, proved_facts(rules, [clue])).advice.guess in fitting(rules, [clue])


def test_a_step_numbers_its_rows_as_the_board_does():
    rows = (LOST, Row((0, 1, 2, 3), Marks(0, 0), 0))
    assert hint(PRESETS["mastermind"], rows).rows == (1,)


def test_a_hint_says_where_to_look_then_the_step_and_then_writes_it_down(ask, session):
    look = ask(session)
    assert (look.stage, look.rows, look.facts, look.count) == (HintStage.LOOK, (0,), (), 24)
    assert not session.offers.is_open(Action.WRITE_DOWN)
    step = ask(session)
    assert (step.stage, step.pegs) == (HintStage.STEP, {(0, hole) for hole in range(4)})
    assert session.notes(session.turn.board) == Notes()
    session.perform(Action.WRITE_DOWN)
    assert session.notes(session.turn.board).facts == {Fact(each, None, False) for each in OUT}
    assert not session.offers.is_open(Action.WRITE_DOWN)


@pytest.mark.parametrize("told", [True, False])
def test_a_step_builds_on_the_last_or_on_the_notebook(ask, session, told):
    if told:
        ask(session), ask(session)
    else:
        session.perform(Note(Notes(crossed=frozenset(OUT))))
    assert set(ask(session).step.shown) == {Fact(each, None, True) for each in SECRET}


def test_each_wrong_note_is_pointed_out_once_and_the_hints_go_on(ask, session):
    session.perform(Note(Notes(confirmed=frozenset(OUT[:2]))))
    hints = [ask(session) for _ in range(5)]
    assert [each.wrong for each in hints[:2]] == [(Fact(each, None, True),) for each in OUT[:2]]
    assert [each.stage for each in hints[2:]] == [HintStage.LOOK, HintStage.STEP, HintStage.LOOK]


def test_a_wrong_note_is_shown_only_the_rows_that_refute_it():
    rows = (Row((4, 5, 6, 7), Marks(0, 4), 0), LOST, Row((5, 4, 7, 6), Marks(2, 2), 0))
    assert hint(RULES, rows[1:], frozenset({Fact(0, None, True)})).rows == (1,)
    assert hint(RULES, rows, frozenset({Fact(4, 0, True)})).rows == (0,)


def test_a_note_that_nothing_proves_is_called_a_guess_before_the_advice(ask, session):
    session.perform(Note(Notes(pinned={0: SECRET[0]})))
    hints = [ask(session) for _ in range(6)]
    assert hints[-2].doubted == (Fact(SECRET[0], 0, True),)
    assert hints[-1].stage is HintStage.ADVICE


def test_writing_down_corrects_a_wrong_note(ask, session):
    session.perform(Note(Notes(pinned={0: OUT[0]})))
    assert ask(session).stage is HintStage.WRONG_NOTE
    session.perform(Action.WRITE_DOWN)
    assert session.notes(session.turn.board).facts == {Fact(OUT[0], 0, False)}


def test_a_note_that_is_only_a_hunch_is_not_built_on(ask, session):
    session.perform(Note(Notes(frozenset(OUT), frozenset(SECRET), {0: SECRET[0]})))
    _doubt, advice, guess = ask(session), ask(session), ask(session)
    assert (advice.stage, advice.guess) == (HintStage.ADVICE, None)
    assert (advice.advice.tests, set(advice.advice.places)) == ((), set(guess.guess) - set(OUT))
    assert len(session.turn.board.rows) == 1


@pytest.mark.parametrize("name", ["mastermind", "classic", "bulls-and-cows"])
@pytest.mark.parametrize("writes", [True, False])
def test_following_the_hints_alone_leads_to_the_code(programs, ask, name, writes):
    rules = PRESETS[name]
    session = programs.start(programs.games().begin(crack.board(rules, "Red", 11 + writes)))
    secret = numbered_code(rules, 11 + writes)
    for _ in range(300):
        given = ask(session)
        for symbol, hole, holds in given.facts:
            assert (symbol in secret if hole is None else secret[hole] == symbol) == holds
        if writes and session.offers.is_open(Action.WRITE_DOWN):
            session.perform(Action.WRITE_DOWN)
        if given.guess:
            session.perform(Guess(given.guess))
        if session.turn.task is Task.OVER:
            break
    assert session.turn.board.solved_in
    assert set(verdicts(session.record)) == {Verdict.HINTED}


def test_only_the_first_hint_of_a_game_that_counts_warns(programs, ask):
    games = programs.games()
    for free in (
        games.begin(crack.board(RULES, "Red", 7)),
        games.begin(lesson.board(RULES, "Red")),
    ):
        assert programs.start(free).offers.get(Action.HINT).warning is None
    assert free.record.kind.coach_speaks
    for counted in (games.begin(crack.board(RULES, "Red")), games.daily(RULES, "Red")):
        assert programs.start(counted).offers.get(Action.HINT).warning is Reason.HELP_COSTS
        ask(counted)
        assert counted.offers.get(Action.HINT).warning is None
        assert games.journal.read(counted.record.id).helped


def test_a_hinted_guess_earns_no_credit_after_a_restart_an_export_or_a_backup(
    programs, ask, session, tmp_path
):
    guess = suggestion(ask, session)
    assert guess != SECRET
    programs.close(session)
    session = programs.start(programs.games().resume(session.record.id))
    session.perform(Guess(guess))
    session.perform(Guess(SECRET))
    mine, friend, moved = (Archive(programs.games(n).journal) for n in ("Red", "Blue", "Green"))
    mine.export_game(session.record, tmp_path / "game.json")
    mine.back_up(tmp_path / "all.json")
    friend.import_game(tmp_path / "game.json")
    moved.restore(tmp_path / "all.json")
    for archive in (mine, friend, moved):
        found = verdicts(archive.open_for(Action.REVIEW, None))
        assert [each is Verdict.HINTED for each in found] == [False, True, False]


def test_a_hinted_guess_that_is_played_as_the_time_runs_out_earns_no_credit(programs, ask):
    terms = Terms(RULES, 1, 2, Maker.OPPONENT)
    session = programs.start(programs.games().begin(against_computer(terms, "Red", Level.EASY)))
    programs.reach(session, Task.GUESS)
    session.keep_draft(guess := suggestion(ask, session))
    programs.wait(lambda: session.match.boards[0].history)
    rows = session.match.boards[0].rows
    assert rows[-1].guess == guess
    assert programs.games().journal.read(session.record.id).private.hinted == {0: [len(rows) - 1]}
