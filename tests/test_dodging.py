"""The codemaker that dodges: against brute force, in files, and through both front ends."""

import functools
import json
import random
import re
from collections import Counter

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt.game.codes import mark
from mastermind_qt.kinds.solo import dodging
from mastermind_qt.solver.analysis.known_wins import KnownWins
from mastermind_qt.solver.analysis.review import grade_guess, grade_rows, rate, sum_up
from mastermind_qt.solver.dodger import Dodger
from mastermind_qt.view.words.rules import marks_text
from tests.gui.conftest import open_window
from tests.gui.player import wait_until
from tests.solver.games import all_codes, random_code
from tests.storage.probes import edit
from tests.terminal.console import Console, ctrl
from tests.terminal.driver import beginning, run

__all__ = ["open_window"]

SMALL = [
    Rules(3, 3, repeats=True),
    Rules(3, 5),
    Rules(4, 4, repeats=True),
    Rules(4, 6, digits=True, leading_zero=False),
]
WIN = [Rules().format(guess) for guess in Dodger(Rules()).short_win([])]
FEWEST = len(WIN)
SLOW = ["1234", "1243", "1243", "5678"]
UNTRUE = re.compile(r"\b(luck|par|average|chance|best|perfect|happened|estimate)\b", re.IGNORECASE)


def by_brute_force(rules, guesses):
    """Each guess with its marks, and the codes that are left."""
    codes, history = list(all_codes(rules)), []
    for guess in guesses:
        alive = Counter(mark(code, guess) for code in codes)
        marks = min(alive, key=lambda each: (-alive[each], each.exact, each.misplaced))
        codes = [code for code in codes if mark(code, guess) == marks]
        history.append((guess, marks))
    return history, codes


@pytest.mark.parametrize("rules", [*SMALL, PRESETS["classic"]], ids=str)
def test_it_answers_as_the_rule_says_and_shows_a_code_that_fits(rules):
    rng, dodger = random.Random(1), Dodger(rules)
    for _ in range(15):
        history, codes = by_brute_force(rules, [random_code(rules, rng) for _ in range(6)])
        for row, (guess, marks) in enumerate(history):
            assert dodger.marks(history[:row], guess) == marks
        assert dodger.code(history) in codes
        assert dodger.would_answer(history)


@pytest.mark.parametrize("rules", [*SMALL, *PRESETS.values()], ids=str)
def test_the_tries_that_are_called_enough_do_win(rules):
    win = Dodger(rules).short_win([])
    assert by_brute_force(rules, win)[0][-1][1] == (rules.holes, 0)
    assert set(win) <= set(all_codes(rules))


def test_the_presets_are_won_in_the_tries_that_the_manual_gives():
    found = {name: len(Dodger(rules).short_win([])) for name, rules in PRESETS.items()}
    assert found == {"mastermind": 6, "bulls-and-cows": 7, "classic": 5, "super": 7}


def graded(rules, guesses):
    rows = by_brute_force(rules, guesses)[0]
    grades = dict(grade_rows(rules, rows, improviser=Dodger(rules)))
    return rows, grades, sum_up(rules, rows, grades)


def badly_won(rules, rng):
    guesses = [random_code(rules, rng) for _ in range(2)]
    while (played := by_brute_force(rules, guesses))[0][-1][1].exact < rules.holes:
        guesses.append(rng.choice(played[1]))
    return guesses


@pytest.mark.parametrize("rules", [Rules(3, 3, repeats=True), Rules(3, 4), Rules(3, 5)], ids=str)
def test_on_small_boards_the_review_has_the_true_fewest_tries(rules):
    every, rng = list(all_codes(rules)), random.Random(2)
    answers = {guess: {code: mark(code, guess) for code in every} for guess in every}

    @functools.cache
    def fewest(codes):
        lengths = [1] if len(codes) == 1 else []
        for answer in answers.values():
            alive = Counter(map(answer.get, codes))
            marks = min(alive, key=lambda each: (-alive[each], each))
            if len(alive) > 1:
                lengths.append(1 + fewest(tuple(c for c in codes if answer[c] == marks)))
        return min(lengths)

    for _ in range(10):
        guesses = badly_won(rules, rng)
        for row, grade in graded(rules, guesses)[1].items():
            assert grade.expected == fewest(tuple(by_brute_force(rules, guesses[:row])[1]))


