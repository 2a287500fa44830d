import pytest
from PySide6.QtCore import QPointF

from mastermind_qt import PRESETS, Rules
from mastermind_qt.gui.widgets.labels import unbroken
from tests.gui.tour import NAMES, tour

SMALLEST, SMALL_SCREEN = (800, 560), (800, 600)
BOARDS = {
    "mastermind": PRESETS["mastermind"],
    "largest": Rules(8, 10, repeats=True, tries=30),
    "largest digits": Rules(8, 10, digits=True, leading_zero=False, tries=None),
}


def cut_texts(player):
    """A player's name may be shortened, and nothing else."""
    for item in player.items():
        text = item.property("text")
        if text and item.inherits("QQuickText") and not any(name in text for name in NAMES):
            spills = item.property("contentWidth") > item.width() + 1
            right = item.mapToScene(QPointF(item.width(), 0)).x()
            if item.property("truncated") or spills or right > player.page.width():
                yield text


@pytest.mark.parametrize(
    ("language", "board"), [("en", "largest"), ("fr", "largest digits"), ("ru", "mastermind")]
)
def test_every_screen_fits_the_smallest_window(open_window, language, board):
    friend, player = open_window("Blue"), open_window("Red", size=SMALLEST)
    player.menu(f"language={language}")
    cut = {}
    for screen in tour(player, friend, BOARDS[board]):
        assert player.window.size().toTuple() == SMALLEST, screen
        if player.dialog:
            assert player.dialog.width() <= SMALL_SCREEN[0], screen
            assert player.dialog.height() <= SMALL_SCREEN[1], screen
        cut |= dict.fromkeys(cut_texts(player), screen)
    assert cut == {}


def test_an_instruction_too_long_for_the_window_keeps_both_its_ends(open_window):
    label = open_window(size=SMALLEST).window.instruction
    label.setText(f"Try to crack {'W' * 100}: try 4 of 12")
    start, end = label.shown_text.split("…")
    assert start.startswith("Try to crack W")
    assert end.endswith("W: try 4 of 12")


def test_a_number_stays_on_the_line_of_what_it_counts():
    assert unbroken("rows 1 2: 4 holes") == "rows 1 2: 4\N{NO-BREAK SPACE}holes"
