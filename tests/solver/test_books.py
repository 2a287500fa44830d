import gzip
import itertools
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from mastermind_qt import PRESETS, Rules
from mastermind_qt._locate import resource
from mastermind_qt.game.relabelling import Relabelling
from mastermind_qt.game.rules import HOLES, SYMBOLS, check_code, count_codes
from mastermind_qt.solver import choose, next_guess
from mastermind_qt.solver.analysis.appraisal import Appraiser
from mastermind_qt.solver.arrays import every_code, split
from mastermind_qt.solver.books import book_for
from mastermind_qt.solver.rebuild import build, main
from mastermind_qt.solver.recipes import RECIPES, Narrow, Recipe
from mastermind_qt.solver.search import Search
from tests.solver.games import all_codes, marked, play, total_of, tries_taken

NO_LEADING_ZERO = replace(PRESETS["bulls-and-cows"], leading_zero=False)
MANUAL = Path(__file__).parents[2] / "docs" / "codebreaker.md"

every_recipe = pytest.mark.parametrize("recipe", RECIPES.values(), ids=lambda recipe: recipe.name)


def played_out(book, codes, clues=()):
    """The total and the worst case of the book's play, which every entry must state truly."""
    if len(codes) <= 2:
        return 2 * len(codes) - 1, len(codes)
    entry = book.get(clues)
    check_code(book.recipe.rules, entry.guess)
    totals, worsts = zip(
        *(
            played_out(book, codes[part], (*clues, (entry.guess, marks)))
            for marks, part in split(codes, entry.guess).items()
        ),
        strict=True,
    )
    assert (entry.total, entry.worst) == (len(codes) + sum(totals), 1 + max(worsts))
    return entry.total, entry.worst


def stated_in_the_manual():
    """For each board of the table: its total, its worst case, and whether the total is proven."""
    section = MANUAL.read_text(encoding="utf-8").split("## Perfect play")[1].split("\n#")[0]
    head, _, *rows = (line.split("|")[1:-1] for line in section.splitlines() if line[:1] == "|")
    stated = {}
    for holes, repeats, *cells in rows:
        for symbols, cell in zip(head[2:], cells, strict=True):
            if cell.strip():
                bound, total, worst = re.fullmatch(r" (≤?)([\d,]+) \((\d+)\) ", cell).groups()
                rules = Rules(int(holes), int(symbols), "yes" in repeats, tries=None)
                rules = replace(rules, leading_zero="leading 0" not in repeats)
                stated[rules] = int(total.replace(",", "")), int(worst), not bound
    return stated


@every_recipe
def test_a_book_cracks_every_secret_in_the_tries_that_it_states(recipe):
    book = book_for(recipe.rules)
    played_out(book, every_code(recipe.rules))
    assert book.get(()).proven == recipe.optimal


def test_the_manual_states_the_figures_of_every_book_and_of_no_other():
    assert stated_in_the_manual() == {rules: book_for(rules).get(())[1:] for rules in RECIPES}


def test_every_board_of_up_to_7000_codes_has_a_book_and_all_fit_in_a_megabyte():
    for holes, symbols, repeats in itertools.product(HOLES, SYMBOLS, (True, False)):
        if repeats or symbols >= holes:
            rules = Rules(holes, symbols, repeats)
            assert book_for(rules) or count_codes(rules) > 7000
    folder = resource("books")
    assert set(folder.iterdir()) == {recipe.file_in(folder) for recipe in RECIPES.values()}
    assert sum(file.stat().st_size for file in folder.iterdir()) < 1_000_000


def test_a_move_reads_only_the_book_of_its_own_board():
    script = (
        "import sys\n"
        "sys.addaudithook(lambda kind, a: kind == 'open' and '.gz' in str(a[0]) and print(a[0]))\n"
        "from mastermind_qt import Rules; from mastermind_qt.solver import next_guess\n"
        "next_guess(Rules(4, 7, True), [])"
    )
    opened = subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()
    assert [Path(file).name for file in opened] == ["4x7.json.gz"]


@pytest.mark.parametrize(
    ("holes", "symbols", "most"),
    [(4, 7, 11_228), (8, 2, 1104), (3, 10, 5242), (7, 3, 8715), (5, 5, 13_507), (8, 3, 28_628)],
)
def test_a_book_reaches_the_best_total_known_before_it(holes, symbols, most):
    assert book_for(Rules(holes, symbols, repeats=True)).total <= most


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
    opening = book_for(rules).get(())
    assert opening.total <= 178_500
    assert opening.worst == 7
    assert choose(rules, []) == (opening.guess, False)


