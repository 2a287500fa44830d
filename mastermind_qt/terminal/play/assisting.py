"""The assistant in a terminal: ask for a guess and its marks, then tell what follows."""

import re
from collections.abc import Callable
from contextlib import closing

from PySide6.QtCore import QCoreApplication
from rich.console import Group
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.parsing.words import one_line
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal
from mastermind_qt.game.rules import Rules, check_marks
from mastermind_qt.game.typed_rows import is_whole_row, split_row
from mastermind_qt.kinds import ways
from mastermind_qt.runtime.assistant import Assistant, Findings, SavedAssistant
from mastermind_qt.terminal.game import commands
from mastermind_qt.terminal.game.commands import Command
from mastermind_qt.terminal.game.help import example, help_sentence, symbols_sentence, word_list
from mastermind_qt.terminal.game.notebook import grid
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.exits import Left
from mastermind_qt.terminal.io.pegs import Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.questions import Questions
from mastermind_qt.view.notebook import proved_grid, proved_title
from mastermind_qt.view.words.actions import typed_words
from mastermind_qt.view.words.coach.assistant import guess_words, opening_sentence, other_board_text
from mastermind_qt.view.words.coach.fact_clauses import clauses, telling
from mastermind_qt.view.words.reader import reader, reading
from mastermind_qt.view.words.refusals import refusal_clause
from mastermind_qt.view.words.rules import labelled, rules_name
from mastermind_qt.view.words.turns import suspects_sentence
from mastermind_qt.view.words.ways import way_title

translate = QCoreApplication.translate

# The lines of the picture that are neither rows nor holes of the grid, with the prompt.
_AROUND_ROWS = 10


def assist(terminal: Terminal, rules: Rules) -> None:
    if refusal := terminal.archive.assistant_refusal:
        raise refusal
    # A script must get the same lines whatever its user once entered.
    saved = terminal.interactive
    with closing(SavedAssistant(rules, terminal.preferences) if saved else Assistant(rules)) as one:
        if one.rows:
            terminal.marks.doubt()
        # Marks are typed here, and "1 black" has to mean what is drawn.
        with reading(reader()._replace(white_is_exact=False)):
            _AssistantScreen(terminal, one).run()


