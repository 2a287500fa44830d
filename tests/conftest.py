import gc
import os
import sys
from contextlib import nullcontext

import pytest
from hypothesis import HealthCheck, settings

from mastermind_qt.runtime import garbage
from tests.runtime.network.relays import Relay
from tests.terminal.driver import forking

pytest_plugins = ["tests.runtime.programs", "tests.storage.journals"]

os.environ["MASTERMIND_DISCOVERY"] = "off"
os.environ["MASTERMIND_RELAY"] = "off"
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ.pop("XDG_CURRENT_DESKTOP", None)
# Or every process that loads NumPy would start threads that spin beside the other tests.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The modules and the tests live for the whole run, so the garbage collector can skip them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()


@pytest.fixture(autouse=True)
def garbage_between_tests():
    """As in the game, no other thread may collect it."""
    yield
    garbage.collect_if_due()


@pytest.fixture(scope="session", autouse=True)
def quick_starts():
    with forking() if sys.platform == "linux" else nullcontext():
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test, and every program that it starts, gets a journal and preferences of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MASTERMIND_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared_relay():
    with Relay() as running:
        yield running


@pytest.fixture
def relay(shared_relay, monkeypatch):
    """The real relay on loopback. Every test that does not ask for it has the relay off."""
    monkeypatch.setenv("MASTERMIND_RELAY", str(shared_relay))
    return shared_relay
