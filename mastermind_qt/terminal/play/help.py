"""Help: what to type, what the marks mean, and the rules of a match."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.text import Text

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import mark
from mastermind_qt.game.match import MAKER_BONUS, UNSOLVED_EXTRA
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import MATCH_TRIES, Way
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io.pegs import ACCENT, Pegs
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.view.words.actions import typed_words
from mastermind_qt.view.words.party import how_it_works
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
    swapped = terminal.screen.live and terminal.preferences.white_is_exact
    pegs = Pegs(terminal.screen.console, small, white_is_exact=swapped)
    marks = mark(secret, guess)
    names = translate("Guide", "If the code is"), translate("Guide", "then the guess")
    width = max(map(len, names))
    earned = Text(marks_text(small, marks, white_is_exact=swapped))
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


def help_page(terminal: Terminal, session: Session | None) -> list[RenderableType]:
    """For a game, or with no session for the menu."""
    setup = session.match.setup if session and session.match else None
    rules = setup.rules if setup else terminal.preferences.terms.rules
    if session and session.me is None:
        return [*word_list(listed_words(session))]
    thinking = setup is not None and setup.way is Way.THINK
    page: list[RenderableType] = [
        Text(marking_sentence(rules) if thinking else symbols_sentence(rules)),
        *example(terminal, rules),
    ]
    unsolved = (rules.tries or MATCH_TRIES) + UNSOLVED_EXTRA
    if session and session.way is Way.PARTY:
        page.append(Text(how_it_works(session.rules)))
    elif setup is None or setup.way.is_match:
        text = translate(
            "Guide",
            "In a match each try is a point, and fewest points wins. A code that is not cracked "
            "gives its breaker {unsolved} points and its maker {bonus}.",
        )
        page.append(Text(text.format(unsolved=unsolved, bonus=MAKER_BONUS)))
    return [*page, *word_list(listed_words(session))]


def help_sentence() -> str:
    return translate("Terminal", "Type help to see what else you can type.")


def word_list(entries: list[tuple[str, str]]) -> list[Text]:
    width = max(len(words) for words, _ in entries)
    return [
        Text.assemble((f"  {words:{width}}  ", f"{Tone.STRONG} {ACCENT}"), meaning)
        for words, meaning in entries
    ]


def listed_words(session: Session | None) -> list[tuple[str, str]]:
    """What can be typed, with its meaning. Each translated word is one that `commands` reads."""
    if session is None:
        return typed_words(Action.LEAVE)
    offers, listed = session.offers, []
    for action in Action:
        if action is Action.PAUSE and session.match:
            listed.append((translate("Command", "board"), translate("Guide", "Show every row")))
        if offers.get(action):
            listed += _words_in(session, action)
        if action is Action.HINT and offers.get(action) and not session.record.puzzle:
            meaning = translate("Guide", "Warn of a guess that contradicts a row, or stop warning")
            listed.append((translate("Command", "warn"), meaning))
        if action is Action.SAY and offers.get(action):
            listed += _privacy_words(session)
    return listed


def _privacy_words(session: Session) -> list[tuple[str, str]]:
    mute = translate("Guide", "Hide the others' lines of chat, or show them again")
    private = translate("Guide", "Keep your row to yourself as you type it, or show it again")
    both = [(translate("Command", "mute"), mute), (translate("Command", "private"), private)]
    return both if session.way.is_duel and session.me is not None else both[:1]


def _words_in(session: Session, action: Action) -> list[tuple[str, str]]:
    if session.record.puzzle and action is Action.AGAIN:
        return [(translate("Command", "next", "puzzle"), next_puzzle_text())]
    if session.record.puzzle and action is Action.REVIEW:
        return [(translate("Command", "proof"), proof_title())]
    return typed_words(action)


def open_words(session: Session, among: Iterable[Action] = Action) -> list[str]:
    """The words for the actions that are open now, to name in a prompt."""
    offers = session.offers
    return [
        words for each in among if offers.is_open(each) for words, _ in _words_in(session, each)
    ]
