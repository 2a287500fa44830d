import gzip
import random
from dataclasses import replace

import pytest

from mastermind_qt import PRESETS, Marks, Rules
from mastermind_qt._locate import resource
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.solver import choose, next_guess
from mastermind_qt.solver.books import RECIPES, Recipe, book_for
from mastermind_qt.solver.rebuild import build, main
from tests.solver.games import all_codes, total_of, tries_taken

NO_LEADING_ZERO = replace(PRESETS["bulls-and-cows"], leading_zero=False)


@pytest.mark.parametrize(
    ("rules", "total", "worst"),
    [
        (PRESETS["mastermind"], 7817, 6),
        (PRESETS["bulls-and-cows"], 26_274, 7),
        (NO_LEADING_ZERO, 23_283, 7),
        (PRESETS["classic"], 5625, 6),
    ],
)
def test_perfect_play_takes_the_optimal_total_and_says_that_it_is_exact(rules, total, worst):
    def player(history):
        guess, exact = choose(rules, history)
        assert exact
        return guess

    taken = tries_taken(all_codes(rules), player)
    assert (taken.total(), total_of(taken), max(taken)) == (len(all_codes(rules)), total, worst)
    assert book_for(rules).total == total


def test_perfect_play_at_super_beats_the_published_total_without_claiming_proof():
    rules = PRESETS["super"]
    taken = tries_taken(all_codes(rules), lambda history: next_guess(rules, history))
    assert total_of(taken) == book_for(rules).total <= 179_000
    assert (taken.total(), max(taken)) == (32_768, 7)
    assert not choose(rules, []).exact


@pytest.mark.parametrize(
    ("rules", "total"), [(PRESETS["classic"], 5625), (NO_LEADING_ZERO, 23_283)]
)
def test_varied_play_keeps_the_optimal_total(rules, total):
    rng = random.Random(1)
    taken = tries_taken(all_codes(rules), lambda history: next_guess(rules, history, rng=rng))
    assert total_of(taken) == total


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_a_relabelled_opening_stays_on_the_book(recipe):
    book = book_for(recipe.rules)
    opening, _ = book.get(())
    other = Relabelling.draw(recipe.rules, random.Random(1)).apply(opening)
    assert other != opening
    assert book.get(((other, Marks(1, 1)),))[1] == book.get(((opening, Marks(1, 1)),))[1]


def test_a_book_serves_its_codes_however_they_are_drawn_or_limited():
    assert book_for(Rules(digits=True, tries=3)).recipe.name == "mastermind"
    assert book_for(Rules(leading_zero=False)) is None


@pytest.mark.parametrize(("name", "total"), [("mastermind", "7,817"), ("classic", "5,625")])
def test_the_rebuild_command_reproduces_the_shipped_book(name, total, tmp_path, capsys):
    main([name, "--into", str(tmp_path)])
    file = f"{name}.json.gz"
    rebuilt, shipped = (tmp_path / file).read_bytes(), resource("books", file).read_bytes()
    assert gzip.decompress(rebuilt) == gzip.decompress(shipped)
    assert f"{name}: {total} tries in all" in capsys.readouterr().out


def test_a_book_built_from_an_opening_takes_the_total_that_it_states():
    rules = PRESETS["classic"]
    book = build(Recipe("narrow", rules, worst=5, early_rows=1, width=3, opening=(0, 0, 1, 1)))
    taken = tries_taken(
        all_codes(rules), lambda history: (book.get(history) or choose(rules, history))[0]
    )
    assert (total_of(taken), max(taken)) == (book.total, 5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["chess"], "no book called chess"), (["--into", "nowhere"], "nowhere is not a folder")],
)
def test_the_rebuild_command_refuses_wrong_arguments_before_it_searches(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err
