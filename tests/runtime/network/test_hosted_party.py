"""What a party's host keeps, whatever happens to the program, the disk or the party's file."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from mastermind_qt.engine.party.party import Party
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker
from mastermind_qt.protocol import limits
from mastermind_qt.protocol.commands import Remove
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage import database
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.pages.history import opponent_text, result_text
from tests.runtime.programs import ONE_ROUND
from tests.storage.probes import PAGE, locked, run_sql, zeroed

DATA = Path(__file__).parents[2] / "data"
TWO_ROUNDS = replace(ONE_ROUND, rounds=2)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(limits, "RETRY_SECONDS", 0.02)
    monkeypatch.setattr(database, "BUSY_SECONDS", 0)


@pytest.fixture
def archive(programs):
    return Archive(programs.games("Red").journal)


def begin(programs, terms=ONE_ROUND):
    host = programs.start(programs.games("Red").party(terms, "Red", 0, "127.0.0.1", starts_with=2))
    blue = programs.join(host.place.address.port)
    programs.wait(lambda: host.guests)
    return host, blue, programs.join(host.place.address.port, "Green")


def play_round(programs, host, blue, green):
    """Blue scores 1, and Green 2."""
    done = host.wall.party.rounds_done
    programs.place(host, "1234")
    programs.guess(blue, "1234")
    programs.guess(green, "5678", "1234")
    programs.wait(lambda: host.wall.party.rounds_done > done)


def standings(record):
    return [(each.name, each.place, each.points) for each in record.party.standings]


def listed(archive):
    [(_, _, game)] = archive.history()
    return opponent_text(game), result_text(game), game.result


def party_file(tmp_path):
    [file] = tmp_path.glob("Red/party-*.sqlite")
    return file


def points_on_return(programs, name="Red"):
    host = programs.start(programs.games(name).resume_latest())
    programs.wait(lambda: host.wall.party)
    return host, [(each.name, each.points) for each in host.wall.members]


def copy_as_if_killed(tmp_path, name):
    (tmp_path / name).mkdir()
    shutil.copy(tmp_path / "Red" / "table-key.pem", tmp_path / name)
    for file in tmp_path.glob("Red/*.sqlite"):
        copy = tmp_path / name / file.name
        with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
            source.backup(target)


def test_a_finished_party_is_in_the_history_the_export_and_the_backup(programs, archive, tmp_path):
    host, blue, green = begin(programs)
    play_round(programs, host, blue, green)
    programs.reach(green, Task.OVER)
    programs.close(host)
    record = archive.open_for(Action.EXPORT, None)
    assert standings(record) == [("Blue", 1, 1), ("Green", 2, 2)]
    assert [each.replay() for each in record.party.guests] == [blue.match, green.match]
    assert (list(tmp_path.glob("Red/party-*")), archive.statistics()) == ([], [])
    archive.export_game(record, export := tmp_path / "party.json")
    archive.back_up(backup := tmp_path / "all.json")
    for token in (each.record.private.token for each in (host, blue, green)):
        assert token not in export.read_text() + backup.read_text()
    friend, moved = (Archive(programs.games(name).journal) for name in ("Friend", "Moved"))
    friend.import_game(export)
    moved.restore(backup)
    for each in (archive, friend, moved):
        assert each.journal.read(1).party == record.party
        assert listed(each) == ("Blue, Green", "First place: Blue", Result.NONE)


def test_a_party_ended_early_keeps_the_host_who_played_and_one_who_was_removed(
    programs, archive, tmp_path
):
    host, blue, _ = begin(programs, replace(TWO_ROUNDS, maker=Maker.OPPONENT))
    programs.reach(host, Task.GUESS)
    code = host.rules.format(host.record.private.secrets[0].code)
    programs.guess(blue, code)
    programs.guess(host, code[::-1], code)
    programs.wait(lambda: host.guests[0].marks)
    host.perform(Remove(host.guests[1].number))
    host.perform(Action.END_PARTY)
    assert standings(host.record) == [("Blue", 1, 1), ("Red", 2, 2)]
    archive.back_up(backup := tmp_path / "all.json")
    (moved := Archive(programs.games("Moved").journal)).restore(backup)
    assert listed(moved) == listed(archive) == ("Blue, Green", "Place 2 of 2", Result.LOST)


def test_a_party_without_a_round_has_no_winner(programs, archive):
    host, blue, _ = begin(programs)
    programs.reach(host, Task.CHOOSE)
    host.perform(Action.END_PARTY)
    programs.reach(blue, Task.OVER)
    assert listed(archive) == ("Blue, Green", "No winner", Result.NONE)
    assert listed(Archive(programs.games("Blue").journal)) == ("Red", "Took part", Result.NONE)


@pytest.mark.parametrize("moment", ["on the podium", "at the last event"])
def test_a_host_that_is_killed_after_the_end_keeps_the_party(
    programs, tmp_path, monkeypatch, moment
):
    host, blue, green = begin(programs)
    with monkeypatch.context() as patch:
        if moment == "at the last event":
            patch.setattr(Party, "_keep_results", lambda _party: None)
            programs.place(host, "1234")
            programs.guess(green, "5678")
            programs.guess(blue, "1234")
            programs.wait(lambda: all(each.marks for each in host.guests))
            # The guests' file is committed after the host's record, so it may lack the end.
            copy_as_if_killed(tmp_path, "Earlier")
            host.perform(Action.END_PARTY)
        else:
            play_round(programs, host, blue, green)
    copy_as_if_killed(tmp_path, "Killed")
    for file in tmp_path.glob("Earlier/party-*.sqlite"):
        shutil.copy(file, tmp_path / "Killed")
    archive = Archive(programs.games("Killed").journal)
    assert listed(archive) == ("Blue, Green", "First place: Blue", Result.NONE)
    logs = [each.replay() for each in archive.journal.read(1).party.guests]
    assert [log.boards[0].code for log in logs] == [(0, 1, 2, 3)] * 2
    assert (list(tmp_path.glob("Killed/party-*")), programs.problems) == ([], [])


@pytest.mark.parametrize("end", ["quits", "is killed"])
def test_the_journal_saves_the_party_while_its_own_file_cannot(programs, archive, tmp_path, end):
    host, blue, green = begin(programs, TWO_ROUNDS)
    programs.reach(host, Task.CHOOSE)
    with locked(party_file(tmp_path)):
        play_round(programs, host, blue, green)
        programs.place(host, "1234")
        programs.guess(green, "5678")
        programs.wait(lambda: green.match.boards[1].history)
        assert (archive.quit_warning, programs.problems) == (None, [])
        copy_as_if_killed(tmp_path, "Killed")
        programs.close(host)
    host, points = points_on_return(programs, "Red" if end == "quits" else "Killed")
    assert points == [("Blue", 1), ("Green", 2)]
    for guest in (blue, green):
        programs.guess(guest, "1234")
    programs.reach(host, Task.OVER)
    assert standings(host.record) == [("Blue", 1, 2), ("Green", 2, 4)]


def test_a_host_that_can_save_nothing_is_warned_and_may_still_make_room(
    programs, archive, tmp_path
):
    host, blue, green = begin(programs, TWO_ROUNDS)
    programs.reach(host, Task.CHOOSE)
    with locked(party_file(tmp_path)), locked(archive.journal.database.path):
        play_round(programs, host, blue, green)
        assert host.offers.require(Action.LEAVE).warning is Reason.UNSAVED
        programs.close(host)
        assert (archive.saving, archive.quit_warning) == (False, Reason.UNSAVED)
    assert archive.quit_warning is None
    assert [each.reason for each in programs.problems] == [Reason.NOT_SAVING, Reason.SAVING_AGAIN]
    assert points_on_return(programs)[1] == [("Blue", 1), ("Green", 2)]


def test_damage_to_any_page_of_the_partys_file_loses_nothing(programs, archive, tmp_path):
    host, blue, green = begin(programs, TWO_ROUNDS)
    play_round(programs, host, blue, green)
    for each in (blue, green, host):
        programs.close(each)
    data = (file := party_file(tmp_path)).read_bytes()
    pages = [zeroed(data, page + 1) for page in range(len(data) // PAGE)]
    for damaged in (*pages, data[: len(data) // 2], b""):
        file.write_bytes(damaged)
        host, points = points_on_return(programs)
        programs.close(host)
        assert points == [("Blue", 1), ("Green", 2)]
    told = {(each.reason, each.values["number"], each.values["kept"]) for each in programs.problems}
    assert told == {(Reason.PARTY_DAMAGED, host.record.id, 2)}
    archive.delete(host.record.id)
    assert not list(tmp_path.glob("Red/party-*"))


def test_without_a_copy_the_guests_that_can_be_read_go_on(programs, archive, tmp_path):
    """As in a party that release 1.1.0 left unfinished."""
    host, blue, green = begin(programs, TWO_ROUNDS)
    play_round(programs, host, blue, green)
    for each in (blue, green, host):
        programs.close(each)
    without = "UPDATE private SET data = json_remove(data, '$.guests')"
    run_sql(archive.journal.database.path, without)
    run_sql(party_file(tmp_path), "UPDATE events SET event = '{' WHERE record = 1")
    assert points_on_return(programs)[1] == [("Green", 2)]
    [told] = programs.problems
    assert (told.reason, told.values["kept"]) == (Reason.PARTY_DAMAGED, 1)


def test_a_real_export_of_version_3_is_imported_whole_and_written_as_the_latest(archive, tmp_path):
    record = archive.import_game(DATA / "export-3.json").record
    assert standings(record) == [("Blue", 1, 1), ("Green", 2, 2)]
    archive.export_game(record, again := tmp_path / "again.json")
    old = json.loads((DATA / "export-3.json").read_bytes())
    assert json.loads(again.read_bytes()) == old | {"version": 4, "kind": {"key": "party"}}
