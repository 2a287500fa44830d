import pytest

from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.presenter import Presenter


@pytest.fixture
def preferences(qapp):
    return Preferences()


@pytest.fixture
def present(programs, preferences):
    """Gives a presenter for a session that `programs` has started."""
    made = []

    def make(session, **manner):
        made.append(Presenter(session, Archive(programs.games().journal), preferences, **manner))
        programs.hand_over(session)
        return made[-1]

    yield make
    for presenter in made:
        presenter.close()
