from dataclasses import replace
from datetime import date, timedelta

import pytest

from mastermind_qt.engine.record import Origin
from mastermind_qt.game.numbers import daily_code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import PRESETS
from mastermind_qt.presentation.daily import daily_caveat, daily_result, daily_status
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage import daily
from tests.storage import samples
from tests.storage.probes import reason_of, run_sql

RULES = samples.MASTERMIND
TODAY = date(2026, 3, 1)
CODE = RULES.format(daily_code(RULES, TODAY))
SWAPPED = CODE[:2] + CODE[3] + CODE[2]


@pytest.fixture
def games(programs):
    return programs.games()


@pytest.fixture
def play(programs, games):
    def play(*guesses, rules=RULES):
        session = programs.start(games.daily(rules, "Red", TODAY))
        programs.guess(session, *guesses)
        programs.close(session)
        return session.record

    return play


def result(games, record):
    return daily_result(record, Archive(games.journal).streak_after(record))


def status(games):
    return daily_status(Archive(games.journal).daily_status(RULES, TODAY))


def test_an_unfinished_attempt_is_continued_and_a_later_one_is_practice(games, play):
    assert status(games) == ""
    begun = play(SWAPPED)
    assert status(games) == "Begun today."
    finished, again = play(CODE), play(CODE)
    assert (finished.id, finished.origin, again.origin) == (begun.id, Origin.DAILY, Origin.RETRIED)
    assert status(games) == "Cracked in 2 today. Streak: 1 day."
    assert result(games, again).endswith("as practice")


@pytest.mark.parametrize(
    ("guess", "line"),
    [(SWAPPED, "Not cracked today."), (CODE, "Cracked in 1 today. Streak: 1 day.")],
)
def test_deleting_the_game_gives_no_second_attempt(games, play, guess, line):
    games.journal.delete(play(guess).id)
    assert play(SWAPPED, CODE).origin is Origin.RETRIED
    assert status(games) == line


def test_each_preset_has_its_attempt_but_other_rules_give_no_preview(play):
    play(CODE, rules=replace(RULES, tries=30))
    assert play(CODE).origin is Origin.RETRIED
    assert play(rules=PRESETS["classic"]).origin is Origin.DAILY


@pytest.mark.parametrize("change", [{"tries": None}, {"tries": 11}, {"digits": True}, {"holes": 5}])
def test_changed_rules_count_for_no_streak_and_end_none(games, play, change):
    samples.crack(games.journal, origin=Origin.DAILY, day=TODAY - timedelta(1))
    rules = replace(RULES, **change)
    record = play(rules.format(daily_code(rules, TODAY)), rules=rules)
    assert daily_caveat(record) == (
        "The rules are changed, so this does not count for the streak. "
        "Playing it uses up today's attempt."
    )
    assert result(games, record).endswith("Played with changed rules")
    assert status(games).endswith("Streak: 1 day.")
    assert Archive(games.journal).daily_status(rules, TODAY).streak == (rules.holes == RULES.holes)


def test_an_attempt_that_is_open_elsewhere_is_refused(programs, games):
    programs.start(games.daily(RULES, "Red", TODAY))
    assert reason_of(games.daily, RULES, "Red", TODAY) is Reason.IN_USE


def test_a_damaged_attempt_leaves_the_puzzle_playable(games, play):
    play(SWAPPED)
    run_sql(games.journal.database.path, "DELETE FROM private")
    assert play(CODE).origin is Origin.RETRIED


def test_the_result_to_copy_has_the_marks_and_no_guess(games, play):
    assert result(games, play(SWAPPED, CODE)).splitlines() == [
        "Daily puzzle 2026-03-01, Mastermind: 2/12",
        "●●○○",
        "●●●●",
        "Streak: 1 day.",
    ]


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("sss", 3),
        ("ss-", 2),
        ("ssb", 2),
        ("ssf", 0),
        ("s-ss", 2),
        ("sfs", 1),
        ("ss--", 0),
        ("shs", 2),
    ],
)
def test_the_streak_counts_days_running(journal, days, streak):
    """A letter a day up to today: solved, failed, begun, solved with help, or none."""
    for back, letter in enumerate(reversed(days)):
        if letter != "-":
            moves = {"f": (samples.GIVE_UP,), "b": ("1234",)}.get(letter, samples.GUESSES)
            day = TODAY - timedelta(back)
            samples.crack(journal, moves, origin=Origin.DAILY, day=day, helped=letter == "h")
    assert daily.streak(journal.database, RULES, TODAY) == streak
