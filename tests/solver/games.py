"""Games and plain-Python references for the solver's tests and benchmarks."""

import functools
import random
from collections import Counter, defaultdict
from fractions import Fraction

from mastermind_qt import Marks, mark
from mastermind_qt.game.rules import code_at, count_codes
from mastermind_qt.solver import next_guess


@functools.cache
def all_codes(rules):
    return tuple(code_at(rules, index) for index in range(count_codes(rules)))


def random_code(rules, rng):
    return code_at(rules, rng.randrange(count_codes(rules)))


def marked(secret, *guesses):
    return [(guess, mark(secret, guess)) for guess in guesses]


def random_history(rules, rows, rng):
    """A secret, and true marks for guesses made with no thought."""
    secret = random_code(rules, rng)
    return secret, marked(secret, *(random_code(rules, rng) for _ in range(rows)))


def fitting(rules, history):
    codes = all_codes(rules)
    for guess, marks in history:
        codes = [code for code in codes if mark(code, guess) == tuple(marks)]
    return list(codes)


def play(secret, player, history=()):
    """The rows up to the winning one. `player` turns a history into a guess."""
    history = list(history)
    while not history or history[-1][0] != secret:
        history += marked(secret, player(tuple(history)))
    return history


def seeded_games(rules, level, count, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        yield play(random_code(rules, rng), lambda rows: next_guess(rules, rows, level, rng=rng))


def parts(codes, guess):
    """The codes that give each of the marks, but for the winning ones."""
    found = defaultdict(list)
    for code in codes:
        if code != guess:
            found[mark(code, guess)].append(code)
    return found


def tries_taken(codes, player, history=()):
    """How many of the secrets take each number of tries. Asks once in each position."""
    guess = player(history)
    taken = Counter({len(history) + 1: int(guess in codes)})
    for marks, part in parts(codes, guess).items():
        taken += tries_taken(part, player, (*history, (guess, Marks(*marks))))
    return taken


def total_of(taken):
    return sum(tries * secrets for tries, secrets in taken.items())


class BruteForce:
    """Expected tries by trying every guess in every position, with no cleverness at all."""

    def __init__(self, rules):
        self.guesses = all_codes(rules)
        self.known = {}

    def best(self, codes, tries=None):
        key = tuple(codes), tries
        if key not in self.known:
            useful = (g for g in self.guesses if g in codes or len(parts(codes, g)) > 1)
            self.known[key] = min(self.after(codes, guess, tries) for guess in useful)
        return self.known[key]

    def after(self, codes, guess, tries=None):
        left = parts(codes, guess).values()
        if tries == 1:
            return float("inf") if left else Fraction(1)
        return 1 + sum(
            Fraction(len(part), len(codes)) * self.best(part, tries and tries - 1) for part in left
        )
