import pytest

from mastermind_qt.runtime.language import use_language
from tests.gui.conftest import open_window, player

__all__ = ["open_window", "player"]


@pytest.fixture
def speak(qapp):
    yield use_language
    use_language("en")
