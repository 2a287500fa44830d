"""Faults of a notebook that plain counting shows."""

from collections import Counter
from collections.abc import Iterator

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.steps import Clash, Fault
from mastermind_qt.solver.proofs.notebook import Notebook


def notebook_clashes(book: Notebook) -> Iterator[Clash]:
    for hole, options in enumerate(book.options):
        if not options:
            yield Clash(Fault.EMPTY_HOLE, holes=(hole,))
    for symbol in book.present:
        if not book.places[symbol]:
            yield Clash(Fault.NO_HOLE, (symbol,))
    if sum(book.fewest) > book.rules.holes:
        yield Clash(Fault.OVERFULL, tuple(s for s in book.present for _ in range(book.fewest[s])))


def row_clashes(book: Notebook, guess: Code, marks: Marks) -> Iterator[Clash]:
    yield from _exact(book, guess, marks.exact)
    yield from _total(book, guess, sum(marks))
    yield from _misplaced(book, guess, marks.misplaced)


def _exact(book: Notebook, guess: Code, count: int) -> Iterator[Clash]:
    sure = tuple(h for h, s in enumerate(guess) if book.options[h] == [s])
    if len(sure) > count:
        yield Clash(Fault.TOO_MANY_EXACT, holes=sure)
    able = tuple(h for h, s in enumerate(guess) if s in book.options[h])
    if len(able) < count:
        yield Clash(Fault.TOO_FEW_EXACT, holes=able)


def _total(book: Notebook, guess: Code, count: int) -> Iterator[Clash]:
    pegs = Counter(guess).items()
    sure = tuple(s for s, n in pegs for _ in range(min(n, book.fewest[s])))
    if len(sure) > count:
        yield Clash(Fault.TOO_MANY_MARKS, sure)
    able = tuple(s for s, n in pegs for _ in range(min(n, book.most[s])))
    if len(able) < count:
        yield Clash(Fault.TOO_FEW_MARKS, able)
    outside = tuple(s for s in book.present if s not in guess for _ in range(book.fewest[s]))
    if len(outside) > len(guess) - count:
        yield Clash(Fault.TOO_MANY_OUTSIDE, outside)
    ours = [[s in guess for s in options] for options in book.options]
    able = tuple(h for h, flags in enumerate(ours) if any(flags))
    if len(able) < count:
        yield Clash(Fault.TOO_FEW_MARKS, holes=able)
    # With repeats, two holes may hold the same symbol and share one mark.
    sure = tuple(h for h, flags in enumerate(ours) if all(flags))
    if not book.rules.repeats and len(sure) > count:
        yield Clash(Fault.TOO_MANY_MARKS, holes=sure)


def _misplaced(book: Notebook, guess: Code, count: int) -> Iterator[Clash]:
    sure: list[int] = []
    able: list[int] = []
    for s, n in Counter(guess).items():
        stands = sum(guess[h] == s for h in book.places[s])
        right = sum(guess[h] == s for h in book.placed[s])
        strays = max(len(book.placed[s]) - right, book.fewest[s] - stands)
        sure += [s] * min(n - stands, strays)
        able += [s] * min(n - right, len(book.places[s]) - stands)
    if len(sure) > count:
        yield Clash(Fault.TOO_MANY_MISPLACED, tuple(sure))
    if len(able) < count:
        yield Clash(Fault.TOO_FEW_MISPLACED, tuple(able))
    moved = [[s in able and s != guess[h] for s in each] for h, each in enumerate(book.options)]
    holes = tuple(h for h, flags in enumerate(moved) if any(flags))
    if len(holes) < count:
        yield Clash(Fault.TOO_FEW_MISPLACED, holes=holes)
    holes = tuple(h for h, flags in enumerate(moved) if all(flags))
    if not book.rules.repeats and len(holes) > count:
        yield Clash(Fault.TOO_MANY_MISPLACED, holes=holes)
