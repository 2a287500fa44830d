"""What the player can do now: the words and buttons beside the board, and the line under it."""

from mastermind_qt.game.actions import Action
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import check_marks
from mastermind_qt.view.game.buttons import panel_buttons, row_tools
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.game.panel_words import describe
from mastermind_qt.view.rows import how_to_mark, how_to_place, is_begun, why_illegal
from mastermind_qt.view.values.board import DraftView
from mastermind_qt.view.values.panels import PanelView
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.game import unbroken
from mastermind_qt.view.words.network import rematch_sentence
from mastermind_qt.view.words.puzzles import answer_label
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.turns import played_for_you_sentence, suspects_sentence


def panel_view(m: Moment, draft: DraftView) -> PanelView:
    mistake, blocked, unfilled = _mistake(m, draft), _why_blocked(m), _unfilled(m, draft)
    warning, found = draft.slip or draft.contradiction, m.session.contradiction
    reasons = (
        (mistake, "bad"),
        (m.screen.remark if m.placing else "", "warn"),
        (played_for_you_sentence() if _was_played_for_player(m) else "", "warn"),
        (blocked, "accent" if m.over else "dim"),
        (warning, "warn"),
        (unfilled, "warn" if m.screen.nudged else "dim"),
    )
    reason, tone = next((each for each in reasons if each[0]), ("", "dim"))
    return PanelView(
        *describe(m, draft),
        has_tray=m.placing,
        has_counts=m.marking,
        playable=not (mistake or blocked or unfilled),
        check_label=answer_label() if m.clues else action_label(Action.CHECK),
        reason=reason,
        tone=tone,
        caution=blocked if m.over else warning,
        suspects=suspects_sentence(found) if found else "",
        buttons=tuple(panel_buttons(m, complete=not (mistake or unfilled))),
        tools=tuple(row_tools(m, draft)),
    )


def _was_played_for_player(m: Moment) -> bool:
    """Only of the last row, so that it cannot be read as said of a later one."""
    return m.board is not None and m.screen.played_for_player == len(m.board.rows) - 1


def _mistake(m: Moment, draft: DraftView) -> str:
    screen, refusal = m.screen, None
    if draft.broken and m.clues:
        # Said here and not in a panel, which would move the buttons beside the board.
        return unbroken(draft.broken)
    if m.placing:
        refusal = why_illegal(m.rules, screen.pegs) or (screen.broken and screen.broken.refusal)
    elif m.marking and screen.marks:
        try:
            check_marks(m.rules, screen.marks)
        except Refusal as impossible:
            refusal = impossible
    if refusal and draft.covered:
        return translate("Panel", "That code is against the rules.")
    return refusal_sentence(refusal) if refusal else ""


def _unfilled(m: Moment, draft: DraftView) -> str:
    if m.marking:
        return "" if draft.marks else how_to_mark()
    empty = draft.pegs.count(None) if m.placing else 0
    if empty and not (is_begun(draft.pegs, draft.notes) or m.screen.nudged):
        return how_to_place(m.rules)
    return translate("Panel", "%n hole(s) to fill", None, empty) if empty else ""


def _why_blocked(m: Moment) -> str:
    if m.network and m.over:
        # The banner says so if the other player has yet to hear of the end.
        return "" if m.record.unfinished else rematch_sentence(m.network)
    refusal = m.offers.refusal(m.action) if m.action else None
    return refusal_sentence(refusal) if refusal else ""
