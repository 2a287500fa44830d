"""The panels of a board in play."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.match import Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.gui.models.actions import Action
from mastermind_qt.gui.play.answer import Answer
from mastermind_qt.gui.play.draft import Draft
from mastermind_qt.gui.play.panel import Panel, primary
from mastermind_qt.gui.play.situation import Situation
from mastermind_qt.play.computer import Contradiction
from mastermind_qt.play.turn import Task
from mastermind_qt.runtime.wording import game as words
from mastermind_qt.runtime.wording.hints import warning_sentence
from mastermind_qt.runtime.wording.refusals import refusal_sentence
from mastermind_qt.runtime.wording.results import board_sentence
from mastermind_qt.runtime.wording.turns import suspects_sentence

translate = QCoreApplication.translate


def guess_panel(now: Situation, draft: Draft, contradicted: int | None) -> Panel:
    reason, refused = _why_not(now, draft)
    if now.task is Task.WAIT_FOR_MARKS and not refused:
        reason = translate("Panel", "Waiting for the marks")
    with_hint = now.coach.allowed
    actions = [
        primary("submit", translate("Panel", "Check"), not reason),
        Action("clear", translate("Panel", "Clear row"), half=with_hint),
    ]
    if with_hint:
        actions.append(Action("hint", translate("Panel", "Hint"), half=True))
    actions.append(Action("giveUp", translate("Panel", "Give up"), "quiet", half=now.can_pause))
    if now.can_pause:
        actions.append(Action("pause", translate("Panel", "Pause"), "quiet", half=True))
    text = now.hint.text if now.hint else ""
    if contradicted is not None and not (now.hint and now.hint.guess == draft.code):
        text = warning_sentence(contradicted)
    notes = translate("Panel", "Right-click to cross one out, or to pin a peg in the row.")
    aside = "" if text else notes
    return Panel(_how_to_place(now), text, aside, actions, "symbols", reason, refused)


def choose_panel(now: Situation, match: Match, draft: Draft) -> Panel:
    reason, refused = _why_not(now, draft)
    if now.revealing:
        text = translate("Panel", "Enter your code to see which rows were marked wrongly.")
        actions = [primary("submit", translate("Panel", "Show the rows"), not reason), _cancel()]
        return Panel(_how_to_place(now), text, "", actions, "symbols", reason, refused)
    actions = [
        primary("submit", translate("Panel", "Hide this code"), not reason),
        Action("clear", translate("Panel", "Clear row"), half=True),
        Action("random", translate("Panel", "Random"), half=True),
        _cover(now),
    ]
    text = ""
    if now.way is Way.SAME_SCREEN:
        text = translate("Panel", "{name}, look away!").format(name=_opponent(now, match))
    return Panel(_how_to_place(now), text, _terms(match), actions, "symbols", reason, refused)


def marks_panel(now: Situation, answer: Answer) -> Panel:
    refusal = answer.refusal
    reason = refusal_sentence(refusal) if refusal else ""
    if now.editing is not None:
        headline = translate("Panel", "Correct row {row}").format(row=now.editing + 1)
        actions = [primary("submit", translate("Panel", "Correct"), not reason), _cancel()]
        return Panel(headline, "", "", actions, "counts", reason, bool(refusal))
    if now.task is Task.WATCH and not reason:
        reason = translate("Panel", "The computer is thinking")
    aside = translate("Panel", "Click the two counts, or type them.")
    if now.session.record.private.slip_assumed:
        aside = translate("Panel", "The computer is assuming that one row is wrong.")
    actions = [primary("submit", translate("Panel", "Answer"), not reason), _leave()]
    headline = translate("Panel", "Your code stays in your head")
    return Panel(headline, "", aside, actions, "counts", reason, bool(refusal))


def mend_panel(contradiction: Contradiction) -> Panel:
    actions = [
        primary("mend", translate("Panel", "Correct a row")),
        Action("reveal", translate("Panel", "Enter my code")),
    ]
    if contradiction.can_play_on:
        actions.append(Action("playOn", translate("Panel", "Assume one slip")))
    return Panel(
        translate("Panel", "No code fits these marks"),
        suspects_sentence(contradiction),
        translate("Panel", "The pencil beside a row corrects it."),
        [*actions, _leave()],
    )


def watch_panel(now: Situation, match: Match) -> Panel:
    name = _opponent(now, match)
    if now.task is Task.WAIT_FOR_CODE:
        headline = translate("Panel", "{name} is choosing a code").format(name=name)
        actions = []
        if not match.begun and now.network and not now.network.place.hosting:
            actions.append(Action("home", translate("Panel", "Leave at no cost")))
        return Panel(headline, "", _terms(match), actions)
    me, text = now.session.turn.seat, ""
    if match.setup.terms.both_at_once:
        own = next(board for board in match.boards[-2:] if board.breaker == me)
        if own.phase is Phase.DONE and own.code:
            code = translate("Panel", "The code was {code}.").format(
                code=now.rules.format(own.code)
            )
            text = f"{board_sentence(match, own, me)} {code}"
    actions = [_cover(now)]
    if now.can_pause:
        actions.append(Action("pause", translate("Panel", "Pause"), "quiet"))
    headline = translate("Panel", "{name} is cracking your code").format(name=name)
    return Panel(headline, text, translate("Panel", "Marking is automatic."), actions)


def curtain_panel(match: Match) -> Panel:
    clock = translate("Panel", "The clock starts when you are ready.")
    return Panel(
        translate("Panel", "The code is hidden"),
        clock if match.setup.turn_seconds else "",
        actions=[primary("proceed", translate("Panel", "I am ready"))],
    )


def pause_panel() -> Panel:
    return Panel(
        translate("Panel", "The clock is stopped"),
        actions=[primary("pause", translate("Panel", "Play on"))],
    )


def _why_not(now: Situation, draft: Draft) -> tuple[str, bool]:
    if refusal := draft.refusal:
        hidden = now.covered and now.choosing
        text = translate("Panel", "That code is against the rules.")
        return text if hidden else refusal_sentence(refusal), True
    empty = draft.row.count(None)
    return translate("Panel", "%n hole(s) to fill", None, empty) if empty else "", False


def _how_to_place(now: Situation) -> str:
    keys = now.rules.format(tuple(range(now.rules.symbols)))
    text = translate("Panel", "Click, drag or press {first} to {last}")
    return text.format(first=min(keys), last=max(keys))


def _terms(match: Match) -> str:
    """Both players see the settings before anything is at stake."""
    if match.begun:
        return ""
    return f"{words.terms_text(match.setup.terms)}\n{words.first_maker_sentence(match.setup)}"


def _opponent(now: Situation, match: Match) -> str:
    return words.player(match.setup, other(now.session.turn.seat))


def _cover(now: Situation) -> Action:
    if now.covered:
        return Action("cover", translate("Panel", "Show my code"), "quiet")
    return Action("cover", translate("Panel", "Cover my code"), "quiet")


def _cancel() -> Action:
    return Action("cancel", translate("Panel", "Cancel"))


def _leave() -> Action:
    return Action("home", translate("Panel", "Home screen"), "quiet")
