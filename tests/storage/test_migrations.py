"""The ladder, on the real journal of version 1 and with steps that these tests add."""

import logging
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from mastermind_qt.game.reasons import Reason
from mastermind_qt.storage import database
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.migrations.steps import STEPS
from tests.storage import samples
from tests.storage.probes import run_sql
from tests.storage.steps import add_stars, rebuild_records

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
TODAY = ladder.latest()


@pytest.fixture
def games(path):
    """All that the journal at `path` holds. It is the real one, at today's version."""
    path.parent.mkdir()
    shutil.copy(DATA / "journal-1.sqlite", path)
    with closing(Journal(path, pytest.fail)) as journal:
        found = contents(journal)
    for older in copies(path):
        older.unlink()
    assert len(found) == 8
    return found


@pytest.fixture
def add_step(monkeypatch):
    return lambda step: monkeypatch.setitem(STEPS, ladder.latest() + 1, step)


def contents(journal):
    read = [(each, journal.read(each.number)) for each in stored_games(journal)]
    return [(each, record.match, record.events, record.private) for each, record in read]


def copies(path):
    return sorted(path.parent.glob("*.version-*"))


def version(path):
    return run_sql(path, "PRAGMA user_version")[0][0]


def rows(path):
    tables = run_sql(path, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name")
    return {name: run_sql(path, f"SELECT * FROM {name}") for (name,) in tables}


def layout(path):
    return version(path), sorted(run_sql(path, "SELECT name, sql FROM sqlite_master"))


def plays_unsaved(journal, problems):
    played = journal.read(samples.crack(journal).id).match.outcome
    return played and not journal.saving and [p.reason for p in problems] == [Reason.NOT_SAVING]


@pytest.mark.parametrize("number", range(1, TODAY + 1))
def test_every_version_has_a_real_file_that_ends_up_as_a_new_journal_does(
    number, tmp_path, open_journal, problems
):
    old, new = tmp_path / "old.sqlite", tmp_path / "new.sqlite"
    shutil.copy(DATA / f"journal-{number}.sqlite", old)
    [(count,)] = run_sql(old, "SELECT count(match_id) FROM records")
    assert version(old) == number
    assert len(contents(open_journal(old))) == count > 0
    open_journal(new)
    assert (layout(old), problems) == (layout(new), [])


def test_two_steps_keep_every_game_and_a_private_copy_before_each(
    games, path, add_step, open_journal, problems, caplog
):
    caplog.set_level(logging.INFO)
    before, new = rows(path), path.with_name("new.sqlite")
    add_step(add_stars)
    add_step(rebuild_records)
    assert contents(open_journal()) == contents(open_journal()) == games
    assert run_sql(path, "SELECT DISTINCT stars FROM records") == [(1,)]
    assert [(each.name, version(each)) for each in copies(path)] == [
        (f"journal.sqlite.version-{each}", each) for each in (TODAY, TODAY + 1)
    ]
    assert rows(copies(path)[0]) == before
    assert sys.platform == "win32" or {c.stat().st_mode & 0o777 for c in copies(path)} == {0o600}
    assert samples.crack(open_journal()).id == 9
    open_journal(new)
    assert (layout(path), copies(new), problems) == (layout(new), copies(path), [])
    assert f"is at version {TODAY + 2}" in caplog.text


def quote_a_secret(db):
    for (data,) in db.execute("SELECT data FROM private").fetchall():
        raise ValueError(data)


def commit_early(db):
    if db.execute("DELETE FROM events").rowcount:
        db.executescript("SELECT 1")


@pytest.mark.parametrize(
    "fail",
    [
        lambda db: db.execute("CREATE UNIQUE INDEX one_each ON records (origin)"),
        lambda db: db.execute("DELETE FROM records"),
        quote_a_secret,
        commit_early,
    ],
    ids=["sql", "orphans", "python", "commit"],
)
def test_a_step_that_fails_leaves_the_file_as_it_was(
    fail, games, path, add_step, open_journal, problems, caplog
):
    before = path.read_bytes()
    add_step(lambda db: (add_stars(db), fail(db)))
    assert plays_unsaved(open_journal(), problems)
    assert path.read_bytes() == before
    assert f"migration {TODAY + 1}" in caplog.text
    assert "secrets" not in f"{problems[0]} {caplog.text}"


def test_without_a_copy_the_games_are_migrated_in_memory_only(
    games, path, add_step, open_journal, problems
):
    before, obstacle = path.read_bytes(), Path(f"{path}.version-{TODAY}")
    obstacle.mkdir()
    add_step(add_stars)
    journal = open_journal()
    assert contents(journal) == games
    assert journal.database.read(ladder.version_of) == TODAY + 1
    assert plays_unsaved(journal, problems)
    assert (path.read_bytes(), copies(path)) == (before, [obstacle])


def test_an_older_program_that_is_running_keeps_its_journal(
    games, path, add_step, open_journal, problems, monkeypatch
):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    older = open_journal()
    add_step(add_stars)
    newer = open_journal()
    assert contents(newer) == games
    assert plays_unsaved(newer, problems)
    samples.crack(older)
    assert (older.saving, version(path), copies(path)) == (True, TODAY, [])
    older.close()
    assert (len(contents(open_journal())), version(path)) == (9, TODAY + 1)


def test_programs_that_start_together_migrate_once_and_all_save(games, path, add_step):
    add_step(add_stars)
    barrier, problems = threading.Barrier(4), []

    def play(at):
        barrier.wait()
        with closing(Journal(at, problems.append)) as journal:
            barrier.wait()
            return samples.crack(journal).id

    with ThreadPoolExecutor(4) as pool:
        for trial in range(5):
            at = shutil.copy(path, path.with_name(f"{trial}.sqlite"))
            assert sorted(pool.map(play, [at] * 4)) == [9, 10, 11, 12]
            assert run_sql(at, "SELECT sum(stars) FROM records") == [(8,)]
    assert problems == []


@pytest.mark.parametrize(
    ("moment", "mode", "left"),
    [
        ("copy", "WAL", f".version-{TODAY}.part"),
        ("step", "WAL", "-wal"),
        ("step", "DELETE", "-journal"),
    ],
)
def test_after_a_kill_the_next_start_migrates_it_whole(
    moment, mode, left, games, path, add_step, open_journal, problems
):
    run_sql(path, f"PRAGMA journal_mode = {mode}")
    before, pipe = rows(path), subprocess.PIPE
    command = [sys.executable, "-m", "tests.storage.steps", path, moment]
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
        said = child.stdout.readline()
        child.kill()
    assert said == "half-way\n"
    assert moment == "copy" or Path(f"{path}{left}").stat().st_size > 0
    assert Path(f"{path}{left}").exists()
    add_step(add_stars)
    assert (contents(open_journal()), version(path), problems) == (games, TODAY + 1, [])
    [copy] = copies(path)
    assert rows(copy) == before


def test_an_older_journal_that_is_damaged_is_still_set_aside(
    games, path, add_step, open_journal, problems
):
    path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xff"))
    add_step(add_stars)
    assert open_journal().saving
    assert ([each.reason for each in problems], version(path)) == ([Reason.SET_ASIDE], TODAY + 1)
