from pypdf import PdfReader
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.runtime import puzzles
from tests.gui.player import CTRL, wait_until

RULES = PRESETS["mastermind"]


def answer(grade, number):
    return RULES.format(puzzles.make(Puzzle(RULES, grade, number)).code)


def reach(player, title):
    wait_until(lambda: player.text("title") == title)
    player.settle()


def lit_rows(player):
    return [
        row for row in range(9) if (item := player.find(f"row{row}")) and item.property("flagged")
    ]


def test_a_wrong_answer_lights_its_clue_and_a_right_one_brings_the_proof(player):
    player.click("puzzle")
    reach(player, "Puzzle 1 · Easy")
    assert "nothing in it is in the code" in player.text("lesson")
    player.enter("1234")
    player.press("Return")
    assert player.text("reason").split()[:4] == ["Not", "that:", "clue", "1"]
    assert player.text("lesson")
    assert player.text("puzzleRules") == "4 holes, 8 colours, no repeats"
    player.click("copy_result")
    assert lit_rows(player) == [0]
    player.enter(answer(Grade.EASY, 1))
    wait_until(lambda: player.text("proofText"))
    assert player.text("text") == "After 1 wrong answer."
    assert player.spoken("copy_result") == "Copy result"
    assert player.spoken("cell1_0") == "orange is out"
    assert player.spoken("cell0_0") == "red in the code?"
    player.press("Right", "Right")
    assert (player.spoken("cell0_0"), lit_rows(player)) == ("red is in", [2])
    player.click("previous", "previous", "previous")
    assert player.text("proofHeadline") == "Look at clue 1"
    assert player.spoken("tile1").startswith("Puzzle 1: solved in 0:")
    player.click("again")
    reach(player, "Puzzle 2 · Easy")


def test_a_hard_one_is_solved_from_the_hints_alone(player):
    player.click("puzzles", "play_hard")
    reach(player, "Puzzle 1 · Hard")
    while player.hint() != "Only one code fits":
        if player.find("write_down"):
            player.click("write_down")
    assert player.find("count") is None
    for hole in range(1, 5):
        [symbol] = [s for s in range(8) if player.find(f"cell{s}_{hole}").property("noted") > 0]
        player.click(f"symbol{symbol}")
    player.click("check")
    assert player.text("text") == "With hints."


def test_a_half_done_one_is_there_after_a_restart_and_opens_at_its_proof_later(open_window):
    player = open_window()
    player.click("puzzles", "tile3")
    reach(player, "Puzzle 3 · Easy")
    player.click("cell4_2")
    player.close()
    player = open_window()
    wait_until(lambda: player.text("puzzleButton") == "Puzzle 3 · Easy")
    player.click("puzzle")
    reach(player, "Puzzle 3 · Easy")
    assert player.spoken("cell4_2") == "blue is not in hole 2"
    player.give_up()
    player.menu("home")
    player.menu("history")
    player.press("Return")
    wait_until(lambda: player.text("proofText"))
    assert RULES.format(player.symbols("secret")) == answer(Grade.EASY, 3)


def test_a_copied_number_opens_the_same_puzzle_for_a_friend(open_window):
    friend, player = open_window("Blue", taught=False), open_window()
    player.click("classic", "puzzles", "play_medium")
    reach(player, "Puzzle 1 · Medium")
    player.click("copy_result")
    assert QGuiApplication.clipboard().text().endswith("classic-medium-1")
    friend.press("V", modifier=CTRL)
    reach(friend, "Puzzle 1 · Medium")
    assert friend.session.turn.board.history == player.session.turn.board.history


def test_rules_with_no_puzzles_say_so(player):
    player.use(Rules(8, 10, repeats=True))
    for name in ("puzzle", "puzzles"):
        player.window.notice.page_changed()
        player.menu(name)
        wait_until(player.window.notice.isVisible)
        assert "1 million codes" in player.window.notice.label.text()
    player.use(Rules(3, 3))
    player.menu("puzzles")
    assert player.find("play_hard") is None
    assert "These rules have too few codes for a puzzle of that grade." in player.drawn()


def test_a_sheet_has_six_puzzles_and_their_answers_on_the_last_page(player, tmp_path):
    file = tmp_path / "sheet.pdf"

    def choose_file():
        player.dialog.selectFile(str(file))
        player.dialog.accept()

    player.click("puzzles")
    QTimer.singleShot(0, choose_file)
    player.find("print_medium").clicked.emit()
    wait_until(file.exists)
    first, last = ("".join(page.extract_text().split()) for page in PdfReader(file).pages)
    for number in range(1, 7):
        made = puzzles.make(Puzzle(RULES, Grade.MEDIUM, number))
        assert all(RULES.format(guess) in first for guess, _ in made.clues)
        assert f"Puzzle{number}·Medium{RULES.format(made.code)}" in last


def test_strict_play_is_chosen_before_the_first_guess_and_marks_the_result(player):
    player.play_number(7)
    player.click("strict")
    player.enter("1234", "5678")
    assert (player.find("strict"), lit_rows(player)) == (None, [0])
    assert player.instruction.endswith("try 2 of 12")
    player.enter("3157")
    assert "Strict play" in player.drawn()
    player.menu("daily")
    assert player.session.record.kind.strict


def test_a_code_is_sent_to_a_friend_and_a_mistyped_one_is_refused(open_window):
    friend, player = open_window("Blue"), open_window()
    player.click("classic", "send")
    player.enter("2266")
    sent = QGuiApplication.clipboard().text()
    assert player.text("sent") in sent
    friend.menu("number")
    friend.fill(friend.dialog.number, sent[:-1])
    friend.press("Return")
    assert friend.game is None
    friend.press("Escape")
    friend.menu("crack")
    friend.press("V", modifier=CTRL)
    friend.enter("2266")
    assert (friend.session.rules, friend.text("headline")) == (PRESETS["classic"], "1 try")
