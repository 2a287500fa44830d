"""Hints, in words."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.codes import Code
from mastermind_qt.game.rules import Rules
from mastermind_qt.presentation.rules import code_names, symbol_name
from mastermind_qt.runtime.coach import Hint, Step

if TYPE_CHECKING:
    from mastermind_qt.solver.report import Fact

translate = QCoreApplication.translate


def hint_sentence(rules: Rules, hint: Hint) -> str:
    if hint.step is Step.COUNT:
        return count_sentence(hint.count)
    if hint.guess:
        return _guess_sentence(rules, hint.guess)
    return _fact_sentence(rules, hint.fact, hint.rows)


def count_sentence(count: int) -> str:
    return translate("Hint", "%Ln code(s) still possible.", None, count)


def _fact_sentence(rules: Rules, fact: "Fact | None", rows: tuple[int, ...]) -> str:
    if fact is None:
        return translate("Hint", "Nothing is certain yet about any one symbol or hole.")
    text = {
        "in-hole": translate("Hint", "Hole {hole} must be {symbol}."),
        "absent": translate("Hint", "{symbol} cannot be in the code."),
        "present": translate("Hint", "{symbol} must be in the code."),
        "not-in-hole": translate("Hint", "Hole {hole} cannot be {symbol}."),
    }[fact.kind].format(hole=(fact.hole or 0) + 1, symbol=symbol_name(rules, fact.symbol))
    text = text[:1].upper() + text[1:]
    if not rows:
        return text
    why = (
        translate("Hint", "{fact} See row {rows}.")
        if len(rows) == 1
        else translate("Hint", "{fact} See rows {rows}.")
    )
    return why.format(fact=text, rows=", ".join(str(row + 1) for row in rows))


def _guess_sentence(rules: Rules, guess: Code) -> str:
    if rules.digits:
        return translate("Hint", "A best guess is {guess}.").format(guess=rules.format(guess))
    text = translate("Hint", "A best guess is {guess} ({colours}).")
    return text.format(guess=rules.format(guess), colours=code_names(rules, guess))


def contradiction_sentence(row: int) -> str:
    return translate("Hint", "This cannot be the code: it contradicts row {row}.").format(
        row=row + 1
    )
