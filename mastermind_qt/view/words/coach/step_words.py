"""What every kind of step needs for its sentence."""

from collections.abc import Iterable, Sequence

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.steps import Step
from mastermind_qt.game.rules import Rules
from mastermind_qt.view.words.coach.fact_clauses import Counts, clauses, listed, names
from mastermind_qt.view.words.reader import translate

History = Sequence[tuple[Code, tuple[int, int]]]


def hole_names(holes: Sequence[int]) -> str:
    numbers = listed(str(hole + 1) for hole in holes)
    if len(holes) == 1:
        return translate("Steps", "hole {hole}").format(hole=numbers)
    return translate("Steps", "holes {holes}").format(holes=numbers)


class StepWords:
    def __init__(self, rules: Rules, history: History, step: Step, numbers: Sequence[int]) -> None:
        self._rules = rules
        self._step = step
        self._numbers = numbers
        self._counts = Counts(rules)
        self._guesses = {row: history[row][0] for row in step.rows}
        self._marks = {row: Marks(*history[row][1]) for row in step.rows}

    def parts(self) -> list[str]:
        return [*self._reason(), translate("Steps", "So {facts}.").format(facts=self._conclusion())]

    def _reason(self) -> list[str]:
        raise NotImplementedError

    def _conclusion(self) -> str:
        return clauses(self._rules, self._step.shown)

    def _fill(self, text: str, **values: object) -> str:
        return text.format(
            symbols=names(self._rules, self._step.symbols),
            holes=hole_names(self._step.holes),
            facts=clauses(self._rules, self._step.given),
            rows=self._rows(self._step.rows),
            **values,
        )

    def _rows(self, rows: Iterable[int]) -> str:
        return listed(str(self._numbers[row]) for row in rows)

    def _known(self) -> str:
        return self._fill(translate("Steps", "You know that {facts}.")) if self._step.given else ""
