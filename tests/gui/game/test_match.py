from dataclasses import replace

import pytest

from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.gui.shell import router
from mastermind_qt.runtime.sessions.session import Pace
from tests.gui.player import wait_until

MINE_FIRST = Terms(rounds=1, maker=Maker.ME)
THEIRS_FIRST = Terms(rounds=1, maker=Maker.OPPONENT)


@pytest.fixture(autouse=True)
def quick_computer(monkeypatch):
    monkeypatch.setattr(router, "PACE", Pace(waits_for_player=True))


def test_a_match_against_the_computer_is_scored(player):
    player.start_match(THEIRS_FIRST)
    player.click("give_up")
    player.agree()
    assert (player.text("score0"), player.text("score1")) == ("20", "−5")
    player.press("Return")
    assert player.instruction == "Choose a code for the computer to crack"
    player.enter("1234")
    wait_until(lambda: player.find("rematch"))
    assert player.instruction == "Computer wins"
    player.click("rematch")
    assert player.instruction == "Choose a code for the computer to crack"


def test_the_curtain_keeps_a_code_off_the_screen_and_out_of_accessible_names(player):
    player.start_match(MINE_FIRST, friend="Blue")
    assert player.instruction == "Red, choose a code while Blue looks away"
    player.press(*"8765")
    assert "Hole 1: covered" in player.accessible_names()
    player.click("cover")
    assert "Hole 1: cyan" in player.accessible_names()
    player.press("Return")
    assert player.instruction == "Hand over to Blue"
    assert (player.symbols("hole"), player.symbols("secret")) == ([], [])
    player.press("Return")
    player.settle()
    assert player.symbols("secret") == [-2] * 4
    holes = {name.split(": ")[1] for name in player.accessible_names() if name.startswith("Hole")}
    assert holes == {"covered", "empty"}
    assert not player.find("hint")
    assert not player.menu_items["hint"].isEnabled()
    player.enter("8765")
    assert not player.find("review")
    player.press("Return")
    player.enter("1234", "", "5678", "1234")
    assert player.instruction == "Blue wins"
    assert player.find("review")


def test_the_review_of_a_match_opens_on_the_players_own_guesses(player):
    player.start_match(THEIRS_FIRST)
    player.enter("1234")
    if player.find("give_up"):
        player.click("give_up")
        player.agree()
    player.enter("", "1234")
    wait_until(lambda: player.find("rematch"))
    player.click("review")
    assert "· Round 1: Red guesses" in player.drawn()


def test_a_code_is_covered_at_one_screen_and_shown_with_one_click(player):
    player.start_match(MINE_FIRST)
    assert not player.find("cover")
    player.start_match(MINE_FIRST, friend="Blue")
    player.press(*"123")
    assert player.symbols("hole") == [-2, -2, -2, -1]
    player.press("3")
    assert player.text("reason") == "That code is against the rules."
    player.click("cover")
    assert player.symbols("hole") == [0, 1, 2, 2]


def test_a_lost_turn_is_an_empty_row_and_the_unfinished_guess_carries_over(player):
    player.start_match(replace(THEIRS_FIRST, turn_seconds=2))
    player.press(*"123")
    wait_until(lambda: player.row(0) == "Row 1: time ran out")
    assert player.symbols("hole") == [0, 1, 2, -1]
    assert player.session.turn.board.history == []


def test_a_complaint_about_a_row_does_not_outlast_its_turn(player):
    player.start_match(replace(THEIRS_FIRST, turn_seconds=2))
    player.press("1", "Return")
    assert player.game.view.panel.tone == "warn"
    wait_until(lambda: player.row(0) == "Row 1: time ran out")
    assert player.game.view.panel.tone == "dim"


def test_a_question_closes_when_its_board_is_over(player):
    player.start_match(replace(THEIRS_FIRST, turn_seconds=2, rules=Rules(tries=1)))
    player.menu("give_up")
    question = player.dialog
    closed = []
    question.rejected.connect(lambda: closed.append(player.game.view.board.played))
    assert [len(rows) for rows in wait_until(lambda: closed)] == [1]


def test_a_complete_row_is_played_when_the_time_runs_out(player):
    player.start_match(replace(THEIRS_FIRST, turn_seconds=2))
    wrong = player.session.record.private.secrets[0].code[::-1]
    player.press(*player.session.rules.format(wrong))
    assert wait_until(lambda: player.session.turn.board.history)[0][0] == wrong
    assert player.text("reason").startswith("Time was up, so your row was played")
    assert player.symbols("hole") == [-1] * 4


def test_half_a_row_is_there_on_continue(open_window):
    player = open_window("Red")
    player.start_match(THEIRS_FIRST)
    player.press("1", "Right", "3")
    player.close()
    player = open_window("Red")
    wait_until(lambda: player.find("continue"))
    player.click("continue")
    player.wait_for("Try to crack")
    assert player.symbols("hole") == [0, -1, 2, -1]


def test_the_countdown_warns_in_the_last_ten_seconds(player):
    player.start_match(replace(THEIRS_FIRST, turn_seconds=11))
    clock, faces = player.game.shown.clock, {}
    clock.changed.connect(lambda: faces.update({clock.text: clock.warning}))
    wait_until(lambda: any(faces.values()))
    assert all(warning == (text <= "0:10") for text, warning in faces.items())
    assert player.text("time") == clock.text


def test_pausing_stops_the_clock_and_hides_the_board(player):
    player.start_match(THEIRS_FIRST)
    player.click("pause")
    board = player.session.turn.board
    left = player.session.seconds_left(board)
    player.press("1")
    assert not player.find("rows")
    assert player.session.seconds_left(board) == left
    player.press("Return")
    player.settle()
    assert player.symbols("hole") == [-1] * 4
    assert player.session.seconds_left(board) < left


def test_resigning_loses_whatever_the_score(player):
    player.start_match(THEIRS_FIRST)
    player.menu("resign")
    player.agree()
    assert (player.instruction, player.text("text")) == ("Computer wins", "You resigned.")


def test_the_clock_is_set_without_more_options(player):
    player.menu("friend")
    assert (player.dialog.clock.isVisible(), player.dialog.maker.isVisible()) == (True, False)
    player.fill(player.dialog.clock, "0")
    player.press("Tab", "Return")
    assert player.session.match.setup.terms.turn_seconds is None
    assert not player.find("countdown")


def test_a_match_needs_a_name(player):
    player.menu("friend")
    player.fill(player.dialog.name, "  ")
    player.press("Return")
    assert player.dialog.message.text() == "A name has 1 to 24 characters."
