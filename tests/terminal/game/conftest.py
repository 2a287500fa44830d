from contextlib import ExitStack

import pytest

from tests.terminal.driver import Piped


@pytest.fixture
def start(tmp_path):
    """Starts the game as the named player, who has a folder of their own."""
    with ExitStack() as running:
        yield lambda name, *flags: running.enter_context(Piped(*flags, home=tmp_path / name))
