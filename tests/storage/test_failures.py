import json
import random
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt.game import events as ev
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.runtime.statistics import by_rules
from mastermind_qt.storage import daily
from mastermind_qt.storage.history import find, stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.migrations import ladder
from tests.storage import samples
from tests.storage.probes import reason_of, run_sql

PAGE = 4096
BEGUN = samples.GUESSES[:2]
DAY = date(2026, 3, 1)


@pytest.fixture
def stored(path):
    """The bytes of a closed journal with a few games."""
    with closing(Journal(path, pytest.fail)) as journal:
        samples.crack(journal, BEGUN)
        samples.crack(journal, origin=Origin.DAILY, day=DAY)
        samples.match(journal, samples.GUESSES, samples.GUESSES)
    return path.read_bytes()


def reasons(problems):
    return [problem.reason for problem in problems]


def play_and_reopen(open_journal):
    samples.crack(open_journal())
    return len(stored_games(open_journal()))


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda data: b"not a database\n" * 100, 0),
        (lambda data: data[:1], 0),
        (lambda data: data[: len(data) // 2], 3),
        (lambda data: data[:PAGE] + b"\xff" * (len(data) - PAGE), 0),
        (lambda data: data.replace(b"summary TEXT", b"sumnary TEXT"), 3),
        (lambda data: data.replace(b"CREATE TABLE events", b"CREATE \xffABLE events"), 3),
    ],
    ids=["text", "byte", "cut", "pages", "column", "schema"],
)
def test_a_damaged_journal_is_set_aside_whole(damage, kept, stored, path, open_journal, problems):
    path.write_bytes(damage(stored))
    assert play_and_reopen(open_journal) == kept + 1
    assert reasons(problems) == [Reason.RESCUED if kept else Reason.SET_ASIDE]
    assert Path(problems[0].values["path"]).read_bytes() == damage(stored)


def test_a_journal_cut_to_nothing_is_told_of_once(stored, path, open_journal, problems):
    path.write_bytes(b"")
    assert play_and_reopen(open_journal) == 1
    assert reasons(problems) == [Reason.EMPTIED]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename an open file")
def test_a_journal_cut_to_nothing_in_mid_game_keeps_that_game(stored, path, open_journal, problems):
    journal = open_journal()
    record = journal.take(1)
    path.write_bytes(b"")
    record.append(ev.GaveUp(0, 2))
    assert reasons(problems) == [Reason.EMPTIED]
    assert [each.number for each in stored_games(open_journal())] == [1]
    assert open_journal().read(1).events == record.events


def test_a_second_damaged_journal_does_not_overwrite_the_first(
    stored, path, open_journal, problems
):
    for text in ("first" * 50, "second" * 50):
        path.write_text(text)
        open_journal().close()
    assert [Path(each.values["path"]).read_text() for each in problems] == [
        "first" * 50,
        "second" * 50,
    ]


def test_the_database_of_another_application_is_set_aside(path, open_journal, problems):
    path.parent.mkdir()
    run_sql(path, "CREATE TABLE recipes (name)")
    assert play_and_reopen(open_journal) == 1
    assert run_sql(problems[0].values["path"], "SELECT name FROM sqlite_master") == [("recipes",)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename an open file")
def test_games_in_play_move_to_the_new_journal_in_every_program(
    stored, path, open_journal, problems
):
    [(page,)] = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'dailies'")
    path.write_bytes(stored[: (page - 1) * PAGE] + b"\xff" * PAGE + stored[page * PAGE :])
    finder, other = open_journal(), open_journal()
    playing, dropped = other.take(1), finder.take(3)
    assert daily.attempts(finder, samples.MASTERMIND)[DAY].solved_in == 5
    playing.append(ev.GaveUp(0, 2))
    samples.crack(finder)
    dropped.discard()
    assert reasons(problems) == [Reason.RESCUED]
    assert sorted(each.number for each in stored_games(finder)) == [1, 2, 4]
    assert finder.read(playing.id).events == playing.events
    assert reason_of(finder.take, playing.id) is Reason.IN_USE


def test_random_damage_raises_nothing_but_unavailable(stored, tmp_path):
    rng, outcomes = random.Random(4), set()
    used = [place for place, byte in enumerate(stored) if byte]
    for trial in range(100):
        data, problems = bytearray(stored), []
        for place in rng.sample(used, rng.choice((1, 3, 20))):
            data[place] = rng.randrange(256)
        path = tmp_path / f"{trial}.sqlite"
        path.write_bytes(data)
        with closing(Journal(path, problems.append)) as journal:
            journal.unfinished(5)
            for look in (
                lambda journal: by_rules(stored_games(journal)),
                lambda journal: daily.streak(daily.attempts(journal, samples.MASTERMIND), DAY),
                lambda journal: find(journal, None),
                lambda journal: journal.take(1).save(),
                lambda journal: journal.delete(3),
            ):
                with suppress(Unavailable):
                    look(journal)
            samples.crack(journal)
        outcomes.add(Reason.RESCUED in reasons(problems))
    assert outcomes == {True, False}


def test_a_newer_journal_is_left_untouched_and_play_goes_on(stored, path, open_journal, problems):
    run_sql(path, f"PRAGMA user_version = {ladder.latest() + 1}")
    before = path.read_bytes()
    journal = open_journal()
    assert journal.read(samples.crack(journal).id).match.outcome
    assert reason_of(journal.delete, 1) is Reason.NOT_DELETED
    journal.close()
    assert (reasons(problems), path.read_bytes()) == ([Reason.NEWER], before)


def test_play_goes_on_when_the_folder_cannot_be_made(path, open_journal, problems):
    path.parent.write_text("a file in the way")
    journal = open_journal()
    record = journal.take(samples.crack(journal, BEGUN).id)
    assert reason_of(journal.take, record.id) is Reason.IN_USE
    assert (reasons(problems), journal.saving) == ([Reason.NOT_SAVING], False)


def test_programs_that_start_together_on_no_journal_all_save(tmp_path):
    barrier, problems = threading.Barrier(4), []

    def play(path):
        barrier.wait()
        with closing(Journal(path, problems.append)) as journal:
            return samples.crack(journal).id

    with ThreadPoolExecutor(4) as pool:
        for trial in range(10):
            assert sorted(pool.map(play, [tmp_path / f"{trial}.sqlite"] * 4)) == [1, 2, 3, 4]
    assert problems == []


@pytest.mark.parametrize(
    ("reason", "later", "kept"),
    [
        ("read-only", ["NEVER_SAVED"], [1]),
        ("full", ["SAVING_AGAIN"], [1, 2]),
        ("fills", ["SAVING_AGAIN"], [1, 2]),
        ("damaged, full", ["RESCUED", "SAVING_AGAIN"], [1, 2]),
        ("older, read-only", ["NEVER_SAVED"], [1]),
        ("older, full", ["SAVING_AGAIN"], [1, 2]),
    ],
)
def test_on_a_full_or_read_only_disk_old_games_open_and_play_goes_on(reason, later, kept, tmp_path):
    alone = ["unshare", "--mount", "--map-root-user"]
    probe = [*alone, "mount", "-t", "tmpfs", "tmpfs", tmp_path]
    if not shutil.which("unshare") or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("no mount namespace can be made here")
    command = [*alone, sys.executable, "-m", "tests.storage.cramped", tmp_path, reason]
    output = subprocess.check_output(command, cwd=Path(__file__).parents[2])
    assert json.loads(output) == [["NOT_SAVING", *later], False, 2, kept, 5 + len(kept)]
