"""Help: what to type, what the marks mean, and the rules of a match."""

from PySide6.QtCore import QCoreApplication
from rich.console import RenderableType
from rich.text import Text

from mastermind_qt.game.codes import mark
from mastermind_qt.game.match import MAKER_BONUS, UNSOLVED_EXTRA
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import MATCH_TRIES, Setup, Way
from mastermind_qt.runtime.wording import game as wording
from mastermind_qt.terminal.desk import Desk
from mastermind_qt.terminal.pegs import ACCENT, Pegs
from mastermind_qt.terminal.screen import Tone

translate = QCoreApplication.translate


def symbols_sentence(rules: Rules) -> str:
    if rules.digits:
        text = translate("Guide", "A code is {holes} digits from 0 to {last}.")
        return text.format(holes=rules.holes, last=rules.symbols - 1)
    colours = (
        f"{rules.format((symbol,))} {wording.symbol_name(rules, symbol)}"
        for symbol in range(rules.symbols)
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


def example(desk: Desk, rules: Rules) -> list[Text]:
    """One marked guess, on the smallest board that shows every case."""
    small = Rules(holes=3, symbols=5, digits=rules.digits)
    secret, guess = small.parse("123"), small.parse("134")
    swapped = desk.screen.live and desk.preferences.white_is_exact
    pegs = Pegs(desk.screen.console, small, white_is_exact=swapped)
    marks = mark(secret, guess)
    names = translate("Guide", "If the code is"), translate("Guide", "then the guess")
    width = max(map(len, names))
    earned = Text(wording.marks_text(small, marks, white_is_exact=swapped))
    if desk.screen.live and not rules.digits:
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


def help_page(desk: Desk, setup: Setup | None) -> list[RenderableType]:
    """For a game, or with no `setup` for the menu and for a match that has not begun."""
    rules = setup.rules if setup else desk.preferences.terms.rules
    thinking = setup is not None and setup.way is Way.THINK
    page: list[RenderableType] = [
        Text(marking_sentence(rules) if thinking else symbols_sentence(rules)),
        *example(desk, rules),
    ]
    if setup is None or setup.way.is_match:
        text = translate(
            "Guide",
            "In a match each try is a point, and fewest points wins. A code that is not cracked "
            "gives its breaker {unsolved} points and its maker {bonus}.",
        )
        unsolved = (rules.tries or MATCH_TRIES) + UNSOLVED_EXTRA
        page.append(Text(text.format(unsolved=unsolved, bonus=MAKER_BONUS)))
    entries = commands_for(setup)
    width = max(len(words) for words, _ in entries)
    page += (
        Text.assemble((f"  {words:{width}}  ", f"{Tone.STRONG} {ACCENT}"), meaning)
        for words, meaning in entries
    )
    return page


def commands_for(setup: Setup | None) -> list[tuple[str, str]]:
    """Each translated word must be one that `commands` reads."""
    way = setup.way if setup else None
    cracks = way not in (None, Way.THINK)
    helped = way in (Way.CRACK, Way.COMPUTER)
    in_match = way is not None and way.is_match
    entries = [
        (helped, translate("Command", "hint"), translate("Guide", "A hint; ask again for more")),
        (
            helped,
            translate("Command", "warn"),
            translate("Guide", "Warn of a guess that contradicts a row, or stop warning"),
        ),
        (
            cracks,
            translate("Command", "cross 3, confirm 3"),
            translate("Guide", "Note that 3 is out, or in; again to take it back"),
        ),
        (
            cracks,
            translate("Command", "pin 2 3"),
            translate("Guide", "Keep 3 in hole 2, and type only the other holes"),
        ),
        (
            cracks,
            translate("Command", "notes, clear"),
            translate("Guide", "Show your notes, or clear them"),
        ),
        (
            way is Way.THINK,
            translate("Command", "fix 2, undo"),
            translate("Guide", "Mark row 2 again, or the last row"),
        ),
        (
            way is Way.THINK,
            translate("Command", "reveal"),
            translate("Guide", "Type your code, and have your marks checked"),
        ),
        (way is not None, translate("Command", "board"), translate("Guide", "Show every row")),
        (
            in_match and way is not Way.NETWORK,
            translate("Command", "pause"),
            translate("Guide", "Stop the clock and hide the board"),
        ),
        (
            way is Way.NETWORK,
            translate("Command", "claim"),
            translate("Guide", "Take the win from a player who has stayed away"),
        ),
        (
            in_match,
            translate("Command", "rematch"),
            translate("Guide", "Play again when this match ends"),
        ),
        (way is not None, translate("Command", "give up"), translate("Guide", "End this board")),
        (in_match, translate("Command", "resign"), translate("Guide", "Concede the match")),
        (
            True,
            translate("Command", "quit"),
            translate("Guide", "Leave; an unfinished game can be continued"),
        ),
    ]
    return [(words, meaning) for applies, words, meaning in entries if applies]
