"""What a player asks of a session. An action that needs no value is sent as the `Action` itself."""

from typing import ClassVar

from msgspec import Struct

from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.reasoning.notebook import Notes
from mastermind_qt.game.setup import Terms
from mastermind_qt.game.talk import Reaction
from mastermind_qt.protocol.address import Address


class Command(Struct, frozen=True, tag=True):
    action: ClassVar[Action]
    """The offer that must be open."""


class HideCode(Command, frozen=True):
    action = Action.HIDE_CODE
    code: Code


class Guess(Command, frozen=True):
    action = Action.CHECK
    code: Code


class Answer(Command, frozen=True):
    action = Action.ANSWER
    marks: Marks


class Correct(Command, frozen=True):
    action = Action.CORRECT
    row: int
    marks: Marks


class Reveal(Command, frozen=True):
    action = Action.REVEAL
    code: Code


class Note(Command, frozen=True):
    action = Action.NOTE
    notes: Notes


class Say(Command, frozen=True):
    action = Action.SAY
    what: str | Reaction


class Remove(Command, frozen=True):
    action = Action.REMOVE
    guest: int
    watcher: bool = False
    """Watchers are numbered apart from a party's players."""


class Admit(Command, frozen=True):
    action = Action.ADMIT
    knock: int
    as_new: bool = False
    """Without it, one who has the name of a player who is away is given that player's seat."""


class Refuse(Command, frozen=True):
    action = Action.REFUSE
    knock: int


class ChangeAddress(Command, frozen=True):
    action = Action.CHANGE_ADDRESS
    address: Address


class ProposeTerms(Command, frozen=True):
    action = Action.OTHER_TERMS
    terms: Terms