class _AssistantScreen:
    def __init__(self, terminal: Terminal, assistant: Assistant) -> None:
        self._terminal, self._screen = terminal, terminal.screen
        self._assistant, self._rules = assistant, assistant.rules
        self._pegs = Pegs(self._screen.console, self._rules)
        self._fixing: int | None = None
        self._guess: Code | None = None
        """It waits for its marks."""
        self._leaving = False
        self._unseen_refusal = ""
        assistant.changed.connect(terminal.waiter.wake)

    def run(self) -> None:
        terminal, assistant, say = self._terminal, self._assistant, self._screen.say
        say(f"{way_title(ways.ASSISTANT)} · {rules_name(self._rules)}", Tone.STRONG)
        say(opening_sentence())
        say(help_sentence(), Tone.QUIET)
        if assistant.has_other_board:
            text = translate("Assistant", "Another board is kept for these rules. Type {word}.")
            say(text.format(word=_other_board()[0]), Tone.NOTICE)
        told = None
        while not self._leaving:
            terminal.wait_until(lambda: bool(assistant.findings and assistant.findings.complete))
            if (found := assistant.findings) is not told:
                told = found
                self._tell()
            if assistant.cracked and not terminal.interactive:
                return
            line = Questions(terminal).line(self._prompt(), lambda: self._picture, echo=False)
            if self._unseen_refusal:
                # The next line of a paste has come before the refusal could be drawn.
                say(self._unseen_refusal, Tone.BAD)
                self._unseen_refusal = ""
            terminal.accepts(line, self._take_or_remember)

    @property
    def _found(self) -> Findings:
        assert self._assistant.findings is not None
        return self._assistant.findings

    @property
    def _row(self) -> int:
        return len(self._assistant.rows) if self._fixing is None else self._fixing

    @property
    def _usual(self) -> str:
        """What Enter alone answers."""
        if self._fixing is None:
            guess = None if self._guess or self._assistant.cracked else self._found.guess
            return self._rules.format(guess) if guess and self._terminal.interactive else ""
        guess, marks = self._assistant.rows[self._fixing]
        return "{} {}".format(*marks) if self._guess else self._rules.format(guess)

    def _prompt(self) -> str:
        if self._guess:
            return lines.question(lines.its_marks(self._rules, self._guess), self._usual)
        return lines.question(lines.assisted_guess(self._row), self._usual)

    def _take_or_remember(self, line: str) -> None:
        try:
            self._take(line)
        except Refusal as refusal:
            if self._screen.live:
                self._unseen_refusal = f"{one_line(line)}  {lines.sorry(refusal_clause(refusal))}"
            raise

    def _take(self, line: str) -> None:
        assistant, typed = self._assistant, commands.plain_words(line)
        command, rest = commands.read_command(line)
        if command is Command.QUIT:
            raise Left
        if command is Command.MENU:
            self._leaving = True
        elif command is Command.HELP:
            self._screen.page(self._help())
        elif command is Command.UNDO and (self._guess or self._fixing is not None):
            self._guess = self._fixing = None
        elif command is Command.UNDO:
            self._change(assistant.undo)
        elif command in (Command.CLEAR, Command.AGAIN) or re.fullmatch(commands.NEW_BOARD, typed):
            self._change(assistant.clear)
        elif re.fullmatch(commands.OTHER_BOARD, typed):
            self._change(assistant.switch_board)
        elif removed := re.fullmatch(f"{commands.REMOVE}( .*|)", typed):
            row, _ = commands.read_row(removed[1], len(assistant.rows), Reason.NO_ROW)
            self._change(lambda: assistant.remove(row))
        elif command is Command.FIX and not self._is_numbered_row(line):
            self._fix(*commands.read_row(rest, len(assistant.rows), Reason.NO_ROW))
        elif command is Command.BOARD:
            self._screen.page(Text(f"  {each}") for each in self._row_lines())
        elif self._guess:
            self._take_marks(self._guess, line.strip() or self._usual)
        else:
            self._take_guess(line.strip() or self._usual)

    def _is_numbered_row(self, line: str) -> bool:
        """Such as a pasted "Row 3: 1234  1 bull, 2 cows", where there is no row 3 to correct."""
        number = re.search("[0-9]{1,3}", commands.plain_words(line))
        is_new = number is not None and int(number[0]) > len(self._assistant.rows)
        return is_new and is_whole_row(self._rules, line)

    def _fix(self, row: int, typed: str) -> None:
        if not typed:
            self._guess, self._fixing = None, row
        elif is_whole_row(self._rules, typed):
            self._put(row, *split_row(self._rules, typed))
        else:
            self._put(row, self._assistant.rows[row][0], typed)

    def _take_guess(self, line: str) -> None:
        """Its marks may follow it on the same line."""
        # If the marks are refused, the guess stays and they are asked for again.
        self._guess, marks = split_row(self._rules, line)
        if marks:
            self._put(self._row, self._guess, marks)

    def _take_marks(self, guess: Code, line: str) -> None:
        """A whole row may come instead, as when one of several pasted rows has been refused."""
        try:
            check_marks(self._rules, self._terminal.marks.read(line, self._rules.holes))
        except Refusal:
            if not is_whole_row(self._rules, line):
                raise
            self._take_guess(line)
        else:
            self._put(self._row, guess, line)

    def _put(self, row: int, guess: Code, typed: str) -> None:
        marks: Marks = self._terminal.marks.read(typed, self._rules.holes)
        self._change(lambda: self._assistant.put(row, guess, marks))
        if not self._screen.live:
            self._screen.announce(lines.entered_row(self._rules, row, guess, marks))

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self._guess = self._fixing = None

    def _tell(self) -> None:
        """In plain lines. A picture shows the same."""
        screen, found, rules = self._screen, self._found, self._rules
        if screen.live:
            return
        if not self._assistant.rows and found.guess:
            screen.say(labelled(guess_words(self._assistant, found)[0], rules.format(found.guess)))
            return
        for line, _ in self._verdict():
            screen.announce(line)
        if found.facts and found.count > 1:
            screen.say(labelled(proved_title(), clauses(rules, telling(rules, found.facts))))

    def _verdict(self) -> list[tuple[str, Tone]]:
        found, rules = self._found, self._rules
        if found.contradiction:
            remedies = lines.you_can_type([words for words, _ in _words()[:3]])
            return [
                (lines.no_code_fits(suspects_sentence(found.contradiction)), Tone.NOTICE),
                (remedies, Tone.QUIET),
            ]
        assert found.guess is not None
        headline, gain = guess_words(self._assistant, found)
        said = [
            (lines.codes_left(found.count), Tone.STRONG),
            (lines.suggested(rules, found.guess), Tone.STRONG),
            (gain, Tone.QUIET)
            if gain
            else (labelled(headline, rules.format(found.guess)), Tone.GOOD),
        ]
        if found.count > 1 and found.codes:
            said.insert(1, ("  " + " ".join(map(rules.format, found.codes)), Tone.QUIET))
        return said

    def _picture(self, _room: int) -> Group:
        self._unseen_refusal = ""
        found, console = self._found, self._screen.console
        suspects = found.contradiction.suspects if found.contradiction else ()
        rows = [
            self._pegs.row(index, *row, ">" if index == self._fixing else "!" * (index in suspects))
            for index, row in enumerate(self._assistant.rows)
        ]
        parts = [Text(), *rows[-max(3, console.height - _AROUND_ROWS - self._rules.holes) :]]
        if found.facts:
            proved = grid(
                self._pegs,
                self._rules,
                proved_grid(self._rules, Notes().with_facts(found.facts)),
                console.width,
            )
            parts += Text(), *proved
        return Group(*parts, Text(), *(Text(*each) for each in self._verdict()))

    def _row_lines(self) -> list[str]:
        rows = enumerate(self._assistant.rows)
        return [lines.entered_row(self._rules, index, *row) for index, row in rows]

    def _help(self) -> list[Text]:
        other = [_other_board()] if self._assistant.has_other_board else []
        return [
            Text(symbols_sentence(self._rules)),
            *example(self._terminal, self._rules),
            *word_list([*_words(), *other, *typed_words(Action.LEAVE)]),
        ]


def _other_board() -> tuple[str, str]:
    return translate("Assistant", "other"), other_board_text()


def _words() -> list[tuple[str, str]]:
    return [
        (translate("Assistant", "fix 2"), translate("Assistant", "Enter row 2 afresh")),
        (translate("Assistant", "remove 2"), translate("Assistant", "Take row 2 out")),
        (
            translate("Command", "undo", "the assistant's"),
            translate("Assistant", "Take back the last change"),
        ),
        (translate("Assistant", "new"), translate("Assistant", "Begin another board")),
        ("1234 1 2", translate("Assistant", "A guess with its marks")),
    ]
