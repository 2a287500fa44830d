"""A party's lobby, wall, standings and podium."""

import math
from collections import Counter
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from mastermind_qt.engine.wall import Standing, Wall
from mastermind_qt.game.actions import Action
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.setup import MATCH_TRIES, NEWCOMER, without_number
from mastermind_qt.protocol.messages import Member, Party, Progress, Stage
from mastermind_qt.runtime.sessions.network import NetworkSession
from mastermind_qt.view.game.duel import HURRY_SECONDS
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.board import COVERED
from mastermind_qt.view.values.game import Scene
from mastermind_qt.view.values.together import Rank, RoundEnd, Tile, WallView
from mastermind_qt.view.words import party as words
from mastermind_qt.view.words.actions import action_label
from mastermind_qt.view.words.game import minutes, shown_name
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.results import code_sentence
from mastermind_qt.view.words.rules import marks_text, rules_text, terms_text

_PODIUM = 3
_TONES = {Progress.CRACKED: "good", Progress.FAILED: "bad"}


def wall_view(m: Moment, session: NetworkSession, party: Party, instruction: str) -> WallView:
    wall, rules, scored = session.wall, party.terms.rules, party.rounds_done > 0
    standings, round_text = wall.standings, words.round_of(party)
    own = next((each for each in standings if each.member.number == party.you), None)
    about = rules_text(rules, in_match=True), terms_text(party.terms), words.maker_sentence(party)
    ranks, renamed = _ranks(standings, party, beside_board=m.scene is Scene.PLAY), ""
    if own and without_number(own.member.name) == NEWCOMER != session.place.name:
        text = translate("Party", "Until this round ends, the others see you as {name}.")
        renamed = text.format(name=shown_name(own.member.name))
    elif own and own.member.name != session.place.name:
        text = translate("Party", "Your name is taken, so here you are {name}.")
        renamed = text.format(name=own.member.name)
    removes = m.offers.is_open(Action.REMOVE) and party.stage is not Stage.OVER
    return WallView(
        headline=words.wall_headline(wall),
        round=round_text,
        ranked=m.scene is not Scene.ARRIVALS and (scored or m.scene is Scene.PLAY),
        welcome="" if session.place.hosting else instruction,
        renamed=renamed,
        explanation=words.how_it_works(rules),
        terms="\n".join(about),
        tries=rules.tries or MATCH_TRIES,
        standings_title=words.standings_title() if scored else words.players_text(len(ranks)),
        standings=words.listed(standings) if scored or m.scene is Scene.PODIUM else "",
        leaders=words.listed(standings[:_PODIUM]) if scored else "",
        won=own is not None and own.place == 1,
        remove_label=action_label(Action.REMOVE) * removes,
        code=party.code or (COVERED,) * rules.holes,
        most_rows=max((len(member.marks) for member in wall.members), default=0),
        tiles=tuple(_tile(wall, party, member, begun=bool(round_text)) for member in wall.members),
        ranks=ranks,
        podium=_podium(ranks) if m.scene is Scene.PODIUM else (),
        rounds=tuple(
            RoundEnd(
                number,
                code_sentence(rules, code) if code and not m.match else "",
                words.listed(then),
            )
            for number, (code, then) in sorted(wall.after_round.items())
        ),
    )


def _tile(wall: Wall, party: Party, member: Member, *, begun: bool) -> Tile:
    status, tone = words.member_status(member) if begun else "", _TONES.get(member.progress, "dim")
    news = "" if member.progress is Progress.WAITING else status
    last = member.marks[-1] if member.marks else None
    name = shown_name(member.name)
    said = name, status, last and marks_text(party.terms.rules, Marks(*last))
    if not status and (seconds := wall.seconds_left(member)) is not None:
        status = minutes(seconds)
        tone = "warn" if math.ceil(seconds) <= HURRY_SECONDS else tone
    marks = tuple(count for row in member.marks for count in row or (-1, -1))
    own, spoken = member.number == party.you, ", ".join(filter(None, said))
    return Tile(member.number, name, status, news, tone, marks, own, spoken)


def _podium(ranks: tuple[Rank, ...]) -> tuple[Rank, ...]:
    """Those who share a place share its step."""
    steps = (list(step) for _, step in groupby(ranks, attrgetter("place")))
    placed = (step for step in steps if 0 < int(step[0].place or 0) <= _PODIUM)
    return tuple(replace(step[0], name=", ".join(each.name for each in step)) for step in placed)


def _ranks(standings: list[Standing], party: Party, *, beside_board: bool) -> tuple[Rank, ...]:
    scored, live = party.rounds_done > 0, beside_board and party.stage is Stage.ROUND
    with_points = Counter(each.member.points for each in standings)

    def rank(standing: Standing) -> Rank:
        member = standing.member
        tied = scored and with_points[member.points] > 1
        cracking = live and member.progress is Progress.CRACKING and member.marks
        return Rank(
            member.number,
            str(standing.place) if scored else "",
            shown_name(member.name),
            str(member.points) if scored else "",
            minutes(member.ms / 1000) if tied and not beside_board else "",
            (words.member_status(member) or str(len(member.marks) or "")) if live else "",
            (member.marks[-1] or ()) if cracking else (),
            member.number == party.you,
        )

    return tuple(map(rank, standings))
