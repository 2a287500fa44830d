"""The review, in words."""

from typing import TYPE_CHECKING

from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Setup
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.rules import tries_text
from mastermind_qt.view.words.turns import row_text

if TYPE_CHECKING:
    from mastermind_qt.solver.report import BoardTotals, RowCount, TryGrade


def figure(tries: float, *, signed: bool = False) -> str:
    text = locale().toString(abs(tries), "f", 2)
    if not signed or abs(tries) < 0.005:
        return text
    return ("+" if tries > 0 else "-") + text


def board_title(setup: Setup, board: Board) -> str:
    text = translate("Review", "Round {round}: {name} guesses")
    return text.format(round=setup.round_of(board.number) + 1, name=player(setup, board.breaker))


def ending_sentence(match: Match, board: Board) -> str:
    # In "Think of a code" a row that wins may be a slip.
    cracked = match.setup.way.is_match or (match.outcome and match.outcome.ending is Ending.SOLVED)
    if cracked and board.solved_in:
        return translate("Review", "Solved in %n try(ies).", None, board.solved_in)
    if board.phase is not Phase.DONE:
        return translate("Review", "The game ended before this board did.")
    if board.code is None:
        return translate("Review", "Not solved.")
    text = translate("Review", "Not solved: the code was {code}.")
    return text.format(code=match.setup.rules.format(board.code))


def counts_text(count: "RowCount") -> str:
    text = translate("Review", "%n code(s) before, {after} after", None, count.before)
    return text.format(after=count.after)


def cost_text(grade: "TryGrade") -> str:
    """For the details."""
    if not grade.rates_luck:
        return translate("Review", "%n try(ies) lost", None, round(grade.cost))
    text = translate("Review", "{cost} tries lost").format(
        cost=figure(grade.cost and max(grade.cost, 0.01))
    )
    # These two cost one whole try, whatever else is estimated.
    return estimated(text, exact=grade.exact or grade.verdict in ("wasted", "timed-out"))


def row_cost_text(row: int, grade: "TryGrade") -> str:
    return row_text(row, cost_text(grade))


def pieces_sentence() -> str:
    return translate("Review", "Each piece of a bar is the codes that would get the same marks.")


def known_title() -> str:
    return translate("Review", "What you could know")


def fitting_title() -> str:
    return translate("Review", "Codes that still fitted")


def perfect_play_title(*, rates_luck: bool) -> str:
    if not rates_luck:
        return translate("Review", "The shortest known win from here")
    return translate("Review", "Perfect play from here")


def remark(count: "RowCount") -> str:
    """What is odd about a try, if anything."""
    if count.after == 0:
        return translate("Review", "No code fits the marks so far")
    if count.contradicts is not None:
        text = translate("Review", "Could not be the code: it contradicts row {row}")
        return text.format(row=count.contradicts + 1)
    return ""


def estimated(text: str, *, exact: bool) -> str:
    return text if exact else translate("Review", "{text} (estimate)").format(text=text)


def skill_text(summary: "BoardTotals") -> str:
    text = translate("Review", "Skill: {lost} tries lost to choices")
    return estimated(text.format(lost=figure(summary.lost)), exact=summary.exact)


def luck_text(summary: "BoardTotals") -> str:
    text = translate("Review", "Luck: {luck} tries")
    return estimated(text.format(luck=figure(summary.luck, signed=True)), exact=summary.exact)


def sum_text(summary: "BoardTotals") -> str:
    """How skill and luck add up; empty if wrong marks left rows that have no grade."""
    gap = summary.tries + summary.remaining - (summary.expected + summary.lost - summary.luck)
    if abs(gap) > 0.005:
        return ""
    if summary.solved:
        taken = tries_text(summary.tries)
    else:
        taken = translate("Review", "%n try(ies) + {remaining} to go", None, summary.tries)
    return (
        translate("Review", "{taken} = {expected} for perfect play + {lost} lost - {luck} luck")
        if summary.luck >= 0
        else translate(
            "Review", "{taken} = {expected} for perfect play + {lost} lost + {luck} bad luck"
        )
    ).format(
        taken=taken.format(remaining=figure(summary.remaining)),
        expected=figure(summary.expected),
        lost=figure(summary.lost),
        luck=figure(summary.luck),
    )
