"""Reading a row with its pinned pegs, and reading notes."""

import re
from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.codes import Code
from mastermind_qt.game.parsing import words
from mastermind_qt.game.parsing.typed import read_digits
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules, parse_symbols
from mastermind_qt.terminal.game.commands import IN_HOLE, Command
from mastermind_qt.view.values.buttons import Pegs
from mastermind_qt.view.words.coach.fact_clauses import clauses, sentence
from mastermind_qt.view.words.rules import symbol_name

translate = QCoreApplication.translate


def read_guess(rules: Rules, notes: Notes, text: str) -> Code:
    """A whole code, or just the holes that are not pinned."""
    if notes.pinned and len(parse_symbols(rules, text)) == rules.holes - len(notes.pinned):
        return tuple(symbol for symbol in read_draft(rules, notes, text) if symbol is not None)
    return rules.parse(text)


def read_draft(rules: Rules, notes: Notes, text: str) -> Pegs:
    """As much of a row as has been typed so far."""
    try:
        symbols = parse_symbols(rules, text)
    except Refusal:
        symbols = ()
    pinned = notes.pinned if len(symbols) <= rules.holes - len(notes.pinned) else {}
    rest = iter(symbols)
    return tuple(pinned[h] if h in pinned else next(rest, None) for h in range(rules.holes))


def as_typed(rules: Rules, notes: Notes, draft: Pegs) -> str:
    """The line that `read_draft` reads as this row, up to its first empty hole."""
    if None in draft and all(draft[hole] == symbol for hole, symbol in notes.pinned.items()):
        draft = tuple(peg for hole, peg in enumerate(draft) if hole not in notes.pinned)
    first_empty = draft.index(None) if None in draft else len(draft)
    return rules.format(tuple(each for each in draft[:first_empty] if each is not None))


def noted(rules: Rules, notes: Notes, command: Command, text: str) -> Notes:
    """The notes after a command. Making the same note again takes it back."""
    if command is Command.CLEAR:
        return Notes()
    if command is Command.PIN:
        return _pinned(rules, notes, text)
    if command is Command.NOTES:
        return notes
    named, *where = re.split(f"(?:^| ){IN_HOLE}(?: |$)", text, maxsplit=1)
    if not named:
        raise Unreadable(Reason.SYMBOL_NEEDED)
    holds = command is Command.CONFIRM
    for symbol in set(parse_symbols(rules, named)):
        for hole in _holes(rules, where[0]) if where else [None]:
            notes = notes.write(symbol, hole, None if notes.read(symbol, hole) is holds else holds)
    return notes


def notes_sentence(rules: Rules, notes: Notes) -> str:
    def named(symbols: frozenset[int]) -> str:
        return ", ".join(symbol_name(rules, symbol) for symbol in sorted(symbols)) or "-"

    holes = (notes.pinned.get(hole) for hole in range(rules.holes))
    text = translate("Terminal", "Crossed out: {crossed}. Confirmed: {confirmed}. Pinned: {row}")
    summary = text.format(
        crossed=named(notes.crossed),
        confirmed=named(notes.confirmed),
        row="".join("_" if symbol is None else rules.format((symbol,)) for symbol in holes),
    )
    cells = sorted(notes.cells & notes.facts)
    return f"{summary}. {sentence(clauses(rules, cells))}." if cells else summary


def _holes(rules: Rules, text: str) -> list[int | None]:
    try:
        numbers = set(read_digits(text))
    except Refusal:
        numbers = set()
    if not numbers or not numbers <= set(range(1, rules.holes + 1)):
        raise Unreadable(Reason.HOLE_NEEDED, last=rules.holes)
    return [number - 1 for number in numbers]


def _pinned(rules: Rules, notes: Notes, text: str) -> Notes:
    first, *rest = words.tokens(text) or [""]
    hole = next((hole for hole in range(rules.holes) if first == str(hole + 1)), None)
    symbols = parse_symbols(rules, " ".join(rest)) if rest else ()
    if hole is None or len(symbols) > 1 or not (symbols or hole in notes.pinned):
        raise Unreadable(Reason.PIN_NEEDED, last=rules.holes)
    pinned = {each: symbol for each, symbol in notes.pinned.items() if each != hole}
    if symbols and notes.pinned.get(hole) != symbols[0]:
        pinned[hole] = symbols[0]
    return replace(notes, pinned=pinned)
