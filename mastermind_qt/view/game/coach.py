"""The coach beside the board: a lesson, the hint, the codes that fit, and a puzzle's proof."""

from msgspec.structs import replace

from mastermind_qt.game.actions import Action
from mastermind_qt.game.match import Board
from mastermind_qt.runtime.analysis.coach import HintStage
from mastermind_qt.runtime.puzzles import notes_after
from mastermind_qt.view.figures import puzzle_tiles
from mastermind_qt.view.game.buttons import button_for
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.notebook import own_grid, proved_grid
from mastermind_qt.view.rows import listed_codes
from mastermind_qt.view.values.board import Grid
from mastermind_qt.view.values.buttons import Button, StepProof
from mastermind_qt.view.values.panels import CoachView, PuzzleView
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.coach import hints
from mastermind_qt.view.words.coach.lesson import lesson_words
from mastermind_qt.view.words.kinds import grade_name
from mastermind_qt.view.words.pages.titles import all_puzzles_text
from mastermind_qt.view.words.reader import locale, translate


def notebook_view(m: Moment, board: Board) -> Grid | None:
    if m.clues and m.over:
        notes = notes_after(m.findings.proof, m.screen.proof_at)
        return proved_grid(m.rules, notes, m.hint.facts if m.hint else ())
    if not m.offers.is_open(Action.NOTE):
        return None
    can_undo = m.offers.is_open(Action.UNDO_NOTE)
    return own_grid(m.rules, m.session.notes(board), m.hint, can_undo=can_undo)


def coach_view(m: Moment, board: Board) -> CoachView | None:
    if not (m.guessing and m.offers.get(Action.HINT)):
        return None
    coach, hint = m.session.coach, m.session.coach.hint
    lesson = words = "", ""
    if hint:
        words = hints.coach_words(m.record, board, hint)
    elif puzzle := m.kind.puzzle(m.rules):
        lesson = puzzles.lesson_words(puzzle)
    elif m.kind.coach_speaks:
        lesson = lesson_words(m.rules, board)
    step = translate("Hint", "step {number}").format(number=coach.steps)
    count, codes = coach.left if coach.left and not m.clues else (0, ())
    # Unasked, the list would give away a step that is being sought, or else the code itself.
    listing = m.screen.listing or bool(hint and hint.advice and count > 1)
    return CoachView(
        *lesson,
        action_label(Action.HINT),
        step if hint and hint.step else "",
        *words,
        hints=m.screen.hints,
        looks_at=hint.rows if hint and hint.stage is HintStage.LOOK else (),
        explains=hint is not None and hint.stage is HintStage.STEP,
        guess=hint.guess if hint else None,
        thinking=coach.thinking,
        count_title=hints.codes_left_title(),
        count=locale().toString(count) if count else "",
        total=hints.total_text(m.rules) if count else "",
        count_sentence=hints.count_sentence(count) if count else "",
        list_label=translate("Hint", "Show them") if codes and not listing else "",
        codes=listed_codes(m.rules, codes if listing else ()),
        buttons=_buttons(m),
    )


def _buttons(m: Moment) -> tuple[Button, ...]:
    hint, buttons = m.session.coach.hint, []
    if m.offers.is_open(Action.WRITE_DOWN):
        label = translate("Hint", "Correct the note") if hint and hint.wrong else ""
        buttons.append(button_for(Action.WRITE_DOWN, "primary", label))
    if label := hints.next_hint_label(hint):
        button = button_for(Action.HINT, label=label)
        buttons.append(replace(button, usable=m.offers.is_open(Action.HINT)))
    return tuple(buttons)


def puzzle_view(m: Moment, board: Board) -> PuzzleView | None:
    if (puzzle := m.kind.puzzle(m.rules)) is None:
        return None
    path, proof, at = m.findings.path, m.findings.proof, m.screen.proof_at
    view = PuzzleView(
        path_title=puzzles.path_title(),
        all_label=all_puzzles_text(),
        grade=grade_name(puzzle.grade),
        progress=puzzles.progress_text(path, puzzle.grade) if path else "",
        tiles=puzzle_tiles(path, puzzle) if path else (),
        tag=m.words.tag,
    )
    if not proof:
        return view
    headline, text = hints.coach_words(m.record, board, proof[at])
    back, on = translate("Puzzle", "‹ Back"), translate("Puzzle", "Next ›")
    return replace(
        view,
        proof_title=puzzles.proof_title(),
        badge=puzzles.step_text(at, len(proof)),
        headline=headline,
        text=text,
        steps=(
            Button(StepProof(-1), "previous", back, usable=at > 0, half=True),
            Button(StepProof(1), "next", on, usable=at + 1 < len(proof), half=True),
        ),
    )
