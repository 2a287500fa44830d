"""Puzzles, their path and their lessons, in words."""

from mastermind_qt.engine.record import Record
from mastermind_qt.game.reasoning.grade import Grade
from mastermind_qt.game.reasoning.puzzles import Lesson, lesson_of
from mastermind_qt.game.sharing.numbers import Puzzle
from mastermind_qt.kinds.solo.puzzle import Solving
from mastermind_qt.runtime.puzzles import Path, PuzzleResult
from mastermind_qt.view.words.game import minutes, thinking_time
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import labelled


def grade_meaning(grade: Grade) -> str:
    return {
        Grade.EASY: translate("Puzzle", "One clue at a time is enough"),
        Grade.MEDIUM: translate("Puzzle", "Two clues must be taken together"),
        Grade.HARD: translate("Puzzle", "Three clues or more must be taken together"),
    }[grade]


def puzzle_title(puzzle: Puzzle) -> str:
    return translate("Puzzle", "Puzzle {number}").format(number=puzzle.number)


def full_title(puzzle: Puzzle) -> str:
    return say(Solving(puzzle.grade, puzzle.number).title)


def one_answer_text() -> str:
    return translate("Puzzle", "Exactly one code fits these clues")


def proof_title() -> str:
    return translate("Puzzle", "The proof")


def step_text(at: int, steps: int) -> str:
    return translate("Puzzle", "step {number} of {steps}").format(number=at + 1, steps=steps)


def path_title() -> str:
    return translate("Puzzle", "Your path")


def answer_label() -> str:
    return translate("Puzzle", "Answer", "a button")


def sheet_title() -> str:
    return translate("Puzzle", "Print a sheet")


def next_puzzle_text() -> str:
    return translate("Puzzle", "Next puzzle")


def lesson_words(puzzle: Puzzle) -> tuple[str, str]:
    """A headline, and the sentences under it. Empty unless the puzzle teaches a pattern."""
    lesson = lesson_of(*puzzle)
    return _lessons()[lesson] if lesson else ("", "")


def ending_words(record: Record) -> tuple[str, str]:
    """A headline, and the sentence under it, for a puzzle that is over."""
    match = record.playing
    if not match.boards[0].solved_in:
        return translate("Puzzle", "Not solved"), translate("Puzzle", "See how it could be found.")
    headline = translate("Puzzle", "Solved in {time}").format(time=thinking_time(match, 0))
    if record.kind.is_clean(helped=record.helped):
        return headline, translate("Puzzle", "A clean solve: no hint, and no wrong answer.")
    wrong = translate("Puzzle", "%n wrong answer(s)", None, record.kind.wrong)
    if not record.helped:
        return headline, translate("Puzzle", "After {wrong}.").format(wrong=wrong)
    if not record.kind.wrong:
        return headline, translate("Puzzle", "With hints.")
    return headline, translate("Puzzle", "With hints, and after {wrong}.").format(wrong=wrong)


def stop_text(stop: PuzzleResult) -> str:
    if not stop.solved:
        return translate("Puzzle", "given up")
    clean, solved = translate("Puzzle", "clean in {time}"), translate("Puzzle", "solved in {time}")
    return (clean if stop.clean else solved).format(time=minutes(stop.seconds))


def standing_text(path: Path, puzzle: Puzzle) -> str:
    """Its title, with how it went or else what it teaches."""
    key = puzzle.grade, puzzle.number
    if stop := path.done.get(key):
        return labelled(puzzle_title(puzzle), stop_text(stop))
    note = translate("Puzzle", "half done") if key in path.begun else lesson_words(puzzle)[0]
    return labelled(puzzle_title(puzzle), note) if note else puzzle_title(puzzle)


def progress_text(path: Path, grade: Grade | None = None) -> str:
    """Empty if none is solved."""
    solved = path.solved(grade)
    clean = [stop.seconds for stop in solved if stop.clean]
    parts = [translate("Puzzle", "%n solved", None, len(solved))] if solved else []
    if clean:
        parts.append(translate("Puzzle", "%n clean", None, len(clean)))
    if clean and grade:
        parts.append(translate("Puzzle", "best {time}").format(time=minutes(min(clean))))
    return " · ".join(parts)


def stretch_text(path: Path, grade: Grade, numbers: range) -> str:
    solved = path.solved_among(grade, range(1, numbers.stop))
    return translate("Puzzle", "{solved} of {all}").format(solved=solved, all=numbers[-1])


def path_status(path: Path) -> str:
    """Empty before the first puzzle."""
    if not (path.done or path.begun):
        return ""
    following = labelled(translate("Puzzle", "Next"), full_title(path.next()))
    return " · ".join(filter(None, (progress_text(path), following)))


def _lessons() -> dict[Lesson, tuple[str, str]]:
    return {
        Lesson.NO_MARKS: (
            translate("Puzzle", "No marks at all"),
            translate(
                "Puzzle",
                "Each clue is a guess with the marks that it earned. Begin with the one that has "
                "none: nothing in it is in the code. Cross those out in the notebook.",
            ),
        ),
        Lesson.NO_EXACT: (
            translate("Puzzle", "Nothing in its place"),
            translate(
                "Puzzle",
                "When no mark of a clue says “right place”, each of its symbols is either out or "
                "belongs in another hole. Cross out the cells where they stand.",
            ),
        ),
        Lesson.COUNT_USED_UP: (
            translate("Puzzle", "The marks are used up"),
            translate(
                "Puzzle",
                "When what you know to be in explains every mark of a clue, the rest of that clue "
                "is out.",
            ),
        ),
        Lesson.COUNT_NEEDS_REST: (
            translate("Puzzle", "The marks need the rest"),
            translate(
                "Puzzle",
                "Take what you know to be out away from a clue. If only as many symbols are left "
                "as it has marks, they are all in.",
            ),
        ),
        Lesson.ONE_PLACE_LEFT: (
            translate("Puzzle", "One place is left"),
            translate(
                "Puzzle",
                "When a symbol is in, and is crossed out in every hole but one, it must be in "
                "that one.",
            ),
        ),
        Lesson.ROWS_DIFFER: (
            translate("Puzzle", "Two clues differ a little"),
            translate(
                "Puzzle",
                "Find two clues that are almost alike. Whatever changed between them is what "
                "changed the marks.",
            ),
        ),
        Lesson.SUPPOSE: (
            translate("Puzzle", "Suppose it were so"),
            translate(
                "Puzzle",
                "When no clue settles a thing, suppose it, and follow where it leads. If another "
                "clue would then have the wrong marks, it is not so.",
            ),
        ),
    }
