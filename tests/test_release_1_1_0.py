"""The files that release 1.1.0 wrote open whole, and the games that it left open go on."""

import shutil
import time
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.record import Placing
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.runtime.analysis.rater import ratings
from mastermind_qt.runtime.analysis.reviewer import keep_rating
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.storage.summary import Result
from tests.runtime.network.venues import Servers
from tests.terminal.driver import beginning, run

SAMPLES = Path(__file__).parent / "data" / "release-1.1.0"
WRITTEN_ON = date(2026, 12, 29)
YEAR_SECONDS = 365 * 24 * 60 * 60

# The rows of Zoé's finished games, by their numbers. A puzzle's first rows are its clues.
FINISHED = {
    1: ["1234 0 2", "5678 0 2", "3157 4 0"],
    2: ["1123 0 1", "3355 0 0", "6461 4 0"],
    3: ["1234 0 2", "5678 1 1", "8472 4 0"],
    4: ["2768 0 0", "1653 1 2", "5472 2 0", "5413 4 0"],
}


@pytest.fixture
def games_of(programs, tmp_path):
    """Opens a copy of one folder of the samples. Nothing in it may be reported as damaged."""

    def open_copy(folder):
        shutil.copytree(SAMPLES / folder, tmp_path / folder)
        return programs.games(folder)

    yield open_copy
    assert programs.problems == []


@pytest.fixture(params=[-1, 10], ids=["a year earlier", "ten years later"])
def any_date(request, monkeypatch):
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + request.param * YEAR_SECONDS)


@pytest.fixture
def servers(programs):
    started = Servers()
    yield started
    started.close()


def resume(programs, games, number, port):
    """At this port, since the one that was stored may be in use. A host takes 0 for a free one."""
    session = games.resume(number)
    place = session.place
    session.record.private.place = replace(place, address=replace(place.address, port=port))
    return programs.start(session)


def rows(record, board=0):
    rules, history = record.playing.setup.rules, record.playing.boards[board].history
    return [f"{rules.format(guess)} {exact} {misplaced}" for guess, (exact, misplaced) in history]


def notes(record, board=0):
    """Symbols and holes are counted from 0."""
    return record.private.notes[board].facts


def crossed_out(*symbols):
    return {Fact(symbol, None, False) for symbol in symbols}


def assert_has_the_finished_games(archive):
    records = {number: archive.journal.read(number) for number in FINISHED}
    assert {number: rows(record) for number, record in records.items()} == FINISHED
    assert {record.playing.setup.names[0] for record in records.values()} == {"Zoé"}
    numbered, hinted, daily, _ = records.values()
    assert (numbered.kind.game_number, numbered.helped, numbered.origin) == (
        7,
        False,
        Origin.NUMBERED,
    )
    assert (hinted.kind.game_number, hinted.helped, hinted.private.hinted) == (42, True, {0: [0]})
    assert hinted.playing.setup.rules == PRESETS["classic"]
    # As the statistics do, work out each rating that is missing or has an outdated luck.
    for rated in ratings([numbered, hinted, daily]):
        keep_rating(*rated)
    assert [each.rating(0).skill for each in (numbered, hinted, daily)] == [89, 79, 89]
    status = archive.daily_status(Rules(), WRITTEN_ON)
    assert (daily.kind.day, status.attempt.solved_in, status.streak) == (WRITTEN_ON, 3, 1)
    [(puzzle, stop)] = archive.path(Rules()).done.items()
    assert (puzzle, stop.solved, stop.clean) == ((Grade.EASY, 1), True, True)


def test_a_players_journal_has_every_game_with_its_notes(games_of):
    archive = Archive(games_of("player").journal)
    listed = {number: (game.kind.entry.name, game.result) for number, _, game in archive.history()}
    assert listed == {
        1: ("crack", Result.WON),
        2: ("crack", Result.WON),
        3: ("daily", Result.WON),
        4: ("puzzle", Result.WON),
        5: ("puzzle", Result.UNFINISHED),
        6: ("crack", Result.UNFINISHED),
        7: ("host", Result.UNFINISHED),
    }
    assert_has_the_finished_games(archive)
    assert notes(archive.journal.read(1)) == {*crossed_out(0), Fact(4, 1, True)}
    assert notes(archive.journal.read(2)) == crossed_out(2, 4)


def test_the_terminal_reviews_a_game_of_that_journal(home):
    shutil.copytree(SAMPLES / "player", home)
    done = run("review", 2)
    assert beginning(done.lines, "Row 1: 1123  1296 codes before, 276 after")
    assert beginning(done.lines, "Rating: skill 79, luck ")
    assert (done.returncode, done.stderr) == (0, "")


def test_a_half_done_board_goes_on(programs, games_of):
    session = programs.start(games_of("player").resume(6))
    assert rows(session.record) == ["2310 0 0", "4567 2 1"]
    assert notes(session.record) == {*crossed_out(0, 1, 2, 3), Fact(4, 0, True), Fact(5, 1, False)}
    programs.guess(session, "4857")
    programs.reach(session, Task.OVER)
    assert (session.match.boards[0].solved_in, session.record.kind.game_number) == (3, 7)


