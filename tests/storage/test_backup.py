import json
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.sharing.numbers import numbered_code
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.crack import Crack
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage import database
from mastermind_qt.storage.backup import restoring
from mastermind_qt.storage.migrations import ladder
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.refusals import refusal_sentence
from tests.storage import samples
from tests.storage.probes import contents, edit, locked, reason_of, run_sql

DATA = Path(__file__).parents[1] / "data"
DAY = date(2031, 3, 10)
RULES = samples.MASTERMIND
BEGUN = samples.GUESSES[:2]
FINISHED = 6


@pytest.fixture
def old(journal):
    """A player's archive, in which the game of one daily code has been deleted."""
    for days in (3, 2, 1):
        samples.daily(journal, DAY - timedelta(days), helped=days == 3)
    journal.delete(2)
    samples.crack(journal, (samples.GIVE_UP,))
    code = samples.MASTERMIND.format(numbered_code(samples.MASTERMIND, 77))
    samples.crack(
        journal, (*samples.GUESSES[:4], code), code, kind=Crack(77), origin=Origin.NUMBERED
    )
    samples.match(journal, samples.GUESSES, samples.solved_in(7), opponent="Café Ёж")
    samples.think(journal, [("1234", 4, 0)])
    return Archive(journal)


@pytest.fixture
def new(open_journal, tmp_path):
    return Archive(open_journal(tmp_path / "new" / "journal.sqlite"))


@pytest.fixture
def file(old, tmp_path):
    assert old.back_up(tmp_path / "backup.json") == (FINISHED, 0)
    return tmp_path / "backup.json"


def seen(archive):
    games = [(pytest.approx(each.when, abs=1e-5), each.summary) for each in archive.history()]
    statistics = archive.statistics()
    for figures in statistics:
        # A restored game has a new number, and its dates are kept to the microsecond.
        figures.boards = [(each.tries, each.rating) for each in figures.boards]
    return games, statistics, archive.daily_status(RULES, DAY).streak


def everything(archive):
    return contents(archive.journal), run_sql(
        archive.journal.database.path, "SELECT * FROM dailies"
    )


def test_history_statistics_and_streaks_move_and_a_second_restore_changes_nothing(old, new, file):
    assert new.restore(file) == (FINISHED, 0, 3, 0)
    games, statistics, streak = seen(old)
    assert [(each.when, each.summary) for each in new.history()] == games
    assert seen(new)[1:] == (statistics, 2) == (statistics, streak)
    assert new.journal.read(4).kind.game_number == 77
    for archive in (new, old):
        before = everything(archive)
        assert archive.restore(file) == (0, FINISHED, 0, 0)
        assert everything(archive) == before


def test_restoring_merges_and_a_result_made_here_stays(new, file):
    samples.crack(new.journal, samples.solved_in(9), origin=Origin.DAILY, day=DAY - timedelta(1))
    samples.crack(new.journal, origin=Origin.DAILY, day=DAY)
    samples.crack(new.journal, BEGUN, origin=Origin.DAILY, day=DAY - timedelta(2))
    new.restore(file)
    assert len(new.history()) == FINISHED + 3
    assert new.daily_status(RULES, DAY - timedelta(1)).attempt.solved_in == 9
    assert new.daily_status(RULES, DAY).streak == 3
    # Of the two games at yesterday's code, the restored one is practice.
    assert [each.summary.tries for each in counted(new, DAY - timedelta(1))] == [(9,)]


def counted(archive, day):
    games = (each for each in archive.history() if each.summary.kind.day == day)
    return [each for each in games if each.summary.origin is Origin.DAILY]


