"""Turning terms into a game's setup. The random choices are made here, not in the machine."""

import secrets
from dataclasses import replace

from mastermind_qt.game.level import Level
from mastermind_qt.game.setup import SEATS, Maker, Setup, Terms, Way, other, tell_apart


def new_token() -> str:
    return secrets.token_hex(16)


def draw_setup(way: Way, terms: Terms, names: tuple[str, str], level: Level | None = None) -> Setup:
    first_maker = {Maker.ME: 0, Maker.OPPONENT: 1}.get(terms.maker, secrets.choice(SEATS))
    return Setup(new_token(), way, terms, tell_apart(*names), first_maker, level)


def rematch_of(setup: Setup) -> Setup:
    return replace(setup, id=new_token(), first_maker=other(setup.first_maker))
