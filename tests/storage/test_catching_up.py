"""Saving starts again once the file can be written. `test_failures` has the full disk."""

import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasons import Reason
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.protocol import limits
from mastermind_qt.storage import daily, database
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.server_journal import ServerJournal
from tests.storage import samples
from tests.storage.probes import contents, locked, reason_of, run_sql

BEGUN = samples.GUESSES[:2]
DAY = date(2026, 3, 1)
DOWN_AND_UP = [Reason.NOT_SAVING, Reason.SAVING_AGAIN]
ROW = ev.Guessed(0, 2, (0, 1, 2, 3)), ev.Marked(0, 2, 0, 2)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)


@pytest.fixture
def begun(path):
    with closing(Journal(path, pytest.fail)) as journal:
        return samples.crack(journal, BEGUN).id


def reasons(problems):
    return [problem.reason for problem in problems]


@pytest.mark.parametrize("how", ["IMMEDIATE", "EXCLUSIVE"])
def test_all_that_was_played_under_a_lock_at_the_start_is_saved_as_it_was(
    how, impatient, begun, path, open_journal, problems
):
    with locked(path, how):
        journal = open_journal()
        record = journal.take(begun)
        record.append(*ROW)
        record.release()
        journal.take(begun).append(ev.GaveUp(0, 3))
        samples.crack(journal, origin=Origin.DAILY, day=DAY)
        journal.take(samples.crack(journal, ()).id).discard()
        journal.catch_up()
        played = contents(journal)
        assert (reasons(problems), journal.saving) == ([Reason.NOT_SAVING], False)
        assert reason_of(journal.delete, 2) is Reason.NOT_DELETED
    journal.catch_up()
    assert (reasons(problems), journal.saving) == (DOWN_AND_UP, True)
    assert contents(open_journal()) == played
    assert [len(game[1]) for game in played.values()] == [9, 13]
    assert daily.streak(daily.attempts(open_journal(), samples.MASTERMIND), DAY) == 1


def test_the_next_move_saves_too_and_every_failure_is_told(
    impatient, begun, path, open_journal, problems
):
    record = open_journal().take(begun)
    for row in (2, 3):
        with locked(path):
            record.append(ev.Guessed(0, row, (0, 1, 2, 3)))
        record.append(ev.Marked(0, row, 0, 2))
        assert open_journal().read(begun).events == record.events
    assert reasons(problems) == DOWN_AND_UP * 2


def test_a_last_event_that_is_replaced_meanwhile_is_replaced_in_the_file(
    impatient, begun, path, open_journal
):
    record = open_journal().take(begun)
    record.append(ev.Resigned(0))
    with locked(path):
        record.append(*ROW, instead_of_last=True)
    record.release()
    assert [game[1] for game in contents(open_journal()).values()] == [record.events]


def test_closing_tries_once_more(impatient, begun, path, open_journal):
    journal = open_journal()
    with locked(path):
        samples.crack(journal)
        journal.take(begun).discard()
    journal.close()
    assert [each.number for each in stored_games(open_journal())] == [2]


def test_a_game_stays_ours_until_the_file_has_it(impatient, begun, path, open_journal):
    journal, other = open_journal(), open_journal()
    with locked(path):
        record = journal.take(begun)
        record.append(*ROW)
        record.release()
    assert reason_of(other.take, begun) is Reason.IN_USE
    journal.catch_up()
    assert other.take(begun).events == record.events


def test_a_number_that_another_program_has_used_meanwhile_gives_way(
    impatient, begun, path, open_journal
):
    journal = open_journal()
    with locked(path):
        first, second = samples.crack(journal), samples.crack(journal, BEGUN)
        playing = journal.take(second.id)
    other = open_journal()
    theirs = samples.crack(other)
    journal.catch_up()
    playing.append(*ROW)
    assert [each.id for each in (theirs, first, second, playing)] == [2, 3, 4, 4]
    for record in (theirs, first, playing):
        assert other.read(record.id).match == record.match
    assert len(stored_games(other)) == 4
    assert reason_of(other.take, 4) is Reason.IN_USE
    other.delete(2)


