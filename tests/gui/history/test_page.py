import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.history.model import Column, HistoryModel
from tests.gui.player import CTRL, LEFT
from tests.storage import samples
from tests.storage.probes import run_sql
from tests.storage.samples import GIVE_UP, GUESSES, solved_in


@pytest.fixture
def journal(player):
    return player.shell.router.archive.journal


@pytest.fixture
def history(player, journal):
    """The player, at a history of four games."""
    samples.crack(journal, solved_in(10), helped=True)
    samples.match(journal, solved_in(2), (GIVE_UP,), opponent="<b>Doré</b>")
    samples.crack(journal, GUESSES[:2])
    samples.crack(journal, solved_in(2), rules=Rules(symbols=9))
    player.menu("history")
    return player


def listed(player):
    return [game.number for game in player.page.findChild(HistoryModel).shown]


def column(player, field):
    return [player.find(f"game{row}").property(field) for row in range(len(listed(player)))]


def focused(player):
    player.settle()
    return player.page.quickWindow().activeFocusItem().objectName()


def told(player):
    return player.window.notice.label.text()


def tip_at(player, name):
    QTest.mouseMove(player.page, player.centre(name))
    player.settle()
    return player.page.toolTip()


def requests_of(player):
    requests = []
    player.window.requested.connect(requests.append)
    return requests


def choose_filter(player, name):
    player.click("filter")
    menu = QApplication.activePopupWidget()
    [item] = [each for each in menu.actions() if each.text() == name]
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(item).center())
    player.settle()


def answer_dialog(path):
    def answer():
        dialog = QApplication.activeModalWidget()
        if path is None:
            dialog.reject()
        else:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

    QTimer.singleShot(0, answer)


def click_and_answer(player, name, path):
    """`player.click` would run the answer's timer before the dialog has opened."""
    player.settle()
    answer_dialog(path)
    QTest.mouseClick(player.page, LEFT, pos=player.centre(name))


def test_games_are_listed_latest_first_with_names_as_plain_text(history, qtmodeltester):
    results = ["Cracked in 2", "Unfinished", "Won, -3 to 20", "Cracked in 10"]
    assert column(history, "result") == results
    assert column(history, "note") == ["", "", "", "with help"]
    assert column(history, "rules")[:2] == ["Custom 4x9", "Mastermind"]
    assert {*results, "<b>Doré</b>"} <= set(history.drawn())
    assert tip_at(history, f"game2cell{Column.OPPONENT}") == "<qt>&lt;b&gt;Doré&lt;/b&gt;</qt>"
    assert "9 colours" in tip_at(history, f"game0cell{Column.RULES}")
    assert tip_at(history, "title") == ""
    assert history.instruction.startswith("4 games.")
    qtmodeltester.check(history.page.findChild(HistoryModel))


def test_a_screen_reader_is_given_the_whole_selected_row(history):
    history.press("End")
    row = QAccessible.queryAccessibleInterface(history.find(focused(history)))
    assert row.text(QAccessible.Text.Name).endswith("Mastermind, Cracked in 10, with help")
    assert row.state().selected
    names = {"Games", "Search the games", "Show, All games", "Sort: Date ↓", "Sort: Result"}
    assert names <= set(history.accessible_names())


def test_a_heading_sorts_by_mouse_or_keyboard_and_the_selection_stays_on_its_game(history):
    history.press("Down")
    history.click(f"heading{Column.RESULT}")
    assert (listed(history), focused(history)) == ([4, 1, 2, 3], "game3")
    history.tab_to(f"heading{Column.DATE}")
    history.press("Space")
    assert listed(history) == [4, 3, 2, 1]
    history.press("Return")
    assert listed(history) == [1, 2, 3, 4]
    assert column(history, "selected") == [False, False, True, False]


def test_the_search_and_the_filter_narrow_the_list(history):
    choose_filter(history, "Unfinished")
    assert listed(history) == [3]
    history.tab_to("filter")
    history.press("Down")
    assert listed(history) == [4, 2, 1]
    history.press("F", modifier=CTRL)
    QTest.keyClicks(history.page, "DORE match")
    history.press("Down")
    assert (listed(history), focused(history)) == ([2], "game0")
    history.click("search")
    history.press("End", "X")
    assert "No game matches." in history.drawn()
    assert not history.find("delete").isEnabled()


