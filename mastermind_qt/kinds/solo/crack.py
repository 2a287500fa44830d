"""Crack a code: the computer's code follows from a game number, which is drawn or given."""

from random import SystemRandom

from msgspec.structs import replace

from mastermind_qt.game.reasons import QT_TRANSLATE_NOOP
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way
from mastermind_qt.game.sharing.numbers import GAME_NUMBERS, game_tag, numbered_code
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.kind import Game, Kind, Text, Words
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.plans import NewBoard, Plan
from mastermind_qt.kinds.solo.board import SoloBoard


class Crack(SoloBoard, frozen=True, tag="crack"):
    game_number: int | None = None

    @property
    def entry(self) -> Entry:
        return STRICT if self.strict else CRACK

    def words(self, game: Game) -> Words:
        match, number = game.playing, self.game_number
        tag = game_tag(match.setup.rules, number) if match.outcome and number is not None else ""
        return Words(Text(CRACK.title), tag=tag)

    def again(self, game: Game) -> Plan:
        return another_board(game, strict=self.strict)

    def exported(self, game: Game) -> Kind:
        return self if game.playing.outcome else replace(self, game_number=None)

    def wrong_detail(self, game: Game) -> str | None:
        match, number = game.playing, self.game_number
        if number is not None and (
            number not in GAME_NUMBERS
            or match.boards[0].code not in (None, numbered_code(match.setup.rules, number))
        ):
            return "game_number"
        return super().wrong_detail(game)


def board(rules: Rules, name: str, number: int | None = None, *, strict: bool = False) -> NewBoard:
    """Without a number it is a fresh board, which counts."""
    origin = Origin.FRESH if number is None else Origin.NUMBERED
    number = SystemRandom().choice(GAME_NUMBERS) if number is None else number
    return NewBoard(Crack(number, strict=strict), rules, name, numbered_code(rules, number), origin)


def another_board(game: Game, *, strict: bool) -> NewBoard:
    setup = game.playing.setup
    return board(setup.rules, setup.names[0], strict=strict)


def start(chosen: Choices) -> Plan:
    return board(chosen.terms.rules, chosen.name, chosen.game_number, strict=chosen.strict)


CRACK = Entry(
    "crack",
    QT_TRANSLATE_NOOP("Ways", "Crack a code"),
    QT_TRANSLATE_NOOP("Ways", "The computer hides one"),
    Way.CRACK,
    (Setting.RULES,),
    start,
    shortcut="solo",
    key="Ctrl+N",
    pegs=(0,),
)
NUMBERED = Entry(
    "number",
    QT_TRANSLATE_NOOP("Ways", "Play a game number"),
    QT_TRANSLATE_NOOP("Ways", "Or a code or a puzzle that a friend sent"),
    Way.CRACK,
    (Setting.RULES, Setting.GAME_NUMBER),
    start,
    in_history=False,
)
STRICT = Entry(
    "strictly",
    QT_TRANSLATE_NOOP("Ways", "Strict play"),
    QT_TRANSLATE_NOOP("Ways", "Every guess must fit the marks so far"),
    Way.CRACK,
    (Setting.RULES,),
    lambda chosen: start(chosen._replace(strict=True)),
)
