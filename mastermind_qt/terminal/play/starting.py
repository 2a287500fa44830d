"""Beginning an entry of the catalogue, also when a begun board stands in its way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from rich.text import Text

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import Rules
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Choices, Entry
from mastermind_qt.kinds.plans import Plan
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.relay.choice import chosen_relay
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.game.endings import tell_shared
from mastermind_qt.terminal.game.help import symbols_sentence
from mastermind_qt.terminal.io.screen import Tone
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.assisting import assist
from mastermind_qt.terminal.play.puzzles import made
from mastermind_qt.terminal.play.questions import Back, Questions
from mastermind_qt.view.words.admission import relay_sentence
from mastermind_qt.view.words.refusals import refusal_sentence, warning_sentence
from mastermind_qt.view.words.results import board_sentence
from mastermind_qt.view.words.rules import labelled, rules_name, rules_text
from mastermind_qt.view.words.sharing import invitation, shared_result

translate = QCoreApplication.translate


def start(terminal: Terminal, entry: Entry, choices: Choices) -> Session | None:
    """An entry that begins no game has been carried out when this returns."""
    rules = choices.terms.rules
    if entry.start is None:
        (assist if entry is ways.ASSISTANT else _send)(terminal, rules)
        return None
    plan = ways.plan_for(entry, choices)
    if (
        choices.address
        and choices.address.invitation
        and isinstance(relay := chosen_relay(), Address)
    ):
        terminal.screen.say(relay_sentence(relay), Tone.QUIET)
    puzzle = terminal.games.puzzle_for(plan)
    session = _begin(terminal, plan, partial(terminal.games.begin, plan))
    record = session.record
    if puzzle and record.playing.outcome and not terminal.interactive:
        # A script that names a puzzle counts on being asked for its answer.
        session.close()
        return terminal.games.puzzle(puzzle, choices.name, again=True)
    if (day := record.kind.day) and record.playing.outcome and not terminal.interactive:
        # A script that opens a daily code counts on being asked for a guess.
        session.close()
        terminal.screen.say(board_sentence(record.playing, record.playing.boards[0], record.seat))
        tell_shared(terminal.screen, shared_result(record, terminal.archive.streak_after(record)))
        return terminal.games.daily(rules, choices.name, day, again=True)
    return session


def again(terminal: Terminal, record: Record) -> Session:
    return _begin(terminal, record.kind.again(record), partial(terminal.games.again, record))


def watch_instead(terminal: Terminal, record: Record, refusal: Unavailable) -> Session:
    """Raises the refusal again unless a full match may be watched, and a person wants to."""
    place = record.place
    if not (place and refusal.reason is Reason.FULL_BUT_OPEN and terminal.interactive):
        raise refusal
    terminal.screen.say(refusal_sentence(refusal), Tone.NOTICE)
    if not Questions(terminal).yes(translate("Terminal", "Watch it"), True):
        raise Back
    return terminal.games.watch(place.name, place.address)


def _send(terminal: Terminal, rules: Rules) -> None:
    screen = terminal.screen
    screen.say(labelled(rules_name(rules), rules_text(rules)))
    screen.say(symbols_sentence(rules))
    question = translate("Terminal", "Choose your code for them")
    text = Questions(terminal).ask(question, lambda line: invitation(rules, rules.parse(line)))
    screen.say(translate("Terminal", "Send this to your friend:"), Tone.QUIET)
    # In one piece, however narrow the terminal, so that it can be copied.
    screen.erase()
    screen.console.print(Text(text, Tone.STRONG), soft_wrap=True)


def _begin(terminal: Terminal, plan: Plan, begin: Callable[[Record | None], Session]) -> Session:
    """`begin` is given the board that is to be given up. A script is told, and not asked."""
    if puzzle := terminal.games.puzzle_for(plan):
        made(terminal, [puzzle])
    old = terminal.games.board_at_stake(plan)
    if old is None or old.id is None:
        return begin(None)
    if terminal.interactive:
        terminal.screen.say(warning_sentence(Reason.REPLACES_BOARD), Tone.NOTICE)
        if Questions(terminal).yes(translate("Terminal", "Continue that board"), True):
            return terminal.games.resume(old.id)
    session = begin(old)
    # A board that another program is playing is left alone.
    if not terminal.archive.offers(old.id).is_open(Action.CONTINUE):
        text = translate("Terminal", "The unfinished board of game {number} was given up.")
        terminal.screen.say(text.format(number=old.id), Tone.NOTICE)
    return session
