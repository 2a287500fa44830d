"""The way of playing that the recipe in the manual adds."""

from mastermind_qt import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.runtime.ways import Entry

SPRINT_RULES = Rules(tries=5)
SPRINT = Entry(
    "sprint",
    "Sprint",
    "Five tries and no more",
    Way.CRACK,
    (),
    lambda games, chosen: games.crack(SPRINT_RULES, chosen.name),
    recognises=lambda game: game.way is Way.CRACK and game.rules == SPRINT_RULES,
    shortcut="sprint",
    key="Ctrl+R",
    pegs=(7,),
)
