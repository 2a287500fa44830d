"""The game screen's buttons: the session's offers, and the tools that only the screen knows."""

from msgspec.structs import replace

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action, Offer, Offers
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds import ways
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.rows import as_code, is_begun
from mastermind_qt.view.values.board import DraftView
from mastermind_qt.view.values.buttons import Button, Look, OfferView, Tool
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.actions import REMEDIES, action_label, action_question
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.party import next_round_text
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.refusals import refusal_sentence, warning_sentence
from mastermind_qt.view.words.ways import way_title

ENTER = "  ⏎"
# The banner, the board, the notebook, the coach, the top bar and the Game menu offer these.
_ELSEWHERE = (
    *REMEDIES,
    *(Action.CHECK, Action.CORRECT, Action.NOTE, Action.UNDO_NOTE, Action.HINT, Action.WRITE_DOWN),
    *(Action.PAUSE, Action.GIVE_UP, Action.RESIGN, Action.STRICT),
    *(Action.DECLINE_PAUSE, Action.SAY, Action.REMOVE, Action.END_PARTY),
    *(Action.ADMIT, Action.REFUSE, Action.INVITE),
)


def button_for(meaning: Action | Tool, look: Look = "plain", label: str = "") -> Button:
    label = label or (action_label(meaning) if isinstance(meaning, Action) else "")
    return Button(meaning, meaning.name.lower(), label, look)


def panel_buttons(m: Moment, *, complete: bool) -> list[Button]:
    """`complete` says whether the row or the counts on the screen can be played."""
    offers, action = m.offers, m.action
    buttons = []
    if action and action is not Action.CHECK:
        default = button_for(action, "primary", _label(m, action) + ENTER)
        buttons.append(replace(default, usable=complete and offers.is_open(action)))
    if action is not Action.UNPAUSE and (m.screen.revealing or m.screen.editing is not None):
        return [*buttons, button_for(Tool.CANCEL, label=titles.cancel_text())]
    return (
        buttons
        + _tools(m)
        + [
            button_for(offer.action, "quiet" if m.marking else "plain", _label(m, offer.action))
            for offer in offers
            if offer.action is not action and _has_button(m, offer)
        ]
    )


def bar_buttons(m: Moment) -> list[Button]:
    """The ways out are always in the Game menu, and have a button only where they are wanted."""
    buttons = []
    if m.session.pauses_unseen:
        buttons.append(button_for(Action.PAUSE))
    elif m.way is Way.NETWORK and _may_ask_for_pause(m.offers):
        buttons.append(button_for(Action.PAUSE, label=translate("Panel", "Ask to pause")))
    if m.scene is Scene.WALL and m.offers.is_open(Action.END_PARTY):
        buttons.append(button_for(Action.END_PARTY))
    if m.guessing and m.offers.is_open(Action.END_ROUND):
        buttons.append(button_for(Action.END_ROUND))
    if m.clues:
        buttons.append(button_for(Action.COPY_RESULT, label=_label(m, Action.COPY_RESULT)))
        buttons.append(button_for(Tool.PRINT, label=puzzles.sheet_title()))
    if m.offers.is_open(Action.STRICT):
        ticked = f"✓ {way_title(ways.STRICT)}" if m.kind.strict else ""
        buttons.append(button_for(Action.STRICT, "primary" if ticked else "plain", ticked))
    if m.guessing and m.kind.coach_speaks:
        buttons.append(button_for(Tool.SKIP_LESSON, label=translate("Panel", "Skip the lesson")))
    elif m.guessing and m.offers.is_open(Action.GIVE_UP):
        buttons.append(button_for(Action.GIVE_UP))
    return buttons


def _may_ask_for_pause(offers: Offers) -> bool:
    return offers.is_open(Action.PAUSE) and not offers.is_open(Action.DECLINE_PAUSE)


def pause_buttons(offers: Offers) -> list[Button]:
    """For a pause that has been asked for."""
    if not offers.is_open(Action.DECLINE_PAUSE):
        return []
    if not offers.is_open(Action.PAUSE):
        return [button_for(Action.DECLINE_PAUSE, label=titles.cancel_text())]
    agree = button_for(Action.PAUSE, "primary", translate("Panel", "Agree"))
    return [replace(agree, half=True), replace(button_for(Action.DECLINE_PAUSE), half=True)]


def row_tools(m: Moment, draft: DraftView) -> list[Button]:
    if not (m.placing and is_begun(draft.pegs, draft.notes)):
        return []
    fill = button_for(Tool.FILL, "quiet", translate("Panel", "Fill the rest"))
    clear = button_for(Tool.CLEAR, "quiet", titles.clear_row_text())
    return [fill, clear] if m.rules.repeats and not as_code(draft.pegs) else [clear]


def _has_button(m: Moment, offer: Offer) -> bool:
    # A puzzle has Copy in the top bar, and its proof in the place of a review.
    if offer.blocked or offer.action in _ELSEWHERE or m.clues:
        return False
    if offer.action is Action.END_ROUND:
        return not m.guessing
    free = m.task is Task.WAIT_FOR_CODE and m.way is Way.NETWORK and not offer.warning
    return offer.action is not Action.LEAVE or free or m.scene is Scene.LOBBY


def _label(m: Moment, action: Action) -> str:
    match action:
        case Action.CORRECT if m.screen.editing is not None:
            return translate("Panel", "Correct")
        case Action.REVEAL if m.screen.revealing:
            return translate("Panel", "Show the rows")
        case Action.COPY_RESULT if "\n" in m.screen.copied:
            return titles.copied_text()
        case Action.COPY_RESULT if m.clues and m.task is not Task.OVER:
            return translate("Panel", "Copy the number")
        case Action.AGAIN if m.clues:
            return puzzles.next_puzzle_text()
        case Action.NEXT_BOARD if m.way is Way.PARTY:
            return next_round_text()
        case Action.REMATCH if m.network and m.network.rematch_offered:
            return translate("Panel", "Accept the rematch")
        case Action.DECLINE_REMATCH if m.network and m.network.rematch_asked:
            return translate("Panel", "Withdraw the offer")
        case Action.LEAVE if m.task is Task.WAIT_FOR_PLAYER:
            return titles.cancel_text()
        case Action.LEAVE:
            return translate("Panel", "Leave at no cost")
    return action_label(action)


def _tools(m: Moment) -> list[Button]:
    tools = []
    if m.task is Task.CHOOSE and m.choosing:
        tools.append(button_for(Tool.RANDOM, label=titles.random_text()))
    watching = m.task is Task.WATCH and m.scene is Scene.PLAY and m.action is None
    watching = watching and not m.hidden
    if (m.choosing or watching) and m.way.two_people:
        show, cover = translate("Panel", "Show my code"), translate("Panel", "Cover my code")
        tools.append(button_for(Tool.COVER, "quiet", show if m.screen.covered else cover))
    return tools


def offer_views(m: Moment) -> dict[Action, OfferView]:
    return {
        offer.action: OfferView(
            _label(m, offer.action) if offer.is_default else action_label(offer.action),
            refusal_sentence(offer.blocked) if offer.blocked else "",
            _question(m, offer.action) if offer.warning else "",
            warning_sentence(offer.warning) if offer.warning else "",
        )
        for offer in m.offers
    }


def _question(m: Moment, action: Action) -> str:
    if m.way is Way.PARTY and action in (Action.LEAVE, Action.RESIGN):
        return translate("Panel", "Leave the party?")
    return action_question(action)
