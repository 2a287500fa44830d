from contextlib import ExitStack, closing

import pytest

from mastermind_qt.storage.journal import Journal


@pytest.fixture
def problems():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games" / "journal.sqlite"


@pytest.fixture
def open_journal(path, problems):
    """Each journal stands for a program."""
    with ExitStack() as stack:
        yield lambda at=path: stack.enter_context(closing(Journal(at, problems.append)))


@pytest.fixture
def journal(open_journal):
    return open_journal()