def test_a_half_done_puzzle_is_the_next_on_the_path_and_goes_on(programs, games_of):
    games = games_of("player")
    session = programs.start(games.puzzle(games.path(Rules()).next(), "Zoé"))
    assert (session.record.id, session.record.kind.wrong) == (5, 1)
    assert rows(session.record) == ["3421 0 2", "1537 0 4", "2185 0 2"]
    assert notes(session.record) == {*crossed_out(2), Fact(3, 0, True)}
    programs.guess(session, "5713")
    programs.reach(session, Task.OVER)
    stop = games.path(Rules()).done[Grade.EASY, 2]
    assert (stop.solved, stop.clean) == (True, False)


def test_the_backup_restores(programs):
    archive = Archive(programs.games().journal)
    assert archive.restore(SAMPLES / "backup.json").games == 4
    assert_has_the_finished_games(archive)


def test_the_backup_adds_nothing_to_the_journal_that_it_came_from(games_of):
    restored = Archive(games_of("player").journal).restore(SAMPLES / "backup.json")
    assert (restored.games, restored.known) == (0, 4)


def test_the_export_imports(programs):
    record = Archive(programs.games().journal).import_game(SAMPLES / "export.json").record
    assert (record.playing.setup.names[0], rows(record)) == ("Zoé", FINISHED[2])
    assert (record.helped, record.private.hinted) == (True, {0: [0]})


def test_the_preferences_have_the_assistants_board(qapp, home):
    shutil.copytree(SAMPLES / "player", home)
    preferences = Preferences()
    assert preferences.check() == []
    assert (preferences.name, preferences.white_is_exact, preferences.beep) == ("Zoé", True, True)
    assert preferences.assisted(Rules()) == (((0, 1, 2, 3), (1, 1)), ((4, 5, 6, 7), (0, 2)))


def test_a_hosted_match_goes_on_to_its_end(programs, games_of, any_date):
    host = resume(programs, games_of("player"), 7, 0)
    guest = resume(programs, games_of("opponent"), 1, host.place.address.port)
    programs.wait(lambda: host.other_present and guest.other_present)
    assert notes(host.record, board=1) == crossed_out(0)
    programs.guess(host, "8765")
    for session in (host, guest):
        programs.reach(session, Task.OVER)
        assert session.match.setup.names == ("Zoé", "Борис")
        assert rows(session.record, board=0) == ["5678 0 0", "1234 4 0"]
        assert rows(session.record, board=1) == ["1256 0 2", "8765 4 0"]
        assert (session.match.score(0), session.match.score(1)) == (2, 2)


def test_a_servers_match_goes_on_to_its_end(programs, games_of, servers, home, any_date):
    # A server's journal is named after its port, so a first server finds a free one.
    first = servers.start()
    first.close()
    [journal] = (SAMPLES / "server").iterdir()
    shutil.rmtree(home)
    home.mkdir()
    shutil.copy(journal, home / f"server-{first.port}.sqlite")
    port = servers.start(first.port).port
    red, blue = (resume(programs, games_of(f"server-{each}"), 1, port) for each in ("red", "blue"))
    programs.wait(lambda: red.other_present and blue.other_present)
    programs.guess(blue, "1234")
    programs.place(blue, "8765")
    programs.guess(red, "8765")
    for session in (red, blue):
        programs.reach(session, Task.OVER)
        assert session.match.setup.names == ("Red", "Blue")
        assert rows(session.record) == ["5678 0 0", "1234 4 0"]
        assert (session.match.score(0), session.match.score(1)) == (1, 2)
    assert (servers.problems, servers.refusals) == ([], [])


def test_a_party_goes_on_from_the_middle_of_its_round(programs, games_of, any_date):
    host = resume(programs, games_of("party-host"), 1, 0)
    port = host.place.address.port
    blue, green = (resume(programs, games_of(f"party-{n}"), 1, port) for n in ("blue", "green"))
    programs.wait(lambda: [each.present for each in host.guests] == [True, True])
    programs.guess(blue, "8756", "8765")
    for session in (host, blue, green):
        programs.reach(session, Task.OVER)
        points = [(each.member.name, each.member.points) for each in session.wall.standings]
        assert points == [("Blue", 4), ("Green", 5)]
    assert rows(blue.record, board=0) == ["1234 4 0"]
    assert rows(blue.record, board=1) == ["5678 0 4", "8756 2 2", "8765 4 0"]
    assert rows(green.record, board=0) == ["5678 0 0", "1243 2 2", "1234 4 0"]
    assert rows(green.record, board=1) == ["1234 0 0", "8765 4 0"]
    assert (blue.record.placing, green.record.placing) == (Placing(1, 2), Placing(2, 2))


def test_a_finished_party_opens_for_its_host_and_for_a_guest(games_of, tmp_path):
    """Release 1.1.0 kept none of the guests' boards at the host."""
    host, guest = (Archive(games_of(f"finished-party-{each}").journal) for each in ("host", "blue"))
    for archive, backup in ((host, tmp_path / "host.json"), (guest, tmp_path / "guest.json")):
        [(number, _, game)] = archive.history()
        match = archive.journal.read(number).playing
        assert (game.kind.entry.name, match.boards[0].code) == ("party", (0, 1, 2, 3))
        assert "Red" in match.setup.names
        assert list(archive.unfinished()) == []
        archive.back_up(backup)
        assert archive.restore(backup).known == 1
    assert rows(guest.journal.read(1)) == ["1234 4 0"]
    assert guest.journal.read(1).placing == Placing(1, 2)
