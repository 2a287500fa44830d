"""Giving up a stored board that the player has walked away from."""

from mastermind_qt.engine.record import Record
from mastermind_qt.game.actions import Action
from mastermind_qt.runtime.sessions.local import LocalSession
from mastermind_qt.runtime.sessions.session import Pace


def give_up(record: Record) -> None:
    """For a record that has been taken from the journal. It is released."""
    session = LocalSession(record, Pace())
    session.start()
    if session.offers.is_open(Action.GIVE_UP):
        session.perform(Action.GIVE_UP)
    session.close()
