"""A party's lobby, wall and standings, in words."""

from collections.abc import Sequence

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.engine.wall import Standing, Wall
from mastermind_qt.game.actions import Action
from mastermind_qt.game.events import Ending
from mastermind_qt.game.match import UNSOLVED_EXTRA
from mastermind_qt.game.rules import Rules
from mastermind_qt.game.setup import MATCH_TRIES, Maker
from mastermind_qt.protocol.messages import Member, Party, Progress, Stage
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.words.duel import away_text, cracked_in_text, not_cracked_word
from mastermind_qt.view.words.game import shown_name
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.results import outcome_headline, party_over_text
from mastermind_qt.view.words.turns import numbered_round

_NAMED_WINNERS = 3


def standings_title() -> str:
    return translate("Party", "Standings")


def players_text(count: int) -> str:
    return translate("Party", "%n player(s)", None, count)


def how_it_works(rules: Rules) -> str:
    text = translate(
        "Party",
        "Everybody cracks the same code at the same time. Each try is a point, and a code that is "
        "not cracked costs {unsolved}. Fewest points wins, then least thinking time.",
    )
    return text.format(unsolved=(rules.tries or MATCH_TRIES) + UNSOLVED_EXTRA)


def listed(standings: Sequence[Standing]) -> str:
    return ", ".join(f"{shown_name(each.member.name)} {each.member.points}" for each in standings)


def round_of(party: Party) -> str:
    """The round that is being played, or has just ended. Empty before the first."""
    number = party.rounds_done + (party.stage is Stage.ROUND)
    return numbered_round(number, party.terms.rounds) if number else ""


def wall_headline(wall: Wall) -> str:
    party, members = wall.party, wall.members
    if party is None:
        return ""
    if party.stage is Stage.OVER:
        return _winners(wall)
    if party.stage is Stage.LOBBY or not round_of(party):
        if not members:
            return translate("Party", "Nobody has arrived yet")
        return players_text(len(members))
    playing = [member for member in members if member.progress is not Progress.WAITING]
    cracked = sum(member.progress is Progress.CRACKED for member in playing)
    if party.stage is Stage.ROUND and not cracked:
        return translate("Party", "Nobody has cracked it yet")
    return translate("Party", "Cracked by {count} of {all}").format(count=cracked, all=len(playing))


def _winners(wall: Wall) -> str:
    first = [each.member for each in wall.standings if each.place == 1]
    if not (wall.party and wall.party.rounds_done) or not 0 < len(first) <= _NAMED_WINNERS:
        return party_over_text()
    if len(first) > 1:
        text = translate("Party", "A shared win: {names}")
        return text.format(names=", ".join(each.name for each in first))
    if first[0].number == wall.party.you:
        return translate("Party", "You win the party!")
    return translate("Party", "{name} wins the party").format(name=first[0].name)


def member_status(member: Member) -> str:
    """Empty for one who is here and cracking."""
    match member.progress:
        case Progress.CRACKED:
            return cracked_in_text(len(member.marks))
        case Progress.FAILED:
            return not_cracked_word()
        case Progress.OUT:
            return translate("Party", "has left")
    if not member.present:
        return away_text()
    return translate("Party", "next round") if member.progress is Progress.WAITING else ""


def maker_sentence(party: Party) -> str:
    if party.terms.maker is Maker.ME:
        return translate("Party", "{name} makes the codes.").format(name=party.host)
    text = translate("Party", "{name}'s computer draws the codes, and {name} plays too.")
    return text.format(name=party.host)


def occasion_title() -> str:
    return translate("Party", "What to host")


def occasion_choices() -> tuple[str, str]:
    return translate("Party", "A match for two"), translate("Party", "A party of up to 40")


def maker_choices() -> dict[Maker, str]:
    return {
        Maker.ME: translate("Party", "I make them, and watch"),
        Maker.OPPONENT: translate("Party", "The computer draws them, and I play"),
    }


def next_round_text() -> str:
    return translate("Party", "Next round")


def codes_title() -> str:
    return translate("Party", "The codes")


def party_instruction(session: NetworkSession) -> str:
    """Empty where a match's own instruction serves."""
    party, task, hosting = session.wall.party, session.turn.task, session.place.hosting
    match = session.match
    if match and match.outcome and match.outcome.ending is not Ending.PARTY_OVER:
        return outcome_headline(match, session.me)
    if party is None:
        return ""
    if party.stage is Stage.OVER:
        return party_over_text()
    if party.stage is Stage.LOBBY and hosting:
        if session.offers.is_open(Action.START):
            return translate("Party", "Start the party when everybody is here")
        return translate(
            "Party", "Give your guests the address or an invitation, and wait for them"
        )
    if party.stage is Stage.LOBBY:
        return translate("Party", "Wait for {name} to start the party").format(name=party.host)
    if party.stage is Stage.ROUND:
        return _in_round(session, task)
    if task is Task.CHOOSE:
        return translate("Party", "Choose a code for everybody to crack")
    if hosting:
        return translate("Party", "Begin the next round when everybody is ready")
    return translate("Party", "Wait for {name} to begin the round").format(name=party.host)


def _in_round(session: NetworkSession, task: Task) -> str:
    if session.me is None or task is Task.WATCH:
        return translate("Party", "Wait for the players. The wall shows marks only")
    if task is Task.WAIT_FOR_CODE:
        return translate("Party", "This round began without you, so you play from the next")
    return ""