def test_moves_that_another_program_has_saved_meanwhile_are_not_overwritten(
    impatient, begun, path, open_journal
):
    journal = open_journal()
    with locked(path):
        samples.crack(journal)
    theirs = open_journal().take(begun)
    theirs.append(*ROW)
    theirs.release()
    with locked(path):
        ours = journal.take(begun)
        ours.append(ev.GaveUp(0, 2))
    journal.catch_up()
    assert [journal.read(each.id).events for each in (theirs, ours)] == [theirs.events, ours.events]


def test_games_played_with_no_journal_in_sight_join_those_in_it(begun, path, open_journal):
    hidden = shutil.move(path.parent, path.parent.with_name("hidden"))
    path.parent.write_text("a file in the way")
    journal = open_journal()
    record = samples.crack(journal)
    path.parent.unlink()
    shutil.move(hidden, path.parent)
    journal.catch_up()
    assert (record.id, [len(game[1]) for game in contents(journal).values()]) == (2, [6, 13])


def test_an_unsaved_game_that_is_looked_at_gets_its_new_number_and_is_stored_once(
    impatient, begun, path, open_journal
):
    journal = open_journal()
    with locked(path):
        reviewed = journal.read(samples.crack(journal).id)
    samples.crack(open_journal())
    journal.catch_up()
    reviewed.save()
    assert (reviewed.id, sorted(contents(open_journal()))) == (3, [1, 2, 3])


def test_a_lock_is_waited_for_only_once(begun, path, open_journal, monkeypatch):
    """A wait at the start, at a later move or at a retry would outlast the test's time limit."""
    monkeypatch.setattr(database, "BUSY_SECONDS", 1000)
    with locked(path):
        journal = open_journal()
        journal.database._connection.execute("PRAGMA busy_timeout = 1")
        record = journal.take(begun)
        for event in ROW:
            record.append(event)
            journal.catch_up()
        assert not journal.saving


def test_a_brief_lock_is_waited_for_and_nothing_is_said(begun, path, open_journal, problems):
    record = open_journal().take(begun)
    with closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False)) as holder:
        holder.execute("BEGIN IMMEDIATE")
        (release := threading.Timer(0.02, holder.rollback)).start()
        record.append(*ROW)
        release.join()
    assert (run_sql(path, "SELECT count(*) FROM events"), problems) == ([(8,)], [])


def test_programs_that_keep_saving_take_turns_and_nothing_is_said(begun, path, problems):
    def play(_):
        with closing(Journal(path, problems.append)) as journal:
            return all(samples.crack(journal) and journal.saving for _ in range(150))

    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(play, range(3)))
    assert (run_sql(path, "SELECT count(*) FROM records"), problems) == ([(451,)], [])


def test_a_server_saves_what_ended_and_forgets_what_it_dropped(impatient, tmp_path, problems):
    path = tmp_path / "server-1.sqlite"
    with closing(Journal(path, pytest.fail)) as journal:
        for token, owed in (("ended", {0, 1}), ("dropped", set()), ("open", {0, 1})):
            record = samples.match(journal, BEGUN)
            record.private = Private(tokens={0: token}, owed_end=owed)
            record.save()
    with closing(ServerJournal(tmp_path, 1, problems.append)) as server:
        with locked(path):
            server.find("open").append(*ROW)
            for record in map(server.find, ("ended", "dropped")):
                record.append(ev.Resigned(0))
                server.commit()
                server.put_back(record)
            server.commit()
        server.catch_up()
        query = "SELECT record, count(*) FROM events GROUP BY record"
        assert (run_sql(path, query), reasons(problems)) == ([(1, 7), (3, 8)], DOWN_AND_UP)


def test_an_unsaved_match_that_a_server_prunes_stays_forgotten(impatient, tmp_path, monkeypatch):
    path = tmp_path / "server-1.sqlite"
    with closing(Journal(path, pytest.fail)) as journal:
        (record := samples.match(journal, BEGUN)).private = Private(tokens={0: "left"})
        record.save()
    monkeypatch.setattr(limits, "KEPT_MATCHES", 0)
    with closing(ServerJournal(tmp_path, 1, lambda _news: None)) as server:
        with locked(path):
            (record := server.find("left")).append(*ROW)
            server.put_back(record)
            server.prune()
        server.catch_up()
        assert (server.saving, run_sql(path, "SELECT id FROM records")) == (True, [])