@pytest.mark.parametrize("being_played", [False, True])
def test_a_restored_daily_result_makes_the_open_attempt_practice(new, file, being_played):
    day = DAY - timedelta(1)
    number = samples.crack(new.journal, BEGUN, origin=Origin.DAILY, day=day).id
    attempt = new.journal.take(number) if being_played else None
    assert new.restore(file).now_practice == 1
    attempt = attempt or new.journal.take(number)
    secret = attempt.private.secrets[0]
    attempt.append(ev.GaveUp(0, 2), ev.Revealed(0, secret.code, secret.salt))
    [game] = counted(new, day)
    assert (game.summary.tries, attempt.origin) == ((2,), Origin.RETRIED)
    assert new.daily_status(RULES, day).attempt[:3] == (game.number, True, 2)
    assert number not in [each.number for each in new.statistics()[0].boards]


def test_a_deleted_daily_game_comes_back_as_the_game_of_its_result(old, file):
    old.delete(3)
    old.restore(file)
    [game] = counted(old, DAY - timedelta(1))
    assert old.daily_status(RULES, DAY - timedelta(1)).attempt.number == game.number


def test_an_import_a_damaged_copy_and_an_earlier_copy_give_way(old, new, file, tmp_path):
    old.export_game(old.journal.read(4), tmp_path / "game.json")
    new.import_game(tmp_path / "game.json")
    new.restore(file)
    path = new.journal.database.path
    run_sql(path, "UPDATE events SET event = '{' WHERE record = 2")
    run_sql(path, "DELETE FROM events WHERE record = 4 AND number > 3")
    run_sql(path, "UPDATE records SET summary = NULL, ended = NULL, unfinished = 1 WHERE id = 4")
    playing = new.journal.take(4)
    assert new.restore(file).games == 1
    playing.release()
    assert new.restore(file).games == 1
    assert [(each.when, each.summary) for each in new.history()] == seen(old)[0]


def test_a_backup_holds_nothing_of_an_open_game_and_no_token(old, file):
    private = Private(token="my-token", tokens={1: "their-token"})
    opened = samples.crack(
        old.journal, BEGUN, "8765", private=private, origin=Origin.DAILY, day=DAY
    )
    samples.crack(old.journal, BEGUN, origin=Origin.DAILY, day=DAY + timedelta(1), helped=True)
    old.delete(opened.id + 1)
    samples.crack(old.journal, BEGUN, kind=Crack(987654321))
    resigned = samples.match(old.journal, ("8764", ("1234",)), last=ev.Resigned(0))
    resigned.private.token = "last-token"
    resigned.save()
    assert old.back_up(file).games == FINISHED + 1
    salts = (each.private.secrets[0].salt for each in (opened, resigned))
    for hidden in (*salts, "[7,6,5,", "987654321", "token", "2031-03-1", opened.match.setup.id):
        assert hidden not in file.read_text()


def test_a_damaged_game_is_left_out_and_counted(old, new, file, path):
    run_sql(path, "DELETE FROM events WHERE record = 4")
    run_sql(path, "UPDATE records SET started = 1e300 WHERE id = 5")
    assert old.back_up(file) == (FINISHED - 2, 2)
    assert new.restore(file).games == FINISHED - 2


def test_the_real_file_of_version_1_restores(new):
    assert new.restore(DATA / "backup-1.json").games == len(new.history()) > 3
    assert Result.UNFINISHED not in {each.summary.result for each in new.history()}
    assert new.daily_status(RULES, date(2026, 3, 1)).streak == 1


def test_the_games_that_release_1_stored_travel(open_journal, new, tmp_path):
    first = Archive(open_journal(shutil.copy(DATA / "journal-1.sqlite", tmp_path / "1.sqlite")))
    first.back_up(tmp_path / "1.json")
    new.restore(tmp_path / "1.json")
    assert seen(new)[1] == seen(first)[1] != []


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), ensure_ascii=False).encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode("utf-32"),
    ],
)
def test_a_file_saved_again_by_an_editor_reads_the_same(new, file, resave):
    original = file.read_bytes()
    file.write_bytes(resave(original.decode()))
    new.restore(file)
    new.back_up(file)
    assert file.read_bytes() == original


