import pytest

from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.language import use_language
from tests.gui.player import Player


@pytest.fixture
def open_window(qtbot, monkeypatch, tmp_path):
    """Opens the program as the named player, who has a folder of their own."""
    opened = []

    def open_as(name="Red", motion=False, **options):
        monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / name))
        opened.append(Player(**options))
        opened[-1].window.preferences.name = name
        if not motion:  # Drawing the frames of animations would slow every test.
            opened[-1].window.preferences.motion = False
        return opened[-1]

    yield open_as
    for each in opened:
        each.close()
    use_language("en")


@pytest.fixture
def player(open_window):
    return open_window()


@pytest.fixture
def journal(programs):
    return programs.games().journal


@pytest.fixture
def preferences(qapp):
    return Preferences()
