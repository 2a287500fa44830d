"""The review for a person: step to a row, try another guess there, or play on from it."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from rich.padding import Padding
from rich.text import Text

from mastermind_qt.engine.record import Record
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Illegal, Unreadable
from mastermind_qt.runtime.analysis.study import Study
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.runtime.stored import boards_to_review, tries_of
from mastermind_qt.terminal.game.commands import StudyWord, plain_words, read_study_word
from mastermind_qt.terminal.game.endings import tell_rating
from mastermind_qt.terminal.game.notebook import grid
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import TONES, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.puzzles import print_proof, step_through_proof
from mastermind_qt.terminal.play.questions import Back, Option, Questions, pick
from mastermind_qt.terminal.play.review import better_sentence, print_board
from mastermind_qt.terminal.play.thinking import whole_review, worked_out
from mastermind_qt.view.figures import rating_view
from mastermind_qt.view.notebook import proved_grid
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.coach import review as wording
from mastermind_qt.view.words.coach.hints import count_sentence
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.rules import marks_text
from mastermind_qt.view.words.turns import round_text, time_ran_out

if TYPE_CHECKING:
    from mastermind_qt.solver.report import TryGrade

translate = QCoreApplication.translate

_INDENT = 4


def study(terminal: Terminal, record: Record) -> Session | None:
    """Returns the game that the player has chosen to try again, if any."""
    if record.kind.has_clues and terminal.screen.live:
        step_through_proof(terminal, record)
        return None
    if record.kind.has_clues:
        print_proof(terminal.screen.console, record)
        return None
    match, boards = record.playing, boards_to_review(record.playing)
    with suppress(Back):
        board: Board | None = choose_board(terminal, match, boards)
        while board:
            session = _ReviewScreen(terminal, record, board).run()
            if session or len(boards) == 1:
                return session
            board = _another_board(terminal, _options(match, boards))
    return None


def choose_board(terminal: Terminal, match: Match, boards: list[Board]) -> Board:
    if len(boards) == 1:
        return boards[0]
    question = translate("Menu", "Which board")
    return Questions(terminal).choose(question, _options(match, boards), boards[0])


def _another_board(terminal: Terminal, options: list[Option[Board]]) -> Board | None:
    questions, text = Questions(terminal), translate("Terminal", "Another board (Enter leaves)")
    terminal.screen.gap()
    terminal.screen.show(questions.listed(options))
    return questions.ask(text, lambda line: pick(options, line) if line else None)


def _options(match: Match, boards: list[Board]) -> list[Option[Board]]:
    return [Option(b, round_text(match, b), player(match.setup, b.breaker)) for b in boards]


class _ReviewScreen:
    """One board."""

    def __init__(self, terminal: Terminal, record: Record, board: Board) -> None:
        self._terminal = terminal
        self._screen = terminal.screen
        self._record = record
        self._board = board
        self._rules = record.playing.setup.rules
        self._rows = tries_of(board)
        self._review = whole_review(terminal, record, board)
        self._pegs = Pegs(self._screen.console, self._rules)
        self._at: int | None = None
        self._retried: Session | None = None

    def run(self) -> Session | None:
        self._show_all()
        while self._rows and not self._retried:
            self._screen.remark(lines.you_can_type(self._words()), Tone.QUIET)
            if not Questions(self._terminal).ask(self._question(), self._obey):
                break
        return self._retried

    def _question(self) -> str:
        if self._at is None:
            return translate("Terminal", "Review (Enter leaves)")
        return translate("Terminal", "At row {row} (Enter leaves)").format(row=self._at + 1)

    def _words(self) -> list[str]:
        row = translate("Terminal", "a row's number")
        if self._at is None:
            return [row, translate("Command", "details")]
        if self._review.rates_luck:
            more = translate("Command", "next, perfect, retry")
        else:
            more = translate("Command", "next, shortest, retry")
        return [translate("Terminal", "any guess"), row, more]

    def _obey(self, line: str) -> bool:
        """Whether the review goes on."""
        if not line.strip():
            return False
        word, typed = read_study_word(line), plain_words(line)
        number = re.fullmatch(f"(?:(?:{StudyWord.ROW.value}) )?([0-9]{{1,2}})", typed)
        if word is StudyWord.DETAILS:
            self._screen.erase()
            print_board(
                self._screen.console, self._record, self._board, self._review, with_sum=True
            )
        elif word is StudyWord.NEXT:
            self._step_to(0 if self._at is None else (self._at + 1) % len(self._rows))
        elif number and 1 <= int(number[1]) <= len(self._rows):
            self._step_to(int(number[1]) - 1)
        elif self._at is None or number or word is StudyWord.ROW:
            raise Unreadable(Reason.NOT_AN_OPTION, last=len(self._rows))
        elif word is StudyWord.RETRY:
            name = self._terminal.preferences.name
            self._retried = self._terminal.games.retry(self._record, self._board, self._at, name)
        elif word is StudyWord.PERFECT:
            self._show_perfect_play(self._at)
        else:
            self._try(self._at, self._rules.parse(line))
        return True

    def _show_all(self) -> None:
        screen, match, review = self._screen, self._record.playing, self._review
        screen.gap()
        if not screen.live:
            print_board(screen.console, self._record, self._board, review, with_sum=False)
            return
        for index in range(len(self._rows)):
            self._show_try(index)
        assert review.rating is not None
        assert review.summary is not None
        ending = wording.ending_sentence(match, self._board)
        if review.rates_luck:
            par = coaching.par_text(review.rating.par)
        else:
            par = coaching.fewest_sentence(review.summary)
        screen.say(f"{ending} {par}", Tone.STRONG)
        tell_rating(self._screen, rating_view(review.rating, review))

    def _show_try(self, index: int) -> None:
        row, count = self._rows[index], self._review.counts[index]
        grade = self._review.grades.get(index)
        line = self._row(index, row.guess, row.marks, grade)
        self._screen.show(line.append(f"  {wording.counts_text(count)}", Tone.QUIET))
        why = coaching.why_sentence(self._rules, grade) if grade else wording.remark(count)
        better = better_sentence(self._rules, row, self._review, index)
        # A better guess that would be wrapped gets a line of its own.
        fits = len(f"{why} {better}") <= self._screen.console.width - _INDENT
        self._explain((" " if fits else "\n").join(filter(None, (why, better))))

    def _position(self, index: int) -> Study:
        return Study(self._rules, self._board, index, kind=self._record.kind)

    def _step_to(self, index: int) -> None:
        screen, rules, self._at = self._screen, self._rules, index
        known = worked_out(self._terminal, self._position(index).known)
        screen.gap()
        for earlier, row in enumerate(self._rows[:index]):
            screen.show(self._row(earlier, row.guess, row.marks))
        if known.facts:
            screen.say(wording.known_title(), Tone.STRONG)
            notes, width = Notes().with_facts(known.facts), screen.console.width - _INDENT
            for line in grid(self._pegs, rules, proved_grid(rules, notes), width):
                screen.show(Text(" " * _INDENT) + line)
        screen.say(wording.fitting_title(), Tone.STRONG)
        self._explain(" ".join([count_sentence(known.left), *map(rules.format, known.codes)]))
        self._show_try(index)

    def _try(self, index: int, guess: Code) -> None:
        if not self._review.counts[index].before:
            raise Illegal(Reason.NOTHING_FITS_HERE)
        trial = worked_out(self._terminal, self._position(index).trial(guess))
        self._screen.show(self._row(index, guess, trial.marks, trial.grade))
        why = coaching.why_sentence(self._rules, trial.grade)
        if trial.grade.own and trial.marks in trial.grade.own.sizes:
            left = trial.grade.own.sizes[trial.marks]
            why += " " + translate("Terminal", "These marks would leave {left}.").format(left=left)
        self._explain(why)

    def _show_perfect_play(self, index: int) -> None:
        position = self._position(index)
        if position.code is None:
            raise Illegal(Reason.CODE_NOT_KNOWN)
        played = worked_out(self._terminal, position.perfect_play)
        title = wording.perfect_play_title(rates_luck=self._review.rates_luck)
        self._screen.say(title, Tone.STRONG)
        for number, (guess, marks) in enumerate(played, index):
            self._screen.show(self._row(number, guess, marks))

    def _row(
        self, index: int, guess: Code | None, marks: Marks | None, grade: "TryGrade | None" = None
    ) -> Text:
        parts = [self._pegs.code(guess) if guess else Text(time_ran_out(), Tone.QUIET)]
        if marks:
            drawn = self._screen.live
            parts.append(self._pegs.marks(marks) if drawn else Text(marks_text(self._rules, marks)))
        if grade:
            won = marks == (self._rules.holes, 0)
            verdict, tone = coaching.verdict_label(grade, won=won)
            parts.append(Text(verdict, f"bold {TONES[tone]}"))
        return Text.assemble((f"{index + 1:>3} ", Tone.QUIET), Text("  ").join(parts))

    def _explain(self, text: str) -> None:
        self._screen.show(Padding(Text(text), (0, 0, 0, _INDENT), expand=False))
