from contextlib import ExitStack, closing

import pytest

from mastermind_qt.storage.journal import Journal


@pytest.fixture
def mishaps():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games" / "journal.sqlite"


@pytest.fixture
def open_journal(path, mishaps):
    """Each journal stands for a program."""
    with ExitStack() as stack:
        yield lambda at=path: stack.enter_context(closing(Journal(at, mishaps.append)))


@pytest.fixture
def journal(open_journal):
    return open_journal()
