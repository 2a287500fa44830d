"""The daily code: past days, the calendar, and a day that is finished."""

from datetime import date

import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.sharing.numbers import daily_code
from tests.terminal.console import Console
from tests.terminal.driver import beginning, run

RULES = PRESETS["mastermind"]


def code_of(day):
    return RULES.format(daily_code(RULES, day))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2999-01-01", "has not come yet"),
        ("03/04/2025", "year first"),
        ("0001-01-01", "not a date"),
    ],
)
def test_a_wrong_date_is_a_wrong_flag(text, cause):
    done = run("daily", "--date", text)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_calendar_plays_a_past_day_and_a_pipe_then_practises_it():
    code = code_of(date(2024, 2, 29))
    done = run(typed=["calendar", "", "-", "99", "2024-02-29", code])
    assert len(beginning(done.lines, "Mon ")) == 2
    assert len(beginning(done.lines, "Sorry")) == 1
    assert "does not count for the streak" in done.stdout
    again = run("daily", "--date", "2024-02-29")
    assert again.lines[:2] == [
        "You cracked it in 1 try.",
        "Daily code 2024-02-29, Mastermind: 1/12",
    ]
    promised = beginning(again.lines, "Row ", "The code was", "Rating", "Your guess")
    assert promised == ["Your guess (try 1 of 12):"]


def test_a_finished_day_opens_at_its_result_and_shows_in_the_menu():
    code = code_of(date.today())
    run("daily", typed=[code])
    with Console("daily") as game:
        game.see(f"The code was {code}", "Mastermind: 1/12", "Streak: 1 day", prompt="[again]:")
    with Console() as game:
        game.see("Cracked in 1 today.", "1  Streak: 1 day")
