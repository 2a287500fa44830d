"""The steps of a proof, in words.

A sentence is put together from whole clauses. Symbols stand only as subjects or in lists, and
counts only after "has", so that no language needs to inflect them. In English, "[row]" reads "row",
or "clue" in a puzzle.
"""

from collections import Counter
from collections.abc import Sequence

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.reasoning.steps import Pattern, Step
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.words.coach.fact_clauses import (
    facts_sentence,
    listed,
    names,
    sentence,
)
from mastermind_qt.view.words.coach.step_words import History, StepWords
from mastermind_qt.view.words.coach.suppositions import Supposing
from mastermind_qt.view.words.reader import translate

__all__ = ["facts_sentence", "step_sentence", "where_to_look"]


def where_to_look(rules: Rules, step: Step, numbers: Sequence[int]) -> str:
    """A headline that gives nothing away. `numbers` has the number shown for each row."""
    rows = listed(str(numbers[row]) for row in step.rows)
    if not step.rows:
        return translate("Steps", "Look at your notebook")
    if len(step.rows) == 1:
        return translate("Steps", "Look at [row] {row}").format(row=rows)
    return translate("Steps", "Compare [row]s {rows}").format(rows=rows)


def step_sentence(
    rules: Rules,
    history: History,
    step: Step,
    numbers: Sequence[int],
) -> str:
    """The reason, and then what follows from it."""
    kind = Supposing if step.clash or step.pattern is Pattern.GENERAL else _Words
    words = kind(rules, history, step, numbers)
    return " ".join(sentence(part) for part in words.parts() if part)


