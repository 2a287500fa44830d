"""Help: what to type, what the marks mean, and the rules of a match."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import mark
from mastermind_qt.game.rules import Rules
from mastermind_qt.terminal.io import lines
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.values.game import GameView
from mastermind_qt.view.values.panels import CoachView
from mastermind_qt.view.words.actions import typed_words
from mastermind_qt.view.words.duel import match_scoring
from mastermind_qt.view.words.puzzles import next_puzzle_text, proof_title
from mastermind_qt.view.words.rules import marks_text, symbol_name

translate = QCoreApplication.translate


def symbols_sentence(rules: Rules) -> str:
    if rules.digits:
        text = translate("Guide", "A code is {holes} digits from 0 to {last}.")
        return text.format(holes=rules.holes, last=rules.symbols - 1)
    colours = (
        f"{rules.format((symbol,))} {symbol_name(rules, symbol)}" for symbol in range(rules.symbols)
    )
    text = translate("Guide", "Type colours by number or by name: {colours}.")
    return text.format(colours=", ".join(colours))


def marking_sentence(rules: Rules) -> str:
    if rules.digits:
        return translate(
            "Guide", "Keep your code in your head. Answer with bulls, then cows, such as 1 2."
        )
    return translate(
        "Guide", "Keep your code in your head. Answer with black, then white, such as 1 2."
    )


def example(terminal: Terminal, rules: Rules) -> list[Text]:
    """One marked guess, on the smallest board that shows every case."""
    small = Rules(holes=3, symbols=5, digits=rules.digits)
    secret, guess = small.parse("123"), small.parse("134")
    pegs = Pegs(terminal.screen.console, small)
    marks = mark(secret, guess)
    names = translate("Guide", "If the code is"), translate("Guide", "then the guess")
    width = max(map(len, names))
    earned = Text(marks_text(small, marks))
    if terminal.screen.live and not rules.digits:
        earned = pegs.marks(marks) + " " + earned
    why = translate(
        "Guide",
        "The 1 is in its place, the 3 belongs elsewhere, and the 4 is not in the code. "
        "Marks never say which peg earned them.",
    )
    return [
        Text.assemble(f"  {names[0]:{width}} ", pegs.code(secret)),
        Text.assemble(f"  {names[1]:{width}} ", pegs.code(guess), "  ", earned),
        Text(why),
    ]


def help_page(terminal: Terminal, view: GameView | None) -> list[RenderableType]:
    """For a game, or with no view for the menu."""
    words = word_list(listed_words(view))
    if view and view.watching:
        return [*words]
    rules = view.rules if view else terminal.preferences.terms.rules
    how = marking_sentence(rules) if view and view.about.in_head else symbols_sentence(rules)
    scoring = view.about.scoring if view and view.game else match_scoring(rules)
    scoring = view.wall.explanation if view and view.wall else scoring
    return [Text(how), *example(terminal, rules), *[Text(scoring)] * bool(scoring), *words]


def help_sentence() -> str:
    return translate("Terminal", "Type help to see what else you can type.")


def word_list(entries: list[tuple[str, str]]) -> list[Text]:
    width = max(len(words) for words, _ in entries)
    return [
        Text.assemble((f"  {words:{width}}  ", f"{Tone.STRONG} {ACCENT}"), meaning)
        for words, meaning in entries
    ]


def listed_words(view: GameView | None) -> list[tuple[str, str]]:
    """What can be typed, with its meaning. Each translated word is one that `commands` reads."""
    if view is None:
        return typed_words(Action.LEAVE)
    listed = []
    for action in Action:
        if action is Action.PAUSE and view.game:
            listed.append((translate("Command", "board"), translate("Guide", "Show every row")))
        if action in view.offers:
            listed += _words_in(view, action)
        if action is Action.HINT and view.about.warns is not None:
            meaning = translate("Guide", "Warn of a guess that contradicts a row, or stop warning")
            listed.append((translate("Command", "warn"), meaning))
            listed.append(
                (codes_word(), translate("Guide", "After a hint, list the codes that fit"))
            )
        if action is Action.SAY and view.chat:
            mute = translate("Guide", "Hide the others' lines of chat, or show them again")
            listed.append((translate("Command", "mute"), mute))
        if action is Action.SAY and view.chat and view.chat.shares_row is not None:
            private = translate(
                "Guide", "Keep your row to yourself as you type it, or show it again"
            )
            listed.append((translate("Command", "private"), private))
    return listed


def codes_word() -> str:
    return translate("Command", "codes")


def _words_in(view: GameView, action: Action) -> list[tuple[str, str]]:
    if view.puzzle and action is Action.AGAIN:
        return [(translate("Command", "next", "puzzle"), next_puzzle_text())]
    if view.puzzle and action is Action.REVIEW:
        return [(translate("Command", "proof"), proof_title())]
    return typed_words(action)


def open_words(view: GameView, among: Iterable[Action] = Action) -> list[str]:
    """The words for the actions that are open now, to name in a prompt."""
    return [words for each in among if view.is_open(each) for words, _ in _words_in(view, each)]


def knocks_line(view: GameView, *, with_summary: bool = True) -> list[Text]:
    """For a picture: who waits to be let in, and the words that answer them."""
    if not (view.admission and view.admission.waiting):
        return []
    typed = open_words(view, (Action.ADMIT, Action.REFUSE))
    typed += [translate("Command", "who")] * bool(view.admission.unnamed)
    summary = f"{view.admission.summary}. " * with_summary
    return [Text(summary + lines.you_can_type(typed), Tone.NOTICE)]


def count_line(view: GameView, coach: CoachView) -> str:
    """Empty before the first hint."""
    codes = (view.rules.format(each.code) for each in coach.codes)
    return " ".join([coach.count_sentence, *codes])


def after_hint(view: GameView, coach: CoachView) -> str:
    """The words that go on from here."""
    offered = [
        f"{word} ({button.label})"
        for button in coach.buttons
        if isinstance(button.meaning, Action)
        for word in open_words(view, [button.meaning])
    ]
    offered += [f"{codes_word()} ({coach.list_label})"] * bool(coach.list_label)
    return lines.you_can_type(offered) if offered else ""
