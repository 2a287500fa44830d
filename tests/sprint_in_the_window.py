"""`test_catalogue.py` runs this, on a copy of the package to which it has added Sprint."""

from mastermind_qt import Rules
from mastermind_qt.view.words.pages.history import way_text
from tests.gui.conftest import open_window
from tests.gui.player import visible_items

__all__ = ["open_window"]


def test_it_has_its_own_name_and_never_replaces_a_board_unasked(open_window):
    player = open_window()
    assert player.menu_items["sprint"].shortcut().toString() == "Ctrl+R"
    player.click("sprint")
    assert player.instruction.endswith("try 1 of 5")
    assert any(
        str(item.property("text")).startswith("Sprint")
        for item in visible_items(player.page.rootObject())
    )
    first = player.session.record
    player.enter(player.session.rules.format(first.private.secrets[0].code[::-1]))
    player.menu("sprint")
    assert player.dialog.text() == "Start a new board?"
    player.press("Return")
    assert player.session.record.id == first.id
    player.menu("sprint")
    player.agree()
    archive = player.shell.router.archive
    assert [way_text(each.summary) for each in archive.history()] == ["Sprint", "Sprint"]
    assert archive.statistics_for(Rules(tries=5)).unsolved == 1