@pytest.mark.parametrize("rules", [*SMALL, PRESETS["mastermind"], PRESETS["classic"]], ids=str)
def test_costs_add_up_and_a_better_guess_begins_a_real_win_that_is_shorter(rules):
    rng, dodger = random.Random(3), Dodger(rules)
    for _ in range(3):
        guesses = badly_won(rules, rng)
        rows, grades, totals = graded(rules, guesses)
        assert totals.lost == len(rows) - totals.expected
        known = KnownWins(rules, dodger, rows, None)
        for row, grade in grades.items():
            win = known.win(rows[:row])
            assert by_brute_force(rules, [*guesses[:row], *win])[0][-1][1].exact == rules.holes
            assert len(win) == grade.expected == 1 + grade.remaining - grade.cost
            assert (grade.best, grade.luck) == (win[0] if grade.cost else guesses[row], 0)
            for guess, cost in ((grade.best, 0), (guesses[row], grade.cost)):
                tried = grade_guess(rules, rows[:row], guess, improviser=dodger, later=rows[row:])
                assert tried.cost == cost


@pytest.mark.parametrize("rules", PRESETS.values(), ids=str)
def test_the_fewest_known_tries_leave_nothing_to_learn_in_any_colours(rules):
    win = Dodger(rules).short_win([])
    guesses = [tuple((symbol + 1) % rules.symbols for symbol in reversed(each)) for each in win]
    _, grades, totals = graded(rules, guesses)
    rating = rate(totals, grades)
    assert (rating.skill, rating.mistakes, totals.expected) == (100, (), len(win))
    # Nor is a game that was given up faulted for beginning in the same way.
    assert graded(rules, guesses[:2])[2].lost == 0


@pytest.mark.parametrize("rules", [*SMALL, *PRESETS.values()], ids=str)
def test_following_the_hints_takes_no_more_than_the_fewest_known(rules):
    rows, dodger = [], Dodger(rules)
    while not rows or rows[-1][1].exact < rules.holes:
        guess = KnownWins(rules, dodger, rows, None).win(rows)[0]
        rows.append((guess, dodger.marks(rows, guess)))
    assert len(rows) <= len(dodger.short_win([]))


def test_a_game_is_continued_reviewed_counted_exported_and_backed_up(tmp_path):
    run("solo", "--dodging", typed=WIN[:2])
    run("resume", typed=WIN[2:])
    review = run("review").stdout
    assert f"Your tries: {FEWEST}. No shorter win is known.\nRating: skill 100\n" in review
    assert not UNTRUE.search(review)
    assert (
        f"Dodging codemaker: played 1, cracked 1, at best in {FEWEST} tries." in run("stats").lines
    )
    for write, read in (("export", "import"), ("backup", "restore")):
        file, friend = tmp_path / f"{write}.json", tmp_path / read
        run(write, file)
        assert run(read, file, home=friend).returncode == 0
        history = run("history", home=friend).stdout
        assert f"Dodging codemaker  Mastermind  Cracked in {FEWEST}" in history


@pytest.mark.parametrize("typed", [["1234", "give up"], ["1234", "5678"]])
def test_an_unsolved_board_shows_a_code_that_fits_every_row(typed):
    done, rules = run("solo", "--dodging", "--tries", 2, typed=typed), Rules()
    [shown] = beginning(done.lines, "The code was")
    _, codes = by_brute_force(rules, [rules.parse(each) for each in typed if each.isdigit()])
    assert rules.parse(shown.split()[-1]) in codes
    assert f"Fewest tries known to be enough: {FEWEST}." in run("review").lines


def test_a_file_is_refused_unless_the_marks_are_the_dodgers(tmp_path):
    file, friend = tmp_path / "game.json", tmp_path / "friend"
    run("solo", "--dodging", typed=["1234"])
    run("export", file)
    honest = json.loads(file.read_bytes())
    edit(file, lambda game: game["events"][-1].update(exact=3, misplaced=0))
    assert "events" in run("import", file, home=friend).stderr
    file.write_text(json.dumps(honest | {"kind": {"key": "crack"}}))
    assert "kind" in run("import", file, home=friend).stderr
    file.write_text(json.dumps(honest))
    assert run("import", file, home=friend).returncode == 0


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (("--holes", 6, "--symbols", 10), f"{dodging.MOST_CODES:,} codes at most"),
        (("--game", 7), "no game number"),
        (("--strict",), "no strict play"),
    ],
)
def test_what_it_cannot_play_is_refused(flags, why):
    done = run("solo", "--dodging", *flags)
    assert (done.returncode, why in done.stderr) == (2, True)


