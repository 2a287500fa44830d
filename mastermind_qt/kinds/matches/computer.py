"""A match against the computer."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Kind, Tally
from mastermind_qt.kinds.plans import NewGame


class ComputerMatch(Kind, frozen=True, tag="computer"):
    way = Way.COMPUTER
    tally = Tally.BOARDS_AND_OPPONENT

    @property
    def entry(self) -> Entry:
        return COMPUTER


COMPUTER = Entry(
    "computer",
    QT_TRANSLATE_NOOP("Ways", "Play the computer"),
    QT_TRANSLATE_NOOP("Ways", "A match, at one of four levels"),
    Way.COMPUTER,
    (Setting.TERMS, Setting.LEVEL),
    lambda chosen: NewGame(
        ComputerMatch(), chosen.terms, chosen.name, chosen.opponent, chosen.level
    ),
    stored_title=QT_TRANSLATE_NOOP("Ways", "Match"),
    shortcut="match",
    key="Ctrl+Shift+M",
    pegs=(3, 6),
)
