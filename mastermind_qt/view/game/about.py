"""What is being played: its rules and terms, and what to know before the first guess."""

from mastermind_qt.game.actions import Action
from mastermind_qt.game.level import Level
from mastermind_qt.game.match import Match
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds import ways
from mastermind_qt.view.game.moment import Moment
from mastermind_qt.view.values.buttons import Button
from mastermind_qt.view.values.panels import AboutView
from mastermind_qt.view.words import party
from mastermind_qt.view.words.duel import match_scoring
from mastermind_qt.view.words.game import first_maker_sentence, helped_text, unbroken
from mastermind_qt.view.words.kinds import day_text, say
from mastermind_qt.view.words.pages.titles import rules_title
from mastermind_qt.view.words.reader import translate
from mastermind_qt.view.words.rules import (
    legend_lines,
    level_name,
    level_title,
    terms_text,
)
from mastermind_qt.view.words.turns import rules_of, strict_sentence
from mastermind_qt.view.words.ways import way_title


def about_view(m: Moment, match: Match, title: str, symbol_names: tuple[str, ...]) -> AboutView:
    setup, record, in_head = match.setup, m.record, m.way is Way.THINK
    rules, terms = rules_of(record), terms_text(setup.terms) if m.way.is_match else ""
    level = level_name(setup.level) if setup.level else ""
    label = f"{title} · {way_title(ways.STRICT)}" if m.kind.strict else title
    if m.kind.day:
        title = translate("About", "Daily code of {day}").format(day=day_text(m.kind.day))
    text = (
        rules,
        terms,
        level and translate("About", "Level: {level}").format(level=level),
        helped_text() if record.helped else "",
    )
    notices = say(m.words.note), strict_sentence() * m.kind.strict
    # A single board starts without a dialog, so its level is chosen beside it instead.
    unasked = level and not m.way.is_match and not (match.boards[0].history or match.outcome)
    may_warn = m.kind.warns_of_contradictions and m.offers.get(Action.HINT) is not None
    return AboutView(
        heading=f"{title} ({level})" if level else title,
        label=label,
        rules=rules,
        terms=terms and f"{terms}. {_who_makes(m, match)}".strip(),
        notices=tuple(filter(None, notices)),
        scoring=_scoring(m),
        title=translate("About", "Choose from") if in_head else rules_title(),
        text=unbroken("\n".join(filter(None, text))),
        legend=() if in_head else tuple(legend_lines(m.rules)),
        palette=symbol_names if in_head else (),
        level_title=level_title() if unasked else "",
        levels=_levels(setup.level) if unasked else (),
        in_head=in_head,
        strict=m.kind.strict,
        warns=m.screen.warns if may_warn else None,
    )


def _who_makes(m: Moment, match: Match) -> str:
    if m.way.is_duel:
        return first_maker_sentence(match.setup)
    return party.maker_sentence(m.party) if m.party else ""


def _scoring(m: Moment) -> str:
    if m.way is Way.PARTY:
        return party.how_it_works(m.rules)
    return match_scoring(m.rules) if m.way.is_duel else ""


def _levels(chosen: Level | None) -> tuple[Button, ...]:
    return tuple(
        Button(each, each.value, level_name(each), "primary" if each is chosen else "plain")
        for each in Level
    )
