import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from mastermind_qt.game.actions import Action
from mastermind_qt.game.rules import Rules
from mastermind_qt.gui.history.model import Column
from mastermind_qt.gui.history.page import HistoryPage
from mastermind_qt.gui.models.requests import Destination
from mastermind_qt.gui.widgets.table_view import NOTE_ROLE
from tests.gui.visitor import Visitor
from tests.storage import samples
from tests.storage.probes import run_sql
from tests.storage.samples import GIVE_UP, GUESSES, solved_in


@pytest.fixture
def visitor(visit, journal):
    samples.crack(journal, solved_in(10), helped=True)
    samples.match(journal, solved_in(2), (GIVE_UP,), opponent="<b>Doré</b>")
    samples.crack(journal, GUESSES[:2])
    samples.crack(journal, solved_in(2), rules=Rules(symbols=9))
    return visit(HistoryPage)


def listed(visitor):
    return [game.number for game in visitor.table.model().shown]


def answer_dialog(path):
    def answer():
        dialog = QApplication.activeModalWidget()
        if path is None:
            dialog.reject()
        else:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

    QTimer.singleShot(0, answer)


def test_games_are_listed_latest_first_with_names_as_plain_text(visitor, qtmodeltester):
    results = ["Cracked in 2", "Unfinished", "Won, -3 to 20", "Cracked in 10"]
    assert visitor.column(Column.RESULT) == results
    assert visitor.column(Column.RESULT, NOTE_ROLE) == ["", "", "", "with help"]
    assert visitor.column(Column.RULES)[:2] == ["Custom 4x9", "Mastermind"]
    assert visitor.column(Column.OPPONENT)[2] == "<b>Doré</b>"
    assert "<b>" not in visitor.column(Column.OPPONENT, Qt.ItemDataRole.ToolTipRole)[2]
    assert visitor.page.instruction.startswith("4 games.")
    qtmodeltester.check(visitor.table.model())


def test_a_heading_or_the_keyboard_sorts_and_the_selection_stays_on_its_game(visitor):
    visitor.press("Down")
    header = visitor.table.horizontalHeader()
    visitor.click_at(header.viewport(), QPoint(header.sectionPosition(Column.RESULT) + 20, 10))
    assert listed(visitor) == [4, 1, 2, 3]
    assert visitor.table.currentIndex().row() == 3
    visitor.tab_to("Sort by")
    visitor.press("Home")
    assert listed(visitor) == [4, 3, 2, 1]
    visitor.press("Space", "Return")
    assert listed(visitor) == [1, 2, 3, 4]


def test_the_search_and_the_filter_narrow_the_list(visitor):
    visitor.tab_to("Show")
    visitor.press("Down", "Down")
    assert listed(visitor) == [4, 2, 1]
    visitor.tab_to("Search the games")
    visitor.type("DORE match")
    assert listed(visitor) == [2]
    visitor.type("x")
    assert listed(visitor) == []
    assert not visitor.button("Delete").isEnabled()


def asked(visitor):
    return [(request.action, request.record.id) for request in visitor.requests]


def test_enter_reviews_a_finished_game_and_continues_an_unfinished_one(visitor):
    visitor.press("Return", "Down", "Return")
    assert asked(visitor) == [(Action.REVIEW, 4), (Action.CONTINUE, 3)]
    assert not visitor.button("Review").isEnabled()


def test_a_double_click_reviews_a_game(visitor, qtbot):
    place = visitor.table.visualRect(visitor.table.model().index(3, Column.GAME)).center()
    visitor.click_at(visitor.table.viewport(), place)
    qtbot.mouseDClick(visitor.table.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert asked(visitor) == [(Action.REVIEW, 1)]


def test_an_unfinished_match_between_two_people_says_why_it_has_no_review(visit, journal):
    samples.match(journal, GUESSES)
    button = visit(HistoryPage).button("Review")
    assert not button.isEnabled()
    assert button.toolTip() == "A match between two people is reviewed only when it is over."


def test_deleting_asks_first(visitor):
    visitor.press("Down", "Delete", "Escape", "Delete", "Return")
    assert visitor.requests == []
    assert (listed(visitor), visitor.focused()) == ([4, 3, 2, 1], "Games")
    visitor.press("Delete", "Backtab", "Return")
    assert (listed(visitor), visitor.told) == ([4, 2, 1], ["The game is deleted."])
    assert (visitor.focused(), visitor.table.currentIndex().row()) == ("Games", 1)
    visitor.press("Escape")
    assert visitor.requests == [Destination.BACK]


def test_a_game_that_is_open_elsewhere_is_not_deleted(visitor, journal):
    journal.take(4)
    visitor.click("Delete")
    visitor.click("Delete for good")
    assert visitor.told == ["That game is open in another window or terminal."]
    assert listed(visitor) == [4, 3, 2, 1]


def test_a_damaged_game_is_listed_for_deleting(visitor, journal):
    run_sql(journal.database.path, "UPDATE records SET summary = '', setup = '{' WHERE id = 4")
    visitor.click("Review")
    assert visitor.told == ["That game is damaged and cannot be opened."]
    assert visitor.column(Column.RESULT)[0] == "Damaged"
    assert visitor.button("Delete").isEnabled()


def test_a_game_is_exported_deleted_and_imported_through_the_dialogs(player, qtbot, tmp_path):
    player.click("crack")
    player.enter("1234")
    player.give_up()
    player.menu("home")
    player.menu("history")
    told = player.window.notice.label.text
    for path in (None, tmp_path / "game"):
        answer_dialog(path)
        Visitor(qtbot, player.page).click("Export a game")
    assert told() == f"The game was exported to {tmp_path / 'game.json'}."
    player.shell.router.archive.delete(1)
    (tmp_path / "letter.json").write_text("Dear diary")
    for name, sentence in (
        ("letter.json", f"{tmp_path / 'letter.json'} is not an exported game."),
        ("game.json", "The game was imported as number 2."),
    ):
        answer_dialog(tmp_path / name)
        Visitor(qtbot, player.page).click("Import a game")
        assert told() == sentence
    visitor = Visitor(qtbot, player.page)
    assert (listed(visitor), visitor.table.currentIndex().row()) == ([2], 0)


def test_with_no_games_one_can_still_be_imported(visit):
    visitor = visit(HistoryPage)
    visitor.press("Return", "Delete", "End")
    assert visitor.page.instruction == "Play a game, or import one"
    assert "Import a game" in visitor.tab_stops()
