"""A question to the player, with what their answer does."""

from collections.abc import Callable
from dataclasses import dataclass

from mastermind_qt.game.actions import Action


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    answer: Callable[[str], object]
    """It may return another `Prompt`, which is then asked in place of the turn's."""
    hidden: bool = False
    """Whether the answer is a secret, which is neither shown nor kept."""
    keeps_answer: bool = True
    """Whether a refused answer waits in the line, and an accepted one enters the history."""
    confirms: Action | None = None
    """A confirmation stays for as long as its action is open. Other prompts go with the turn."""
