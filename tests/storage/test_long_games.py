"""Work is counted here. `bench history` has the times."""

import cProfile
import pstats

import pytest

from mastermind_qt.game import machine
from mastermind_qt.runtime.analysis.reviewer import reviews
from mastermind_qt.solver import count_candidates
from mastermind_qt.solver.analysis import slips
from mastermind_qt.storage.exchange.export import export_game, import_game
from tests.storage.long_games import CODE, RULES, SHAPES, store

every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


@every_shape
def test_four_times_the_rows_take_about_four_times_the_calls(shape, open_journal, tmp_path):
    mine, theirs = open_journal(), open_journal(tmp_path / "theirs.sqlite")
    calls = []
    for rows in (100, 400):
        export_game(mine, store(mine, shape(rows)), tmp_path / "game.json")
        with cProfile.Profile() as profile:
            [board] = import_game(theirs, tmp_path / "game.json").record.match.boards
            *_, whole = reviews(RULES, board)
        assert len(whole.counts) == rows
        with cProfile.Profile() as thinking:
            slips.suspects(RULES, board.history)
        calls.append([pstats.Stats(each).total_calls for each in (profile, thinking)])
    assert all(long < 8 * short for short, long in zip(*calls, strict=True))


@every_shape
def test_a_replay_ends_where_the_events_one_by_one_do(shape, journal):
    record = store(journal, shape(30))
    match = machine.start(record.match.setup)
    for event in record.events:
        match = machine.apply(match, event)
    assert match == record.match
    assert match.boards[0].code == (CODE if shape is SHAPES["All corrected"] else None)


@every_shape
def test_the_review_counts_what_the_whole_history_leaves(shape, journal):
    [board] = store(journal, shape(30)).match.boards
    counts = next(reviews(RULES, board)).counts
    left = [count_candidates(RULES, board.history[: row + 1]) for row in range(30)]
    assert [count.after for count in counts] == left
