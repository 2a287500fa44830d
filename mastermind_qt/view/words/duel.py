"""How a duel stands, and how it ended, in words. A watcher's `me` is `None`."""

from collections import Counter
from collections.abc import Mapping

from mastermind_qt.game import lead
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import MAKER_BONUS, UNSOLVED_EXTRA, Board, Match, Phase
from mastermind_qt.game.reasoning.rating import EVEN_LUCK
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import MATCH_TRIES, SEATS, Way, other
from mastermind_qt.runtime.analysis.duel_rating import Form
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.coach.coaching import luck_title, skill_title
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.results import is_you, outcome_headline, you_text
from mastermind_qt.view.words.rules import scoring_text
from mastermind_qt.view.words.turns import awaits_ready, try_text

# Smaller differences say nothing about the players.
_NOTABLE = Form(skill=2, tries_gained=EVEN_LUCK)


def in_order(match: Match, me: int | None) -> tuple[int, int]:
    """The seats from left to right."""
    return SEATS if me is None or match.setup.way is Way.SAME_SCREEN else (me, other(me))


def called(match: Match, seat: int, me: int | None) -> str:
    return you_text() if is_you(match.setup, seat, me) else player(match.setup, seat)


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def rounds_text(match: Match, seat: int) -> str:
    return " · ".join(map(signed, lead.round_points(match, seat)))


def away_text() -> str:
    return translate("Duel", "away")


def progress_text(match: Match, board: Board) -> str:
    """What is happening at a board, or how it went."""
    if board.solved_in:
        return cracked_in_text(board.solved_in)
    if board.phase is Phase.CHOOSING:
        return translate("Duel", "no code yet")
    if not board.in_play or match.outcome:
        return not_cracked_word()
    return translate("Duel", "not begun") if awaits_ready(match, board) else try_text(match, board)


def cracked_in_text(tries: int) -> str:
    return translate("Duel", "in {tries}").format(tries=tries)


def not_cracked_word() -> str:
    return translate("Duel", "not cracked")


def stake_sentence(match: Match, me: int | None, *, in_play: bool = True) -> str:
    """Who leads, and what would change that. Between boards it has only the first."""
    leader, margin = lead.lead(match)
    said = _lead(match, leader, margin, me)
    if not in_play:
        return said or scoring_text()
    if target := lead.target(match):
        return " · ".join(filter(None, [said, _target(match, target, me)]))
    if leader is None:
        return said or scoring_text()
    if is_you(match.setup, other(leader), me):
        text = translate("Duel", "Win this round by {points} to get ahead")
    else:
        text = translate("Duel", "{name} must win this round by {points} to get ahead")
    return f"{said} · {text.format(name=player(match.setup, other(leader)), points=margin + 1)}"


def _lead(match: Match, leader: int | None, margin: int, me: int | None) -> str:
    if leader is None:
        return translate("Duel", "Level") if len(match.boards) > len(SEATS) else ""
    if is_you(match.setup, leader, me):
        return translate("Duel", "You lead by {points}").format(points=margin)
    text = translate("Duel", "{name} leads by {points}")
    return text.format(name=player(match.setup, leader), points=margin)


def _target(match: Match, target: lead.Target, me: int | None) -> str:
    seat, tries = target.seat, target.ahead_within or target.level_in
    if target.safe or not tries:
        return _settled(match, seat if target.safe else other(seat), me, decides=target.decides)
    yours = is_you(match.setup, seat, me)
    if not target.ahead_within:
        own = translate("Duel", "Crack it in {tries} to level the score")
        theirs = translate("Duel", "{name} levels the score by cracking it in {tries}")
    elif target.decides:
        own = translate("Duel", "Crack it in {tries} and you win")
        theirs = translate("Duel", "{name} wins by cracking it in {tries}")
    else:
        own = translate("Duel", "Crack it in {tries} to end the round ahead")
        theirs = translate("Duel", "{name} ends the round ahead by cracking it in {tries}")
    return (own if yours else theirs).format(name=player(match.setup, seat), tries=tries)


def _settled(match: Match, seat: int, me: int | None, *, decides: bool) -> str:
    if is_you(match.setup, seat, me):
        if decides:
            return translate("Duel", "You cannot be caught")
        return translate("Duel", "You will end the round ahead")
    if decides:
        text = translate("Duel", "{name} cannot be caught")
    else:
        text = translate("Duel", "{name} will end the round ahead")
    return text.format(name=player(match.setup, seat))


def ending_headline(match: Match, me: int | None) -> str:
    assert match.outcome is not None
    winner, (low, high) = match.outcome.winner, sorted(map(match.score, SEATS))
    if match.outcome.ending is not Ending.POINTS or winner is None:
        return outcome_headline(match, me)
    if is_you(match.setup, winner, me):
        text = translate("Duel", "You win, {low} to {high}")
    else:
        text = translate("Duel", "{name} wins, {low} to {high}")
    return text.format(name=player(match.setup, winner), low=signed(low), high=signed(high))


def match_scoring(rules: Rules) -> str:
    text = translate(
        "Duel",
        "In a match each try is a point, and fewest points wins. A code that is not cracked "
        "gives its breaker {unsolved} points and its maker {bonus}.",
    )
    return text.format(unsolved=(rules.tries or MATCH_TRIES) + UNSOLVED_EXTRA, bonus=MAKER_BONUS)


def penalty_sentence(match: Match) -> str:
    """Empty unless a code has held, which the boards' tries alone would not explain."""
    if not any(board.phase is Phase.DONE and not board.solved_in for board in match.boards):
        return ""
    text = translate(
        "Duel", "A code that is not cracked counts {unsolved}, and {bonus} for its maker."
    )
    return text.format(unsolved=match.unsolved_points, bonus=signed(MAKER_BONUS))


def form_text(form: Form) -> str:
    return f"{skill_title()} {form.skill} · {luck_title()} {form.luck}"


def comparison_sentence(match: Match, me: int | None, forms: Mapping[int, Form]) -> str:
    """Who guessed better, and who had the luck. Empty unless both have guessed."""
    if len(forms) < len(SEATS):
        return ""
    own = (
        translate("Duel", "You made the better guesses."),
        translate("Duel", "You had more luck."),
    )
    theirs = (
        translate("Duel", "{name} made the better guesses."),
        translate("Duel", "{name} had more luck."),
    )
    said = []
    for figure, notable in enumerate(_NOTABLE):
        if abs(ahead_by := forms[0][figure] - forms[1][figure]) >= notable:
            seat = 0 if ahead_by > 0 else 1
            text = (own if is_you(match.setup, seat, me) else theirs)[figure]
            said.append(text.format(name=player(match.setup, seat)))
    return " ".join(said) or translate("Duel", "Skill and luck were about even.")


def record_sentence(match: Match, seat: int, results: Counter[Result]) -> str:
    """`results` are those of the player in this seat against the other. Empty if there is none."""
    if not results.total():
        return ""
    wins = (
        f"{called(match, seat, seat)} {results[Result.WON]}, "
        f"{called(match, other(seat), seat)} {results[Result.LOST]}"
    )
    text = translate("Duel", "Matches won: {wins}.").format(wins=wins)
    drawn = translate("Duel", "Drawn: {count}.").format(count=results[Result.DRAWN])
    return f"{text} {drawn}" if results[Result.DRAWN] else text
