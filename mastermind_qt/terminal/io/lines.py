"""The lines that other programs read. In English, each keeps its beginning for ever."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.wall import Standing
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.match import Board, Match
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import Way, other
from mastermind_qt.protocol.messages import Said
from mastermind_qt.runtime.network.addresses import OwnAddress
from mastermind_qt.view.words import party, together
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.network import medium_name
from mastermind_qt.view.words.results import board_sentence
from mastermind_qt.view.words.rules import count_names, marks_text
from mastermind_qt.view.words.turns import row_text, suspects_sentence, time_ran_out, try_text

translate = QCoreApplication.translate

_BEGINNINGS = (
    "Listening on port",
    "Address:",
    "Choose your code",
    "Your guess",
    "My guess",
    "Row ",
    "Sorry,",
    "No code fits",
    "The code was",
    "Final score",
    "Their ",
    "Skill",
    "Luck",
    "Rating:",
    "Clue ",
    "Your answer",
    "Not that",
    "Its marks",
    "Codes left",
    "Suggested",
    "Chat:",
    "Standings:",
)


def aside(text: str) -> str:
    """Any other line. It may begin with a name, and a player may be called "Sorry, no"."""
    return f"- {text}" if text.startswith(_BEGINNINGS) else text


def question(text: str, default: str = "") -> str:
    """Enter alone takes the answer in brackets."""
    asked = f"{text} [{default}]" if default else text
    return translate("Menu", "{question}:").format(question=asked)


def you_can_type(words: list[str]) -> str:
    return translate("Terminal", "You can type: {words}").format(words=", ".join(words))


def choose(match: Match, board: Board) -> str:
    if match.setup.way is Way.SAME_SCREEN:
        text = translate("Terminal", "Choose your code, {me} (it is not shown):")
        return text.format(me=player(match.setup, board.maker))
    return translate("Terminal", "Choose your code:")


def your_guess(match: Match, board: Board) -> str:
    if match.setup.way is Way.SAME_SCREEN:
        text = translate("Terminal", "Your guess, {me} ({tries}):")
    else:
        text = translate("Terminal", "Your guess ({tries}):")
    return text.format(me=player(match.setup, board.breaker), tries=try_text(match, board))


def my_guess(match: Match, board: Board, index: int) -> str:
    guess = match.setup.rules.format(board.rows[index].guess or ())
    return translate("Terminal", "My guess {row}: {guess}").format(row=index + 1, guess=guess)


def row(match: Match, board: Board, index: int, *, theirs: bool = False) -> str:
    rules, tried = match.setup.rules, board.rows[index]
    if tried.guess and tried.marks:
        what = _marked(rules, tried.guess, tried.marks)
    else:
        what = time_ran_out()
    if theirs:
        return translate("Terminal", "Their row {row}: {what}").format(row=index + 1, what=what)
    return row_text(index, what)


def row_or_clue(record: Record, board: Board, index: int) -> str:
    match, (guess, marks) = record.playing, (board.rows[index].guess, board.rows[index].marks)
    if not (record.puzzle and guess and marks):
        return row(match, board, index)
    what = _marked(match.setup.rules, guess, marks)
    return translate("Terminal", "Clue {row}: {what}").format(row=index + 1, what=what)


def your_answer() -> str:
    return translate("Terminal", "Your answer:")


def entered_row(rules: Rules, index: int, guess: Code, marks: Marks) -> str:
    return row_text(index, _marked(rules, guess, marks))


def assisted_guess(index: int) -> str:
    return translate("Terminal", "Your guess (row {row})").format(row=index + 1)


def its_marks(rules: Rules, guess: Code) -> str:
    exact, misplaced = count_names(rules)
    text = translate("Terminal", "Its marks ({guess}: {exact}, {misplaced})")
    return text.format(guess=rules.format(guess), exact=exact.lower(), misplaced=misplaced.lower())


def codes_left(count: int) -> str:
    return translate("Terminal", "Codes left: {count}").format(count=count)


def suggested(rules: Rules, guess: Code) -> str:
    return translate("Terminal", "Suggested: {guess}").format(guess=rules.format(guess))


def address(own: OwnAddress) -> str:
    """With its port, even the usual one."""
    host, medium = own.address.host, medium_name(own.medium)
    text = translate("Lines", "Address: {address}")
    line = text.format(address=f"{f'[{host}]' if ':' in host else host}:{own.address.port}")
    return f"{line}  ({medium})" if medium else line


def sorry(clause: str) -> str:
    return translate("Terminal", "Sorry, {reason}.").format(reason=clause)


def no_code_fits(contradiction: Contradiction) -> str:
    text = translate("Terminal", "No code fits these marks. {suspects}")
    return text.format(suspects=suspects_sentence(contradiction))


def their_end(match: Match, board: Board) -> str:
    return translate("Terminal", "Their board has ended, with the code {code}. {result}").format(
        code=match.setup.rules.format(board.code or ()),
        result=board_sentence(match, board, board.maker),
    )


def seats(match: Match) -> tuple[int, int]:
    """In the order in which scores are given."""
    return match.setup.first_maker, other(match.setup.first_maker)


def scores(match: Match) -> str:
    return ", ".join(f"{player(match.setup, seat)} {match.score(seat)}" for seat in seats(match))


def final_score(match: Match) -> str:
    return _final(scores(match))


def final_standings(ranked: Sequence[Standing]) -> str:
    return _final(party.listed(ranked))


def standings(ranked: Sequence[Standing]) -> str:
    return translate("Terminal", "Standings: {scores}").format(scores=party.listed(ranked))


def chat(said: Said) -> str:
    text = translate("Terminal", "Chat: {name}: {line}")
    return text.format(name=together.speaker(said), line=together.said_text(said))


def _final(scores: str) -> str:
    return translate("Terminal", "Final score: {scores}").format(scores=scores)


def _marked(rules: Rules, guess: Code, marks: Marks) -> str:
    return f"{rules.format(guess)}  {marks_text(rules, marks)}"
