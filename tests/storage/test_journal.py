import subprocess
import sys

import pytest

from mastermind_qt.engine.record import Record
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.storage.history import find, stored_games
from tests.storage import samples
from tests.storage.probes import reason_of, run_sql

BEGUN = samples.GUESSES[:2]


def numbers(journal):
    return [entry.number for entry in stored_games(journal)]


def test_another_program_reads_back_all_that_was_saved(journal, open_journal):
    record = journal.take(samples.crack(journal, BEGUN, helped=True).id)
    record.private.notes[0] = Notes(frozenset({1}), frozenset({2}), {0: 3})
    record.append(ev.GaveUp(0, 2))
    copy = open_journal().read(record.id)
    assert (copy.events, copy.match, copy.private) == (record.events, record.match, record.private)
    assert copy.helped


def test_unfinished_games_come_latest_first(journal):
    first, _, third = (samples.crack(journal, moves) for moves in (BEGUN, samples.GUESSES, BEGUN))
    assert journal.unfinished(5) == [third.id, first.id]
    journal.take(first.id).save()
    assert journal.unfinished(1) == [first.id]


def test_a_game_in_play_can_be_neither_taken_nor_deleted_until_it_is_released(open_journal):
    one, other = open_journal(), open_journal()
    record = one.take(samples.crack(one, BEGUN).id)
    for action in (other.take, other.delete, one.take, one.delete):
        assert reason_of(action, record.id) is Reason.IN_USE
    record.release()
    other.delete(record.id)
    assert numbers(one) == []


def test_a_killed_program_frees_its_game_at_once(journal, path):
    number = samples.crack(journal, BEGUN).id
    script = (
        "import sys, pathlib; from mastermind_qt.storage.journal import Journal;"
        "journal = Journal(pathlib.Path(sys.argv[1]), print); journal.take(1);"
        "print('taken', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as holder:
        assert holder.stdout.readline() == "taken\n"
        assert reason_of(journal.take, number) is Reason.IN_USE
        holder.kill()
    assert journal.take(number).id == number


def test_deleting_leaves_nothing_and_never_frees_the_number(journal, path):
    record = journal.take(samples.crack(journal).id)
    record.private.tokens[0] = "token"
    record.save()
    record.release()
    journal.delete(record.id)
    for table in ("records", "events", "private", "tokens"):
        assert run_sql(path, f"SELECT * FROM {table}") == []
    assert list(path.with_suffix(".locks").iterdir()) == []
    assert samples.crack(journal).id == record.id + 1


@pytest.mark.parametrize("number", [-1, 0, 7, 10**30])
def test_a_number_that_no_game_has_is_refused(journal, number):
    for action in (journal.read, journal.take, journal.delete):
        assert reason_of(action, number) is Reason.NO_SUCH_GAME


def test_a_match_that_has_not_begun_can_be_continued_but_is_no_history(journal):
    waiting = Record(journal)
    waiting.save()
    assert journal.unfinished(5) == [waiting.id]
    assert numbers(journal) == []
    assert reason_of(find, journal, None) is Reason.NO_GAME_YET
    assert reason_of(find, journal, waiting.id) is Reason.NO_SUCH_GAME


def test_the_latest_game_and_the_latest_finished_one_are_found(journal):
    samples.crack(journal)
    finished, begun = samples.crack(journal), samples.crack(journal, BEGUN)
    assert find(journal, None).id == begun.id
    assert find(journal, None, finished=True).id == finished.id


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE events SET event = '{' WHERE record = 2 AND number = 3",
        "UPDATE events SET event = CAST(x'ff' AS TEXT) WHERE record = 2",
        "DELETE FROM events WHERE record = 2 AND number = 2",
        "DELETE FROM events WHERE record = 2 AND number > 5",
        "DELETE FROM private WHERE record = 2",
        "UPDATE records SET setup = NULL WHERE id = 2",
        "UPDATE records SET origin = 'x' WHERE id = 2",
        "UPDATE records SET seat = 9 WHERE id = 2",
    ],
)
def test_a_damaged_game_hides_no_other_and_can_be_deleted(journal, path, damage, problems):
    samples.crack(journal)
    samples.crack(journal)
    run_sql(path, damage)
    assert reason_of(journal.read, 2) is Reason.DAMAGED_GAME
    assert find(journal, None).id == 1
    assert numbers(journal) == [2, 1]
    journal.delete(2)
    assert (numbers(journal), problems) == ([1], [])


def test_an_unfinished_game_that_has_lost_its_last_moves_is_damaged(journal, path):
    samples.crack(journal, BEGUN)
    run_sql(path, "DELETE FROM events WHERE number > 3")
    assert reason_of(journal.take, 1) is Reason.DAMAGED_GAME


def test_a_damaged_summary_is_derived_again_from_the_log(journal, path):
    samples.crack(journal)
    before = stored_games(journal)
    run_sql(path, "UPDATE records SET summary = CAST(x'ff' AS TEXT)")
    assert stored_games(journal) == before
    run_sql(path, "DELETE FROM private")
    assert stored_games(journal)[0].summary is None


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
def test_the_journal_is_readable_by_its_owner_only_even_after_a_restore(open_journal, path):
    def open_to_others():
        return [
            file for file in (path.parent, *path.parent.iterdir()) if file.stat().st_mode & 0o77
        ]

    journal = open_journal()
    samples.crack(journal)
    assert open_to_others() == []
    journal.close()
    path.chmod(0o644)
    samples.crack(open_journal())
    assert open_to_others() == []
