"""Patterns that add up the marks of several rows, where no symbol repeats."""

from collections.abc import Iterator

from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.proofs.notebook import Notebook, are_in, are_out


def tally_steps(book: Notebook, clues: Clues, rows: tuple[int, ...]) -> Iterator[Step]:
    """The rows have the fewest marks, or the most, that any choice of symbols could earn."""
    rules = book.rules
    free = rules.holes - len(book.present)
    if rules.repeats or not free:
        return
    pegs = [symbol for row in rows for symbol in clues[row][0]]
    earns = [pegs.count(symbol) for symbol in range(rules.symbols)]
    owed = sum(sum(clues[row][1]) for row in rows) - sum(earns[s] for s in book.present)
    unsure = [s for s in range(rules.symbols) if s not in book.present and s not in book.absent]
    unsure.sort(key=earns.__getitem__)
    for pattern, order in ((Pattern.FEWEST_MARKS, unsure), (Pattern.MOST_MARKS, unsure[::-1])):
        chosen, rest = order[:free], order[free:]
        if rest and sum(earns[s] for s in chosen) == owed:
            # Symbols that earn alike can stand in for each other.
            claims = are_in(s for s in chosen if earns[s] != earns[rest[0]])
            claims += are_out(s for s in rest if earns[s] != earns[chosen[-1]])
            yield from book.step(
                pattern,
                claims,
                rows,
                pegs=[(row, hole) for row in rows for hole in range(rules.holes)],
                given=are_in(book.present),
                symbols=sorted(chosen),
            )
