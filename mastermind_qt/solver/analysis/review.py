"""The review of a board: what each try left, what it cost, and how lucky it was.

With V the tries that perfect play expects from a position, and Q the same after a given first
guess, a try costs Q - V, and its luck is Q - 1 less the V that follows its marks.
"""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.rating import Mistake, Rating, luck_score
from mastermind_qt.game.rules import Rules
from mastermind_qt.solver.analysis.appraisal import Appraiser
from mastermind_qt.solver.analysis.coaching import split_of
from mastermind_qt.solver.analysis.known_wins import Improviser, KnownWins
from mastermind_qt.solver.analysis.narrowing import Narrowing
from mastermind_qt.solver.analysis.strict import StrictAppraiser, fits
from mastermind_qt.solver.cancel import Cancelled
from mastermind_qt.solver.candidates import Candidates
from mastermind_qt.solver.history import Clues, History, checked
from mastermind_qt.solver.report import BoardTotals, RowCount, Split, TryGrade, Verdict

Rows = Sequence[tuple[Code, Marks] | None]
"""The tries of a board; `None` is one lost to the clock."""

LISTED = 24
"""Up to this many codes left are listed."""

_VERDICTS = ((0.0, Verdict.BEST), (0.15, Verdict.GOOD), (0.4, Verdict.INACCURATE))
"""The most that a try may cost for each verdict."""
_FEW = 50
_FAULTS = (Verdict.INACCURATE, Verdict.MISTAKE, Verdict.WASTED, Verdict.TIMED_OUT)


def count_rows(rules: Rules, rows: Rows, cancelled: Cancelled | None = None) -> list[RowCount]:
    """The codes left before and after each try."""
    counts = []
    narrowing = Narrowing(rules, cancelled)
    for index, clue in enumerate(_checked(rules, rows)):
        before = narrowing.count
        contradicts = narrowing.first_against(clue[0]) if clue else None
        if clue:
            narrowing.add(index, clue)
        codes = narrowing.codes() if narrowing.count <= LISTED else ()
        counts.append(RowCount(before, narrowing.count, codes, contradicts))
    return counts


def grade_rows(
    rules: Rules,
    rows: Rows,
    cancelled: Cancelled | None = None,
    hinted: Collection[int] = (),
    *,
    strict: bool = False,
    improviser: Improviser | None = None,
) -> Iterator[tuple[int, TryGrade]]:
    """Each try's index and grade. The last try comes first, since late ones are quickest.

    From a row whose marks leave no code, there is nothing to grade. If `strict`, each try is held
    against the best play in which every guess fits, and with an `improviser`, against the shortest
    known win.
    """
    counts, clues = count_rows(rules, rows, cancelled), _checked(rules, rows)
    # Rows that ruled nothing out are left out, so that one position has one name and one value.
    positions: list[Clues] = [()]
    for clue, count in zip(clues, counts, strict=True):
        telling = (clue,) if clue and count.after < count.before else ()
        positions.append(positions[-1] + telling)
    appraiser = _appraiser(rules, positions[-1], cancelled, strict, improviser)
    for index in reversed(range(len(rows))):
        if counts[index].after:
            played = (clue,) if (clue := clues[index]) else ()
            grade = _grade(appraiser, positions[index], played, counts[index])
            grade = _explained(rules, positions[index], clue[0] if clue else None, grade)
            grade = replace(
                grade, against=counts[index].contradicts, rates_luck=appraiser.rates_luck
            )
            if clue and clue[1].exact == rules.holes and grade.cost:
                grade = replace(grade, verdict=Verdict.WON)
            # A hinted row has no guess if time ran out first. It then keeps its verdict.
            if clue and index in hinted:
                grade = replace(grade, verdict=Verdict.HINTED, mistake=None)
            yield index, grade


def grade_guess(
    rules: Rules,
    history: History,
    guess: Code,
    cancelled: Cancelled | None = None,
    *,
    strict: bool = False,
    improviser: Improviser | None = None,
    later: History = (),
) -> TryGrade:
    """Grade a guess that was not played. It has no marks, and so no luck.

    `later` has the rows that were played instead, which are a way to beat an `improviser`.
    """
    narrowing = Narrowing(rules, cancelled)
    for index, clue in enumerate(checked(rules, history)):
        narrowing.add(index, clue)
    clues = tuple(narrowing.telling.values())
    appraiser = _appraiser(rules, [*history, *later], cancelled, strict, improviser)
    split = split_of(Candidates(rules, clues, cancelled), clues, guess)
    best, expected, exact = appraiser.value(clues)
    if len(split.sizes) == 1 and not split.can_win:
        grade = TryGrade(1.0, Verdict.WASTED, best, 0.0, exact, expected, expected)
    else:
        cost, exact = appraiser.cost(clues, guess)
        best = best if cost or not _may_play(appraiser, clues, guess) else guess
        grade = TryGrade(cost, _verdict(cost), best, 0.0, exact, expected, expected)
    return _explained(rules, clues, guess, replace(grade, rates_luck=appraiser.rates_luck))


