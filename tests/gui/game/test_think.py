import pytest

from mastermind_qt import PRESETS, mark
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.view.words.game import unbroken
from tests.gui.player import wait_until

BULLS = PRESETS["bulls-and-cows"]


@pytest.fixture
def thinker(player):
    player.click("bulls-and-cows", "think")
    player.wait_for("How many bulls and cows in")
    return player


def asked(player):
    """The guess in the instruction, or `None` when the computer has stopped asking."""
    wait_until(lambda: player.session.turn.task is not Task.WATCH)
    if player.instruction.startswith("How many"):
        return BULLS.parse(player.instruction[-5:-1])
    return None


def answer_truly(player, secret):
    while guess := asked(player):
        player.enter("{}{}".format(*mark(secret, guess)))


def slip(player):
    """Mark row 1 with nothing, although it earns 4 cows, and go on until that shows."""
    secret = asked(player)[::-1]
    player.enter("00")
    answer_truly(player, secret)
    assert player.instruction == "No code fits these marks"
    return secret


def test_the_computer_finds_a_code_from_clicked_counts(thinker):
    secret = BULLS.parse("3219")
    while guess := asked(thinker):
        exact, misplaced = mark(secret, guess)
        thinker.click(f"count0_{exact}", f"count1_{misplaced}", "answer")
    assert thinker.instruction.startswith("Computer cracked it in")
    assert thinker.symbols("secret") == list(secret)


@pytest.mark.parametrize(
    ("counts", "reason"),
    [("31", "No guess can earn that."), ("32", "That is more marks than holes.")],
)
def test_impossible_counts_are_refused_and_asked_again(thinker, counts, reason):
    thinker.enter(counts)
    assert thinker.text("reason") == reason
    assert thinker.row(0).endswith("not marked yet")


def test_a_contradiction_highlights_suspects_and_any_row_can_be_corrected(thinker):
    secret = slip(thinker)
    assert thinker.find("row0").property("flagged")
    thinker.click("edit0")
    thinker.enter("04")
    answer_truly(thinker, secret)
    assert thinker.text("headline") == "Cracked!"


def test_entering_the_secret_shows_each_wrong_row_with_its_marks(thinker):
    secret = slip(thinker)
    thinker.click("reveal")
    thinker.enter(BULLS.format(secret))
    assert unbroken("Row 1 should have been 0 bulls, 4 cows.") in thinker.text("text")


def test_assuming_one_slip_names_the_row_at_the_end(thinker):
    secret = slip(thinker)
    thinker.click("play_on")
    answer_truly(thinker, secret)
    assert unbroken("Row 1 should have been 0 bulls, 4 cows.") in thinker.text("text")


def test_the_palette_is_shown_and_a_stray_enter_answers_nothing(thinker):
    assert all(thinker.find(f"palette{symbol}") for symbol in range(BULLS.symbols))
    thinker.press("Return", "1", "Return")
    assert thinker.row(0).endswith("not marked yet")
    assert thinker.text("reason") == "Click the two counts, or type them."


def test_a_row_is_corrected_by_keyboard_alone(thinker):
    thinker.enter("01")
    asked(thinker)
    thinker.press("Up")
    thinker.enter("10")
    assert thinker.row(0).endswith("1 bull, 0 cows")


def test_the_level_is_chosen_before_the_first_answer_and_remembered(thinker):
    thinker.click("easy")
    thinker.menu("think")
    assert thinker.session.match.setup.level == "easy"
    assert thinker.shell.router.archive.journal.unfinished(9) == [thinker.session.record.id]
