"""The daily code, which follows from the date."""

from datetime import MAXYEAR, MINYEAR, date

from msgspec.structs import replace

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import preset_of
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.numbers import (
    daily_code,
)
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Game, Kind, Text, Words
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.plans import DailyCode, Plan
from mastermind_qt.kinds.solo import crack
from mastermind_qt.kinds.solo.board import SoloBoard

_MINUTES_A_DAY = 24 * 60
_PRACTICE = QT_TRANSLATE_NOOP(
    "Ways", "The code of {date}, as practice: it does not count for the streak."
)
_CHANGED_RULES = QT_TRANSLATE_NOOP(
    "Ways",
    "The rules are changed, so this does not count for the streak. "
    "Playing it uses up today's attempt.",
)


class Daily(SoloBoard, frozen=True, tag="daily"):
    can_be_replaced = False

    day: date
    utc_offset: int | None = None

    @property
    def entry(self) -> Entry:
        return DAILY

    def words(self, game: Game) -> Words:
        if game.playing.outcome:
            return Words(self.title)
        if game.origin is not Origin.DAILY:
            return Words(self.title, note=Text(_PRACTICE, {"date": self.day}))
        usual_rules = preset_of(game.playing.setup.rules)
        return Words(self.title, note=None if usual_rules else Text(_CHANGED_RULES))

    def again(self, game: Game) -> Plan:
        return crack.another_board(game, strict=self.strict)

    def exported(self, game: Game) -> Kind:
        """The date gives the code away, and the offset says where the player lives."""
        if game.playing.boards[0].code:
            return replace(self, utc_offset=None)
        return crack.Crack(strict=self.strict)

    def wrong_detail(self, game: Game) -> str | None:
        match, origin = game.playing, game.origin
        code = match.boards[0].code
        # Only a backup has the day of a game whose code was never shown.
        fits = (
            code == daily_code(match.setup.rules, self.day)
            if code
            else origin is not Origin.IMPORTED
        )
        if not (fits and is_usable_day(self.day)) or origin in (Origin.FRESH, Origin.NUMBERED):
            return "day"
        if abs(self.utc_offset or 0) > _MINUTES_A_DAY:
            return "utc_offset"
        return super().wrong_detail(game)


def is_usable_day(day: date) -> bool:
    """The streak and the calendar look at the days and months on either side."""
    return MINYEAR < day.year < MAXYEAR


DAILY = Entry(
    "daily",
    QT_TRANSLATE_NOOP("Ways", "Daily code"),
    QT_TRANSLATE_NOOP("Ways", "The same code for everyone today"),
    Way.CRACK,
    (Setting.PRESET,),
    lambda chosen: DailyCode(chosen.terms.rules, chosen.name, chosen.day, chosen.strict),
    shortcut="daily",
    key="Ctrl+D",
    pegs=(2,),
)
