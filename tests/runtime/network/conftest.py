import pytest

from tests.runtime.network.peers import Peers
from tests.runtime.network.venues import Servers, Venue


@pytest.fixture
def peers(programs):
    opened = Peers(programs.wait)
    yield opened
    opened.close()


@pytest.fixture
def servers(programs):
    started = Servers()
    yield started
    started.close()


@pytest.fixture(params=["host", "server"])
def venue(request, programs, servers, peers):
    return Venue(request.param == "host", programs, servers, peers)
