"""A backup is never replaced by a file that lacks any of its games."""

import json
import re
import shutil
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt.game.reasoning.rating import Rating
from mastermind_qt.game.reasons import Reason
from mastermind_qt.runtime.archive import Archive
from tests.storage import samples
from tests.storage.probes import edit, reason_of

DATA = Path(__file__).parents[1] / "data"
WRITERS = {
    "backup": lambda archive, file: archive.back_up(file),
    "export": lambda archive, file: archive.export_game(archive.journal.read(1), file),
    "sheet": lambda archive, file: archive.write_file(file, b"%PDF"),
}


@pytest.fixture
def archive(journal):
    samples.crack(journal)
    samples.match(journal, samples.GUESSES, samples.GUESSES)
    return Archive(journal)


@pytest.fixture
def file(archive, tmp_path):
    (tmp_path / "out").mkdir()
    archive.back_up(tmp_path / "out" / "games.json")
    return tmp_path / "out" / "games.json"


@pytest.fixture
def keeps(archive, file, problems):
    """Writes over the file, and says whether the old one was kept whole, and the player told."""

    def write(writer="backup"):
        old, before = file.read_bytes(), set(file.parent.iterdir())
        problems.clear()
        WRITERS[writer](archive, file)
        added = set(file.parent.iterdir()) - before
        told = [(each.reason, each.values["path"]) for each in problems]
        assert told == [(Reason.BACKUP_KEPT, each) for each in added]
        for kept in added:
            assert re.fullmatch(r"games-\d{4}-\d\d-\d\d-\d{6}(-\d)?\.json", kept.name)
            assert kept.read_bytes() == old != file.read_bytes()
        return bool(added)

    return write


@pytest.mark.parametrize("writer", WRITERS)
def test_whatever_lacks_a_game_keeps_the_backup(archive, keeps, writer):
    archive.delete(2)
    assert keeps(writer)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_backup_with_all_the_games_replaces_the_old_one(archive, file, keeps, encoding):
    file.write_bytes(json.dumps(json.loads(file.read_bytes()), indent=2).encode(encoding))
    samples.crack(archive.journal)
    archive.journal.read(1).rate(0, Rating(90, 40, 4.653))
    assert not keeps()
    assert len(json.loads(file.read_bytes())["games"]) == 3


@pytest.mark.parametrize("name", ["backup-1.json", "hosted-1.1.0/backup.json", "backup-2.json"])
def test_a_real_backup_is_replaced_only_once_it_is_restored(archive, file, keeps, name):
    shutil.copy(DATA / name, file)
    assert keeps()
    archive.restore(shutil.copy(DATA / name, file))
    assert not keeps()


@pytest.mark.parametrize(
    "change",
    [
        lambda d: d["games"][1]["events"].append({"kind": "resigned", "seat": 0}),
        lambda d: d["games"][0].update(origin="numbered"),
        lambda d: d["games"][0].update(stars=3),
        lambda d: d.update(climbs=[1]),
        lambda d: d.update(version=99),
    ],
    ids=["longer log", "other origin", "later field", "later part", "newer"],
)
def test_a_backup_that_says_more_is_kept(file, keeps, change):
    edit(file, change, summed=True)
    assert keeps()


def test_a_daily_result_without_its_game_is_kept(archive, file, keeps, open_journal, tmp_path):
    other = Archive(open_journal(tmp_path / "other" / "journal.sqlite"))
    other.restore(file)
    other.delete(samples.daily(other.journal, date(2031, 3, 1)).id)
    other.back_up(file)
    assert keeps()


@pytest.mark.parametrize("writer", ["backup", "export"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: bytes(512) + data[512:],
        lambda data: data.decode().encode("utf-16")[1:],
        lambda data: data.decode().encode("utf-32-be")[:-99],
    ],
    ids=["cut", "no beginning", "shifted UTF-16", "cut UTF-32"],
)
def test_a_damaged_backup_is_kept(file, keeps, damage, writer):
    file.write_bytes(damage(file.read_bytes()))
    assert keeps(writer)


def test_a_kept_backup_is_not_replaced_by_the_next(file, keeps):
    old = file.read_bytes()
    for _ in range(3):
        file.write_bytes(old)
        assert keeps("export")


def test_what_is_no_backup_is_simply_replaced(keeps):
    assert [keeps("export"), keeps("export"), keeps("sheet"), keeps()] == [True] + [False] * 3


def test_a_backup_that_cannot_be_kept_is_not_replaced(archive, file):
    long = file.rename(file.with_name("x" * 245 + ".json"))
    old = long.read_bytes()
    assert reason_of(WRITERS["export"], archive, long) is Reason.NOT_WRITTEN
    assert (list(long.parent.iterdir()), long.read_bytes()) == ([long], old)
