import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QScrollArea

from mastermind_qt import PRESETS, Rules
from mastermind_qt.view.words.game import unbroken
from tests.gui.tour import NAMES, tour
from tests.storage import samples

SMALLEST, SMALL_SCREEN = (800, 450), (910, 470)
BOARDS = {
    "mastermind": PRESETS["mastermind"],
    "largest": Rules(8, 10, repeats=True, tries=30),
    "largest digits": Rules(8, 10, digits=True, leading_zero=False, tries=None),
}


def cut_texts(player):
    """A player's name may be shortened, and nothing else."""
    for item in player.items():
        text = item.inherits("QQuickText") and item.property("text")
        if text and not any(name[:20] in text for name in NAMES):
            spills = item.property("contentWidth") > item.width() + 1
            right = item.mapToScene(QPointF(item.width(), 0)).x()
            if item.property("truncated") or spills or right > player.page.width():
                yield text


@pytest.mark.parametrize(
    ("language", "board"), [("en", "largest"), ("fr", "largest digits"), ("ru", "mastermind")]
)
def test_every_screen_fits_the_smallest_window(open_window, monkeypatch, relay, language, board):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*SMALL_SCREEN))
    friend, player = open_window("Blue"), open_window("Red", size=SMALLEST)
    player.menu(f"language={language}")
    cut = {}
    for screen in tour(player, friend, BOARDS[board]):
        assert player.window.size().toTuple() == SMALLEST, screen
        if player.dialog and (size := player.dialog.size()) != size.boundedTo(QSize(*SMALL_SCREEN)):
            cut[screen] = size.toTuple()
        for area in player.dialog.findChildren(QScrollArea) if player.dialog else ():
            assert area.widget().width() <= area.viewport().width(), screen
        cut |= dict.fromkeys(cut_texts(player), screen)
    assert cut == {}


def test_the_pages_that_look_back_grow_with_the_window(player):
    samples.crack(player.shell.router.archive.journal)

    def heights():
        player.menu("statistics")
        statistics = player.find("headline").height()
        player.menu("history")
        history = player.find("game0").height()
        player.press("Return")
        player.settle()
        return statistics, history, player.find("row0").height()

    player.window.resize(1000, 660)
    usual = heights()
    player.window.resize(3840, 2160)
    assert [large > 2 * small for small, large in zip(usual, heights(), strict=True)] == [True] * 3


def test_an_instruction_too_long_for_the_window_keeps_both_its_ends(open_window):
    label = open_window(size=SMALLEST).window.instruction
    label.setText(f"Try to crack {'W' * 100}: try 4 of 12")
    start, end = label.property("text").split("…")
    assert start.startswith("Try to crack W")
    assert end.endswith("W: try 4 of 12")


def test_a_number_stays_on_the_line_of_what_it_counts():
    assert unbroken("rows 1 2: 4 holes") == "rows 1 2: 4\N{NO-BREAK SPACE}holes"
