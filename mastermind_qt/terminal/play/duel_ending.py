"""What a person is told at the end of a duel, beyond the lines that scripts read."""

from rich.columns import Columns

from mastermind_qt.runtime.analysis.duel_rating import DuelRater
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.terminal.io.terminal import Terminal
from mastermind_qt.terminal.play.picture import GamePicture
from mastermind_qt.view.words import duel
from mastermind_qt.view.words.game import player
from mastermind_qt.view.words.rules import labelled


def show_boards(terminal: Terminal, session: Session) -> None:
    """Each round's two, side by side."""
    match = session.record.playing
    picture, order = GamePicture(terminal, session, match), duel.in_order(match, session.me)
    for first in range(0, len(match.boards), 2):
        boards = sorted(match.boards[first : first + 2], key=lambda b: order.index(b.breaker))
        if panels := [picture.whole_board(board) for board in boards if board.rows]:
            terminal.screen.show(Columns(panels))


def tell_figures(terminal: Terminal, session: Session) -> None:
    record, match, me, say = session.record, session.record.playing, session.me, terminal.screen.say
    rater = DuelRater()
    rater.rated.connect(terminal.waiter.wake)
    try:
        rater.start(record)
        while (forms := rater.forms) is None:
            terminal.waiter.wait()
    finally:
        rater.close()
    for seat in filter(forms.__contains__, duel.in_order(match, me)):
        say(labelled(player(match.setup, seat), duel.form_text(forms[seat])))
    results = terminal.archive.results_against(record)
    between = "" if me is None else duel.record_sentence(match, record.seat, results)
    if summing_up := f"{duel.comparison_sentence(match, me, forms)} {between}".strip():
        say(summing_up)
