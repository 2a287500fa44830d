"""The game screen's buttons: the session's offers, and the tools that only the screen knows."""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action, Offer, Offers
from mastermind_qt.game.setup import Way
from mastermind_qt.gui.game.state import GameState, Scene
from mastermind_qt.gui.models.buttons import Button, Style
from mastermind_qt.gui.models.draft import Draft
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.actions import REMEDIES, action_label
from mastermind_qt.view.words.pages import titles
from mastermind_qt.view.words.party import next_round_text
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate


class Tool(Enum):
    """These change the screen, and not the game."""

    CLEAR = auto()
    FILL = auto()
    RANDOM = auto()
    COVER = auto()
    CANCEL = auto()
    COPY_ADDRESS = auto()
    COPY_TAG = auto()
    SKIP_LESSON = auto()
    PRINT = auto()


_ENTER = "  ⏎"
# The banner, the board, the notebook, the coach, the top bar and the Game menu offer these.
_ELSEWHERE = (
    *REMEDIES,
    *(Action.CHECK, Action.CORRECT, Action.NOTE, Action.UNDO_NOTE, Action.HINT, Action.WRITE_DOWN),
    *(Action.PAUSE, Action.GIVE_UP, Action.RESIGN, Action.STRICT),
    *(Action.DECLINE_PAUSE, Action.SAY, Action.REMOVE, Action.END_PARTY),
)


def button_for(meaning: Action | Tool, look: Style = "plain", label: str = "") -> Button:
    label = label or (action_label(meaning) if isinstance(meaning, Action) else "")
    return Button(meaning, meaning.name.lower(), label, look)


def panel_buttons(state: GameState, *, complete: bool) -> list[Button]:
    """`complete` says whether the row or the counts on the screen can be played."""
    offers, action = state.session.offers, state.action
    buttons = []
    if action and action is not Action.CHECK:
        default = button_for(action, "primary", _label(state, action) + _ENTER)
        buttons.append(default._replace(usable=complete and offers.is_open(action)))
    if action is not Action.UNPAUSE and (state.revealing or state.editing is not None):
        return [*buttons, button_for(Tool.CANCEL, label=titles.cancel_text())]
    return (
        buttons
        + _tools(state)
        + [
            button_for(
                offer.action, "quiet" if state.marking else "plain", _label(state, offer.action)
            )
            for offer in offers
            if offer.action is not action and _has_button(state, offer)
        ]
    )


def bar_buttons(state: GameState) -> list[Button]:
    """The ways out are always in the Game menu, and have a button only where they are wanted."""
    session, buttons = state.session, []
    if session.pauses_unseen:
        buttons.append(button_for(Action.PAUSE))
    elif session.way is Way.NETWORK and _may_ask_for_pause(session.offers):
        buttons.append(button_for(Action.PAUSE, label=translate("Panel", "Ask to pause")))
    if state.scene is Scene.WALL and session.offers.is_open(Action.END_PARTY):
        buttons.append(button_for(Action.END_PARTY))
    if state.guessing and session.offers.is_open(Action.END_ROUND):
        buttons.append(button_for(Action.END_ROUND))
    if state.solving:
        buttons.append(button_for(Action.COPY_RESULT, label=_label(state, Action.COPY_RESULT)))
        buttons.append(button_for(Tool.PRINT, label=puzzles.sheet_title()))
    if session.offers.is_open(Action.STRICT):
        ticked = f"✓ {way_title(ways.STRICT)}" if session.record.strict else ""
        buttons.append(button_for(Action.STRICT, "primary" if ticked else "plain", ticked))
    if state.guessing and session.record.lesson:
        buttons.append(button_for(Tool.SKIP_LESSON, label=translate("Panel", "Skip the lesson")))
    elif state.guessing and session.offers.is_open(Action.GIVE_UP):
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
    return [agree._replace(half=True), button_for(Action.DECLINE_PAUSE)._replace(half=True)]


def row_tools(state: GameState, draft: Draft) -> list[Button]:
    if not (state.placing and draft.begun):
        return []
    fill = button_for(Tool.FILL, "quiet", translate("Panel", "Fill the rest"))
    clear = button_for(Tool.CLEAR, "quiet", titles.clear_row_text())
    return [fill, clear] if draft.rules.repeats and draft.code is None else [clear]


def _has_button(state: GameState, offer: Offer) -> bool:
    # A puzzle has Copy in the top bar, and its proof in the place of a review.
    if offer.blocked or offer.action in _ELSEWHERE or state.solving:
        return False
    if offer.action is Action.END_ROUND:
        return not state.guessing
    waits = state.task in (Task.WAIT_FOR_PLAYER, Task.WAIT_FOR_CODE)
    free = waits and state.session.way is Way.NETWORK and not offer.warning
    return offer.action is not Action.LEAVE or free


def _label(state: GameState, action: Action) -> str:
    session = state.session
    match action:
        case Action.CORRECT if state.editing is not None:
            return translate("Panel", "Correct")
        case Action.REVEAL if state.revealing:
            return translate("Panel", "Show the rows")
        case Action.COPY_RESULT if "\n" in state.copied:
            return titles.copied_text()
        case Action.COPY_RESULT if state.solving and state.task is not Task.OVER:
            return translate("Panel", "Copy the number")
        case Action.AGAIN if state.solving:
            return puzzles.next_puzzle_text()
        case Action.NEXT_BOARD if session.way is Way.PARTY:
            return next_round_text()
        case Action.REMATCH if isinstance(session, NetworkSession) and session.rematch_offered:
            return translate("Panel", "Accept the rematch")
        case Action.LEAVE if state.task is Task.WAIT_FOR_PLAYER:
            return titles.cancel_text()
        case Action.LEAVE:
            return translate("Panel", "Leave at no cost")
    return action_label(action)


def _tools(state: GameState) -> list[Button]:
    tools = []
    if state.scene is Scene.LOBBY and state.address and state.session.me is not None:
        copied = state.copied and state.copied == state.address
        label = titles.copied_text() if copied else translate("Panel", "Copy the address")
        tools.append(button_for(Tool.COPY_ADDRESS, "primary", label + _ENTER))
    if state.task is Task.CHOOSE and state.choosing:
        tools.append(button_for(Tool.RANDOM, label=titles.random_text()))
    watching = state.task is Task.WATCH and state.scene is Scene.PLAY and state.action is None
    watching = watching and not state.session.hidden_for
    if (state.choosing or watching) and state.session.way.two_people:
        show, cover = translate("Panel", "Show my code"), translate("Panel", "Cover my code")
        tools.append(button_for(Tool.COVER, "quiet", show if state.covered else cover))
    return tools
