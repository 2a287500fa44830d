"""The files in `tests/data` were written by format version 1, and are never written again."""

import shutil
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.protocol.commands import Guess
from mastermind_qt.storage import daily
from mastermind_qt.storage.exchange.documents import GAME
from mastermind_qt.storage.exchange.export import export_game, import_game
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.summary import summarise

DATA = Path(__file__).parents[1] / "data"
EXPORT = DATA / "export-1.json"


@pytest.fixture
def games(programs, tmp_path):
    (tmp_path / "Red").mkdir()
    shutil.copy(DATA / "journal-1.sqlite", tmp_path / "Red" / "journal.sqlite")
    yield programs.games("Red")
    assert programs.problems == []


def test_every_game_replays_to_its_stored_summary(games):
    listed = sorted(stored_games(games.journal))
    assert [(e.summary.way, e.summary.result, e.summary.tries) for e in listed] == [
        ("crack", "won", (2,)),
        ("crack", "unfinished", ()),
        ("crack", "won", (1,)),
        ("think", "won", (2,)),
        ("computer", "lost", (None,)),
        ("same-screen", "drawn", (1,)),
        ("network", "won", (1,)),
        ("network", "unfinished", ()),
    ]
    for entry in listed:
        derived = summarise(games.journal.read(entry.number))
        assert replace(derived, events=None) == entry.summary


def test_the_private_parts_and_the_daily_streak_are_there(games):
    hosted = games.journal.read(8).private
    assert (hosted.place.hosting, hosted.secrets[0].code) == (True, (0, 1, 2, 3))
    assert len(hosted.tokens) == 2
    assert games.journal.read(1).kind.game_number == 7
    assert games.journal.read(5).private.relabellings
    assert daily.streak(daily.attempts(games.journal, PRESETS["mastermind"]), date(2026, 3, 1)) == 1


def test_the_unfinished_board_is_played_to_its_end(games, programs):
    assert games.journal.unfinished(5) == [8, 2]
    session = programs.start(games.resume(2))
    assert session.notes(session.match.boards[0]) == Notes(frozenset({1}), frozenset({2}), {0: 3})
    facts = {Fact(1, None, False), Fact(2, None, True), Fact(3, 0, True)}
    assert session.notes(session.match.boards[0]).facts == facts
    programs.reach(session, Task.GUESS)
    session.perform(Guess(session.record.private.secrets[0].code))
    assert session.match.boards[0].solved_in == 2
    assert session.match.outcome.ending == "solved"


def test_the_export_is_imported_whole_and_written_in_the_latest_version(games, journal, tmp_path):
    record = import_game(journal, EXPORT).record
    assert record.match == games.journal.read(7).match
    export_game(journal, record, tmp_path / "again.json")
    latest = EXPORT.read_text("utf-8").replace(
        '"version": 1', f'"version": {GAME.version},\n  "kind": {{\n    "key": "network"\n  }}'
    )
    assert (tmp_path / "again.json").read_text("utf-8") == latest