@pytest.mark.parametrize("rules", [Rules(5, 8), Rules(6, 7)])
def test_an_unproven_book_claims_proof_only_late_in_a_game_and_truly(rules):
    book, codes = book_for(rules), every_code(rules)
    secret = all_codes(rules)[1234]
    game = tuple(play(secret, lambda history: next_guess(rules, history)))
    claims = []
    for rows, (guess, marks) in enumerate(game[:-1]):
        if entry := book.get(game[:rows]):
            claims.append(choose(rules, game[:rows]).exact)
            value = Appraiser(rules, searching=False).value(game[:rows])
            assert value == (guess, entry.total / len(codes), claims[-1])
            if claims[-1]:
                search = Search(rules, codes)
                assert search.solve(search.everything)[1] == entry.total
        codes = codes[split(codes, guess)[marks]]
    assert (claims[0], claims[-1]) == (False, True)


def test_a_book_is_not_followed_where_it_needs_more_tries_than_are_left():
    rules = Rules(5, 3, repeats=True, tries=4)
    assert book_for(rules).get(()).worst > rules.tries
    assert max(tries_taken(all_codes(rules), lambda history: next_guess(rules, history))) == 4


def test_after_a_poor_opening_a_book_still_heeds_the_try_limit():
    rules = Rules(4, 4, repeats=True)
    history = tuple(marked((0, 1, 2, 3), (0, 0, 0, 0)))
    entry = book_for(rules).get(history)
    codes = every_code(rules)
    search = Search(rules, codes[split(codes, history[0][0])[history[0][1]]])
    assert search.solve(search.everything)[1] == entry.total
    assert search.most_tries(search.everything) == entry.worst
    assert choose(replace(rules, tries=1 + entry.worst), history) == (entry.guess, True)
    assert not choose(replace(rules, tries=3), history).exact


@pytest.mark.parametrize(
    ("rules", "total"),
    [(PRESETS["classic"], 5625), (NO_LEADING_ZERO, 23_283), (Rules(8, 2, repeats=True), 1104)],
)
def test_varied_play_keeps_the_optimal_total(rules, total):
    rng = random.Random(1)
    taken = tries_taken(all_codes(rules), lambda history: next_guess(rules, history, rng=rng))
    assert total_of(taken) == total


@every_recipe
def test_a_relabelled_opening_stays_on_the_book(recipe):
    book = book_for(recipe.rules)
    opening, codes = book.get(()).guess, every_code(recipe.rules)
    marks = max(split(codes, opening).items(), key=lambda item: len(item[1]))[0]
    rng = random.Random(1)
    others = {Relabelling.draw(recipe.rules, rng).apply(opening) for _ in range(5)} - {opening}
    assert others
    for other in others:
        assert book.get(((other, marks),))[1:] == book.get(((opening, marks),))[1:]


def test_a_book_serves_its_codes_however_they_are_drawn_or_limited():
    assert book_for(Rules(digits=True, tries=3)).recipe.name == "mastermind"
    assert book_for(Rules(leading_zero=False)) is None


@pytest.mark.parametrize(
    ("name", "total"), [("4x6-no-repeats", "1,446"), ("classic", "5,625"), ("6x3", "2,649")]
)
def test_the_rebuild_command_reproduces_the_shipped_book(name, total, tmp_path, capsys):
    main([name, "--into", str(tmp_path)])
    file = f"{name}.json.gz"
    rebuilt, shipped = (tmp_path / file).read_bytes(), resource("books", file).read_bytes()
    assert gzip.decompress(rebuilt) == gzip.decompress(shipped)
    assert f"{name}: {total} tries in all" in capsys.readouterr().out


def test_a_narrow_book_takes_the_total_that_it_states_and_a_wider_one_takes_less():
    rules, opening = Rules(6, 6), (0, 1, 2, 3, 4, 5)
    books = [build(Recipe("narrow", rules, Narrow(opening, width, 1))) for width in (1, 9)]
    narrow, wide = (played_out(book, every_code(rules))[0] for book in books)
    assert narrow > wide >= book_for(rules).total
    assert not books[1].get(()).proven


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["chess"], "no book called chess"), (["--into", "nowhere"], "nowhere is not a folder")],
)
def test_the_rebuild_command_refuses_wrong_arguments_before_it_searches(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err
