"""Chat, watchers and a pause in words, and what any session asks of its player."""

import math

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.match import Match, Phase
from mastermind_qt.game.setup import Way, other
from mastermind_qt.game.talk import Reaction
from mastermind_qt.kinds import ways
from mastermind_qt.protocol.messages import Said
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.runtime.sessions.session import Session
from mastermind_qt.view.words.admission import let_in_sentence
from mastermind_qt.view.words.duel import ending_headline
from mastermind_qt.view.words.game import against_text, match_title, party_title, shown_name
from mastermind_qt.view.words.party import party_instruction
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.turns import (
    awaits_ready,
    instruction_for,
    title_of,
    unfinished_lines,
)
from mastermind_qt.view.words.ways import way_title


def reaction_text(reaction: Reaction) -> str:
    return {
        Reaction.BRAVO: translate("Talk", "Well played!"),
        Reaction.WOW: translate("Talk", "Wow!"),
        Reaction.HMM: translate("Talk", "Hmm…"),
        Reaction.PHEW: translate("Talk", "Phew!"),
    }[reaction]


def said_text(said: Said) -> str:
    return reaction_text(said.reaction) if said.reaction else said.text


def speaker(said: Said) -> str:
    name = shown_name(said.name)
    return watching_name(name) if said.watcher else name


def watching_name(name: str) -> str:
    """A watcher may have taken a player's name."""
    return translate("Talk", "{name} (watching)").format(name=name)


def watchers_sentence(session: NetworkSession) -> str:
    """Empty if nobody is."""
    names = ", ".join(map(shown_name, session.side_channel.audience.watchers))
    return translate("Talk", "Watching: {names}").format(names=names) if names else ""


def watchers_question(*, hosting: bool) -> str:
    if hosting:
        return translate("Talk", "Allow watchers")
    return translate("Talk", "At a server, allow watchers")


def muted_sentence() -> str:
    return translate("Talk", "The others' lines are not shown.")


def held_back_sentence(session: Session) -> str:
    """Empty unless the others must wait for this person's lines."""
    task, board = session.turn.task, session.turn.board
    if task is Task.WAIT_FOR_OTHERS and board and board.solved_in:
        return translate(
            "Talk", "You know the code, so the others read your lines after the round."
        )
    if session.me is None and task is not Task.OVER:
        return translate("Talk", "The players read your lines when the game is over.")
    return ""


def paused_text() -> str:
    return translate("Talk", "Paused")


def pause_sentence(session: NetworkSession) -> str:
    """Empty unless a pause has been asked for, or is on."""
    company, match = session.side_channel, session.match
    if match is None or match.outcome:
        return ""
    if (seconds := company.seconds_to_go_on) is not None:
        return translate("Talk", "Play goes on in {count}").format(count=math.ceil(seconds) or 1)
    if company.pausing.paused:
        return paused_text()
    if (seat := company.pausing.asked_by) is None:
        return ""
    if seat == session.me:
        text = translate("Talk", "You have asked {name} for a pause.")
        return text.format(name=match.setup.names[other(seat)])
    return translate("Talk", "{name} asks for a pause.").format(name=match.setup.names[seat])


def session_title(session: Session) -> str:
    if isinstance(session, NetworkSession):
        if session.wall.party and not session.place.hosting:
            return party_title(session.wall.party.host)
        if session.knocking and not session.match:
            return (party_title if session.knocking.party else match_title)(session.knocking.host)
        if session.me is None:
            return (
                against_text(*session.match.setup.names) if session.match else way_title(ways.WATCH)
            )
    return title_of(session.record) if session.match else unfinished_lines(session.record)[0]


def session_instruction(session: Session) -> str:
    if isinstance(session, NetworkSession):
        if session.link is Link.KNOCKING and session.knocking:
            return let_in_sentence(session.knocking.host)
        if session.link is Link.FAILED and (session.me is None or not session.match):
            return translate("Talk", "Try again, or go back to the home screen")
        if session.way is Way.PARTY and (sentence := party_instruction(session)):
            return sentence
        if session.me is None:
            return _to_watcher(session.match, session.turn.task)
    return instruction_for(session.record, session.turn)


def _to_watcher(match: Match | None, task: Task) -> str:
    if match is None:
        return translate("Talk", "Wait for the match to begin")
    if task is Task.OVER:
        return ending_headline(match, None)
    names, boards = match.setup.names, match.open_boards
    if choosing := [names[board.maker] for board in boards if board.phase is Phase.CHOOSING]:
        return translate("Talk", "Waiting for a code from {name}").format(name=", ".join(choosing))
    if len(boards) > 1:
        return translate("Talk", "You are watching both crack at once")
    name = names[boards[0].breaker]
    if awaits_ready(match, boards[0]):
        return not_begun_sentence(name)
    return translate("Talk", "You are watching {name} crack the code").format(name=name)


def not_begun_sentence(name: str) -> str:
    return translate("Talk", "{name} has not begun the board yet").format(name=name)
