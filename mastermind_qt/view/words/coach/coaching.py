"""Why a try was good or poor, and what a board has to teach, in words."""

from typing import TYPE_CHECKING, Literal

from mastermind_qt.game.reasoning.facts import Fact
from mastermind_qt.game.reasoning.rating import EVEN_LUCK, Mistake, Rating
from mastermind_qt.game.rules import Rules
from mastermind_qt.runtime.analysis.reviewer import Review
from mastermind_qt.view.words.coach.fact_clauses import clauses
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.turns import row_text

if TYPE_CHECKING:
    from mastermind_qt.solver.report import BoardTotals, Split, TryGrade


Tone = Literal["good", "accent", "warn", "bad", "dim"]

# A try that costs no more than this is a good one, and has no lesson.
_WORTH_A_LESSON = 0.15


def verdict_label(grade: "TryGrade", *, won: bool = False) -> tuple[str, Tone]:
    if grade.verdict == "won" or (won and grade.verdict != "hinted"):
        return translate("Coach", "Cracked it"), "accent"
    labels: dict[str, tuple[str, Tone]] = {
        "best": (translate("Coach", "Best"), "good"),
        "good": (translate("Coach", "Good"), "good"),
        "inaccurate": (translate("Coach", "Could be sharper"), "warn"),
        "mistake": (translate("Coach", "Mistake"), "bad"),
        "wasted": (translate("Coach", "Wasted"), "bad"),
        "timed-out": (translate("Coach", "Out of time"), "bad"),
        "hinted": (translate("Coach", "From a hint"), "dim"),
    }
    if not grade.rates_luck:
        # A search that found no shorter win has not proved that there is none.
        labels["best"] = labels["good"]
        labels["mistake"] = translate("Coach", "Slower"), "warn"
    return labels[grade.verdict]


def why_sentence(rules: Rules, grade: "TryGrade") -> str:
    own, rival = grade.own, grade.rival
    if grade.verdict == "hinted":
        return translate("Coach", "A hint supplied this guess, so it earns no credit.")
    if grade.verdict == "won":
        return translate("Coach", "It won, though another guess was safer.")
    if own is None or rival is None:
        return translate("Coach", "The time ran out. Any guess would have found out more.")
    if grade.mistake is None and own.sizes and not grade.rates_luck:
        return translate("Coach", "No guess is known to win sooner.")
    if grade.mistake is None:
        return _praise(own)
    if grade.mistake is Mistake.WASTED:
        return translate(
            "Coach", "Its marks were known before it was played, so it found out nothing."
        )
    if not grade.rates_luck:
        text = translate(
            "Coach",
            "The shortest known win from here takes %n try(ies), or {longer} with this guess.",
            None,
            round(grade.expected),
        )
        return text.format(longer=round(grade.expected + grade.cost))
    reason = _reason(rules, grade)
    needed = not reason or grade.verdict == "good"
    return f"{reason} {_comparison(own, rival, needed=needed)}".strip()


def lesson_sentence(rules: Rules, review: Review) -> str:
    """The one thing to take away from a board whose review is complete."""
    summary, row = review.summary, review.costliest
    assert summary is not None
    if not review.rates_luck:
        return fewest_sentence(summary)
    grade = None if row is None else review.grades[row]
    cost = grade.cost if grade else 0.0
    if not summary.solved and review.counts and summary.remaining > cost:
        left = review.counts[-1].after
        return translate(
            "Coach",
            "%Ln code(s) still fitted. The review shows how to go on from there.",
            None,
            left,
        )
    if row is not None and grade and grade.mistake and cost > _WORTH_A_LESSON:
        return f"{row_text(row, why_sentence(rules, grade))} {mistake_advice(grade.mistake)}"
    if _hinted(review):
        return translate("Coach", "Your own guesses were sound. Next time, trust them sooner.")
    if summary.solved and summary.tries <= 2 and summary.luck >= EVEN_LUCK:
        return translate("Coach", "That was luck, and no less sweet for it.")
    if row is None:
        return translate("Coach", "Every guess was a best one. No player could have chosen better.")
    return translate("Coach", "Every guess was the best, or within a hair of it.")


def fewest_sentence(summary: "BoardTotals") -> str:
    """For a game in which chance has no part."""
    if not summary.solved:
        text = translate("Coach", "Fewest tries known to be enough: {fewest}.")
    elif summary.lost:
        text = translate("Coach", "Your tries: {tries}. Fewest known to be enough: {fewest}.")
    else:
        text = translate("Coach", "Your tries: {tries}. No shorter win is known.")
    return text.format(tries=summary.tries, fewest=round(summary.expected))


