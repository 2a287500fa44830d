"""Rows and holes, for every screen that draws a board."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from msgspec.structs import replace

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Row
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules, check_code, check_repeats
from mastermind_qt.view.values.board import COVERED, EMPTY, Hole, RowView
from mastermind_qt.view.values.panels import ListedCode
from mastermind_qt.view.words.reader import Reader, reader, translate
from mastermind_qt.view.words.rules import code_names, marks_text, symbol_name
from mastermind_qt.view.words.turns import row_text, time_ran_out


def row_views(rules: Rules, rows: Sequence[Row], *, clues: bool = False) -> tuple[RowView, ...]:
    whom = reader()
    return tuple(_row(whom, rules, at, row.guess, row.marks, clues) for at, row in enumerate(rows))


def marked_up(
    rows: tuple[RowView, ...], flagged: Collection[int], lit: Collection[tuple[int, int]] = ()
) -> tuple[RowView, ...]:
    """`lit` has the row and the hole of each peg that a hint speaks of."""
    views = list(rows)
    for index in flagged:
        views[index] = replace(views[index], flagged=True)
    for index, hole in sorted(lit):
        views[index] = replace(views[index], lit_pegs=(*views[index].lit_pegs, hole))
    return tuple(views)


def empty_rows(indexes: range) -> tuple[RowView, ...]:
    text = translate("Board", "Row {row}: empty")
    return tuple(RowView(text.format(row=index + 1)) for index in indexes)


def spoken_row(rules: Rules, index: int, row: Row) -> str:
    return _row(reader(), rules, index, row.guess, row.marks).spoken


@lru_cache(maxsize=4096)
def _row(
    _reader: Reader,
    rules: Rules,
    index: int,
    guess: Code | None,
    marks: Marks | None,
    clue: bool = False,
) -> RowView:
    """A view is built at every key, and a played row's words stay the same for one reader."""
    if guess is None:
        return RowView(row_text(index, time_ran_out()), timed_out=True)
    earned = marks_text(rules, marks) if marks else translate("Board", "not marked yet")
    text = translate("Board", "Row {row}: {guess}; {marks}")
    if clue:
        text = translate("Board", "Clue {row}: {guess}; {marks}")
    spoken = text.format(row=index + 1, guess=code_names(rules, guess), marks=earned)
    return RowView(spoken, guess, *(marks or (-1, -1)))


def describe_hole(rules: Rules, index: int, symbol: int) -> Hole:
    unnamed = {EMPTY: translate("Board", "empty"), COVERED: translate("Board", "covered")}
    name = unnamed[symbol] if symbol < 0 else symbol_name(rules, symbol)
    return Hole(symbol, translate("Board", "Hole {hole}: {name}").format(hole=index + 1, name=name))


def as_code(pegs: Sequence[int | None]) -> Code | None:
    """`None` while a hole is empty."""
    symbols = tuple(symbol for symbol in pegs if symbol is not None)
    return symbols if symbols and len(symbols) == len(pegs) else None


def is_begun(pegs: Sequence[int | None], notes: Notes | None) -> bool:
    """Whether the player has placed a peg, beyond those that are pinned."""
    pins = notes.pinned if notes else {}
    return any(peg is not None and pins.get(hole) != peg for hole, peg in enumerate(pegs))


def why_illegal(rules: Rules, pegs: Sequence[int | None]) -> Refusal | None:
    """What is against the rules so far."""
    try:
        if code := as_code(pegs):
            check_code(rules, code)
        check_repeats(rules, tuple(each for each in pegs if each is not None))
    except Refusal as refusal:
        return refusal
    return None


def listed_codes(rules: Rules, codes: Iterable[Code]) -> tuple[ListedCode, ...]:
    return tuple(ListedCode(code, code_names(rules, code)) for code in codes)


def how_to_place(rules: Rules) -> str:
    keys = rules.format(tuple(range(rules.symbols)))
    text = translate("Board", "Click, drag or press {first} to {last}")
    return text.format(first=min(keys), last=max(keys))


def how_to_mark() -> str:
    return translate("Board", "Click the two counts, or type them.")
