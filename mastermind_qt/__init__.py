"""Mastermind and Bulls and Cows.

The Python interface is `__all__` here and in `mastermind_qt.solver`. The rest is private.
"""

from mastermind_qt.game.codes import Code, Marks, mark
from mastermind_qt.game.rules import PRESETS, Rules

__all__ = ["PRESETS", "Code", "Marks", "Rules", "mark"]
__version__ = "1.1.0"