def rate(summary: BoardTotals, grades: Mapping[int, TryGrade]) -> Rating:
    """Rate a board. Hinted tries count as lost, as do those an unsolved board still needed."""
    costs = (1.0 if each.verdict is Verdict.HINTED else each.cost for each in grades.values())
    lost = math.fsum(costs) + summary.remaining
    skill = round(100 * summary.expected / (summary.expected + lost))
    faults = (grades[index] for index in sorted(grades) if grades[index].verdict in _FAULTS)
    return Rating(
        min(skill, 99) if lost else 100,
        luck_score(summary.luck),
        round(summary.expected, 3),
        tuple(each.mistake for each in faults if each.mistake),
    )


def sum_up(
    rules: Rules,
    rows: Rows,
    grades: Mapping[int, TryGrade],
    *,
    strict: bool = False,
    improviser: Improviser | None = None,
) -> BoardTotals:
    """Skill and luck over the graded rows. Exact only if every row has an exact grade."""
    if 0 in grades:
        expected, exact = grades[0].expected, grades[0].exact
    else:
        appraiser = _appraiser(rules, (), None, strict, improviser, searching=False)
        _, expected, exact = appraiser.value(())
    return BoardTotals(
        tries=len(rows),
        expected=expected,
        lost=math.fsum(grade.cost for grade in grades.values()),
        luck=math.fsum(grade.luck for grade in grades.values()),
        exact=exact and len(grades) == len(rows) and all(grade.exact for grade in grades.values()),
        solved=any(row is not None and row[1][0] == rules.holes for row in rows[-1:]),
        remaining=grades[max(grades)].remaining if grades else expected,
    )


def _appraiser(
    rules: Rules,
    board: History,
    cancelled: Cancelled | None,
    strict: bool,
    improviser: Improviser | None,
    *,
    searching: bool = True,
) -> Appraiser:
    if improviser:
        return KnownWins(rules, improviser, board, cancelled)
    return (StrictAppraiser if strict else Appraiser)(rules, cancelled, searching=searching)


def _may_play(appraiser: Appraiser, earlier: Clues, guess: Code) -> bool:
    return not isinstance(appraiser, StrictAppraiser) or fits(guess, earlier)


def _grade(appraiser: Appraiser, earlier: Clues, played: Clues, count: RowCount) -> TryGrade:
    won = any(marks.exact == len(guess) for guess, marks in played)
    if count.after == count.before and not won:
        best, expected, exact = appraiser.value(earlier)
        verdict = Verdict.WASTED if played else Verdict.TIMED_OUT
        return TryGrade(1.0, verdict, best, 0.0, exact, expected, expected)
    guess = played[0][0]
    remaining = 0.0 if won else appraiser.value(earlier + played).tries
    best, expected, _ = appraiser.value(earlier)
    cost, exact = appraiser.cost(earlier, guess)
    luck = expected + cost - 1 - remaining
    best = best if cost or not _may_play(appraiser, earlier, guess) else guess
    return TryGrade(cost, _verdict(cost), best, luck, exact, expected, remaining)


def _verdict(cost: float) -> Verdict:
    return next((word for most, word in _VERDICTS if cost <= most), Verdict.MISTAKE)


def _explained(rules: Rules, earlier: Clues, guess: Code | None, grade: TryGrade) -> TryGrade:
    candidates = Candidates(rules, earlier)
    rival = split_of(candidates, earlier, grade.best)
    if guess is None:
        return replace(grade, rival=rival, mistake=Mistake.CLOCK)
    own = rival if guess == grade.best else split_of(candidates, earlier, guess)
    grade = replace(grade, own=own, rival=rival)
    if not grade.cost:
        return grade
    possible = [any(holes) for holes in candidates.possible_pegs().T]
    out = tuple(symbol for symbol in dict.fromkeys(guess) if not possible[symbol])
    # A best guess may use such symbols too, as blanks, so only more of them is a fault.
    blanks, needed = (sum(not possible[each] for each in code) for code in (guess, grade.best))
    out = out if blanks > needed else ()
    return replace(grade, ruled_out=out, mistake=_kind(grade, own, rival, out))


def _kind(grade: TryGrade, own: Split, rival: Split, ruled_out: tuple[int, ...]) -> Mistake:
    if grade.verdict is Verdict.WASTED:
        return Mistake.WASTED
    # Passing up a chance to win at once is a mistake only when few codes are left.
    if rival.can_win and not own.can_win and sum(own.sizes.values()) <= _FEW:
        return Mistake.NO_CHANCE
    if ruled_out:
        return Mistake.KNOWN_OUT
    return Mistake.GAMBLE if own.can_win and not rival.can_win else Mistake.BLUNT


def _checked(rules: Rules, rows: Rows) -> Rows:
    clues = iter(checked(rules, [row for row in rows if row]))
    return [next(clues) if row else None for row in rows]
