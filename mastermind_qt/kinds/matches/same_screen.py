"""A match between two people at one keyboard."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting, given
from mastermind_qt.kinds.kind import Kind, Tally
from mastermind_qt.kinds.plans import NewGame


class SameScreenMatch(Kind, frozen=True, tag="same-screen"):
    way = Way.SAME_SCREEN
    tally = Tally.BOARDS_AND_OPPONENT

    @property
    def entry(self) -> Entry:
        return FRIEND


FRIEND = Entry(
    "friend",
    QT_TRANSLATE_NOOP("Ways", "Play a friend here"),
    QT_TRANSLATE_NOOP("Ways", "A match at this keyboard"),
    Way.SAME_SCREEN,
    (Setting.NAME, Setting.FRIEND, Setting.TERMS),
    lambda chosen: NewGame(SameScreenMatch(), chosen.terms, chosen.name, given(chosen.opponent)),
    stored_title=QT_TRANSLATE_NOOP("Ways", "Match at one screen"),
    key="Ctrl+Shift+F",
    pegs=(1, 4),
)