def test_strict_play_is_refused_for_its_true_reason():
    assert "no strict play" in run("solo", "--dodging", typed=["strict"]).stdout


def test_a_slower_win_is_compared_with_the_fewest_known():
    run("solo", "--dodging", typed=[WIN[0], *WIN])
    done = run("review")
    assert f"Your tries: {FEWEST + 1}. Fewest known to be enough: {FEWEST}." in done.lines


def test_the_terminals_menu_begins_it():
    assert "It gives the marks that leave" in run(typed=["dodging codemaker", "1", "1234"]).stdout


def test_a_terminal_hints_at_the_shortest_known_win_and_says_nothing_of_chance():
    with Console("solo", "--dodging", size=(100, 60)) as game:
        game.send("hint", "yes")
        game.see("Nothing is known yet")
        game.send("hint")
        seen = game.see(f"The shortest known win from here begins with {WIN[0]}")
        game.press(ctrl("u"))
        game.send(*WIN)
        seen += game.see("Skill", "No shorter win is known", prompt="[again]:")
        assert not UNTRUE.search(" ".join(seen))


def test_a_terminal_studies_a_row_and_tries_it_again_against_the_dodger(tmp_path):
    rules = Rules()
    run("solo", "--dodging", typed=[*SLOW, "give up"])
    with Console("review", size=(100, 120)) as game:
        game.see("Slower", prompt="(Enter leaves):")
        game.send("2", "5612", "shortest", "details")
        seen = game.see("The shortest known win from here", "Rating: skill")
        assert not UNTRUE.search(" ".join(seen))
        game.send("retry", "5612", "give up", "yes")
        game.see("The code shown is one that fits every row", "practice")
    marks = by_brute_force(rules, map(rules.parse, [SLOW[0], "5612"]))[0][-1][1]
    assert f"({marks_text(rules, marks)})" in beginning(run("review").lines, "Row 2: 5612")[0]
    assert "played 1," in beginning(run("stats").lines, "Dodging codemaker")[0]
    for write, read in (("export", "import"), ("backup", "restore")):
        run(write, tmp_path / f"{write}.json")
        assert run(read, tmp_path / f"{write}.json", home=tmp_path / read).returncode == 0


def test_the_window_studies_a_row_by_the_dodgers_marks(open_window):
    player, rules = open_window(), Rules()
    player.click("dodging")
    player.enter(*SLOW)
    player.give_up()
    player.figure("skill")
    seen = list(player.drawn())
    player.click("review")
    player.figure("skill")
    player.click("sums")
    for row in range(len(SLOW)):
        player.click(f"row{row}")
        seen += player.drawn()
    player.click("row1", "perfect")
    wait_until(lambda: player.find("perfect0"))
    assert f"It wins in {FEWEST} tries in all." in player.drawn()
    seen += player.drawn()
    # The code that was shown would not have won here, since the codemaker would have dodged it.
    history = by_brute_force(rules, map(rules.parse, SLOW))[0]
    shown = Dodger(rules).code(history)
    rows, codes = by_brute_force(rules, [history[0][0], shown])
    player.press(*rules.format(shown))
    earned = f"would have earned {marks_text(rules, rows[-1][1])}, and left {len(codes)} codes."
    wait_until(lambda: f"{rules.format(shown)} {earned}" in player.drawn())
    seen += player.drawn()
    player.click("retry")
    assert player.session.match.boards[0].history == history[:1]
    while player.hint() != "A guess to try":
        seen += player.drawn()
    assert any("The shortest known win from here begins" in text for text in player.drawn())
    assert not UNTRUE.search(" ".join([*seen, *player.drawn()]))


def test_in_the_window(open_window):
    player = open_window()
    player.click("dodging")
    assert any(text.startswith("Dodging codemaker") for text in player.drawn())
    assert player.instruction == "Leave only one code, then play it: try 1 of 12"
    player.enter(*WIN)
    assert player.figure("skill") == 100
    assert f"Your tries: {FEWEST}. No shorter win is known." in player.drawn()
    assert not UNTRUE.search(" ".join(player.drawn()))
    player.click("again")
    player.give_up()
    assert len(player.symbols("secret")) == Rules().holes
    player.menu("statistics")
    assert any("played 2, cracked 1" in text for text in player.drawn())
    player.use(Rules(6, 10))
    player.menu("dodging")
    assert player.session.rules == Rules()
