"""A party, in which many players crack one code in each round."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Kind, Tally
from mastermind_qt.kinds.plans import OverNetwork


class PartyGame(Kind, frozen=True, tag="party"):
    way = Way.PARTY
    tally = Tally.BOARDS

    @property
    def entry(self) -> Entry:
        return PARTY


PARTY = Entry(
    "party",
    QT_TRANSLATE_NOOP("Ways", "Host a party"),
    QT_TRANSLATE_NOOP("Ways", "Up to 40 crack one code"),
    Way.PARTY,
    (Setting.NAME, Setting.PARTY, Setting.WATCHERS, Setting.PORT),
    lambda chosen: OverNetwork("party", chosen),
    stored_title=QT_TRANSLATE_NOOP("Ways", "Party"),
    shortcut="party",
    in_menus=False,
)
