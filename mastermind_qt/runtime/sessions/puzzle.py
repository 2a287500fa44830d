"""A puzzle: a board whose first rows are its clues, and whose only other row is the answer."""

from dataclasses import replace

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.codes import Code
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Breaks
from mastermind_qt.game.rules import check_code
from mastermind_qt.runtime.actions import Action, Offers
from mastermind_qt.runtime.sessions.local import LocalSession


class PuzzleSession(LocalSession):
    def contradicted_row(self, draft: object) -> None:
        """A warning would try out answers for nothing."""

    def _add_own_offers(self, offers: Offers, task: Task) -> None:
        super()._add_own_offers(offers, task)
        offers.add(Action.COPY_RESULT)
        if task is Task.OVER:
            return
        offers.add(Action.GIVE_UP, warning=Reason.SHOWS_THE_ANSWER)
        if hint := offers.get(Action.HINT):
            cost = Reason.HINT_SPOILS_CLEAN_SOLVE if self.record.is_clean else None
            offers.add(Action.HINT, hint.blocked, warning=cost)

    def _guess(self, code: Code) -> None:
        """A wrong answer earns no marks, which would be one more clue."""
        check_code(self.rules, code)
        if (row := self._board.contradicted_row(code)) is None:
            super()._guess(code)
            return
        private = self.record.private
        assert private.puzzle is not None
        private.puzzle = replace(private.puzzle, wrong=private.puzzle.wrong + 1)
        self.record.save()
        self._mark_changed()
        raise Breaks(Reason.BREAKS_CLUE, row=row + 1)

    def _played(self) -> bool:
        record, private = self.record, self.record.private
        touched = private.notes or private.drafts or not record.is_clean
        return bool(record.playing.outcome or touched)
