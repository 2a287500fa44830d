"""A board's result as a few lines to send to a friend. They have neither the code nor a guess."""

from mastermind_qt.engine.record import Record
from mastermind_qt.game.codes import Code
from mastermind_qt.game.match import Row
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.sharing.friends_code import write_friends_code
from mastermind_qt.game.sharing.numbers import puzzle_tag
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.kind import Tally
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.view.words.coach.coaching import rating_line
from mastermind_qt.view.words.game import helped_text
from mastermind_qt.view.words.kinds import day_text, say
from mastermind_qt.view.words.pages.daily import streak_sentence
from mastermind_qt.view.words.pages.history import short_rules
from mastermind_qt.view.words.puzzles import ending_words, full_title
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import game_number_title, labelled
from mastermind_qt.view.words.ways import way_title


def shared_result(record: Record, streak: int) -> str:
    """For a finished board of Crack a code or a daily code, or for a puzzle at any time."""
    if puzzle := record.kind.puzzle(record.playing.setup.rules):
        ending = ending_words(record) if record.playing.boards[0].solved_in else ()
        title = f"{short_rules(puzzle.rules)}, {full_title(puzzle)}"
        return "\n".join([title, *ending, labelled(game_number_title(), puzzle_tag(puzzle))])
    rules, [board] = record.playing.setup.rules, record.playing.boards
    score = str(board.solved_in or "X") + (f"/{rules.tries}" if rules.tries else "")
    title = labelled(short_rules(rules), score)
    if day := record.kind.day:
        text = translate("Daily", "Daily code {date}, {rules}: {score}")
        title = text.format(date=day_text(day), rules=short_rules(rules), score=score)
    if record.kind.strict:
        title = f"{title} · {way_title(ways.STRICT)}"
    if record.kind.tally is Tally.APART:
        title = f"{title} · {say(record.kind.title)}"
    lines = [title, *(_marks_line(rules, row) for row in board.rows)]
    if rating := record.rating(0):
        lines.append(rating_line(rating))
    if tag := record.kind.words(record).tag:
        lines.append(labelled(game_number_title(), tag))
    return "\n".join(filter(None, [*lines, _standing(record, streak)]))


def invitation(rules: Rules, code: Code) -> str:
    """To send to a friend, who pastes all of it into their game."""
    text = translate("Sharing", "Can you crack my code? Paste this into Mastermind: {text}")
    return text.format(text=write_friends_code(rules, code))


def _standing(record: Record, streak: int) -> str:
    if record.origin is Origin.RETRIED:
        return translate("Daily", "Played as practice")
    if record.helped:
        return helped_text()
    if record.kind.day and preset_of(record.playing.setup.rules) is None:
        return translate("Daily", "Played with changed rules")
    return streak_sentence(streak) if record.origin is Origin.DAILY else ""


def _marks_line(rules: Rules, row: Row) -> str:
    exact, misplaced = row.marks or (0, 0)
    return "●" * exact + "○" * misplaced + "·" * (rules.holes - exact - misplaced)
