"""The best play that a given amount of work can find: by book, by search or by rule of thumb."""

from typing import NamedTuple

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.arrays import split
from mastermind_qt.solver.books import book_for
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates, some_candidates
from mastermind_qt.solver.heuristic import good_guess
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.report import Choice
from mastermind_qt.solver.search import UNLIMITED, OutOfWork, Search, is_searchable

MOVE_WORK = 60_000_000
_PRESET_MOVE_WORK = 30_000_000
_MOST_PARTS = 44


class Proof(NamedTuple):
    """A best guess, and the tries that all the candidates then take together."""

    guess: Code
    total: int


def tries_left(rules: Rules, clues: Clues) -> int:
    return rules.tries - len(clues) if rules.tries and rules.tries > len(clues) else UNLIMITED


def perfect_choice(rules: Rules, clues: Clues, cancelled: Cancelled | None) -> Choice:
    tries = tries_left(rules, clues)
    book = book_for(rules)
    entry = book.get(clues) if book else None
    if entry and entry.worst <= tries:
        return Choice(entry.guess, entry.proven)

    candidates = some_candidates(rules, clues, cancelled)
    if tries == 1:
        return Choice(candidates.first(), True)
    preset = book is not None and book.recipe.preset
    work = _PRESET_MOVE_WORK if preset else MOVE_WORK
    if proof := prove(candidates, work, tries=tries, cancelled=cancelled):
        return Choice(proof.guess, True)
    if preset and entry and tries > 2:
        return Choice(entry.guess, False)
    return Choice(good_guess(candidates, two_tries_left=tries == 2, cancelled=cancelled), False)


def prove(
    candidates: Candidates,
    work: float,
    *,
    tries: int = UNLIMITED,
    strict: bool = False,
    cancelled: Cancelled | None,
) -> Proof | None:
    """The best play that is sure to win within the tries, if this much work can find it."""
    rules, count = candidates.rules, candidates.count
    if count <= 2:
        return Proof(candidates.first(), 2 * count - 1)
    if not is_searchable(rules, count, work):
        few = count <= _MOST_PARTS
        return _prove_by_splitting(candidates, tries, strict, cancelled) if few else None
    search = Search(rules, candidates.sample(count), strict=strict, work=work, cancelled=cancelled)
    try:
        solution = search.solve(search.everything, tries)
    except OutOfWork:
        return None
    return Proof(*solution) if solution else None


def _prove_by_splitting(
    candidates: Candidates, tries: int, strict: bool, cancelled: Cancelled | None
) -> Proof | None:
    """Prove a guess best with no search, if it cracks n candidates in a total of at most 2n.

    Only a candidate can do better than 2n, and `good_guess` has weighed every candidate.
    """
    count = candidates.count
    guess = good_guess(candidates, two_tries_left=tries == 2, cancelled=cancelled, strict=strict)
    sizes = [len(part) for part in split(candidates.sample(count), guess).values()]
    total = count + sum(2 * size - 1 for size in sizes)
    return Proof(guess, total) if total <= 2 * count and max(sizes) < tries else None
