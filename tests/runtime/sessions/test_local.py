import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.events import Ending
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.kinds.solo import crack, think
from mastermind_qt.protocol.commands import Answer, Correct, Guess, Reveal
from mastermind_qt.runtime.sessions.session import Pace
from tests.runtime.programs import ONE_ROUND, against_computer, same_screen
from tests.storage.probes import reason_of

MASTERMIND, BULLS = PRESETS["mastermind"], PRESETS["bulls-and-cows"]
ASKS = (Task.ANSWER, Task.CORRECT, Task.OVER)


def answer_truly(programs, session, secret):
    """Until the computer wins or finds that no code fits."""
    while True:
        programs.wait(lambda: session.turn.task in ASKS)
        if session.turn.task is not Task.ANSWER:
            return
        session.perform(Answer(mark(secret, session.turn.board.rows[-1].guess)))


def slipped(programs, level=Level.PERFECT):
    """A game whose first row is marked wrongly, played until that shows."""
    session = programs.start(programs.games().begin(think.board(BULLS, "Red", level)))
    programs.reach(session, Task.ANSWER)
    first = session.turn.board.rows[0].guess
    secret = (first[0], *[digit for digit in range(10) if digit not in first][:3])
    session.perform(Answer(Marks(0, 1)))
    answer_truly(programs, session, secret)
    return session, secret


@pytest.mark.parametrize("preset", PRESETS)
def test_a_game_number_gives_its_code(programs, preset):
    rules = PRESETS[preset]
    session = programs.start(programs.games().begin(crack.board(rules, "Red", 7)))
    assert session.visible_code(session.turn.board) is None
    session.perform(Guess(numbered_code(rules, 7)))
    assert session.match.outcome.ending is Ending.SOLVED


def test_an_illegal_guess_costs_no_try(programs):
    session = programs.start(programs.games().begin(crack.board(BULLS, "Red")))
    with pytest.raises(Refusal, match="3 is there twice"):
        session.perform(Guess((3, 3, 1, 2)))
    assert session.turn.board.rows == ()


def test_giving_up_shows_the_code(programs):
    session = programs.start(programs.games().begin(crack.board(BULLS, "Red", 7)))
    session.perform(Action.GIVE_UP)
    assert session.visible_code(session.turn.board) == numbered_code(BULLS, 7)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_computer_cracks_a_code_that_is_never_typed(programs, preset):
    rules = PRESETS[preset]
    secret = numbered_code(rules, 1)
    session = programs.start(programs.games().begin(think.board(rules, "Red", Level.PERFECT)))
    answer_truly(programs, session, secret)
    assert session.turn.board.code == secret


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.PERFECT])
def test_a_slip_is_reported_and_the_row_can_be_corrected(programs, level):
    session, secret = slipped(programs, level)
    assert session.turn.task is Task.CORRECT
    assert 0 in session.contradiction.suspects
    session.perform(Correct(0, Marks(1, 0)))
    answer_truly(programs, session, secret)
    assert session.match.outcome.ending is Ending.SOLVED


def test_typing_the_secret_shows_the_wrong_row(programs):
    session, secret = slipped(programs)
    session.perform(Reveal(secret))
    assert session.turn.board.wrong_rows(secret) == {0: (1, 0)}


def test_playing_on_names_the_row_at_the_end(programs):
    session, secret = slipped(programs)
    if session.contradiction.can_play_on:
        session.perform(Action.PLAY_ON)
        answer_truly(programs, session, secret)
    else:  # The slip showed only at the winning row.
        session.perform(Reveal(session.turn.board.rows[-1].guess))
    board = session.turn.board
    assert board.wrong_rows(board.code) == {0: (1, 0)}


def test_a_resumed_board_stays_on_its_book(programs):
    session = programs.start(programs.games().begin(think.board(BULLS, "Red", Level.PERFECT)))
    programs.reach(session, Task.ANSWER)
    session.perform(Answer(Marks(0, 1)))
    programs.reach(session, Task.ANSWER)
    second = session.turn.board.rows[1].guess
    programs.close(session)
    resumed = programs.start(programs.games().resume(session.record.id))
    resumed.perform(Correct(0, Marks(0, 1)))
    programs.reach(resumed, Task.ANSWER)
    assert resumed.turn.board.rows[1].guess == second


def test_a_match_against_the_computer_alternates_roles(programs):
    session = programs.start(programs.games().begin(against_computer(ONE_ROUND, "Red", Level.HARD)))
    programs.place(session, "1234")
    programs.reach(session, Task.GUESS)
    session.perform(Action.GIVE_UP)
    assert session.match.score(0) == 20
    assert session.match.score(1) == session.match.boards[0].solved_in - 5


def test_at_one_screen_a_placed_code_stays_covered_and_the_clock_waits(programs):
    games = programs.games(pace=Pace(waits_for_player=True))
    session = programs.start(games.begin(same_screen(ONE_ROUND, "Red", "Blue")))
    programs.place(session, "1234")
    turn = session.turn
    assert (turn.task, turn.seat) == (Task.CURTAIN, 1)
    assert session.visible_code(turn.board) is None
    assert session.seconds_left(turn.board) is None
    session.perform(Action.READY)
    assert session.seconds_left(session.turn.board) > 0
    programs.guess(session, "1234")
    assert session.turn.task is Task.SUMMARY
    session.perform(Action.NEXT_BOARD)
    assert (session.turn.task, session.turn.seat) == (Task.CHOOSE, 1)


def test_there_is_no_help_in_a_match_between_two_people(programs):
    session = programs.start(programs.games().begin(same_screen(ONE_ROUND, "Red", "Blue")))
    programs.place(session, "1234")
    assert reason_of(session.perform, Action.HINT) is Reason.NO_HELP
    programs.guess(session, "5678")
    assert session.contradicted_row([4, 5, 6, 7]) is None
    assert not session.record.helped


def test_two_programs_cannot_drive_one_seat(programs):
    session = programs.start(programs.games().begin(crack.board(MASTERMIND, "Red")))
    with pytest.raises(Unavailable) as refused:
        programs.games().resume(session.record.id)
    assert refused.value.reason is Reason.IN_USE
