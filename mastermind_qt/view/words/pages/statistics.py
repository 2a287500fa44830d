"""The statistics, in words."""

from collections import Counter

from mastermind_qt.runtime.statistics import Statistics
from mastermind_qt.storage.summary import Result
from mastermind_qt.view.words.coach.review import figure
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.rules import labelled, tries_text
from mastermind_qt.view.words.ways import stored_title


def figures(statistics: Statistics) -> list[tuple[str, str]]:
    """Each figure's name and value. They are all of boards."""
    mean, number = statistics.mean_tries, locale().toString
    return [
        (translate("Statistics", "Boards"), number(len(statistics.boards))),
        (translate("Statistics", "Cracked"), number(statistics.solved.total())),
        (translate("Statistics", "Mean tries"), "-" if mean is None else figure(mean)),
        (translate("Statistics", "Streak"), number(statistics.streak)),
        (translate("Statistics", "Best streak"), number(statistics.best_streak)),
    ]


def trend_sentence(statistics: Statistics) -> str:
    """Whether the player is getting better. Empty with no rated board."""
    if (trend := statistics.trend) is None:
        return ""
    if trend.change is None:
        text = translate("Statistics", "Your skill so far is {skill}.")
    elif trend.change > 0:
        text = translate(
            "Statistics",
            "Your skill is up {change}, to {skill}, over your last %n board(s).",
            None,
            trend.boards,
        )
    elif trend.change < 0:
        text = translate(
            "Statistics",
            "Your skill is down {change}, to {skill}, over your last %n board(s).",
            None,
            trend.boards,
        )
    else:
        text = translate("Statistics", "Your skill is steady at {skill}.")
    return text.format(skill=trend.skill, change=abs(trend.change or 0))


def par_sentence(statistics: Statistics) -> str:
    mean, par = statistics.mean_tries, statistics.par
    if mean is None or par is None:
        return ""
    text = translate("Statistics", "You take {mean} tries on average. Par is {par}.")
    return text.format(mean=figure(mean), par=figure(par))


def standing_sentence(statistics: Statistics, tries: int | None) -> str:
    """Where a board falls among the player's own. Empty until there are others to compare."""
    boards = len(statistics.boards)
    if boards < 2:
        return ""
    among = translate("Statistics", "Among your %Ln board(s)", None, boards)
    if tries is None:
        return among
    quicker = sum(count for taken, count in statistics.solved.items() if taken < tries)
    slower = boards - quicker - statistics.solved[tries]
    if not quicker and statistics.solved[tries] <= 1:
        return translate("Statistics", "Your quickest yet!")
    if not quicker:
        return translate("Statistics", "As quick as your best")
    if not slower:
        return among
    text = translate("Statistics", "Quicker than {slower} of your %Ln board(s)", None, boards)
    return text.format(slower=locale().toString(slower))


def tries_title() -> str:
    return translate("Statistics", "Boards by tries taken")


def skill_chart_title() -> str:
    return translate("Statistics", "Skill, board by board")


def mistakes_title() -> str:
    return translate("Statistics", "What costs you most often")


def matches_title() -> str:
    return translate("Statistics", "Matches")


def record_text(results: Counter[Result]) -> str:
    return translate("Statistics", "{won} won, {drawn} drawn, {lost} lost").format(
        won=results[Result.WON], drawn=results[Result.DRAWN], lost=results[Result.LOST]
    )


def apart_sentences(statistics: Statistics) -> list[str]:
    """One for each way of playing whose boards are not counted with the others."""
    sentences = []
    for entry, boards in statistics.apart.items():
        cracked = [tries for tries in boards if tries]
        text = (
            translate("Statistics", "played {played}, cracked {cracked}, at best in {tries}.")
            if cracked
            else translate("Statistics", "played {played}, none cracked.")
        )
        best = tries_text(min(cracked, default=0))
        told = text.format(played=len(boards), cracked=len(cracked), tries=best)
        sentences.append(labelled(stored_title(entry), told))
    return sentences


def practice_sentence(statistics: Statistics) -> str:
    if not statistics.practice:
        return ""
    return translate(
        "Statistics",
        "Not counted: %n game(s) played with help, by number or as practice, or imported.",
        None,
        statistics.practice,
    )


def no_statistics_sentence() -> str:
    return translate(
        "Statistics", "No statistics yet. Crack a code without hints, or finish a match."
    )
