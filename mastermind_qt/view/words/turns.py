"""What the player is to do now."""

from mastermind_qt.engine.player.computer import Contradiction
from mastermind_qt.engine.player.turn import CRACKING, Task, Turn
from mastermind_qt.engine.record import Record
from mastermind_qt.engine.table.absence import owes_ready
from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.view.words import puzzles
from mastermind_qt.view.words.game import game_title, player
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.results import board_sentence, outcome_headline
from mastermind_qt.view.words.rules import code_rules_text, rules_name, rules_text


def instruction(match: Match | None, turn: Turn) -> str:
    if match is None or turn.board is None:
        return translate("Turn", "Wait for another player to join")
    setup, board = match.setup, turn.board
    if turn.task is Task.SUMMARY or (turn.task is Task.OVER and _single_board_done(match)):
        return board_sentence(match, board, turn.seat)
    if turn.task is Task.OVER:
        return outcome_headline(match, turn.seat)
    pattern = _pattern(match, turn.task)
    if turn.task is Task.WATCH and setup.way is Way.NETWORK and awaits_ready(match, board):
        pattern = translate("Turn", "Wait for {name} to begin the board")
    return pattern.format(
        me=player(setup, turn.seat),
        name=player(setup, other(turn.seat)),
        tries=try_text(match, board),
        guess=setup.rules.format(board.rows[-1].guess or ()) if board.rows else "",
    )


def try_text(match: Match, board: Board) -> str:
    number = len(board.rows) + (board.phase in (Phase.CHOOSING, Phase.WAITING, Phase.GUESSING))
    if match.setup.tries is None:
        return translate("Turn", "try {number}").format(number=number)
    text = translate("Turn", "try {number} of {limit}")
    return text.format(number=min(number, match.setup.tries), limit=match.setup.tries)


def row_text(index: int, what: str) -> str:
    return translate("Turn", "Row {row}: {what}").format(row=index + 1, what=what)


def time_ran_out() -> str:
    return translate("Turn", "time ran out")


def played_for_you_sentence() -> str:
    return translate("Turn", "Time was up, so your row was played as it stood.")


def round_text(match: Match, board: Board) -> str:
    return numbered_round(match.setup.round_of(board.number) + 1, match.setup.terms.rounds)


def numbered_round(number: int, rounds: int) -> str:
    return translate("Turn", "Round {number} of {rounds}").format(number=number, rounds=rounds)


def awaits_ready(match: Match, board: Board) -> bool:
    """Whether its codebreaker is still reading the last board's result."""
    if board.phase is Phase.CHOOSING:  # The code is still on its way to the table.
        return board.number > 0
    return board.phase is Phase.WAITING and not owes_ready(match, board)


def clock_stopped_text() -> str:
    return translate("Turn", "The clock is stopped")


def no_code_fits_text() -> str:
    return translate("Turn", "No code fits these marks")


def suspects_sentence(contradiction: Contradiction) -> str:
    """To follow "No code fits these marks." It names suspects, and never accuses."""
    rows = [str(index + 1) for index in contradiction.suspects]
    if not rows:
        return translate("Turn", "More than one row would have to change.")
    if len(rows) == 1:
        return translate("Turn", "Row {row} is worth another look.").format(row=rows[0])
    text = translate("Turn", "These rows are worth another look, likeliest first: {rows}.")
    return text.format(rows=", ".join(rows))


def instruction_for(record: Record, turn: Turn) -> str:
    """`instruction`, unless the kind of game has words of its own."""
    match, over = record.match, turn.task is Task.OVER
    if over and record.kind.has_clues:
        return puzzles.ending_words(record)[0]
    if match and turn.board and not over and (task := record.kind.words(record).task):
        return say(task, tries=try_text(match, turn.board))
    return instruction(match, turn)


def title_of(record: Record) -> str:
    if record.place and record.place.party:
        return own_party_title()
    return say(record.kind.words(record).title) or game_title(record.playing.setup, record.seat)


def own_party_title() -> str:
    return translate("Turn", "Your party")


def rules_of(record: Record) -> str:
    """A puzzle has no tries to count."""
    setup = record.playing.setup
    if record.kind.has_clues:
        return code_rules_text(setup.rules)
    return rules_text(setup.rules, in_match=setup.way.is_match)


def strict_sentence() -> str:
    return translate("Turn", "Strict play: every guess must fit all the marks so far.")


def unfinished_lines(record: Record) -> tuple[str, str]:
    """A title and a second line for a game that can be continued."""
    match, place = record.match, record.place
    if match is None:
        assert place is not None
        title = (
            translate("Turn", "Hosting a match")
            if place.hosting
            else translate("Turn", "Joining {address}").format(address=place.address.label)
        )
        return own_party_title() if place.party else title, translate("Turn", "Not begun yet")
    title = title_of(record)
    if match.outcome:
        return title, translate("Turn", "Over, but your opponent may have missed the result")
    if record.kind.has_clues:
        return title, rules_name(match.setup.rules)
    board = match.open_boards[0]
    progress = round_text(match, board) if match.setup.way.is_match else try_text(match, board)
    return title, f"{rules_name(match.setup.rules)} · {progress}"


def _single_board_done(match: Match) -> bool:
    return not match.setup.way.is_match and match.boards[0].phase is Phase.DONE


def _pattern(match: Match, task: Task) -> str:
    way = match.setup.way
    if way is Way.SAME_SCREEN:
        if task is Task.CHOOSE:
            return translate("Turn", "{me}, choose a code while {name} looks away")
        if task is Task.CURTAIN:
            return translate("Turn", "Hand over to {me}")
        return translate("Turn", "{me}, try to crack {name}'s code: {tries}")
    if task is Task.ANSWER:
        if match.setup.rules.digits:
            return translate("Turn", "How many bulls and cows in {guess}?")
        return translate("Turn", "Mark the computer's guess: {tries}")
    if task is Task.CORRECT:
        return no_code_fits_text()
    if way is Way.PARTY and task in CRACKING:
        return translate("Turn", "Try to crack the code: {tries}")
    if way.over_network:
        return {
            Task.CHOOSE: translate("Turn", "Choose a code for {name} to crack"),
            Task.WAIT_FOR_CODE: translate("Turn", "Wait for {name} to choose a code"),
            Task.GUESS: translate("Turn", "Try to crack {name}'s code: {tries}"),
            Task.WAIT_FOR_OTHERS: translate("Turn", "Wait for the others to finish"),
            Task.WAIT_FOR_MARKS: translate("Turn", "Wait for {name}'s marks"),
            Task.WATCH: translate("Turn", "Wait while {name} tries to crack your code: {tries}"),
        }[task]
    if task is Task.CHOOSE:
        return translate("Turn", "Choose a code for the computer to crack")
    if task is Task.WATCH:
        return translate("Turn", "Wait while the computer tries to crack your code: {tries}")
    return translate("Turn", "Try to crack the computer's code: {tries}")
