import pytest

from mastermind_qt.view.words.language import use_language


@pytest.fixture
def speak(qapp):
    yield use_language
    use_language("en")