def test_a_long_list_makes_only_the_rows_in_view_and_every_row_can_be_reached(player, journal):
    for _ in range(60):
        samples.crack(journal)
    player.menu("history")
    page = player.find("games").property("rowsInView")
    assert player.find(f"game{page + 2}") is None
    for key, row in (("PageDown", page), ("End", 59), ("PageUp", 59 - page), ("Home", 0)):
        player.press(key)
        player.settle()
        assert focused(player) == f"game{row}"
        assert player.page.rect().contains(player.centre(f"game{row}"))
    middle = player.centre("scrollBar")
    QTest.mousePress(player.page, LEFT, pos=middle)
    player.settle()
    assert player.find("game30")
    QTest.mouseMove(player.page, middle + QPoint(0, 1000))
    QTest.mouseRelease(player.page, LEFT, pos=middle + QPoint(0, 1000))
    player.click("game59")
    assert focused(player) == "game59"


def test_enter_reviews_a_finished_game_and_continues_an_unfinished_one(history):
    requests = requests_of(history)
    history.press("Return", "Escape", "Down")
    assert not history.find("review").isEnabled()
    history.press("Return")
    asked = [(request.action, request.record.id) for request in requests[::2]]
    assert asked == [(Action.REVIEW, 4), (Action.CONTINUE, 3)]


def test_a_double_click_reviews_a_game(history):
    requests = requests_of(history)
    history.double_click("game3")
    assert [(request.action, request.record.id) for request in requests] == [(Action.REVIEW, 1)]


def test_an_unfinished_match_between_two_people_says_why_it_has_no_review(player, journal):
    samples.match(journal, GUESSES)
    player.menu("history")
    assert not player.find("review").isEnabled()
    assert "A match between two people is reviewed only when it is over." in tip_at(
        player, "review"
    )


def test_deleting_asks_first(history):
    history.press("Down", "Delete", "Escape", "Delete", "Return")
    assert (listed(history), history.dialog) == ([4, 3, 2, 1], None)
    history.press("Delete")
    history.agree()
    history.activate()
    assert (listed(history), told(history)) == ([4, 2, 1], "The game is deleted.")
    assert focused(history) == "game1"
    history.press("Escape")
    assert history.instruction == "Choose how to play"


def test_the_question_is_withdrawn_when_the_stored_games_change(history):
    history.click("delete")
    assert history.dialog
    history.page.refresh()
    assert (listed(history), history.dialog) == ([4, 3, 2, 1], None)


def test_a_game_that_is_open_elsewhere_is_not_deleted(history, journal):
    journal.take(4)
    history.click("delete")
    history.agree()
    assert told(history) == "That game is open in another window or terminal."
    assert listed(history) == [4, 3, 2, 1]


def test_a_damaged_game_is_listed_for_deleting(history, journal):
    run_sql(journal.database.path, "UPDATE records SET summary = '', setup = '{' WHERE id = 4")
    history.click("review")
    assert told(history) == "That game is damaged and cannot be opened."
    assert column(history, "result")[0] == "Damaged"
    assert history.find("delete").isEnabled()


def test_a_game_is_exported_deleted_and_imported_through_the_dialogs(player, tmp_path):
    player.click("crack")
    player.enter("1234")
    player.give_up()
    player.menu("home")
    player.menu("history")
    for path in (None, tmp_path / "game"):
        click_and_answer(player, "export", path)
    assert told(player) == f"The game was exported to {tmp_path / 'game.json'}."
    player.shell.router.archive.delete(1)
    (tmp_path / "letter.json").write_text("Dear diary")
    for name, sentence in (
        ("letter.json", f"{tmp_path / 'letter.json'} is not an exported game."),
        ("game.json", "The game was imported."),
    ):
        click_and_answer(player, "import", tmp_path / name)
        assert told(player) == sentence
    player.activate()
    assert (listed(player), focused(player)) == ([2], "game0")


def test_with_no_games_one_can_still_be_imported(player):
    player.menu("history")
    player.press("Return", "Delete", "End")
    assert (player.instruction, player.dialog) == ("Play a game, or import one", None)
    player.tab_to("import")
