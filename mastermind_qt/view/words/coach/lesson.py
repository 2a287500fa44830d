"""What the coach says, unasked, in a first game."""

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.match import Board
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import marks_text


def lesson_words(rules: Rules, board: Board) -> tuple[str, str]:
    """A headline, and the sentences under it."""
    if not board.history:
        hidden = translate(
            "Lesson", "The computer has hidden %n digit(s) in a row.", None, rules.holes
        )
        if not rules.digits:
            hidden = translate(
                "Lesson", "The computer has hidden %n coloured peg(s) in a row.", None, rules.holes
            )
        repeats = (
            translate("Lesson", "Some may be the same.")
            if rules.repeats
            else translate("Lesson", "All are different.")
        )
        begin = translate("Lesson", "Guess anything at all: its marks will say how close it came.")
        return translate("Lesson", "Find the hidden code"), f"{hidden} {repeats} {begin}"
    marks = board.history[-1][1]
    return marks_text(rules, marks), " ".join([*_meaning(rules, marks), _next_thing(board, rules)])


def _meaning(rules: Rules, marks: Marks) -> list[str]:
    exact, misplaced = marks
    if not exact + misplaced:
        return [translate("Lesson", "Nothing in that guess is in the code, which tells you a lot.")]
    # A bare count would read as the number on a peg.
    one = translate("Lesson", "One of your symbols is in the right hole.")
    many = translate("Lesson", "%n of your symbols are in the right hole.", None, exact)
    sentences = [one if exact == 1 else many] if exact else []
    one = translate("Lesson", "One of your symbols is in the code, but in another hole.")
    many = translate(
        "Lesson", "%n of your symbols are in the code, but in other holes.", None, misplaced
    )
    return sentences + ([one if misplaced == 1 else many] if misplaced else [])


def _next_thing(board: Board, rules: Rules) -> str:
    # The first marks that could be taken to point at particular holes.
    unclear = [marks != (0, 0) and marks.misplaced < rules.holes for _, marks in board.history]
    if unclear[-1] and unclear.count(True) == 1:
        return translate(
            "Lesson",
            "The marks do not say which: they are only counts, and their order means nothing.",
        )
    if len(unclear) <= 2:
        return translate("Lesson", "Keep what you learn in the notebook.")
    if len(unclear) == 3:
        return translate(
            "Lesson", "Compare the rows: what changed, and what did that do to the marks?"
        )
    return translate("Lesson", "Try a guess that would have earned the marks of every row so far.")
