import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt, QUrl, Slot
from PySide6.QtGui import QDesktopServices, QFont, QKeyEvent
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from mastermind_qt import PRESETS, __version__
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.gui.dialogs.nearby import NearbyList
from mastermind_qt.gui.models.keys import digit_of
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime import log
from mastermind_qt.runtime.network.discovery import Nearby
from mastermind_qt.runtime.paths import log_path
from mastermind_qt.view.colours import DARK, LIGHT
from tests.gui.player import CTRL, LEFT, wait_until

PLAIN, KEYPAD = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier


def run(*arguments, **environment):
    command = [sys.executable, "-m", "mastermind_qt", *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)


def test_every_model_keeps_qts_contract_while_games_are_played(player, qtmodeltester):
    player.menu("crack")
    models = player.window.findChildren(QAbstractItemModel)
    assert len(models) >= 14
    # These stay attached, and fail the test with a warning at any wrong signal.
    watching = QAbstractItemModelTester.FailureReportingMode.Warning
    for model in models:
        QAbstractItemModelTester(model, watching, model)
    player.enter("1234", "5678")
    player.menu("home")
    player.click("super")
    player.start_match(Terms(rounds=2, maker=Maker.ME), friend="Blue")
    player.enter("1234", "", "5678", "1234", "", "1234", "", "1234", "")
    assert player.text("score1") == "2"
    nearby = NearbyList()
    nearby.show_found([Nearby(Address("localhost"), "Red", Terms(), server=False)])
    for model in (*player.window.findChildren(QAbstractItemModel), nearby.model()):
        qtmodeltester.check(model)


def test_preferences_and_the_windows_size_are_remembered(open_window):
    player = open_window(motion=True)
    player.window.resize(800, 600)
    player.click("classic")
    for name in ("theme=light", "motion", "digits_on_pegs", "white_is_exact", "beep"):
        player.menu(name)
    player.window.close()
    player.close()

    player = open_window(motion=True)
    preferences = player.window.preferences
    assert player.window.theme.colours is LIGHT
    assert player.window.height() == 600
    assert (preferences.motion, preferences.digits_on_pegs, preferences.beep) == (
        False,
        False,
        True,
    )
    assert preferences.rules == PRESETS["classic"]
    player.play_number(7)
    player.enter("1111")
    assert player.row(0).endswith("white, 0 black")


def test_damaged_preferences_read_as_the_defaults(open_window, tmp_path):
    (tmp_path / "Red").mkdir()
    text = '[General]\nterms="[1"\nmotion=maybe\nport=x,y\ngeometry=zz\nlanguage=xx\ntheme=a,b\n'
    (tmp_path / "Red" / "preferences.ini").write_text(text)
    player = open_window(motion=True)
    assert player.window.preferences.rules == PRESETS["mastermind"]
    assert (player.window.preferences.motion, player.window.preferences.port) == (True, 0)


@pytest.mark.parametrize(("name", "colours"), [("light", LIGHT), ("dark", DARK)])
def test_the_board_and_the_menus_share_the_theme(player, name, colours):
    player.menu(f"theme={name}")
    player.settle()
    image = player.window.grab().toImage()
    corners = {image.pixelColor(image.width() - 3, y).name().upper() for y in (5, 100)}
    assert corners == {colours.background}


def test_menus_do_not_keep_a_font_of_the_systems(open_window):
    open_window("Red")
    QApplication.setFont(QFont("Serif", 8), "QMenuBar")
    font = open_window("Blue").window.menuBar().font()
    assert (font.family(), font.pixelSize()) == ("Inter", 14)


def test_the_theme_follows_the_system(player):
    hints = QApplication.styleHints()
    for scheme, colours in ((Qt.ColorScheme.Light, LIGHT), (Qt.ColorScheme.Dark, DARK)):
        hints.colorSchemeChanged.emit(scheme)
        assert player.window.theme.colours is colours


@pytest.mark.parametrize(("desktop", "colours"), [("GNOME", LIGHT), ("", DARK)])
def test_a_desktop_with_no_preference_is_light(player, monkeypatch, desktop, colours):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    QApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Unknown)
    assert player.window.theme.colours is colours


def test_typing_goes_on_after_a_menu_is_used_with_the_mouse(player):
    player.menu("crack")
    player.press("1")
    bar, view = player.window.menuBar(), player.window.menus[3]
    title = bar.actionGeometry(view.menuAction()).center()
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=title)
    wait_until(view.isVisible)
    entry = view.actionGeometry(player.menu_items["beep"]).center()
    QTest.mouseClick(view.windowHandle(), LEFT, pos=entry)
    assert player.window.preferences.beep
    player.press("2")
    assert player.symbols("hole")[:2] == [0, 1]


def test_a_greyed_entry_says_why(player):
    player.menu("crack")
    resign, hint = player.menu_items["resign"], player.menu_items["hint"]
    assert (resign.isEnabled(), resign.toolTip()) == (False, "Only a match can be resigned.")
    player.menu("home")
    assert (hint.isEnabled(), hint.toolTip()) == (False, "No game is open.")


def test_a_game_is_started_and_left_by_keyboard_alone(player):
    player.tab_to("crack")
    player.press("Return")
    player.press(*"1234")
    player.tab_to("check")
    player.press("Tab")
    player.press("Backspace")
    player.enter("4")
    assert player.session.turn.board.rows
    player.press("W", modifier=CTRL)
    assert player.instruction == "Choose how to play"


