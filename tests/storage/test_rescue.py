import itertools
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import date, timedelta
from pathlib import Path

import pytest

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.crack import Crack
from mastermind_qt.storage import daily, database
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.rescue.salvage import salvage
from mastermind_qt.storage.server_journal import ServerJournal
from tests.storage import samples
from tests.storage.killed import open_until
from tests.storage.probes import PAGE, contents, run_sql, zeroed

ROOT = Path(__file__).parents[2]
DAY = date(2026, 3, 1)
BEGUN = samples.GUESSES[:4]
TABLE_NODE = 5
GAMES = 45


def fill(journal):
    for number in range(GAMES):
        private = Private(tokens={0: f"{number:032}"})
        if number == 7:  # Too long for one page
            private.notes = {board: Notes(frozenset({1})) for board in range(200)}
        if number % 3 == 0:
            samples.crack(journal, origin=Origin.DAILY, day=DAY - timedelta(number // 3))
        else:
            samples.crack(journal, BEGUN, private=private, kind=Crack(number + 1))


@pytest.fixture
def games(path):
    with closing(Journal(path, pytest.fail)) as journal:
        fill(journal)
        return contents(journal)


def as_release_1_stored_it(path):
    """Its summaries did not say how long the log is."""
    run_sql(path, "UPDATE records SET summary = json_remove(summary, '$[10]')")


def rescued(data, path):
    """What is left once every part of the file has been used, and what the player was told."""
    path.write_bytes(data)
    problems = []
    with closing(Journal(path, problems.append)) as journal:
        journal.database.read(lambda db: db.execute("PRAGMA integrity_check").fetchall())
        for table in ("records", "events", "private", "tokens", "dailies", "sqlite_sequence"):
            journal.database.read(lambda db, t=table: db.execute(f"SELECT * FROM {t}").fetchall())
        streak = daily.streak(daily.attempts(journal, samples.MASTERMIND), DAY)
        left = {}
        with suppress(Unavailable):
            left = contents(journal)
        assert samples.crack(journal).id > max(left, default=0)
    return left, problems, streak


def assert_whole(left, games):
    for number, game in left.items():
        match, events, private, *rest = games[number]
        bare = match.outcome and game[2] == Private()
        assert game == (match, events, game[2] if bare else private, *rest)


def games_on(page, path):
    """Those with a row that can be seen in these bytes, found without reading the format."""

    def integer(value):
        return bytes([value]) if value > 1 else b""

    rows = run_sql(path, "SELECT id, match_id FROM records")
    rows += run_sql(path, "SELECT record, substr(data, 1, 90) FROM private")
    found = {number for number, text in rows if text.encode() in page}
    for number, place, text in run_sql(path, "SELECT * FROM events"):
        if integer(number) + integer(place) + text.encode() in page:
            found.add(number)
    return found | ({8} if b'"crossed"' in page else set())


@pytest.mark.parametrize("release_1", [False, True])
def test_whichever_page_is_zeroed_only_the_games_on_it_are_lost(games, path, tmp_path, release_1):
    if release_1:
        as_release_1_stored_it(path)
    data, kinds = path.read_bytes(), set()
    for page in range(1, len(data) // PAGE + 1):
        copy, lost_page = tmp_path / f"{page}.sqlite", data[(page - 1) * PAGE : page * PAGE]
        left, problems, streak = rescued(zeroed(data, page), copy)
        if not problems:  # Nothing that the game uses is on it, or only the end of one row.
            continue
        kinds.add(lost_page[0])
        [told] = problems
        assert (told.reason, told.values["kept"]) == (Reason.RESCUED, len(left))
        assert Path(told.values["path"]).read_bytes() == zeroed(data, page)
        assert_whole(left, games)
        on_page = set() if lost_page[0] == TABLE_NODE else games_on(lost_page, path)
        # Without its length, a log that ends just before the loss cannot be shown to be whole.
        unsure = {number - 1 for number in (*on_page, GAMES + 1)} if release_1 else set()
        assert games.keys() - left.keys() <= on_page | unsure
        assert (streak, told.values["found"]) == (GAMES // 3, GAMES)
        tokens = {(t, n) for n, game in left.items() for t in game[2].tokens.values()}
        assert set(run_sql(copy, "SELECT * FROM tokens")) == tokens
    assert kinds >= {ord("S"), 2, 5, 10, 13}, "the first page, and every kind of b-tree page"


@pytest.mark.parametrize("release_1", [False, True])
def test_a_journal_cut_anywhere_gives_whole_games_only(games, path, tmp_path, release_1):
    if release_1:
        as_release_1_stored_it(path)
    data, counts = path.read_bytes(), []
    for length in (*range(PAGE, len(data), PAGE + 700), len(data) - 30):
        left, problems, _ = rescued(data[:length], tmp_path / f"{length}.sqlite")
        assert len(problems) == 1
        assert_whole(left, games)
        counts.append(len(left))
    assert counts == sorted(counts)
    assert counts[-1] >= GAMES - 6


def make_empty_journal(path, page_size, reserved):
    """As another tool may leave it. Python cannot ask SQLite to reserve bytes in each page."""
    path.parent.mkdir()
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(f"PRAGMA page_size = {page_size}; VACUUM")
    data = bytearray(path.read_bytes())
    data[20] = reserved
    data[105:107] = ((page_size - reserved) % 65536).to_bytes(2)  # Where the page's rows begin
    path.write_bytes(data)


@pytest.mark.parametrize(("page_size", "reserved"), [(512, 32), (4096, 8), (65536, 0), (65536, 40)])
def test_pages_of_any_size_are_read_with_or_without_reserved_bytes(path, page_size, reserved):
    make_empty_journal(path, page_size, reserved)
    with closing(Journal(path, pytest.fail)) as journal:
        fill(journal)
        notes = {board: Notes(frozenset({1})) for board in range(4000)}
        samples.crack(journal, BEGUN, private=Private(notes=notes))
        private = "SELECT * FROM private"
        stored = run_sql(path, private)
        assert len(stored[-1][1]) > page_size
        file, log = path.read_bytes(), Path(f"{path}-wal").read_bytes()
    assert (file[20], run_sql(path, "PRAGMA page_size")) == (reserved, [(page_size,)])
    for found in (salvage(file, log), salvage(path.read_bytes(), b"")):
        with closing(found.db):
            assert (found.kept, found.db.execute(private).fetchall()) == (GAMES + 1, stored)


def test_deleted_games_stay_deleted_and_their_numbers_unused(path, open_journal):
    with closing(Journal(path, pytest.fail)) as journal:
        # As on the systems whose SQLite leaves deleted rows in the file
        journal.database._connection.execute("PRAGMA secure_delete = OFF")
        fill(journal)
        for number in range(25, GAMES + 1):
            journal.delete(number)
        games = contents(journal)
    [(root,)] = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'records'")
    path.write_bytes(zeroed(path.read_bytes(), root))
    journal = open_journal()
    assert contents(journal) == games
    assert samples.crack(journal).id == GAMES + 1


@pytest.mark.parametrize("version", range(1, ladder.latest() + 1))
def test_a_real_journal_of_every_version_is_rescued(version, tmp_path, open_journal):
    sound = shutil.copy(ROOT / "tests" / "data" / f"journal-{version}.sqlite", tmp_path / "sound")
    left, _, _ = rescued(zeroed(sound.read_bytes(), 1), tmp_path / "damaged.sqlite")
    assert left == contents(open_journal(sound)) != {}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot rename an open file")
def test_a_game_in_play_is_there_once_and_whole_whichever_page_goes(games, path, tmp_path):
    data, rescues = path.read_bytes(), 0
    for page in range(1, len(data) // PAGE + 1):
        copy, problems = shutil.copy(path, tmp_path / f"{page}.sqlite"), []
        with closing(Journal(copy, problems.append)) as journal:
            record = journal.take(GAMES)
            copy.write_bytes(zeroed(data, page))
            journal.database._connection.execute("PRAGMA shrink_memory")
            record.append(ev.GaveUp(0, 4))
            with suppress(Unavailable):
                contents(journal)
            record.release()
        rescues += bool(problems)
        with closing(Journal(copy, problems.append)) as journal:
            assert journal.read(GAMES).events == record.events
        if problems:
            query = "SELECT id FROM records WHERE match_id = ?"
            assert run_sql(copy, query, record.match.setup.id) == [(GAMES,)]
    assert rescues >= 4


def test_a_server_keeps_its_matches_and_their_tokens(tmp_path, problems):
    path, tokens = tmp_path / "server-1.sqlite", [f"{number:032}" for number in range(60)]
    with closing(Journal(path, pytest.fail)) as journal:
        for token in tokens:
            record = samples.match(journal, BEGUN)
            record.private = Private(tokens={0: token, 1: f"x{token}"}, owed_end={0, 1})
            record.save()
    [(root,)] = run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'tokens'")
    path.write_bytes(zeroed(path.read_bytes(), root))
    with closing(ServerJournal(tmp_path, 1, problems.append)) as server:
        assert [server.find(token).id for token in tokens] == list(range(1, 61))
    assert [(each.reason, each.values["kept"]) for each in problems] == [(Reason.RESCUED, 60)]


def test_programs_that_find_the_damage_together_rescue_it_once(games, path, problems, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 30)
    path.write_bytes(zeroed(path.read_bytes(), 1))
    barrier = threading.Barrier(4)

    def play(_):
        barrier.wait()
        with closing(Journal(path, problems.append)) as journal:
            return samples.crack(journal).id

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(play, range(4))) == list(range(GAMES + 1, GAMES + 5))
    assert [each.reason for each in problems] == [Reason.RESCUED]
    assert run_sql(path, "SELECT count(*) FROM records") == [(GAMES + 4,)]


def kills(files, tmp_path):
    """For each moment at which opening can be cut off: the journal, and what was told by then."""
    for step in itertools.count():
        folder = tmp_path / str(step)
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        told, got_through = open_until(folder / "j.sqlite", step)
        yield folder / "j.sqlite", told
        if got_through:
            assert step > 5
            return


def test_a_kill_at_any_moment_of_the_rescue_loses_nothing(path, tmp_path):
    with closing(Journal(path, pytest.fail)) as journal:
        samples.crack(journal)
    with closing(Journal(path, pytest.fail)) as journal:
        samples.crack(journal, BEGUN)  # This one is in the write-ahead log only.
        games, wal = contents(journal), Path(f"{path}-wal").read_bytes()
        files = {"j.sqlite": zeroed(path.read_bytes(), 1), "j.sqlite-wal": wal}
    for killed, told in kills(files, tmp_path):
        problems = []
        with closing(Journal(killed, problems.append)) as journal:
            assert contents(journal) == games
        assert {*told, *(each.reason.name for each in problems)} == {"RESCUED"}
        assert len(list(killed.parent.glob("*.damaged-*[0-9]"))) == 1


def test_a_kill_at_any_moment_of_the_first_start_is_no_damage(tmp_path):
    for killed, told in kills({}, tmp_path):
        with closing(Journal(killed, told.append)) as journal:
            assert (samples.crack(journal).id, told) == (1, [])
