"""Patterns that need only the notebook."""

import itertools
from collections.abc import Iterator

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.solver.proofs.notebook import Notebook, are_in, are_out


def notebook_steps(book: Notebook) -> Iterator[Step]:
    rules = book.rules
    symbols = range(rules.symbols)
    if sum(book.fewest) == rules.holes:
        rest = are_out(s for s in symbols if s not in book.present)
        found = [fact for s in symbols for fact in book.copies(s, rules.holes)]
        yield from book.step(Pattern.ALL_FOUND, rest, given=found)
    left = [s for s in symbols if s not in book.absent]
    if not rules.repeats and len(left) == rules.holes:
        yield from book.step(Pattern.JUST_ENOUGH_LEFT, are_in(left), symbols=left)
    for symbol in book.present:
        if len(book.places[symbol]) == 1:
            fact = Fact(symbol, book.places[symbol][0], True)
            yield from book.step(Pattern.ONE_PLACE_LEFT, [fact], given=are_in([symbol]))
    for hole, options in enumerate(book.options):
        if len(options) == 1:
            yield from book.step(
                Pattern.ONE_SYMBOL_LEFT, [Fact(options[0], hole, True)], holes=[hole]
            )
    homeless = [s for s in left if not book.places[s]]
    yield from book.step(Pattern.NO_PLACE_LEFT, are_out(homeless), symbols=homeless)
    yield from _symbols_need_holes(book)
    if not rules.repeats:
        yield from _holes_need_symbols(book)


def _groups(items: list[int]) -> Iterator[tuple[int, ...]]:
    for size in range(2, len(items) + 1):
        yield from itertools.combinations(items, size)


def _symbols_need_holes(book: Notebook) -> Iterator[Step]:
    for group in _groups([s for s in book.present if not book.placed[s]]):
        holes = sorted({hole for s in group for hole in book.places[s]})
        if len(holes) == len(group):
            claims = [Fact(s, h, False) for h in holes for s in book.options[h] if s not in group]
            yield from book.step(Pattern.SYMBOLS_NEED_HOLES, claims, symbols=group, holes=holes)


def _holes_need_symbols(book: Notebook) -> Iterator[Step]:
    for group in _groups([hole for hole, options in enumerate(book.options) if len(options) > 1]):
        symbols = sorted({s for hole in group for s in book.options[hole]})
        if len(symbols) == len(group):
            claims = [Fact(s, h, False) for s in symbols for h in book.places[s] if h not in group]
            claims += are_in(symbols)
            yield from book.step(Pattern.HOLES_NEED_SYMBOLS, claims, symbols=symbols, holes=group)
