import pytest

from mastermind_qt import PRESETS
from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.kinds.solo import crack
from mastermind_qt.protocol.commands import Note
from tests.runtime.programs import ONE_ROUND, against_computer, same_screen
from tests.storage.probes import reason_of

RULES = PRESETS["mastermind"]
FIRST = Notes().cycle(1, 2)
SECOND = FIRST.cycle(4, None)


def cracking(programs, way):
    games = programs.games()
    if way == "network":
        host, guest = programs.pair()
        programs.place(host, "1234")
        return guest
    if way == "friend":
        programs.place(
            session := programs.start(games.begin(same_screen(ONE_ROUND, "A", "B"))), "1234"
        )
        return session
    if way == "computer":
        terms = Terms(maker=Maker.OPPONENT)
        return programs.start(games.begin(against_computer(terms, "Red", Level.EASY)))
    if way == "daily":
        return programs.start(games.daily(RULES, "Red"))
    return programs.start(games.begin(crack.board(RULES, "Red")))


@pytest.mark.parametrize("way", ["crack", "daily", "computer", "friend", "network"])
def test_notes_and_their_undo_are_saved_in_every_game_and_are_not_help(programs, way):
    session = cracking(programs, way)
    programs.reach(session, Task.GUESS)

    def stored():
        record = session.record.store.read(session.record.id)
        assert not record.helped
        return record.private.notes[0]

    for notes in (FIRST, SECOND, SECOND):
        session.perform(Note(notes))
    assert stored() == SECOND
    for notes in (FIRST, Notes()):
        session.perform(Action.UNDO_NOTE)
        assert stored() == notes
    assert reason_of(session.perform, Action.UNDO_NOTE) is Reason.NOTHING_TO_UNDO


def test_a_friend_can_neither_see_nor_undo_the_notes_of_the_board_before(programs):
    session = cracking(programs, "friend")
    session.perform(Note(FIRST))
    programs.guess(session, "1234")
    programs.place(session, "5678")
    assert session.notes(session.turn.board) == Notes()
    assert reason_of(session.perform, Action.UNDO_NOTE) is Reason.NOTHING_TO_UNDO
