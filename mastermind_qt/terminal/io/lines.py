"""The lines that other programs read. In English, each keeps its beginning for ever."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.values.board import RowView
from mastermind_qt.view.words.rules import count_names, marks_text
from mastermind_qt.view.words.turns import row_text, time_ran_out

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
    "Knock:",
    "Waiting to be let in",
    "Invitation:",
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


def choose(player: str) -> str:
    """`player` is given when two people share the keyboard."""
    if player:
        return translate("Terminal", "Choose your code, {me} (it is not shown):").format(me=player)
    return translate("Terminal", "Choose your code:")


def your_guess(player: str, tries: str) -> str:
    if player:
        return translate("Terminal", "Your guess, {me} ({tries}):").format(me=player, tries=tries)
    return translate("Terminal", "Your guess ({tries}):").format(tries=tries)


def my_guess(rules: Rules, index: int, guess: Code) -> str:
    text = translate("Terminal", "My guess {row}: {guess}")
    return text.format(row=index + 1, guess=rules.format(guess))


def row(
    rules: Rules, index: int, tried: RowView, *, theirs: bool = False, clue: bool = False
) -> str:
    what = _marked(rules, tried.guess, tried.marks) if tried.marks else time_ran_out()
    if theirs:
        return translate("Terminal", "Their row {row}: {what}").format(row=index + 1, what=what)
    if clue:
        return translate("Terminal", "Clue {row}: {what}").format(row=index + 1, what=what)
    return row_text(index, what)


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


def address(with_port: str) -> str:
    return translate("Lines", "Address: {address}").format(address=with_port)


def knock(name: str) -> str:
    return translate("Lines", "Knock: {name}").format(name=name)


def invitation(code: str) -> str:
    return translate("Lines", "Invitation: {invitation}").format(invitation=code)


def sorry(clause: str) -> str:
    return translate("Terminal", "Sorry, {reason}.").format(reason=clause)


def no_code_fits(suspects: str) -> str:
    return translate("Terminal", "No code fits these marks. {suspects}").format(suspects=suspects)


def their_end(rules: Rules, code: Code, result: str) -> str:
    text = translate("Terminal", "Their board has ended, with the code {code}. {result}")
    return text.format(code=rules.format(code), result=result)


def final_score(scores: str) -> str:
    return translate("Terminal", "Final score: {scores}").format(scores=scores)


def standings(scores: str) -> str:
    return translate("Terminal", "Standings: {scores}").format(scores=scores)


def chat(name: str, line: str) -> str:
    return translate("Terminal", "Chat: {name}: {line}").format(name=name, line=line)


def _marked(rules: Rules, guess: Code, marks: Marks) -> str:
    return f"{rules.format(guess)}  {marks_text(rules, marks)}"
