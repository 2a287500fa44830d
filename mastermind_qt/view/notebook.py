"""The notebook's grid, for a game, a proof and the assistant."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.analysis.coach import Hint
from mastermind_qt.view.values.board import Cell, Grid
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach.fact_clauses import clauses
from mastermind_qt.view.words.reader import Reader, reader, translate
from mastermind_qt.view.words.rules import symbol_name

_Tones = frozenset[tuple[tuple[int, int | None], str]]
_SIGNS = {True: 1, False: -1, None: 0}


def own_grid(rules: Rules, notes: Notes, hint: Hint | None, *, can_undo: bool) -> Grid:
    """The cells that a hint speaks of are tinted until they are written."""
    facts = notes.facts
    unwritten = set(hint.facts if hint else ()) - facts
    tones = {each[:2]: "bad" if hint and hint.wrong else "accent" for each in unwritten}
    tones |= {each[:2]: "warn" for each in (hint.doubted if hint else ())}
    return replace(
        _grid(reader(), rules, facts, frozenset(tones.items())),
        title=translate("Notebook", "Notebook"),
        tip="" if facts else translate("Notebook", "Click a cell for no, and again for yes."),
        writable=True,
        can_undo=can_undo,
        notes=notes,
    )


def proved_grid(rules: Rules, notes: Notes, new: Iterable[Fact] = ()) -> Grid:
    """Only to be looked at."""
    return _grid(reader(), rules, notes.facts, frozenset((each[:2], "accent") for each in new))


def proved_title() -> str:
    return translate("Notebook", "What is proved")


def in_heading() -> str:
    return translate("Notebook", "In?", "a notebook's heading: is it in the code?")


def change_sentence(rules: Rules, before: Notes, after: Notes) -> str:
    """Empty if no fact has been written or erased."""
    if written := after.facts - before.facts:
        return translate("Notebook", "Noted: {facts}").format(facts=clauses(rules, written))
    if erased := before.facts - after.facts:
        return translate("Notebook", "Erased: {facts}").format(facts=clauses(rules, erased))
    return ""


@lru_cache(maxsize=128)
def _grid(_reader: Reader, rules: Rules, facts: frozenset[Fact], tones: _Tones) -> Grid:
    noted, tone_of = {each[:2]: each.holds for each in facts}, dict(tones)
    cells = tuple(
        Cell(
            symbol,
            column,
            _SIGNS[noted.get((symbol, hole))],
            _SIGNS[_implied(rules, facts, symbol, hole)],
            tone_of.get((symbol, hole), ""),
            _spoken(rules, symbol, hole, noted.get((symbol, hole))),
        )
        for symbol in range(rules.symbols)
        for column, hole in enumerate((None, *range(rules.holes)))
    )
    undo = action_label(Action.UNDO_NOTE)
    return Grid(
        proved_title(), cells, rules.symbols, rules.holes + 1, in_heading(), undo_label=undo
    )


def _implied(rules: Rules, facts: frozenset[Fact], symbol: int, hole: int | None) -> bool | None:
    placed = [each for each in facts if each.holds and each.hole is not None]
    if hole is None:
        return any(each.symbol == symbol for each in placed) or None
    taken = any(
        each.hole == hole or (each.symbol == symbol and not rules.repeats) for each in placed
    )
    return False if taken or Fact(symbol, None, False) in facts else None


def _spoken(rules: Rules, symbol: int, hole: int | None, holds: bool | None) -> str:
    if holds is not None:
        return clauses(rules, [Fact(symbol, hole, holds)])
    name = symbol_name(rules, symbol)
    if hole is None:
        return translate("Notebook", "{name} in the code?").format(name=name)
    return translate("Notebook", "{name} in hole {hole}?").format(name=name, hole=hole + 1)
