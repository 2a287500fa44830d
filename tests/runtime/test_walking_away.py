from datetime import date

import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo import crack, lesson
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.games import Games
from mastermind_qt.runtime.sessions.session import Pace
from mastermind_qt.storage.summary import Result
from tests.storage import samples
from tests.storage.probes import reason_of, run_sql

RULES = samples.MASTERMIND
BEGUN = samples.GUESSES[:2]
FRESH = crack.board(RULES, "Red")


@pytest.fixture
def games(journal, programs):
    return Games(journal, Pace())


@pytest.fixture
def archive(journal):
    return Archive(journal)


def losses(archive):
    return archive.statistics_for(RULES).unsolved


def test_a_fresh_board_gives_up_the_begun_one_however_long_ago_that_was(journal, games, archive):
    old = samples.crack(journal, BEGUN)
    for _ in range(21):
        samples.crack(journal, BEGUN, helped=True)
    assert games.board_at_stake(FRESH).id == old.id
    assert reason_of(games.begin, FRESH) is Reason.REPLACES_BOARD
    assert losses(archive) == 0
    games.begin(FRESH, giving_up=old).close()
    assert (losses(archive), games.board_at_stake(FRESH)) == (1, None)
    assert archive.history()[0].summary.result is Result.LOST


@pytest.mark.parametrize(
    "kind",
    [
        {"moves": ()},
        {"helped": True},
        {"origin": Origin.NUMBERED},
        {"origin": Origin.DAILY, "day": date(2026, 3, 1)},
        {"rules": PRESETS["bulls-and-cows"]},
    ],
)
def test_other_boards_are_not_replaced(journal, games, kind):
    old = samples.crack(journal, **{"moves": BEGUN} | kind)
    games.begin(crack.board(RULES, "Red")).close()
    assert journal.unfinished(5) == [old.id]


def test_practice_and_a_game_that_is_refused_replace_nothing(journal, games):
    old = samples.crack(journal, BEGUN)
    games.begin(crack.board(RULES, "Red", 7)).close()
    games.begin(lesson.board(RULES, "Red")).close()
    reason_of(games.begin, crack.board(RULES, ""), old)
    assert journal.unfinished(5) == [old.id]


def test_a_board_that_another_program_has_open_is_left_alone(journal, games, archive, open_journal):
    free, busy = samples.crack(journal, BEGUN), samples.crack(journal, BEGUN)
    open_journal().take(busy.id)
    assert games.board_at_stake(FRESH).id == free.id
    games.begin(FRESH, giving_up=free).close()
    assert reason_of(archive.delete, busy.id) is Reason.IN_USE
    assert journal.unfinished(5) == [busy.id]


def test_the_board_that_this_program_is_playing_is_at_stake(journal, games):
    playing = journal.take(samples.crack(journal, BEGUN).id)
    assert games.board_at_stake(FRESH).id == playing.id


@pytest.mark.parametrize("summary_damaged", [False, True])
def test_a_deleted_board_is_a_loss_and_otherwise_gone(
    journal, path, games, archive, tmp_path, summary_damaged
):
    number = samples.crack(journal, BEGUN).id
    assert archive.offers(number).get(Action.DELETE).warning is Reason.DELETING_GIVES_UP
    archive.delete(number)
    if summary_damaged:
        run_sql(path, "UPDATE records SET summary = '['")
    assert losses(archive) == 1
    assert archive.history() == [*archive.unfinished()] == [*archive.offers(number)] == []
    assert reason_of(archive.open_for, Action.EXPORT, None) is Reason.NO_GAME_YET
    assert {
        reason_of(archive.open_for, Action.REVIEW, number),
        reason_of(archive.export_game, journal.read(number), tmp_path / "game.json"),
        reason_of(archive.delete, number),
        reason_of(games.resume, number),
    } == {Reason.NO_SUCH_GAME}


def test_deleting_a_board_that_does_not_count_costs_nothing(journal, archive):
    number = samples.crack(journal, BEGUN, helped=True).id
    archive.delete(number)
    assert reason_of(journal.read, number) is Reason.NO_SUCH_GAME


def test_a_deleted_daily_code_is_not_opened_at_its_result(journal, games, archive):
    day = date(2020, 3, 1)
    archive.delete(samples.crack(journal, BEGUN, origin=Origin.DAILY, day=day).id)
    session = games.daily(RULES, "Red", day)
    session.close()
    assert (session.record.origin, losses(archive)) == (Origin.RETRIED, 1)


def test_importing_a_deleted_board_lists_it_again_as_given_up(journal, games, archive, tmp_path):
    record = samples.crack(journal, BEGUN)
    archive.export_game(record, file := tmp_path / "game.json")
    archive.delete(record.id)
    assert archive.import_game(file).new
    assert [each.summary.result for each in archive.history()] == [Result.LOST]
