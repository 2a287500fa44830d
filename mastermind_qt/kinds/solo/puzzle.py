"""A puzzle: a board whose first rows are its clues, and whose only other row is the answer."""

from typing import TYPE_CHECKING, Self

from msgspec.structs import replace

from mastermind_qt.game.actions import Action, Offers
from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import MOST_CODES, PUZZLE_NUMBERS, has_grade
from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP, Reason
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.rules import Rules, check_code, count_codes
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.numbers import Puzzle, puzzle_tag
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.kind import Game, Kind, Text, Words
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.plans import Plan, PuzzleOnPath
from mastermind_qt.kinds.solo import crack

if TYPE_CHECKING:
    from mastermind_qt.game.match import Board


_WRONG_ANSWERS = range(10**9)
_TITLE = QT_TRANSLATE_NOOP("Ways", "Puzzle {number} · {grade}")
_TASK = QT_TRANSLATE_NOOP("Ways", "Work out the code")


class Solving(Kind, frozen=True, tag="puzzle"):
    way = Way.CRACK
    has_clues = True
    warns_of_contradictions = False  # A warning would try out answers for nothing.
    rates_luck = False

    grade: Grade
    number: int
    wrong: int = 0

    def puzzle(self, rules: Rules) -> Puzzle:
        return Puzzle(rules, self.grade, self.number)

    @property
    def entry(self) -> Entry:
        return PUZZLE

    @property
    def title(self) -> Text:
        return Text(_TITLE, {"number": self.number, "grade": self.grade})

    def words(self, game: Game) -> Words:
        return Words(self.title, Text(_TASK), tag=puzzle_tag(self.puzzle(game.playing.setup.rules)))

    def again(self, game: Game) -> Plan:
        setup = game.playing.setup
        return PuzzleOnPath(setup.rules, setup.names[0], self.grade, self.number, following=True)

    def change_offers(self, offers: Offers, game: Game, hidden: Reason | None) -> None:
        offers.add(Action.COPY_RESULT)
        if game.playing.outcome:
            return
        offers.add(Action.GIVE_UP, warning=Reason.SHOWS_THE_ANSWER)
        if hint := offers.get(Action.HINT):
            cost = Reason.HINT_SPOILS_CLEAN_SOLVE if self.is_clean(helped=game.helped) else None
            offers.add(Action.HINT, hint.blocked, warning=cost)

    def check_guess(self, rules: Rules, board: "Board", guess: Code) -> None:
        """A wrong answer earns no marks, which would be one more clue."""
        check_code(rules, guess)
        if (row := board.contradicted_row(guess)) is not None:
            raise Breaks(Reason.BREAKS_CLUE, row=row + 1)

    def after_breaking_a_row(self) -> Self:
        return replace(self, wrong=self.wrong + 1)

    def is_begun(self, game: Game) -> bool:
        return not self.is_clean(helped=game.helped)

    def wrong_detail(self, game: Game) -> str | None:
        rules, board = game.playing.setup.rules, game.playing.boards[0]
        possible = (
            game.origin in (Origin.NUMBERED, Origin.IMPORTED)
            and self.number in PUZZLE_NUMBERS
            and self.wrong in _WRONG_ANSWERS
            and count_codes(rules) <= MOST_CODES
            and has_grade(rules, self.grade)
            and bool(board.history)
            and not board.rows[0].wins
        )
        return None if possible else "puzzle"


def start(chosen: Choices) -> Plan:
    """A number that was given without a grade is a game number."""
    if chosen.grade is None and chosen.game_number is not None:
        return crack.start(chosen)
    return PuzzleOnPath(chosen.terms.rules, chosen.name, chosen.grade, chosen.game_number)


PUZZLE = Entry(
    "puzzle",
    QT_TRANSLATE_NOOP("Ways", "Puzzles"),
    QT_TRANSLATE_NOOP("Ways", "One answer, and no luck"),
    Way.CRACK,
    (Setting.RULES, Setting.PUZZLE),
    start,
    stored_title=QT_TRANSLATE_NOOP("Ways", "Puzzle"),
    shortcut="puzzle",
    key="Ctrl+U",
    pegs=(5,),
)
