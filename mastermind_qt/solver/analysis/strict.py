"""Strict play, in which this guess and every later one must fit all the marks before it."""

from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.analysis.appraisal import Appraiser, Value
from mastermind_qt.solver.books import book_for
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates, some_candidates
from mastermind_qt.solver.heuristic import good_guess
from mastermind_qt.solver.history import Clues
from mastermind_qt.solver.perfect import Proof, prove, tries_left
from mastermind_qt.solver.report import Choice

_MOVE_WORK = 150_000_000


class StrictAppraiser(Appraiser):
    """Values a position by the best strict play from it."""

    def cost(self, clues: Clues, guess: Code) -> tuple[float, bool]:
        cost, exact = super().cost(clues, guess)
        # A guess that strict play forbids can beat the best strict one. It then costs 0, not less.
        return max(cost, 0.0), exact

    def _appraise(self, clues: Clues) -> Value:
        candidates = Candidates(self._rules, clues, self._cancelled)
        if proof := self._proof(clues, candidates.count):
            return Value(proof.guess, proof.total / candidates.count, True)
        if opening := _opening(self._rules, clues):
            return Value(opening.guess, opening.total / candidates.count, False)
        best = good_guess(candidates, cancelled=self._cancelled, strict=True)
        return Value(best, self._estimates(candidates, [best])[0], False)

    def _find_proof(self, clues: Clues, count: int) -> Proof | None:
        return self._search(clues, count, strict=True)


def fits(guess: Code, clues: Clues) -> bool:
    return all(mark(guess, other) == marks for other, marks in clues)


def strict_choice(rules: Rules, clues: Clues, cancelled: Cancelled | None) -> Choice:
    """The best guess that fits, for the tries that are left."""
    tries = tries_left(rules, clues)
    candidates = some_candidates(rules, clues, cancelled)
    if tries == 1:
        return Choice(candidates.first(), True)
    if proof := prove(candidates, _MOVE_WORK, tries=tries, strict=True, cancelled=cancelled):
        return Choice(proof.guess, True)
    if tries > 2 and (opening := _opening(rules, clues)):
        return Choice(opening.guess, False)
    guess = good_guess(candidates, two_tries_left=tries == 2, cancelled=cancelled, strict=True)
    return Choice(guess, False)


def _opening(rules: Rules, clues: Clues) -> Proof | None:
    """The book's opening, if no row is played. Any first guess is allowed in strict play.

    Its total is that of ordinary play, which is close to the strict one.
    """
    book = None if clues else book_for(rules)
    entry = book.get(()) if book else None
    return Proof(entry.guess, entry.total) if entry else None
