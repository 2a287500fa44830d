"""The panel beside the board: its words and its buttons."""

from dataclasses import dataclass, field
from typing import Literal

from mastermind_qt.gui.models.actions import Action

ENTER = "  ⏎"


@dataclass(frozen=True, slots=True)
class Panel:
    headline: str = ""
    text: str = ""
    aside: str = ""
    actions: list[Action] = field(default_factory=list)
    """Enter presses the primary one."""
    tool: Literal["", "symbols", "counts"] = ""
    reason: str = ""
    """Why the primary button cannot be used."""
    refused: bool = False
    """Whether that is the player's mistake, and not just an unfinished row."""
    cheerful: bool = False
    address: str = ""


def primary(name: str, label: str, usable: bool = True) -> Action:
    return Action(name, label + ENTER, "primary", usable)
