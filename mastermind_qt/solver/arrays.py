"""Codes as NumPy arrays, and marking many at once."""

import functools
import math
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules

Codes = NDArray[np.uint8]
"""One code a row."""
Answers = NDArray[np.uint8]
"""Marks, each as one number: see `answer_of`."""
Integers = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

# Work on this many bytes at a time, so that it stays in the processor's cache.
_BLOCK = 1 << 18


def as_array(codes: Iterable[Code]) -> Codes:
    return np.array(list(codes), dtype=np.uint8)


def as_tuple(row: Codes) -> Code:
    return tuple(row.tolist())


def as_bits(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def answer_of(marks: tuple[int, int]) -> int:
    """Numbers the marks from 0 without gaps; the winning ones come last."""
    common = sum(marks)
    return common * (common + 1) // 2 + marks[0]


def marks_of(answer: int) -> Marks:
    common = (math.isqrt(8 * answer + 1) - 1) // 2
    exact = answer - answer_of((0, common))
    return Marks(exact, common - exact)


def winning_answer(holes: int) -> int:
    return answer_of((holes, 0))


@functools.lru_cache(maxsize=8)
def list_codes(holes: int, symbols: int, repeats: bool, leading_zero: bool) -> Codes:
    """Every code in ascending order. Only for small boards, and for halves of large ones."""
    codes = np.zeros((1, 0), dtype=np.uint8)
    for _ in range(holes):
        pegs = np.tile(np.arange(symbols, dtype=np.uint8), len(codes))
        codes = np.column_stack([codes.repeat(symbols, axis=0), pegs])
        codes = codes[are_legal(codes, repeats, leading_zero)]
    codes.flags.writeable = False
    return codes


def every_code(rules: Rules) -> Codes:
    return list_codes(rules.holes, rules.symbols, rules.repeats, rules.leading_zero)


def are_legal(codes: Codes, repeats: bool, leading_zero: bool) -> Flags:
    legal: Flags = (codes[:, 0] > 0) | leading_zero
    if not repeats:
        for hole in range(codes.shape[1]):
            for earlier in range(hole):
                legal &= codes[:, hole] != codes[:, earlier]
    return legal


def numbers_of(codes: Codes, base: int = 10) -> Integers:
    """Each code read as a number, which sorts as the codes do."""
    return np.asarray(codes @ base ** np.arange(codes.shape[1] - 1, -1, -1))


def distinct(codes: Codes) -> Codes:
    """The codes in ascending order, each once."""
    return codes[np.unique(numbers_of(codes), return_index=True)[1]]


def mark_all(secrets: Codes, guesses: Codes) -> Answers:
    """The answers, with a row for each secret and a column for each guess.

    What one peg of a secret earns from every guess is a row of a small table, so a secret
    costs two row additions a hole. The nth peg of a symbol is matched by the guesses that hold
    that symbol at least n times.
    """
    holes = secrets.shape[1]
    symbols = np.arange(int(secrets.max(initial=0)) + 1, dtype=np.uint8)
    placed = (np.ascontiguousarray(guesses.T)[:, None] == symbols[:, None]).view(np.uint8)
    nth = np.zeros_like(secrets)
    for hole in range(1, holes):
        nth[:, hole] = (secrets[:, :hole] == secrets[:, hole, None]).sum(axis=1)
    times = np.arange(int(nth.max(initial=0)) + 1, dtype=np.uint8)
    held = (placed.sum(axis=0, dtype=np.uint8) > times[:, None, None]).view(np.uint8)

    answers = np.zeros((len(secrets), len(guesses)), dtype=np.uint8)
    step = max(1, _BLOCK // len(guesses))
    for start in range(0, len(secrets), step):
        rows = slice(start, start + step)
        block = answers[rows]
        for hole in range(holes):
            block += held[nth[rows, hole], secrets[rows, hole]]
        block *= block + 1
        block //= 2
        for hole in range(holes):
            block += placed[hole][secrets[rows, hole]]
    return answers


def part_sizes(answers: Answers, holes: int) -> Integers:
    """How many secrets give each answer (rows) to each guess (columns)."""
    kinds, guesses = winning_answer(holes) + 1, answers.shape[1]
    if guesses < 20 * kinds:
        cells = answers + np.arange(guesses) * kinds
        return np.bincount(cells.ravel(), minlength=guesses * kinds).reshape(guesses, kinds).T
    # On long rows, adding bytes is several times quicker than `bincount`. A byte counts to 255.
    sizes = np.zeros((kinds, guesses), dtype=np.int32)
    for start in range(0, len(answers), 255):
        block = answers[start : start + 255]
        for answer in range(int(block.min()), kinds):
            sizes[answer] += np.add.reduce((block == answer).view(np.uint8), dtype=np.uint8)
    return sizes


def split(codes: Codes, guess: Code) -> dict[Marks, Integers]:
    """For each of the marks but the winning ones, the row numbers of the codes that give it."""
    answers = mark_all(as_array([guess]), codes)[0]
    losing = sorted(set(answers.tolist()) - {winning_answer(len(guess))})
    return {marks_of(answer): np.flatnonzero(answers == answer) for answer in losing}