def test_what_a_later_release_adds_is_passed_over(new, file):
    edit(file, lambda d: (d.update(puzzles=[1]), d["games"][0].update(stars=3)), summed=True)
    assert new.restore(file).games == FINISHED


def test_a_file_cut_anywhere_is_refused_as_cut(new, file):
    data = file.read_bytes().rstrip()
    for length in (*range(0, len(data), 97), len(data) - 1):
        file.write_bytes(data[:length])
        assert reason_of(new.restore, file) is Reason.BACKUP_CUT
    assert everything(new) == ({}, [])


@pytest.mark.parametrize(
    ("change", "summed", "words"),
    [
        (lambda d: d["games"].pop(), False, "has been changed"),
        (lambda d: d["games"].reverse(), False, "has been changed"),
        (lambda d: d["games"][0].update(helped=False), False, "has been changed"),
        (lambda d: d["dailies"][0].update(solved_in=1), False, "has been changed"),
        (lambda d: d.pop("sha256"), False, "sha256"),
        (lambda d: d.pop("games"), False, "`games`"),
        (lambda d: d.update(games=3), False, "wrong field"),
        (lambda d: d.update(version=4), False, "newer version"),
        (lambda d: d.update(format="chess"), False, "is not a backup"),
        (lambda d: d.update(format="mastermind-game"), False, "import it instead"),
        (lambda d: d.update(version=0), True, "wrong field (version)"),
        (lambda d: d["dailies"][0].update(solved_in=10**30), True, "solved_in"),
        (lambda d: d["games"][-1].update(started="yesterday"), True, "started"),
        (lambda d: d["games"][-1].update(seat=1), True, "wrong field (seat)"),
        (
            lambda d: d["games"][-1]["events"].pop(),
            True,
            "since game 6 of the backup is refused: the game is",
        ),
        (lambda d: d["games"][-1]["events"].pop(0), True, "event 1: that move is out of turn"),
    ],
)
def test_an_altered_file_is_refused_with_the_cause_and_changes_nothing(
    qapp, new, file, change, summed, words
):
    edit(file, change, summed=summed)
    with pytest.raises(Unavailable) as caught:
        new.restore(file)
    assert words in refusal_sentence(caught.value)
    assert everything(new) == ({}, [])


@pytest.mark.parametrize(
    "data", [b"Dear diary", b"[]", b'{"a":' + b"[" * 50_000 + b"]" * 50_000 + b"}"], ids=range(3)
)
def test_a_file_that_is_no_backup_is_refused(new, file, data):
    file.write_bytes(data)
    assert reason_of(new.restore, file) is Reason.NOT_A_BACKUP


def test_a_restore_that_is_cut_off_is_completed_by_the_next(old, new, file, monkeypatch):
    monkeypatch.setattr(restoring, "_AT_ONCE", 2)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)
    new.journal.database._connection.execute("PRAGMA busy_timeout = 0")
    lock = locked(new.journal.database.path)

    def lock_after_two(_share):
        if len(new.history()) == 2:
            lock.__enter__()

    assert reason_of(new.restore, file, lock_after_two) is Reason.RESTORED_IN_PART
    lock.__exit__(None, None, None)
    assert new.restore(file)[:2] == (FINISHED - 2, 2)
    assert seen(new)[1:] == seen(old)[1:]


def test_games_that_are_not_being_saved_are_backed_up_too(old, file, path):
    with locked(path):
        samples.crack(old.journal)
        assert old.back_up(file).games == FINISHED + 1
        assert reason_of(old.restore, file) is Reason.NOT_RESTORED


def test_neither_the_journal_nor_a_good_backup_is_overwritten(old, file, path, open_journal):
    for own in (path, Path(f"{path}-wal")):
        assert reason_of(old.back_up, own) is Reason.IS_THE_JOURNAL
    before = file.read_bytes()
    run_sql(path, f"PRAGMA user_version = {ladder.latest() + 1}")
    assert reason_of(Archive(open_journal()).back_up, file) is Reason.NOT_BACKED_UP
    assert file.read_bytes() == before
