"""The steps that suppose something and find where it goes wrong, in words."""

from collections.abc import Callable

from mastermind_qt.game.codes import Marks
from mastermind_qt.game.reasoning.steps import Clash, Fault, Pattern, Step
from mastermind_qt.view.words.coach.fact_clauses import clauses, listed, names, opposite_clause
from mastermind_qt.view.words.coach.step_words import StepWords, hole_names
from mastermind_qt.view.words.reader import translate

_TOO_MANY = (Fault.TOO_MANY_EXACT, Fault.TOO_MANY_MARKS, Fault.TOO_MANY_MISPLACED)


def _would_have(row: int, count: str) -> str:
    return translate("Steps", "[row] {row} would have {count}").format(row=row, count=count)


def _but(count: str) -> str:
    return translate("Steps", "But it has {count}.").format(count=count)


def _bound(count: str, least: bool) -> str:
    if least:
        return translate("Steps", "at least {count}").format(count=count)
    return translate("Steps", "at most {count}").format(count=count)


class Supposing(StepWords):
    def _reason(self) -> list[str]:
        step = self._step
        fact = opposite_clause(self._rules, step.shown)
        suppose = translate("Steps", "Suppose {fact}.").format(fact=fact)
        if not step.clash:
            return [suppose, *self._failure()]
        link = self._link(step.link) if step.link else ""
        if step.against is None:
            return [self._known(), suppose, link, self._no_room(step.clash)]
        return [self._known(), suppose, link, *self._miscount(step.clash, step.against)]

    def _link(self, link: Step) -> str:
        values = {
            "facts": clauses(self._rules, link.shown),
            "symbols": names(self._rules, link.symbols),
            "holes": hole_names(link.holes),
        }
        if not link.rows:
            return {
                Pattern.ALL_FOUND: translate("Steps", "That fills the code, so {facts}."),
                Pattern.ONE_PLACE_LEFT: translate(
                    "Steps", "{facts}, the only hole now left for it."
                ),
                Pattern.ONE_SYMBOL_LEFT: translate(
                    "Steps", "{facts}, as nothing else can now go there."
                ),
            }[link.pattern].format(**values)
        (row,) = link.rows
        count, why = self._link_reason(link, row)
        text = translate("Steps", "[Row] {row} has {count}, and {why}, so {facts}.")
        return text.format(row=self._numbers[row], count=count, why=why.format(**values), **values)

    def _link_reason(self, link: Step, row: int) -> tuple[str, str]:
        """The count that the link reads, and what it makes of it."""
        marks = self._marks[row]
        total, exact = self._counts.total(sum(marks)), self._counts.exact(marks.exact)
        misplaced = self._counts.misplaced(marks.misplaced)
        used = translate("Steps", "that is now fully explained")
        stays = translate("Steps", "all of it is in place or out")
        if link.symbols:
            stays = translate("Steps", "apart from {symbols} it is all in place or out")
        return {
            Pattern.MARKS_USED: (total, used),
            Pattern.NO_MORE_COPIES: (total, used),
            Pattern.HOLES_TAKE_MARKS: (
                total,
                translate("Steps", "whatever goes in {holes} now explains that"),
            ),
            Pattern.MARKS_NEEDED: (total, translate("Steps", "needs all that is left of it")),
            Pattern.REPEAT_NEEDED: (
                total,
                translate("Steps", "cannot earn that without {symbols}"),
            ),
            Pattern.MARKS_NEED_HOLES: (
                total,
                translate("Steps", "{holes} must now hold something from it"),
            ),
            Pattern.OTHERS_USED: (
                total,
                translate("Steps", "that leaves no room for more from outside it"),
            ),
            Pattern.EXACT_USED: (exact, used),
            Pattern.EXACT_NEEDED: (exact, translate("Steps", "only one way is left to earn that")),
            Pattern.ALL_BUT_ONE_EXACT: (
                exact,
                translate("Steps", "all but one of {symbols} must be in place"),
            ),
            Pattern.IN_SO_IN_PLACE: (misplaced, stays),
            Pattern.NOT_IN_PLACE_SO_OUT: (misplaced, stays),
            Pattern.IN_PLACE_OR_OUT: (misplaced, stays),
            Pattern.MISPLACED_NEEDED: (
                misplaced,
                translate("Steps", "only {symbols} can now earn that"),
            ),
        }[link.pattern]

    def _name(self, text: str, clash: Clash, **values: object) -> str:
        symbols = names(self._rules, clash.symbols)
        return text.format(symbols=symbols, holes=hole_names(clash.holes), **values)

    def _no_room(self, clash: Clash) -> str:
        text = {
            Fault.EMPTY_HOLE: translate("Steps", "But then nothing is left for {holes}."),
            Fault.NO_HOLE: translate("Steps", "But {symbols} is in, and would have no hole left."),
            Fault.OVERFULL: translate("Steps", "But {symbols} do not all fit in the code."),
        }[clash.fault]
        return self._name(text, clash)

    def _miscount(self, clash: Clash, row: int) -> list[str]:
        marks, number = self._marks[row], self._numbers[row]
        if clash.fault in (Fault.TOO_MANY_EXACT, Fault.TOO_FEW_EXACT):
            words, has = self._counts.exact, marks.exact
            nothing = translate("Steps", "Then nothing in [row] {row} could be in the right hole.")
        elif clash.fault in (Fault.TOO_MANY_MISPLACED, Fault.TOO_FEW_MISPLACED):
            words, has = self._counts.misplaced, marks.misplaced
            nothing = translate(
                "Steps", "Then nothing in [row] {row} could belong in another hole."
            )
        else:
            words, has = self._counts.total, sum(marks)
            nothing = translate("Steps", "Then nothing in [row] {row} could be in the code.")
        counted = len(clash.symbols or clash.holes)
        if clash.fault is Fault.TOO_MANY_OUTSIDE:
            counted = max(0, self._rules.holes - counted)
            text = translate("Steps", "Then {outcome}, as it lacks {symbols}.")
        elif clash.symbols:
            text = translate("Steps", "Then {outcome}, earned by {symbols}.")
        else:
            text = translate("Steps", "Then {outcome}, from {holes}.") if counted else nothing
        would = words(counted)
        if 0 < counted < self._rules.holes:
            would = _bound(would, clash.fault in _TOO_MANY)
        outcome = _would_have(number, would)
        return [self._name(text, clash, outcome=outcome, row=number), _but(words(has))]

    def _failure(self) -> list[str]:
        step = self._step
        if step.against is None:
            return [translate("Steps", "Then no whole code would fit your notebook.")]
        row, others = self._numbers[step.against], [r for r in step.rows if r != step.against]
        if len(others) == 1:
            source = translate("Steps", "by [row] {row}").format(row=self._rows(others))
        elif others:
            source = translate("Steps", "by [row]s {rows}").format(rows=self._rows(others))
        else:
            source = translate("Steps", "by your notebook")
        if step.forced:
            text = translate(
                "Steps", "Then {fact}, going {source}. But [row] {row} rules that out."
            )
            return [text.format(source=source, fact=clauses(self._rules, [step.forced]), row=row)]
        if step.given:
            lead = self._fill(
                translate("Steps", "Then {facts}. That way, {outcome}."), outcome="{outcome}"
            )
        else:
            lead = translate("Steps", "Then, going {source}, {outcome}.")
        marks = self._marks[step.against]
        if mismatch := self._mismatch(marks):
            would, has = mismatch
            outcome = _would_have(row, would)
            return [lead.format(source=source, outcome=outcome), _but(has)]
        both = listed([self._counts.exact(marks.exact), self._counts.misplaced(marks.misplaced)])
        outcome = translate("Steps", "[row] {row} could not have {count}").format(
            row=row, count=both
        )
        return [lead.format(source=source, outcome=outcome)]

    def _mismatch(self, marks: Marks) -> tuple[str, str] | None:
        """What the row would have and what it has, if one count is always too high or too low."""
        could = self._step.would_get
        if not could:
            return None
        measures: list[tuple[Callable[[int], str], int, set[int]]] = [
            (self._counts.total, sum(marks), {sum(each) for each in could}),
            (self._counts.exact, marks.exact, {each.exact for each in could}),
            (self._counts.misplaced, marks.misplaced, {each.misplaced for each in could}),
        ]
        for words, has, would in measures:
            if has < min(would) or has > max(would):
                nearest = min(would) if has < min(would) else max(would)
                count = words(nearest)
                return count if len(would) == 1 else _bound(count, nearest > has), words(has)
        return None
