"""Think of a code: the computer guesses, and the player gives the marks."""

from mastermind_qt.game.level import Level
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Maker, Terms, Way
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Kind
from mastermind_qt.kinds.plans import NewGame


class Think(Kind, frozen=True, tag="think"):
    way = Way.THINK

    @property
    def entry(self) -> Entry:
        return THINK


def board(rules: Rules, name: str, level: Level) -> NewGame:
    return NewGame(Think(), Terms(rules, 1, None, Maker.ME), name, level=level)


THINK = Entry(
    "think",
    QT_TRANSLATE_NOOP("Ways", "Think of a code"),
    QT_TRANSLATE_NOOP("Ways", "The computer guesses yours"),
    Way.THINK,
    (Setting.RULES, Setting.LEVEL),
    lambda chosen: board(chosen.terms.rules, chosen.name, chosen.level),
    shortcut="think",
    key="Ctrl+T",
    pegs=(1,),
)
