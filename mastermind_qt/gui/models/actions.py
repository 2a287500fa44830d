"""Buttons that come and go with the game."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Action:
    name: str
    label: str
    look: Literal["primary", "plain", "quiet"] = "plain"
    usable: bool = True
    half: bool = False
    """Whether it shares a line with the next."""
