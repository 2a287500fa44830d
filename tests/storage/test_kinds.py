"""Every real file of every version opens with the right kinds, and the new formats keep them."""

import shutil
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.kinds.matches.computer import ComputerMatch
from mastermind_qt.kinds.matches.same_screen import SameScreenMatch
from mastermind_qt.kinds.solo.crack import Crack
from mastermind_qt.kinds.solo.daily import Daily
from mastermind_qt.kinds.solo.friends_code import FriendsCode
from mastermind_qt.kinds.solo.lesson import Lesson
from mastermind_qt.kinds.solo.puzzle import Solving
from mastermind_qt.kinds.solo.retry import Retry
from mastermind_qt.kinds.solo.think import Think
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.journal import Journal
from mastermind_qt.storage.summary import summarise
from tests.storage.probes import contents, edit, run_sql, zeroed

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
# The terminal game played the same games twice: into `with-flags`, which has journal 1, export 3
# and backup 2, and into the files of the versions after those. The last game is unfinished.
PLAYED = [
    Crack(7),
    Crack(0, strict=True),
    Daily(date(2026, 12, 30), 0, strict=True),
    Lesson(),
    Solving(Grade.MEDIUM, 3, wrong=1),
    FriendsCode(strict=True),
    Retry(),
    Think(),
    ComputerMatch(),
    SameScreenMatch(),
]
OLD_JOURNAL = DATA / "with-flags" / "journal.sqlite"
BOTH_JOURNALS = pytest.mark.parametrize("file", [OLD_JOURNAL, DATA / "journal-2.sqlite"])


@pytest.fixture
def place(path):
    path.parent.mkdir()
    return lambda file: shutil.copy(file, path)


def kinds(journal):
    """Of the first games, as the history has them, which must be as the games themselves do."""
    listed = sorted(stored_games(journal))[: len(PLAYED)]
    assert [each.summary for each in listed] == [summarise(journal.read(n)) for n, _, _ in listed]
    return [each.summary.kind for each in listed]


@BOTH_JOURNALS
def test_a_journal_has_each_kind_with_its_details(file, place, open_journal, problems):
    place(file)
    journal = open_journal()
    assert (kinds(journal), problems) == (PLAYED, [])
    assert journal.read(len(PLAYED) + 1).kind.game_number is not None


@pytest.mark.parametrize(
    "file", sorted(DATA.rglob("*.sqlite")), ids=lambda f: f"{f.parent.name}/{f.name}"
)
def test_every_real_file_keeps_every_game(file, place, path, open_journal, problems):
    """A server's journal and a party's file too, which have the same tables."""
    place(file)
    logs = run_sql(path, "SELECT id, (SELECT count(*) FROM events WHERE record = id) FROM records")
    journal = open_journal()
    records = [journal.read(number) for number, _ in logs]
    assert [(each.id, len(each.events)) for each in records] == logs != []
    listed = {number: game.kind for number, _, game in stored_games(journal)}
    assert (listed, problems) == ({each.id: each.kind for each in records if each.match}, [])


@pytest.mark.parametrize("mode", ["WAL", "DELETE"])
@pytest.mark.parametrize("games_done", [0, 6, 11])
def test_a_kill_in_the_middle_of_the_migration_loses_nothing(
    mode, games_done, place, path, open_journal, problems, tmp_path
):
    place(OLD_JOURNAL)
    run_sql(path, f"PRAGMA journal_mode = {mode}")
    command, pipe = (
        [sys.executable, "-m", "tests.storage.steps", path, str(games_done)],
        subprocess.PIPE,
    )
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as child:
        said = child.stdout.readline()
        child.kill()
    assert said == "half-way\n"
    unfinished_work = Path(f"{path}{'-wal' if mode == 'WAL' else '-journal'}")
    assert unfinished_work.stat().st_size > 0
    journal, unharmed = (
        open_journal(),
        open_journal(shutil.copy(OLD_JOURNAL, tmp_path / "other.sqlite")),
    )
    assert (kinds(journal), contents(journal), problems) == (PLAYED, contents(unharmed), [])


@BOTH_JOURNALS
def test_a_rescue_keeps_the_kinds(file, place, path, open_journal, problems):
    path.write_bytes(zeroed(file.read_bytes(), 1))
    assert kinds(open_journal()) == PLAYED
    assert [each.reason for each in problems] == [Reason.RESCUED]


@BOTH_JOURNALS
def test_a_game_that_lost_its_private_part_is_still_a_puzzle(file, place, path, open_journal):
    place(file)
    run_sql(path, "DELETE FROM private WHERE record = 5")
    path.write_bytes(zeroed(path.read_bytes(), 1))
    assert kinds(open_journal()) == PLAYED


def test_one_damaged_game_does_not_stop_the_migration(place, path, open_journal, problems):
    place(OLD_JOURNAL)
    run_sql(path, "UPDATE records SET setup = x'ff', summary = '[[', day = x'ff' WHERE id = 11")
    run_sql(path, "UPDATE private SET data = '7' WHERE record = 11")
    journal = open_journal()
    assert (kinds(journal), problems) == (PLAYED, [])
    assert [number for number, _, game in stored_games(journal) if game is None] == [11]


@pytest.mark.parametrize("name", ["with-flags/backup.json", "backup-3.json"])
def test_a_backup_has_each_kind_and_is_replaced_by_one_of_the_same_games(name, journal, tmp_path):
    file = Path(shutil.copy(DATA / name, tmp_path / "games.json"))
    Archive(journal).restore(file)
    assert kinds(journal) == PLAYED
    Archive(journal).back_up(file)
    assert list(tmp_path.glob("games*.json")) == [file]


@pytest.mark.parametrize("name", ["with-flags/export.json", "export-4.json"])
def test_an_export_has_its_kind(name, journal):
    assert Archive(journal).import_game(DATA / name).record.kind == PLAYED[4]


def test_each_kind_comes_back_from_its_export_but_for_what_is_private(place, path, tmp_path):
    place(OLD_JOURNAL)
    file, imported = tmp_path / "game.json", []
    with (
        closing(Journal(path, pytest.fail)) as own,
        closing(Journal(tmp_path / "friend.sqlite", pytest.fail)) as friend,
    ):
        for number in range(1, len(PLAYED) + 2):
            Archive(own).export_game(own.read(number), file)
            imported.append(Archive(friend).import_game(file).record.kind)
    daily = Daily(PLAYED[2].day, strict=True)
    assert imported == [*PLAYED[:2], daily, *PLAYED[3:], Crack()]


@pytest.mark.parametrize(
    ("kind", "field"),
    [
        (None, "kind"),
        ({"key": "think"}, "kind"),
        ({"key": "from-a-later-release"}, "$.kind"),
        ({"key": "crack", "game_number": 8}, "game_number"),
        ({"key": "daily", "day": "2026-03-01"}, "day"),
        ({"key": "puzzle", "grade": "easy", "number": 0}, "puzzle"),
    ],
)
def test_details_that_play_could_not_have_led_to_are_refused(kind, field, journal, tmp_path):
    file = Path(shutil.copy(DATA / "export-4.json", tmp_path))
    edit(file, lambda game: game.update(kind=kind))
    with pytest.raises(Unavailable) as refused:
        Archive(journal).import_game(file)
    assert field in refused.value.values["cause"]
