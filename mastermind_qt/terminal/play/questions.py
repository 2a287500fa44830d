"""Questions outside a turn. Enter alone takes the answer shown in brackets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication
from rich.columns import Columns
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from mastermind_qt.game.parsing import words
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unreadable
from mastermind_qt.terminal.game.commands import (
    Command,
    parse_yes,
    plain_words,
    read_command,
)
from mastermind_qt.terminal.game.help import help_page
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.exits import Left
from mastermind_qt.terminal.io.pegs import ACCENT
from mastermind_qt.terminal.io.screen import Picture, Tone
from mastermind_qt.terminal.io.terminal import Terminal

T = TypeVar("T")
translate = QCoreApplication.translate

_PROMPT_LINES = 2
_REMARK_LINES = 2


class Back(Exception):
    """The player wants to go back, as to the main menu."""


@dataclass(frozen=True, slots=True)
class Option(Generic[T]):
    value: T
    label: str
    detail: str = ""
    word: str = ""
    """As the command line spells it. That, the label or the number picks the option."""


class Questions:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal

    def ask(
        self,
        question: str,
        read: Callable[[str], T],
        default: str = "",
        meanwhile: Callable[[], Picture] | None = None,
        *,
        echo: bool = True,
    ) -> T:
        """`read` raises a `Refusal`. `meanwhile` draws above the prompt."""
        prompt = lines.question(question, default)
        answers: list[T] = []
        while not answers:
            line = self.line(prompt, meanwhile, echo=echo)
            command, _ = read_command(line)
            if command is Command.QUIT:
                raise Left
            if command in (Command.UNDO, Command.GIVE_UP):
                raise Back
            if command is Command.HELP:
                self._terminal.screen.page(help_page(self._terminal, None))
            else:
                # A pipe may begin with a byte order mark, which nobody typed.
                typed = line if line.lstrip("\ufeff").strip() else default
                self._terminal.accepts(typed, lambda text: answers.append(read(text)))
        return answers[0]

    def choose(
        self,
        question: str,
        options: Sequence[Option[T]],
        default: T | None = None,
        unlisted: Callable[[str], T | None] = lambda _: None,
    ) -> T:
        """`unlisted` reads a line that may name something else."""
        self._terminal.screen.gap()
        self._terminal.screen.show(self.listed(options))
        usual = next((str(n) for n, each in enumerate(options, 1) if each.value == default), "")
        return self.ask(question, lambda line: unlisted(line) or pick(options, line), usual)

    def number(self, question: str, read: Callable[[int], T], default: int | None = None) -> T:
        usual = "" if default is None else str(default)
        return self.ask(question, lambda line: read(read_number(line)), usual)

    def yes(self, question: str, default: bool) -> bool:
        yes, no = translate("Menu", "yes"), translate("Menu", "no")
        return self.ask(question, parse_yes, yes if default else no)

    def listed(self, options: Sequence[Option[T]]) -> RenderableType:
        if not self._terminal.screen.live:
            width = max(len(option.label) for option in options)
            rows = (
                f"{n:>3}  {o.label:{width}}  {o.detail}".rstrip() for n, o in enumerate(options, 1)
            )
            return Text("\n".join(rows))
        console = self._terminal.screen.console
        table, room = _table(options, details=True), console.height - _PROMPT_LINES
        repeated = len({option.label for option in options}) < len(options)
        # On a small terminal, wrapped details would push the first options off the top.
        if repeated or len(console.render_lines(table)) <= room:
            return table
        if len(options) <= room - _REMARK_LINES:
            return _table(options, details=False)
        items = (
            Text.assemble((f"{number} ", f"bold {ACCENT}"), (option.label, Tone.STRONG))
            for number, option in enumerate(options, 1)
        )
        return Columns(items, column_first=True)

    def line(self, prompt: str, meanwhile: Callable[[], Picture] | None, *, echo: bool) -> str:
        """Whatever is typed. With `echo`, the question and its answer stay on the screen."""
        terminal, keyboard = self._terminal, self._terminal.keyboard
        terminal.screen.ask(prompt)
        with terminal.waiter.deferring_signals():
            while True:
                terminal.tell_problems()
                terminal.read_input()
                if keyboard.lines:
                    line = keyboard.lines.popleft()
                    keyboard.remember(line)
                    terminal.screen.answered(f"{prompt} {words.quoted(line)}" if echo else "")
                    return line
                if keyboard.ended:
                    raise Left
                terminal.screen.draw(prompt, keyboard.typing, meanwhile() if meanwhile else None)
                terminal.waiter.wait()


def _table(options: Sequence[Option[T]], *, details: bool) -> Table:
    table = Table.grid(padding=(0, 0, 0, 2))
    table.add_column(justify="right", style=f"bold {ACCENT}", min_width=3)
    table.add_column(style=Tone.STRONG)
    table.add_column(style=Tone.QUIET)
    for number, option in enumerate(options, 1):
        table.add_row(str(number), Text(option.label), Text(option.detail if details else ""))
    return table


def pick(options: Sequence[Option[T]], line: str) -> T:
    typed = plain_words(line)
    for number, option in enumerate(options, 1):
        if typed and typed in map(plain_words, (str(number), option.label, option.word)):
            return option.value
    raise Unreadable(Reason.NOT_AN_OPTION, last=len(options))


def read_number(line: str) -> int:
    digits = "".join(words.fold(line).replace(",", " ").split())
    if not digits:
        raise Unreadable(Reason.NOTHING_TYPED)
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 18):
        raise Unreadable(Reason.NOT_A_NUMBER, text=words.quoted(line))
    return int(digits)
