"""What a player can do, and whether they may do it now.

A session and a stored game each give their `Offers`. A front end shows them and decides nothing.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Refusal


class Action(StrEnum):
    """Front ends list actions in this order."""

    # Moves
    HIDE_CODE = auto()
    CHECK = auto()
    ANSWER = auto()
    READY = auto()
    NEXT_BOARD = auto()
    UNPAUSE = auto()
    START = auto()
    # During a board
    STRICT = auto()
    HINT = auto()
    WRITE_DOWN = auto()
    NOTE = auto()
    UNDO_NOTE = auto()
    CORRECT = auto()
    REVEAL = auto()
    PLAY_ON = auto()
    PAUSE = auto()
    DECLINE_PAUSE = auto()
    SAY = auto()
    ADMIT = auto()
    REFUSE = auto()
    INVITE = auto()
    END_ROUND = auto()
    REMOVE = auto()
    CLAIM = auto()
    RECONNECT = auto()
    CHANGE_ADDRESS = auto()
    # After a game, or from the history
    AGAIN = auto()
    REMATCH = auto()
    OTHER_TERMS = auto()
    DECLINE_REMATCH = auto()
    CONTINUE = auto()
    REVIEW = auto()
    RETRY = auto()
    COPY_RESULT = auto()
    EXPORT = auto()
    DELETE = auto()
    # Ways out
    GIVE_UP = auto()
    RESIGN = auto()
    END_PARTY = auto()
    LEAVE = auto()


class Offer(NamedTuple):
    action: Action
    blocked: Refusal | None
    """Why it cannot be used just now."""
    warning: Reason | None
    """What it would cost. The player is asked first."""
    is_default: bool
    """Whether Enter does it."""


class Offers:
    """An action is open, blocked for now, or not offered at all. The last two have a reason."""

    def __init__(self, otherwise: Reason) -> None:
        """`otherwise` is the reason for an action that is neither added nor withheld."""
        self._otherwise = otherwise
        self._offers: dict[Action, Offer] = {}
        self._withheld: dict[Action, Reason] = {}

    def add(
        self,
        action: Action,
        blocked: Refusal | Reason | None = None,
        *,
        warning: Reason | None = None,
        is_default: bool = False,
    ) -> None:
        refusal = Illegal(blocked) if isinstance(blocked, Reason) else blocked
        self._offers[action] = Offer(action, refusal, warning, is_default)

    def withhold(self, reason: Reason, *actions: Action) -> None:
        """Give the reason why these are not offered, for a player who asks for one anyway."""
        self._withheld |= dict.fromkeys(actions, reason)

    def withdraw(self, reason: Reason, *actions: Action) -> None:
        """The same for actions that have been added."""
        self.withhold(reason, *actions)
        for action in actions:
            self._offers.pop(action, None)

    def __iter__(self) -> Iterator[Offer]:
        return (self._offers[action] for action in Action if action in self._offers)

    def get(self, action: Action) -> Offer | None:
        return self._offers.get(action)

    @property
    def default(self) -> Offer | None:
        return next((offer for offer in self if offer.is_default), None)

    def refusal(self, action: Action) -> Refusal | None:
        """`None` if the action is open."""
        if offer := self.get(action):
            return offer.blocked
        return Illegal(self._withheld.get(action, self._otherwise))

    def is_open(self, action: Action) -> bool:
        return action in self._offers and self._offers[action].blocked is None

    def require(self, action: Action) -> Offer:
        """Raises the `Refusal` unless the action is open."""
        if refusal := self.refusal(action):
            raise refusal
        return self._offers[action]
