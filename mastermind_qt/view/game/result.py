"""The end of a game: who won and why, and the figures of a board that was played alone."""

from dataclasses import replace

from mastermind_qt.game.match import Board, Match, Phase
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.origin import Origin, is_scored
from mastermind_qt.view.figures import rating_view, tries_view
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.game import Outcome
from mastermind_qt.view.values.panels import ResultView
from mastermind_qt.view.words import results
from mastermind_qt.view.words.coach import coaching
from mastermind_qt.view.words.game import helped_text
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.pages.daily import streak_sentence
from mastermind_qt.view.words.pages.statistics import standing_sentence
from mastermind_qt.view.words.pages.titles import copied_text
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import game_number_title, labelled, tries_text
from mastermind_qt.view.words.ways import way_title


def outcome_view(m: Moment, match: Match) -> Outcome:
    assert match.outcome is not None
    told_by_board = not m.way.is_match and match.boards[0].phase is Phase.DONE
    why = "" if told_by_board else results.outcome_sentence(match, m.me, m.record.events[-1])
    won = m.me is not None and match.outcome.winner == m.me
    return Outcome(results.outcome_headline(match, m.me), why, won)


def result_view(m: Moment, match: Match, board: Board) -> ResultView:
    record, review, figures = m.record, m.findings.review, m.findings.statistics
    rating, tag = review.rating or record.rating(board.number), m.words.tag
    ending = results.outcome_sentence(match, record.seat, record.events[-1])
    badges = (
        coaching.par_text(rating.par) if rating and m.kind.rates_luck else "",
        way_title(ways.STRICT) if m.kind.strict else "",
        helped_text() if record.helped else "",
        streak_sentence(m.findings.streak if record.origin is Origin.DAILY else 0).rstrip("."),
    )
    note = copied_text() if m.screen.copied == tag else translate("Result", "click to copy")
    marked = (board.solved_in or 0) if is_scored(record.origin, helped=record.helped) else None
    return ResultView(
        cracked=bool(board.solved_in),
        caption=results.outcome_headline(match, record.seat),
        headline=tries_text(board.solved_in) if board.solved_in else ending,
        badges=tuple(filter(None, badges)),
        rated=bool(board.history),
        lesson=coaching.lesson_sentence(m.rules, review) if review.rating else "",
        remark=say(m.words.result),
        standing=_standing(m, board),
        rating=rating_view(rating, replace(review, rates_luck=m.kind.rates_luck)),
        tries=tries_view(figures, marked) if figures and len(figures.boards) > 1 else None,
        tag=tag,
        tag_label=f"{labelled(game_number_title(), tag)} · {note}" if tag else "",
        number=m.kind.game_number,
        is_for_sharing=m.kind.day is not None,
    )


def _standing(m: Moment, board: Board) -> str:
    record, figures = m.record, m.findings.statistics
    if record.helped:
        return translate("Result", "It was played with help, so it stays out of your statistics.")
    if not is_scored(record.origin, helped=False):
        return translate("Result", "This board is practice, and stays out of your statistics.")
    if figures is None:
        return ""
    first = translate("Result", "Your first board. Par is what perfect play needs on average.")
    return standing_sentence(figures, board.solved_in) or first
