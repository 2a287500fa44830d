"""The menu's questions. Enter alone takes the answer shown in brackets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from mastermind_qt.game import words
from mastermind_qt.game.refusal import Reason, Unreadable
from mastermind_qt.terminal import guide
from mastermind_qt.terminal.commands import Command, plain_words, read_command, read_yes
from mastermind_qt.terminal.desk import Desk, Objection
from mastermind_qt.terminal.leaving import Left
from mastermind_qt.terminal.pegs import ACCENT
from mastermind_qt.terminal.screen import Picture, Tone

T = TypeVar("T")
translate = QCoreApplication.translate


class Back(Exception):
    """The player wants the main menu."""


@dataclass(frozen=True, slots=True)
class Option(Generic[T]):
    value: T
    label: str
    detail: str = ""
    word: str = ""
    """As the command line spells it. That, the label or the number picks the option."""


class Questions:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def ask(
        self,
        question: str,
        read: Callable[[str], T],
        default: str = "",
        meanwhile: Callable[[], Picture] | None = None,
    ) -> T:
        """`read` raises a `Refusal` or an `Objection`. `meanwhile` draws above the prompt."""
        asked = f"{question} [{default}]" if default else question
        prompt = translate("Menu", "{question}:").format(question=asked)
        answers: list[T] = []
        while not answers:
            line = self._line(prompt, meanwhile)
            command, _ = read_command(line)
            if command is Command.QUIT:
                raise Left
            if command in (Command.UNDO, Command.GIVE_UP):
                raise Back
            if command is Command.HELP:
                self._desk.screen.page(guide.help_page(self._desk, None))
            else:
                typed = line if words.visible(line).strip() else default
                self._desk.accepts(typed, lambda text: answers.append(read(text)))
        return answers[0]

    def choose(self, question: str, options: Sequence[Option[T]], default: T | None = None) -> T:
        self._desk.screen.gap()
        self._desk.screen.show(self.listed(options))
        usual = next((str(n) for n, each in enumerate(options, 1) if each.value == default), "")
        return self.ask(question, lambda line: pick(options, line), usual)

    def number(self, question: str, read: Callable[[int], T], default: int | None = None) -> T:
        usual = "" if default is None else str(default)
        return self.ask(question, lambda line: read(read_number(line)), usual)

    def yes(self, question: str, default: bool) -> bool:
        yes, no = translate("Menu", "yes"), translate("Menu", "no")
        return self.ask(question, _yes, yes if default else no)

    def listed(self, options: Sequence[Option[T]]) -> RenderableType:
        if not self._desk.screen.live:
            width = max(len(option.label) for option in options)
            rows = (
                f"{n:>3}  {o.label:{width}}  {o.detail}".rstrip() for n, o in enumerate(options, 1)
            )
            return Text("\n".join(rows))
        table = Table.grid(padding=(0, 0, 0, 2))
        table.add_column(justify="right", style=f"bold {ACCENT}", min_width=3)
        table.add_column(style=Tone.STRONG)
        table.add_column(style=Tone.QUIET)
        for number, option in enumerate(options, 1):
            table.add_row(str(number), Text(option.label), Text(option.detail))
        return table

    def _line(self, prompt: str, meanwhile: Callable[[], Picture] | None) -> str:
        desk = self._desk
        desk.keyboard.open()
        desk.screen.ask(prompt)
        while True:
            desk.catch_up()
            if desk.keyboard.lines:
                line = desk.keyboard.lines.popleft()
                desk.screen.answered(f"{prompt} {words.quoted(line)}")
                return line
            if desk.keyboard.ended:
                raise Left
            desk.screen.draw(prompt, meanwhile() if meanwhile else None)
            desk.waiter.wait()


def pick(options: Sequence[Option[T]], line: str) -> T:
    typed = plain_words(line)
    for number, option in enumerate(options, 1):
        if typed and typed in map(plain_words, (str(number), option.label, option.word)):
            return option.value
    text = translate("Menu", "type a number from 1 to {last}")
    raise Objection(text.format(last=len(options)))


def read_number(line: str) -> int:
    digits = "".join(words.fold(line).replace(",", " ").split())
    if not digits:
        raise Unreadable(Reason.NOTHING_TYPED)
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 18):
        raise Objection(translate("Menu", "{text} is not a number").format(text=words.quoted(line)))
    return int(digits)


def _yes(line: str) -> bool:
    if (answer := read_yes(line)) is None:
        raise Objection(translate("Menu", "type yes or no"))
    return answer