def mistake_name(mistake: Mistake) -> str:
    return {
        Mistake.CLOCK: translate("Coach", "Running out of time"),
        Mistake.WASTED: translate("Coach", "Guesses that find out nothing"),
        Mistake.KNOWN_OUT: translate("Coach", "Playing what is known to be out"),
        Mistake.NO_CHANCE: translate("Coach", "Guesses that cannot be the code"),
        Mistake.GAMBLE: translate("Coach", "Hoping for luck too soon"),
        Mistake.BLUNT: translate("Coach", "Guesses that split the codes poorly"),
    }[mistake]


def mistake_advice(mistake: Mistake) -> str:
    return {
        Mistake.CLOCK: translate("Coach", "Fill the row early: a whole one is played at 0:00."),
        Mistake.WASTED: translate("Coach", "Ask yourself what a guess's marks could tell you."),
        Mistake.KNOWN_OUT: translate(
            "Coach", "Cross it out in the notebook, which then warns you."
        ),
        Mistake.NO_CHANCE: translate("Coach", "Check each guess against the rows above it."),
        Mistake.GAMBLE: translate(
            "Coach", "When the codes left are much alike, test their differences all at once."
        ),
        Mistake.BLUNT: translate(
            "Coach", "Keep some pegs, move some and change some, so that the marks can differ more."
        ),
    }[mistake]


def skill_title() -> str:
    return translate("Coach", "Skill")


def luck_title() -> str:
    return translate("Coach", "Luck")


def skill_remark(rating: Rating, review: Review) -> str:
    """What has lowered it, if anything has."""
    if review.summary and not review.summary.solved:
        return translate("Coach", "the tries still needed count as lost")
    if _hinted(review):
        return translate("Coach", "guesses from hints count as lost")
    if rating.mistakes:
        return translate("Coach", "%n guess(es) to learn from", None, len(rating.mistakes))
    if not review.rates_luck:
        return translate("Coach", "no try lost")
    if rating.skill == 100:
        return translate("Coach", "perfect play")
    return translate("Coach", "very sharp")


def luck_remark(rating: Rating) -> str:
    remarks = (
        (30, translate("Coach", "the marks were cruel")),
        (41, translate("Coach", "a little unkind")),
        (58, translate("Coach", "about even")),
        (69, translate("Coach", "a little kind")),
        (100, translate("Coach", "the marks were kind")),
    )
    return next(remark for most, remark in remarks if rating.luck <= most)


def par_text(par: float) -> str:
    return translate("Coach", "Par {par}").format(par=locale().toString(par, "f", 1))


def rating_line(rating: Rating, *, with_luck: bool = True) -> str:
    """In English, scripts count on how this begins."""
    if not with_luck:
        return translate("Coach", "Rating: skill {skill}").format(skill=rating.skill)
    text = translate("Coach", "Rating: skill {skill}, luck {luck}")
    return text.format(skill=rating.skill, luck=rating.luck)


def _hinted(review: Review) -> bool:
    return any(each.verdict == "hinted" for each in review.grades.values())


def _praise(own: "Split") -> str:
    if not own.sizes:
        return translate("Coach", "Only one code fitted, and this was it.")
    if own.worst == 1:
        return translate(
            "Coach", "No guess was better: whatever its marks, the code would be known."
        )
    return translate("Coach", "No guess cracks the code sooner, on average.")


def _reason(rules: Rules, grade: "TryGrade") -> str:
    if grade.verdict == "good":
        return translate("Coach", "Very nearly the best.")
    if grade.mistake is Mistake.KNOWN_OUT:
        out = clauses(rules, [Fact(symbol, None, False) for symbol in grade.ruled_out])
        return translate("Coach", "The rows above had shown that {facts}.").format(facts=out)
    if grade.mistake is Mistake.NO_CHANCE and grade.against is not None:
        text = translate("Coach", "Row {row} shows that it could not be the code.")
        return text.format(row=grade.against + 1)
    return {
        Mistake.NO_CHANCE: translate(
            "Coach", "It could not be the code, and a better guess could."
        ),
        Mistake.GAMBLE: translate("Coach", "It hoped for luck, where a pure test was quicker."),
    }.get(grade.mistake or Mistake.BLUNT, "")


def _comparison(own: "Split", rival: "Split", *, needed: bool) -> str:
    number = locale().toString
    if 0 < rival.worst < own.worst:
        text = translate(
            "Coach",
            "It could leave %Ln code(s); a better guess leaves {worst} at most.",
            None,
            own.worst,
        )
        return text.format(worst=number(rival.worst))
    if rival.can_win and not own.can_win and needed:
        return translate("Coach", "A better guess might also have won at once.")
    if len(rival.sizes) + rival.can_win > len(own.sizes) + own.can_win:
        text = translate(
            "Coach", "Ways in which it splits the codes: {own}. A better guess has {rival}."
        )
        return text.format(own=len(own.sizes) + own.can_win, rival=len(rival.sizes) + rival.can_win)
    text = translate(
        "Coach", "A better guess may leave as many codes, but easier ones to tell apart."
    )
    return text if needed else ""
