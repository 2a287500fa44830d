"""Hints, and warnings about the row being built, in words."""

from mastermind_qt.engine.record import Record
from mastermind_qt.game.codes import Code, mark
from mastermind_qt.game.match import Board
from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.rules import Rules, count_codes
from mastermind_qt.runtime.analysis.coach import Advice, Hint, HintStage
from mastermind_qt.view.words.coach.fact_clauses import clauses, listed, names
from mastermind_qt.view.words.coach.steps import step_sentence, where_to_look
from mastermind_qt.view.words.reader import locale, reader, reading, translate
from mastermind_qt.view.words.rules import code_names, marks_text

_NAMED_ROWS = 6


def hint_words(rules: Rules, board: Board, hint: Hint) -> tuple[str, str]:
    """A headline, and the sentences under it."""
    numbers = [row + 1 for row in hint.marked]
    if hint.step:
        text = translate("Hint", "Something can be proved from there. Can you see what?")
        if hint.stage is HintStage.STEP:
            text = step_sentence(rules, board.history, hint.step, numbers)
        return where_to_look(rules, hint.step, numbers), text
    if hint.doubted:
        text = translate(
            "Hint", "It says that {noted}. That may be so, but no [row] proves it yet."
        )
        headline = translate("Hint", "A note is only a guess")
        return headline, text.format(noted=clauses(rules, hint.doubted[:1]))
    if hint.advice is None:
        text = translate("Hint", "It says that {noted}, but the [row]s prove that {proved}.")
        text = text.format(noted=clauses(rules, hint.wrong), proved=clauses(rules, hint.facts))
        if 0 < len(hint.rows) <= _NAMED_ROWS:
            rows = listed(str(row + 1) for row in hint.rows)
            one = translate("Hint", "See [row] {rows}.")
            see = one if len(hint.rows) == 1 else translate("Hint", "See [row]s {rows}.")
            text = f"{text} {see.format(rows=rows)}"
        return translate("Hint", "A note is wrong"), text
    if hint.guess and hint.count == 1:
        return translate("Hint", "This is the code"), _guess_sentence(rules, board, hint.advice)
    if hint.guess:
        return translate("Hint", "A guess to try"), _guess_sentence(rules, board, hint.advice)
    return _advice_headline(board, hint, hint.advice), _advice(rules, hint.count, hint.advice)


def coach_words(record: Record, board: Board, hint: Hint) -> tuple[str, str]:
    """`hint_words` for this game, in which the rows may be a puzzle's clues."""
    rules = record.playing.setup.rules
    with reading(reader()._replace(rows_are_clues=record.kind.has_clues)):
        headline, text = hint_words(rules, board, hint)
    if record.kind.has_clues and hint.advice and hint.count == 1:
        answer = code_names(rules, hint.advice.guess)
        text = f"{answer.capitalize()}." if hint.guess else _read_it_off()
    return headline, text


def _read_it_off() -> str:
    return translate("Hint", "Every hole is settled. Read the code from the steps, and answer.")


def breaking_sentence(record: Record, code: Code, row: int) -> str:
    """Why this cannot be the code."""
    rules, (guess, marks) = record.playing.setup.rules, record.playing.boards[0].history[row]
    text = (
        translate("Hint", "Not that: clue {row} would get {would}, but it got {has}.")
        if record.kind.has_clues
        else translate(
            "Hint", "If that were the code, row {row} would get {would}, but it got {has}."
        )
    )
    would, has = (marks_text(rules, each) for each in (mark(code, guess), marks))
    return text.format(row=row + 1, would=would, has=has)


def next_hint_label(hint: Hint | None) -> str:
    """What asking again would give. Empty if nothing new."""
    if hint is None:
        return translate("Hint", "Give me a hint")
    return {
        HintStage.WRONG_NOTE: translate("Hint", "Next hint"),
        HintStage.LOOK: translate("Hint", "Tell me"),
        HintStage.ADVICE: translate("Hint", "Show the code")
        if hint.count == 1
        else translate("Hint", "Suggest a guess"),
        HintStage.GUESS: "",
    }[HintStage.WRONG_NOTE if hint.stage is HintStage.STEP else hint.stage]


def count_sentence(count: int) -> str:
    return translate("Hint", "%Ln code(s) still possible.", None, count)


def contradiction_sentence(row: int) -> str:
    text = translate("Hint", "This cannot be the code: it contradicts row {row}.")
    return text.format(row=row + 1)


def repeat_sentence(row: int) -> str:
    return translate("Hint", "You have played this already, in row {row}.").format(row=row + 1)


def against_notes_sentence(rules: Rules, fact: Fact) -> str:
    text = translate("Hint", "Your notebook says that {noted}.")
    return text.format(noted=clauses(rules, [fact]))


def codes_left_title() -> str:
    return translate("Hint", "Codes that still fit")


def total_text(rules: Rules) -> str:
    total = locale().toString(count_codes(rules))
    return translate("Hint", "of {total}").format(total=total)


def _advice_headline(board: Board, hint: Hint, advice: Advice) -> str:
    if hint.count == 1:
        return translate("Hint", "Only one code fits")
    if not board.history:
        return translate("Hint", "Nothing is known yet")
    if advice.stopped:
        return translate("Hint", "The search for a proof stopped")
    return translate("Hint", "Nothing more can be proved")


def _advice(rules: Rules, count: int, advice: Advice) -> str:
    if count == 1:
        return translate("Hint", "You have all that you need. Play it!")
    if advice.tests and advice.places:
        aim = translate("Hint", "A good guess would try out {tests}, and seek holes for {places}.")
    elif advice.tests:
        aim = translate("Hint", "A good guess would try out {tests}.")
    elif advice.places:
        aim = translate("Hint", "A good guess would seek holes for {places}.")
    else:
        aim = translate("Hint", "A good guess would find out which of them is repeated.")
    gain = translate("Hint", "Of the {count} codes that fit, it would leave {worst} at most.")
    number = locale().toString
    return " ".join(
        [
            aim.format(tests=names(rules, advice.tests), places=names(rules, advice.places)),
            gain.format(count=number(count), worst=number(max(1, advice.worst))),
        ]
    )


def _guess_sentence(rules: Rules, board: Board, advice: Advice) -> str:
    guess = advice.guess
    if advice.begins_a_win and rules.digits:
        best = translate("Hint", "The shortest known win from here begins with {guess}.")
    elif advice.begins_a_win:
        best = translate(
            "Hint", "The shortest known win from here begins with {guess} ({colours})."
        )
    elif rules.digits:
        best = translate("Hint", "A best guess is {guess}.")
    else:
        best = translate("Hint", "A best guess is {guess} ({colours}).")
    best = best.format(guess=rules.format(guess), colours=code_names(rules, guess))
    probe = translate("Hint", "It cannot be the code, but it is a good test.")
    probes = [] if board.contradicted_row(guess) is None else [probe]
    return " ".join([best, *probes, translate("Hint", "It earns no credit in the review.")])
