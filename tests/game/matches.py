"""Playing the match machine directly, as both players and the table."""

from mastermind_qt import PRESETS, mark
from mastermind_qt.game import events as ev
from mastermind_qt.game import machine
from mastermind_qt.game.commitment import Secret, commit
from mastermind_qt.game.setup import Setup, Terms, Way

MATCH_ID, SALT = "0" * 32, "5a" * 32
SECRET, WRONG = (0, 1, 2, 3), (0, 2, 4, 5)
RED, BLUE = 0, 1


class Game:
    """Red makes the first code, unless the computer must."""

    def __init__(self, way=Way.NETWORK, rules=PRESETS["mastermind"], rounds=1, **terms):
        first_maker = BLUE if way in (Way.CRACK, Way.PARTY) else RED
        setup = Setup(MATCH_ID, way, Terms(rules, rounds, **terms), ("Red", "Blue"), first_maker)
        self.match = machine.start(setup)
        self.secret = SECRET

    @property
    def board(self):
        return (self.match.open_boards or self.match.boards[-1:])[0]

    @property
    def here(self):
        return self.board.number, len(self.board.rows)

    @property
    def score(self):
        return self.match.score(RED), self.match.score(BLUE)

    def play(self, *events):
        for event in events:
            self.match = machine.apply(self.match, event)
        return self

    def commitment(self, board):
        sealed = commit(MATCH_ID, board.number, board.maker, Secret(self.secret, SALT))
        return ev.Committed(board.number, sealed)

    def place(self, secret=SECRET):
        self.secret = secret
        return self.play(self.commitment(self.board), ev.Ready(*self.here))

    def guess(self, code, marks=None, ms=0):
        here = self.here
        return self.play(
            ev.Guessed(*here, code, ms), ev.Marked(*here, *(marks or mark(self.secret, code)))
        )

    def miss(self, times):
        for _ in range(times):
            self.guess(WRONG)
        return self

    def reveal(self):
        return self.play(ev.Revealed(self.board.number, self.secret, SALT))

    def solve_in(self, tries, ms=0):
        return self.place().miss(tries - 1).guess(SECRET, ms=ms).reveal()

    def give_up(self, ms=0):
        return self.play(ev.GaveUp(*self.here, ms)).reveal()