def test_pegs_rows_marks_and_the_clock_have_names_and_news_is_announced(player):
    player.start_match(Terms(maker=Maker.ME), friend="Blue")
    announced = []
    player.game.announced.connect(announced.append)
    player.enter("1234", "", "1243")
    player.settle()
    row = "Row 1: red, orange, green, yellow; 2 black, 2 white"
    names = player.accessible_names()
    assert {row, "4, green", "Hole 1: empty", "Hole 4: covered", "Check"} <= set(names)
    assert any(name.endswith("seconds left") for name in names)
    assert announced[-1] == row


def test_the_player_is_called_when_their_turn_comes(open_window, monkeypatch):
    calls = []
    monkeypatch.setattr(QApplication, "alert", calls.append)
    monkeypatch.setattr(QApplication, "beep", lambda: calls.append("beep"))
    host, guest = open_window("Red"), open_window("Blue")
    host.menu("beep")
    guest.join(f"127.0.0.1:{host.host(Terms(maker=Maker.ME))}")
    guest.wait_for("Wait for Red")
    assert calls[:2] == [host.window, "beep"]
    calls.clear()
    host.enter("1234")
    guest.wait_for("Try to crack")
    assert calls == [guest.window]


@pytest.mark.parametrize(
    ("key", "place", "modifiers", "digit"),
    [
        (Qt.Key.Key_7, 6, PLAIN, 7),
        (Qt.Key.Key_Eacute, 1, PLAIN, 2),
        (Qt.Key.Key_Agrave, 9, PLAIN, 0),
        (Qt.Key.Key_Minus, 10, PLAIN, None),
        (Qt.Key.Key_3, 79, KEYPAD, 3),
        (Qt.Key.Key_Left, 103, PLAIN, None),
    ],
)
def test_keys_are_read_as_digits_on_any_layout(key, place, modifiers, digit):
    first = 2 if sys.platform == "win32" else 10
    assert digit_of(key, first + place, modifiers) == digit


def test_a_macs_top_row_goes_by_place_and_other_keys_place_nothing(player, monkeypatch):
    player.play_number(7)
    player.activate()
    monkeypatch.setattr(sys, "platform", "darwin")
    # The French 1 and 2, then the American minus and apostrophe, which are French digits too.
    for text, virtual in (("&", 18), ("é", 19), ("-", 27), ("'", 39)):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(text.upper()), PLAIN, 0, virtual, 0, text)
        QApplication.sendEvent(player.page, event)
    assert player.symbols("hole") == [0, 1, -1, -1]


def test_tab_reaches_buttons_on_a_system_that_would_skip_them(open_window):
    QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    player = open_window("Red")
    player.play_number(7)
    player.tab_to("home")
    assert player.find("home").hasActiveFocus()


@pytest.mark.parametrize(
    ("page", "words"),
    [("rules", "Fewest points wins"), ("shortcuts", "Ctrl+N"), ("about", __version__)],
)
def test_help_has_its_pages(player, page, words):
    player.menu(page)
    assert words in player.dialog.findChild(QTextBrowser).toPlainText()


def test_an_unexpected_error_is_logged_and_told_without_a_traceback(player, monkeypatch, request):
    log.start()
    request.addfinalizer(log.stop)
    monkeypatch.setattr(sys, "excepthook", None)
    log.catch_errors(player.shell.router.refuse)
    sys.excepthook(KeyError, KeyError("the cause"), None)
    assert player.window.notice.label.text().endswith(f"The details are in {log_path()}.")
    assert "KeyError: 'the cause'" in log_path().read_text()


def test_a_damaged_journal_is_reported_and_play_goes_on(open_window, tmp_path):
    (tmp_path / "Red").mkdir()
    (tmp_path / "Red" / "journal.sqlite").write_bytes(b"not a database" * 100)
    player = open_window()
    assert "journal.sqlite.damaged" in wait_until(player.window.notice.label.text)
    player.click("crack")
    assert player.window.notice.isVisible()
    assert player.instruction.startswith("Try to crack")


def test_the_command_line_has_a_version_and_says_when_there_is_no_display():
    assert run("--version").stdout == f"mastermind {__version__}\n"
    assert run("--nonsense").returncode == 2
    assert run("--vers").returncode == 2
    if sys.platform == "linux":
        failed = run(DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
        assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="stands a broken libEGL in the system's way")
def test_a_missing_system_library_is_named_without_a_traceback(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    failed = run(LD_LIBRARY_PATH=str(tmp_path))
    assert (failed.returncode, failed.stderr.count("\n")) == (1, 1)
    assert "libEGL.so.1" in failed.stderr
    assert "install: libgl1 libegl1" in failed.stderr


def test_a_bad_preference_is_named_in_the_window(open_window, tmp_path):
    (tmp_path / "Red").mkdir()
    (tmp_path / "Red" / "preferences.ini").write_text(f"[General]\nport={'9' * 5000}\n")
    player = open_window()
    player.menu("host")
    assert player.window.notice.label.text().startswith("The preference port in")
    assert player.dialog.port.value() == 21680


def test_help_opens_the_logs_folder(open_window, request):
    log.start()
    request.addfinalizer(log.stop)
    player = open_window()

    class Desktop(QObject):
        @Slot(QUrl)
        def show(self, url):
            self.folder = Path(url.toLocalFile())

    desktop = Desktop()
    QDesktopServices.setUrlHandler("file", desktop, "show")
    request.addfinalizer(lambda: QDesktopServices.unsetUrlHandler("file"))
    player.menu("log")
    assert desktop.folder == log_path().parent
    assert "The window is open" in log_path().read_text()


def test_the_open_daily_puzzle_can_be_chosen_again(player):
    player.click("dailyButton")
    player.enter("1234")
    player.menu("daily")
    assert player.row(0).startswith("Row 1: red, orange, yellow, green")
