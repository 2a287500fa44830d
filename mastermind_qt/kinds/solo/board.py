"""What the kinds have in common in which one player cracks the computer's code."""

from typing import TYPE_CHECKING

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.game.strict import check_guess
from mastermind_qt.kinds.kind import Game, Kind, Tally
from mastermind_qt.kinds.origin import is_scored

if TYPE_CHECKING:
    from mastermind_qt.game.match import Board


class SoloBoard(Kind, frozen=True, kw_only=True):
    """A board that may be played strictly, and that cannot be walked away from if it counts."""

    way = Way.CRACK
    tally = Tally.BOARDS
    can_be_replaced = True

    strict: bool = False

    def change_offers(self, offers: Offers, game: Game, hidden: Reason | None) -> None:
        if not (game.playing.outcome or game.playing.boards[0].rows):
            offers.add(Action.STRICT, hidden)

    def check_guess(self, rules: Rules, board: "Board", guess: Code) -> None:
        check_guess(rules, board, guess, strict=self.strict)

    def is_at_stake(self, game: Game) -> bool:
        begun = game.playing.outcome is None and bool(game.playing.boards[0].rows)
        return begun and is_scored(game.origin, helped=game.helped)

    def wrong_detail(self, game: Game) -> str | None:
        rows = game.playing.boards[0].history if self.strict else []
        every_guess_fits = all(
            mark(guess, earlier) == marks
            for at, (guess, _) in enumerate(rows)
            for earlier, marks in rows[:at]
        )
        return None if every_guess_fits else "strict"
