"""The codemaker that dodges: it has no code, and gives the marks that keep the most codes alive."""

from typing import TYPE_CHECKING

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP, Reason
from mastermind_qt.game.refusal import Illegal
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.entry import Entry, Setting
from mastermind_qt.kinds.kind import Game, Kind, Tally, Text, Words
from mastermind_qt.kinds.plans import NewBoard, Plan

if TYPE_CHECKING:
    from mastermind_qt.solver.dodger import Dodger

MOST_CODES = 100_000
"""It marks every code at the first guess, and must answer at once. Its refusal names this."""

_NOTE = QT_TRANSLATE_NOOP(
    "Ways",
    "The computer has no code. It gives the marks that leave the most codes, and never lies.",
)
_TASK = QT_TRANSLATE_NOOP("Ways", "Leave only one code, then play it: {tries}")
_NOT_CRACKED = QT_TRANSLATE_NOOP("Ways", "The code shown is one that fits every row.")


class Dodging(Kind, frozen=True, tag="dodging"):
    way = Way.CRACK
    tally = Tally.APART
    rates_luck = False

    @property
    def entry(self) -> Entry:
        return DODGING

    def words(self, game: Game) -> Words:
        match = game.playing
        if match.outcome is None:
            return Words(self.title, Text(_TASK), Text(_NOTE))
        return Words(self.title, result=None if match.boards[0].solved_in else Text(_NOT_CRACKED))

    def again(self, game: Game) -> Plan:
        return board(game.playing.setup.rules, game.playing.setup.names[0])

    def improviser(self, rules: Rules) -> "Dodger":
        _check_size(rules)
        from mastermind_qt.solver.dodger import Dodger

        return Dodger(rules)

    def change_offers(self, offers: Offers, game: Game, hidden: Reason | None) -> None:
        offers.withhold(Reason.DODGING_IS_PLAIN, Action.STRICT)

    def wrong_detail(self, game: Game) -> str | None:
        dodger = self.improviser(game.playing.setup.rules)
        return None if dodger.would_answer(game.playing.boards[0].history) else "events"


def board(rules: Rules, name: str) -> NewBoard:
    _check_size(rules)
    return NewBoard(Dodging(), rules, name)


def _check_size(rules: Rules) -> None:
    if count_codes(rules) > MOST_CODES:
        raise Illegal(Reason.TOO_LARGE_TO_DODGE)


DODGING = Entry(
    "dodging",
    QT_TRANSLATE_NOOP("Ways", "Dodging codemaker"),
    QT_TRANSLATE_NOOP("Ways", "It has no code, and you have no luck"),
    Way.CRACK,
    (Setting.RULES,),
    lambda chosen: board(chosen.terms.rules, chosen.name),
)
