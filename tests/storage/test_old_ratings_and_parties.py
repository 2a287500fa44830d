"""`tests/data/hosted-1.1.0` is a folder that release 1.1.0 wrote, with a backup of it.

Game 1 is a rated board. Games 2 and 3 are parties at which Red made the code, and the program was
killed on the podium of the second.
"""

import json
import shutil
from pathlib import Path

import pytest

from mastermind_qt.runtime.analysis.rater import ratings
from mastermind_qt.runtime.analysis.reviewer import keep_rating
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.pages.history import result_text
from mastermind_qt.view.words.sharing import shared_result

DATA = Path(__file__).parents[1] / "data" / "hosted-1.1.0"
SKILL = 89


@pytest.fixture(params=["journal", "backup", "backed up again"])
def archive(request, qapp, open_journal, path, tmp_path):
    if request.param == "backup":
        (archive := Archive(open_journal())).restore(DATA / "backup.json")
        return archive
    shutil.copytree(DATA, path.parent)
    archive = Archive(open_journal())
    if request.param == "backed up again":
        archive.back_up(file := tmp_path / "again.json")
        assert json.loads(file.read_bytes())["games"][0]["ratings"]["0"][:2] == [SKILL, None]
        (archive := Archive(open_journal(tmp_path / "new" / "journal.sqlite"))).restore(file)
    return archive


def test_its_luck_is_not_shown_and_its_skill_serves_until_it_is_rated_again(archive):
    [figures] = archive.statistics()
    assert ([each.skill for each in figures.ratings], figures.unrated) == ([SKILL], [1])
    assert "luck" not in shared_result(archive.journal.read(1), 0)
    [(record, board, review)] = ratings(archive.unrated(figures))
    keep_rating(record, board, review)
    assert archive.statistics()[0].unrated == []
    assert archive.journal.read(1).rating(0) == review.rating
    assert f"luck {review.rating.luck}" in shared_result(archive.journal.read(1), 0)


def test_its_codemaker_has_no_result(archive):
    games = {each.number: each.summary for each in archive.history()}
    assert [games[number].result for number in (2, 3)] == [Result.NONE] * 2
    assert result_text(games[2]) == "Standings not kept"


def test_the_party_that_it_left_on_the_podium_is_kept(qapp, open_journal, path, problems):
    shutil.copytree(DATA, path.parent)
    archive = Archive(open_journal())
    assert result_text(archive.history()[0].summary) == "First place: Blue"
    assert (list(path.parent.glob("party-*")), problems) == ([], [])
