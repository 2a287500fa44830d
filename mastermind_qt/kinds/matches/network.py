"""A match between two programs, which one may host, join or watch."""

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.kind import Kind, Tally
from mastermind_qt.kinds.plans import OverNetwork, Plan


class NetworkMatch(Kind, frozen=True, tag="network"):
    way = Way.NETWORK
    tally = Tally.BOARDS_AND_OPPONENT

    @property
    def entry(self) -> Entry:
        return HOST


def _join(chosen: Choices) -> Plan:
    return OverNetwork("watch" if chosen.watching else "join", chosen)


HOST = Entry(
    "host",
    QT_TRANSLATE_NOOP("Ways", "Host a game"),
    QT_TRANSLATE_NOOP("Ways", "A match for two, or a party"),
    Way.NETWORK,
    (Setting.NAME, Setting.TERMS, Setting.WATCHERS, Setting.PORT),
    lambda chosen: OverNetwork("host", chosen),
    stored_title=QT_TRANSLATE_NOOP("Ways", "Network match"),
    shortcut="host",
    key="Ctrl+Shift+H",
    pegs=(4, 7),
)
JOIN = Entry(
    "join",
    QT_TRANSLATE_NOOP("Ways", "Join a game"),
    QT_TRANSLATE_NOOP("Ways", "Nearby, by address or by invitation"),
    Way.NETWORK,
    (Setting.ADDRESS, Setting.NAME, Setting.PROPOSAL, Setting.WATCHERS),
    _join,
    in_history=False,
    shortcut="join",
    key="Ctrl+J",
    pegs=(5, 0),
)
WATCH = Entry(
    "watch",
    QT_TRANSLATE_NOOP("Ways", "Watch a game"),
    QT_TRANSLATE_NOOP("Ways", "At a host or a server"),
    Way.NETWORK,
    (Setting.ADDRESS, Setting.NAME),
    lambda chosen: OverNetwork("watch", chosen),
    in_history=False,
    shortcut="watch",
    in_menus=False,
)