class _Words(StepWords):
    def _reason(self) -> list[str]:
        if self._step.pattern in (Pattern.FEWEST_MARKS, Pattern.MOST_MARKS):
            return self._tally()
        return (self._no_row, self._one_row, self._two_rows)[len(self._step.rows)]()

    def _conclusion(self) -> str:
        step = self._step
        if step.pattern is Pattern.NO_EXACT:
            return translate("Steps", "nothing in this [row] is in the right hole")
        if step.pattern is Pattern.SYMBOLS_NEED_HOLES:
            return translate("Steps", "nothing else can be in those holes")
        symbols = sorted({fact.symbol for fact in step.shown})
        if step.pattern is Pattern.IN_PLACE_OR_OUT and len(symbols) > 1:
            text = translate(
                "Steps", "{symbols} can be only where this [row] has them, or else out"
            )
            return text.format(symbols=names(self._rules, symbols))
        return super()._conclusion()

    def _has(self, row: int, count: str) -> str:
        text = translate("Steps", "[Row] {row} has {count}.")
        return text.format(row=self._numbers[row], count=count)

    def _no_row(self) -> list[str]:
        text = {
            Pattern.ALL_FOUND: translate("Steps", "{facts}, which fills the code."),
            Pattern.JUST_ENOUGH_LEFT: translate(
                "Steps", "Only {symbols} are left, just enough to fill the code."
            ),
            Pattern.ONE_PLACE_LEFT: translate(
                "Steps", "{facts}, and only one hole is left for it."
            ),
            Pattern.ONE_SYMBOL_LEFT: translate(
                "Steps", "Everything else is ruled out for {holes}."
            ),
            Pattern.NO_PLACE_LEFT: translate("Steps", "No hole is left for {symbols}."),
            Pattern.SYMBOLS_NEED_HOLES: translate(
                "Steps", "{symbols} are in, and have only {holes} to share."
            ),
            Pattern.HOLES_NEED_SYMBOLS: translate(
                "Steps", "Only {symbols} can go in {holes}, so each is needed there."
            ),
        }[self._step.pattern]
        return [self._fill(text)]

    def _one_row(self) -> list[str]:
        (row,) = self._step.rows
        marks, pattern = self._marks[row], self._step.pattern
        reasons = (
            self._from_total(row, marks)
            | self._from_exact(row, marks)
            | self._from_misplaced(row, marks)
        )
        return [self._fill(part) for part in reasons[pattern]]

    def _from_total(self, row: int, marks: Marks) -> dict[Pattern, list[str]]:
        has, known = self._has(row, self._counts.total(sum(marks))), self._known()
        used = translate("Steps", "That explains every mark.")
        rest = self._rules.holes - sum(marks)
        missed = translate(
            "Steps", "That leaves %n hole(s) for anything that is not in this [row].", None, rest
        )
        return {
            Pattern.NO_MARKS: [has],
            Pattern.ALL_MARKED: [
                has,
                translate("Steps", "That is one for every hole of the code."),
            ],
            Pattern.MARKS_USED: [has, known, used],
            Pattern.MARKS_NEEDED: [
                has,
                known,
                translate("Steps", "All the rest of the [row] is needed to earn that many."),
            ],
            Pattern.OTHERS_USED: [
                has,
                missed,
                known,
                translate("Steps", "There is no room for more."),
            ],
            Pattern.OTHERS_NEEDED: [
                has,
                missed,
                translate("Steps", "Outside the [row], nothing is left but {symbols}."),
            ],
            Pattern.REPEAT_NEEDED: [
                has,
                known,
                translate(
                    "Steps", "Without {symbols}, too little of the [row] is left to earn that many."
                ),
            ],
            Pattern.NO_MORE_COPIES: [
                has,
                known,
                used,
                translate("Steps", "Another {symbols} in the code would earn one more."),
            ],
            Pattern.HOLES_TAKE_MARKS: [
                has,
                translate("Steps", "Whatever goes in {holes} is in this [row] too."),
                used,
            ],
            Pattern.MARKS_NEED_HOLES: [
                has,
                translate(
                    "Steps",
                    "Only {holes} can hold something from this [row], and each mark needs a hole.",
                ),
            ],
        }

    def _from_exact(self, row: int, marks: Marks) -> dict[Pattern, list[str]]:
        has, known = self._has(row, self._counts.exact(marks.exact)), self._known()
        if len(self._step.symbols) == 2:
            spare = [
                translate("Steps", "Of {symbols}, exactly one is in place."),
                translate("Steps", "If one took the other's hole, both would be wrong."),
            ]
        else:
            spare = [
                translate("Steps", "Of {symbols}, all but one must be in place."),
                translate("Steps", "If one took another's hole, two would be wrong."),
            ]
        return {
            Pattern.ALL_EXACT: [has, translate("Steps", "That is the code itself.")],
            Pattern.NO_EXACT: [has],
            Pattern.EXACT_NEEDED: [
                has,
                known,
                translate("Steps", "All the rest of the [row] must be in place to earn that many."),
            ],
            Pattern.EXACT_USED: [
                has,
                known,
                translate("Steps", "Nothing else in the [row] can be in the right hole."),
            ],
            Pattern.ALL_BUT_ONE_EXACT: [
                has,
                known,
                *spare,
            ],
        }

    def _from_misplaced(self, row: int, marks: Marks) -> dict[Pattern, list[str]]:
        step, known = self._step, self._known()
        has = self._has(row, self._counts.misplaced(marks.misplaced))
        if step.symbols:
            moved = translate("Steps", "You know that one goes to {symbols}.")
            if len(step.symbols) > 1:
                moved = translate("Steps", "You know that one each goes to {symbols}.")
            stays = translate("Steps", "Anything else that earned a mark is in the right hole.")
        else:
            moved, stays = "", translate("Steps", "Whatever earned a mark is in the right hole.")
        one = self._counts.misplaced(1)
        subject = names(self._rules, [step.shown[0].symbol])
        stray = translate(
            "Steps",
            "At least one {symbol} in it is wrong, so {symbol} in another hole would add {count}.",
        )
        pushed = translate(
            "Steps",
            "If another from this [row] pushed it out of {holes},"
            " both would be misplaced: one too many.",
        )
        return {
            Pattern.IN_SO_IN_PLACE: [has, moved, stays, known],
            Pattern.NOT_IN_PLACE_SO_OUT: [has, moved, stays, known],
            Pattern.IN_PLACE_OR_OUT: [has, moved, stays],
            Pattern.NO_STRAY_COPY: [has, moved, stray.format(symbol=subject, count=one)],
            Pattern.MISPLACED_NEEDED: [
                has,
                translate("Steps", "Nothing in it but {symbols} can belong in another hole."),
            ],
            Pattern.HOLES_TAKE_MISPLACED: [
                has,
                moved,
                translate(
                    "Steps",
                    "Whatever goes in {holes} stands elsewhere in this [row], and is misplaced.",
                ),
                translate("Steps", "Nothing more can be misplaced."),
            ],
            Pattern.PUSHED_OUT: [has, moved, known, pushed],
        }

    def _two_rows(self) -> list[str]:
        step = self._step
        first, second = step.rows
        before, after = self._marks[first], self._marks[second]
        if step.pattern is Pattern.SYMBOLS_CHANGED:
            old, new = Counter(self._guesses[first]), Counter(self._guesses[second])
            text = translate(
                "Steps",
                "From [row] {first} to [row] {second}, order aside, only {old} became {new}.",
            )
            change = text.format(
                first=self._numbers[first],
                second=self._numbers[second],
                old=names(self._rules, (old - new).elements()),
                new=names(self._rules, (new - old).elements()),
            )
            return [
                change,
                *self._difference(self._counts.total(sum(before)), self._counts.total(sum(after))),
            ]
        if step.pattern is Pattern.HOLES_CHANGED:
            change = translate("Steps", "[Row]s {rows} differ only in {holes}.")
            if len(step.holes) == self._rules.holes:
                change = translate("Steps", "[Row]s {rows} differ in every hole.")
            counts = self._counts.exact(before.exact), self._counts.exact(after.exact)
            return [self._fill(change), *self._difference(*counts)]
        if step.pattern is Pattern.EXACT_SHARED_OUT:
            count = self._counts.exact(before.exact + after.exact)
            reason = [
                translate(
                    "Steps", "To reach that, the code must match one of them, or both, in {holes}."
                )
            ]
        else:
            count, reason = self._counts.total(sum(before) + sum(after)), self._added_up()
        return [self._together(count), *map(self._fill, reason)]

    def _together(self, count: str) -> str:
        return self._fill(
            translate("Steps", "[Row]s {rows} have {count} between them."), count=count
        )

    def _tally(self) -> list[str]:
        if self._step.pattern is Pattern.FEWEST_MARKS:
            text = translate(
                "Steps",
                "Filling the code with what these [row]s use least, such as {symbols},"
                " already earns that many. Anything used more often would earn too many.",
            )
        else:
            text = translate(
                "Steps",
                "Filling the code with what these [row]s use most, such as {symbols},"
                " only just earns that many. Anything used less often would earn too few.",
            )
        count = self._counts.total(sum(map(sum, self._marks.values())))
        return [self._together(count), self._known(), self._fill(text)]

    def _added_up(self) -> list[str]:
        step = self._step
        if step.pattern is Pattern.ROWS_FALL_SHORT:
            outside = translate("Steps", "Everything outside these [row]s is out.")
            if step.symbols:
                outside = translate("Steps", "Outside these [row]s, nothing is left but {symbols}.")
            once = translate(
                "Steps", "Anything more that counted in both [row]s would leave a hole empty."
            )
            return [
                translate("Steps", "{facts}, which counts in both [row]s.") if step.given else "",
                outside,
                translate("Steps", "It takes all that to fill the code."),
                "" if all(fact.holds for fact in step.shown) else once,
            ]
        besides = translate("Steps", "Besides, {facts}.") if step.given else ""
        if step.pattern is Pattern.ROWS_COVER:
            return [
                translate("Steps", "Nothing can count in both."),
                besides,
                translate("Steps", "That fills the code."),
            ]
        return [
            besides,
            translate(
                "Steps",
                "That fits only if both [row]s count {symbols}, and then the code is full.",
            ),
        ]

    def _difference(self, before: str, after: str) -> list[str]:
        first, second = (self._numbers[row] for row in self._step.rows)
        if before == after:
            counts = translate("Steps", "Each has {count}.").format(count=before)
        else:
            text = translate("Steps", "[Row] {first} has {before}, but [row] {second} has {after}.")
            counts = text.format(first=first, second=second, before=before, after=after)
        only = translate("Steps", "That leaves one way to explain the marks.")
        return [counts, self._known(), only if self._step.given else ""]
