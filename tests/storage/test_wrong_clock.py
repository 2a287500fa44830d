"""A computer's clock may be fast or slow, and be put right."""

import time
from contextlib import closing, contextmanager
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.storage import idle_times
from mastermind_qt.storage.exchange.export import export_game, import_game
from mastermind_qt.storage.history import find, stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.server_journal import ServerJournal
from tests.storage import samples
from tests.storage.probes import run_sql

DAY = 24 * 60 * 60
BEGUN = samples.GUESSES[:2]


@pytest.fixture
def clock(monkeypatch):
    """`wrong_by` moves the date, and `run_for` the time for which a server has run. In days."""
    clock, real = SimpleNamespace(wrong_by=0, run_for=0), time.time
    monkeypatch.setattr(time, "time", lambda: real() + clock.wrong_by * DAY)
    monkeypatch.setattr(idle_times, "time", SimpleNamespace(monotonic=lambda: clock.run_for * DAY))
    return clock


@pytest.mark.parametrize("wrong_by", [8, -8, 3650])
def test_the_latest_game_is_the_one_played_last(open_journal, clock, wrong_by):
    for clock.wrong_by in (0, wrong_by, 0):
        journal = open_journal()
        samples.crack(journal, BEGUN)
        finished = samples.crack(journal)
        assert journal.unfinished(1) == [finished.id - 1]
        assert find(journal, None, finished=True).id == finished.id
        assert journal.read_dated(finished.id)[1].ended == pytest.approx(time.time(), abs=DAY)
    assert journal.unfinished(9) == [5, 3, 1]
    journal.take(1).append(ev.Guessed(0, len(BEGUN), samples.MASTERMIND.parse("8765")))
    assert journal.unfinished(9) == [1, 5, 3]


def test_two_programs_keep_one_order_after_the_clock_is_put_back(open_journal, clock):
    first, second = open_journal(), open_journal()
    for clock.wrong_by, journal in ((0, first), (8, second), (0, first), (0, second), (0, first)):
        samples.crack(journal, BEGUN)
    assert first.unfinished(9) == [5, 4, 3, 2, 1]


def test_the_history_and_an_import_keep_that_order(journal, open_journal, clock, tmp_path):
    elsewhere = open_journal(tmp_path / "elsewhere.sqlite")
    export_game(elsewhere, samples.crack(elsewhere), file := tmp_path / "game.json")
    for clock.wrong_by, moves in ((0, BEGUN), (8, samples.GUESSES), (0, samples.GUESSES)):
        samples.crack(journal, moves)
    for _ in range(2):
        assert import_game(journal, file).record.id == find(journal, None).id == 4
        samples.crack(journal, BEGUN)
    games = stored_games(journal)
    assert [game.number for game in games] == [6, 4, 5, 3, 2, 1]
    assert [game.number for game in games if game.when > time.time()] == [2]


def test_the_daily_code_of_a_day_to_come_is_continued_last(journal):
    samples.crack(journal, BEGUN)
    for days in (0, 8):
        samples.crack(journal, BEGUN, origin=Origin.DAILY, day=date.today() + timedelta(days))
    assert journal.unfinished(9) == [2, 1, 3]


class Server:
    def __init__(self, folder):
        self.folder, self._path = folder, folder / "server-1.sqlite"

    def leave_match(self, token):
        with closing(Journal(self._path, pytest.fail)) as journal:
            record = samples.match(journal, BEGUN)
            record.private = Private(tokens={0: token})
            record.save()

    @contextmanager
    def running(self):
        with closing(ServerJournal(self.folder, 1, pytest.fail)) as journal:
            journal.prune()
            yield journal

    def kept_at_start(self):
        with self.running():
            return sorted(token for (token,) in run_sql(self._path, "SELECT token FROM tokens"))


@pytest.fixture
def server(tmp_path):
    return Server(tmp_path)


@pytest.mark.parametrize("wrong_by", [8, -8, 3650])
def test_a_wrong_clock_costs_a_server_no_match_and_keeps_none_for_ever(server, clock, wrong_by):
    server.leave_match("before")
    assert server.kept_at_start() == ["before"]
    clock.wrong_by = wrong_by
    server.leave_match("during")
    with server.running() as journal:
        clock.run_for += 6.99
        journal.prune()
        clock.wrong_by = 0
        journal.prune()
    assert server.kept_at_start() == ["before", "during"]
    with server.running():
        clock.run_for += 0.02
    assert server.kept_at_start() == []


def test_a_server_that_is_restarted_often_forgets_a_match_a_week_after_its_last_visit(
    server, clock
):
    server.leave_match("left")
    server.leave_match("visited")
    kept = []
    for day in range(10):
        with server.running() as journal:
            if day == 2:
                journal.put_back(journal.find("visited"))
                journal.prune()
            clock.run_for += 1
        kept.append(server.kept_at_start())
    assert kept == [["left", "visited"]] * 6 + [["visited"]] * 2 + [[]] * 2


def test_damaged_idle_times_begin_afresh(server, clock):
    server.leave_match("left")
    with server.running():
        clock.run_for += 6
    (server.folder / "server-1.idle").write_bytes(bytes(50))
    for kept in (["left"], []):
        with server.running():
            clock.run_for += 6
        assert server.kept_at_start() == kept
