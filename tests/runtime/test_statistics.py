import pytest

from mastermind_qt.game import events as ev
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.rating import Mistake, Rating
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.runtime.analysis.rater import Rater
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.runtime.statistics import by_rules
from mastermind_qt.storage.history import stored_games
from mastermind_qt.storage.summary import Result
from tests.storage import samples
from tests.storage.samples import GIVE_UP, solved_in


def figures(journal):
    [only] = by_rules(stored_games(journal))
    return only


def test_played_won_mean_and_streaks_follow_the_order_of_play(journal):
    for moves in (solved_in(3), solved_in(5), solved_in(5), (GIVE_UP,), solved_in(7)):
        samples.crack(journal, moves)
    found = figures(journal)
    assert (len(found.boards), found.solved.total(), found.streak, found.best_streak) == (
        5,
        4,
        1,
        3,
    )
    assert (found.solved, found.unsolved, found.mean_tries) == ({3: 1, 5: 2, 7: 1}, 1, 5)


def test_saving_a_finished_game_again_does_not_move_it_in_a_streak(journal):
    lost = samples.crack(journal, (GIVE_UP,))
    samples.crack(journal)
    lost.save()
    assert figures(journal).streak == 1


@pytest.mark.parametrize(
    "kind",
    [
        {"helped": True},
        *({"origin": o} for o in (Origin.NUMBERED, Origin.RETRIED, Origin.IMPORTED)),
    ],
)
def test_practice_neither_counts_nor_ends_a_streak(journal, kind):
    samples.crack(journal, solved_in(4))
    samples.crack(journal, solved_in(1), **kind)
    samples.crack(journal, (GIVE_UP,), **kind)
    samples.crack(journal, solved_in(6))
    found = figures(journal)
    assert (len(found.boards), found.streak, found.practice) == (2, 2, 2)
    assert (found.solved, found.unsolved) == ({4: 1, 6: 1}, 0)


def test_unfinished_and_abandoned_games_and_the_computers_guessing_are_left_out(journal):
    samples.crack(journal, ("1234",))
    samples.match(journal, solved_in(2), last=ev.Abandoned(1, ev.Ending.LOST_SECRET))
    samples.think(journal, [("1234", 4, 0)])
    results = [entry.summary.result for entry in stored_games(journal)]
    assert results == [Result.WON, Result.ABANDONED, Result.UNFINISHED]
    assert by_rules(stored_games(journal)) == []


def test_each_opponent_and_each_level_has_a_record(journal):
    samples.match(journal, solved_in(2), solved_in(9))
    samples.match(journal, solved_in(3), solved_in(3))
    samples.match(journal, solved_in(1), last=ev.Resigned(0))
    for name, level in [("Computer", Level.EASY), ("Hal", Level.EASY), ("Computer", Level.HARD)]:
        boards = solved_in(4), (GIVE_UP,)
        samples.match(journal, *boards, way=Way.COMPUTER, opponent=name, level=level)
    found = figures(journal)
    assert found.rivals == [
        (("Blue", None), {Result.WON: 1, Result.DRAWN: 1, Result.LOST: 1}),
        (("", Level.EASY), {Result.WON: 2}),
        (("", Level.HARD), {Result.WON: 1}),
    ]
    assert (found.solved, found.unsolved) == ({1: 1, 2: 1, 3: 1, 4: 3}, 0)


def test_a_guest_is_counted_from_their_own_seat(journal):
    samples.match(journal, solved_in(2), solved_in(9), seat=1)
    assert stored_games(journal)[0].summary.points == (9, 2)
    assert figures(journal).rivals == [(("Red", None), {Result.LOST: 1})]
    assert figures(journal).solved == {9: 1}


def test_each_set_of_rules_has_its_own_figures_the_latest_first(journal):
    samples.crack(journal)
    samples.crack(journal)
    samples.crack(journal, rules=PRESETS["bulls-and-cows"])
    found = [(each.rules, len(each.boards)) for each in by_rules(stored_games(journal))]
    assert found == [(PRESETS["bulls-and-cows"], 1), (samples.MASTERMIND, 2)]


def test_boards_and_matches_are_counted_apart(journal):
    samples.crack(journal)
    samples.match(journal, *[solved_in(5), solved_in(2)] * 2, rounds=2)
    found = figures(journal)
    assert (len(found.boards), found.streak, found.matches) == (3, 3, {Result.LOST: 1})


@pytest.mark.parametrize(
    ("skills", "trend"),
    [
        ([80, 80, 80, 90, 95], (5, 85, None)),
        ([70, 70, 70, 80, 90, 100], (3, 90, 20)),
        ([1] + [90] * 10 + [85] * 10, (10, 85, -5)),
    ],
)
def test_the_trend_sets_the_latest_boards_against_those_before(journal, skills, trend):
    for skill in skills:
        samples.crack(journal).rate(0, Rating(skill, 50, 4.653))
    assert figures(journal).trend == trend
    samples.crack(journal)
    assert figures(journal).trend is None


def test_the_rater_fills_in_what_the_statistics_lack_and_moves_no_game(journal, programs, qapp):
    samples.crack(journal, solved_in(3))
    samples.match(journal, (samples.TIME_OUT, samples.CODE), solved_in(1))
    archive, rater = Archive(journal), Rater(qapp)
    before = [each[:2] for each in archive.history()]
    rater.start(archive.unrated(figures(journal)))
    programs.wait(lambda: not figures(journal).unrated)
    rater.close()
    found = figures(journal)
    assert (found.mistakes, found.par) == ({Mistake.WASTED: 1, Mistake.CLOCK: 1}, 4.653)
    assert [each[:2] for each in archive.history()] == before
