"""The history of games and exported files, in words."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QDateTime

from mastermind_qt.game.parsing.words import as_spelled
from mastermind_qt.game.rules import Rules, preset_of
from mastermind_qt.game.setup import Way
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.ways import STRICT
from mastermind_qt.runtime.puzzles import stop_of
from mastermind_qt.runtime.statistics import Opponent
from mastermind_qt.storage.backup.restoring import Restored
from mastermind_qt.storage.backup.writing import BackedUp
from mastermind_qt.storage.exchange.export import Imported
from mastermind_qt.storage.summary import Result, Summary
from mastermind_qt.view.words.kinds import say
from mastermind_qt.view.words.pages.titles import rules_title
from mastermind_qt.view.words.puzzles import stop_text
from mastermind_qt.view.words.reader import locale, translate
from mastermind_qt.view.words.results import no_winner_text, not_cracked_text
from mastermind_qt.view.words.rules import labelled, level_name, rules_name, rules_text
from mastermind_qt.view.words.ways import stored_title

_NAMES_SHOWN = 3


def deleted_sentence() -> str:
    return translate("History", "The game is deleted.")


def headings() -> tuple[str, ...]:
    """For the number, `when_text`, `way_text`, `short_rules`, `opponent_text`, `result_text`."""
    return (
        translate("History", "No."),
        translate("History", "Date"),
        translate("History", "Game"),
        rules_title(),
        opponent_title(),
        translate("History", "Result"),
    )


def opponent_title() -> str:
    return translate("History", "Opponent")


def when_text(seconds: float) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(min(max(seconds, 0), 2**37)))
    return locale().toString(moment, translate("History", "yyyy-MM-dd HH:mm"))


def way_text(game: Summary) -> str:
    kind, title = game.kind, say(game.kind.title)
    return (
        f"{title} · {stored_title(STRICT)}" if kind.strict and kind.entry is not STRICT else title
    )


def short_rules(rules: Rules) -> str:
    if preset_of(rules):
        return rules_name(rules)
    text = translate("History", "Custom {holes}x{symbols}")
    return text.format(holes=rules.holes, symbols=rules.symbols)


def full_rules(rules: Rules) -> str:
    return labelled(rules_name(rules), rules_text(rules))


def opponent_name(opponent: Opponent) -> str:
    if opponent.level is None:
        return opponent.name
    return translate("History", "Computer ({level})").format(level=level_name(opponent.level))


def opponent_text(game: Summary) -> str:
    if game.guests:
        return _names(game.guests)
    return "" if game.way is Way.CRACK else opponent_name(Opponent(game.opponent, game.level))


def result_text(game: Summary) -> str:
    if game.result is Result.UNFINISHED:
        return translate("History", "Unfinished")
    if game.result is Result.ABANDONED:
        return translate("History", "Abandoned")
    if game.kind.has_clues:
        return stop_text(stop_of(game)).capitalize()
    if game.way is Way.PARTY:
        return _party_result(game)
    if game.way.is_match:
        return {
            Result.WON: translate("History", "Won, {mine} to {theirs}"),
            Result.DRAWN: translate("History", "Drawn, {mine} to {theirs}"),
            Result.LOST: translate("History", "Lost, {mine} to {theirs}"),
        }[game.result].format(mine=game.points[0], theirs=game.points[1])
    if game.tries and game.tries[0]:
        return translate("History", "Cracked in {tries}").format(tries=game.tries[0])
    return not_cracked_text()


def _party_result(game: Summary) -> str:
    if game.placing and game.result is not Result.NONE:
        return place_text(*game.placing)
    if game.winners:
        return translate("History", "First place: {names}").format(names=_names(game.winners))
    if game.guests is not None:
        return no_winner_text()
    if game.opponent:
        return translate("History", "Took part")
    return translate("History", "Standings not kept")


def _names(names: Sequence[str]) -> str:
    shown, others = ", ".join(names[:_NAMES_SHOWN]), len(names) - _NAMES_SHOWN
    return f"{shown} +{others}" if others > 0 else shown


def place_text(place: int, among: int) -> str:
    return translate("History", "Place {place} of {among}").format(place=place, among=among)


def note_text(game: Summary) -> str:
    """Why a game stays out of the statistics, if it does."""
    if game.origin is Origin.NUMBERED and game.kind.game_number is None:
        return ""
    notes = [
        {
            Origin.NUMBERED: translate("History", "by number"),
            Origin.RETRIED: translate("History", "practice"),
            Origin.IMPORTED: translate("History", "imported"),
        }.get(game.origin),
        translate("History", "with help") if game.helped else None,
    ]
    return ", ".join(filter(None, notes))


def damaged_text() -> str:
    return translate("History", "Damaged")


def no_games_sentence() -> str:
    return translate("History", "No games yet. Each game that you play is kept here.")


def exported_sentence(path: Path) -> str:
    return translate("History", "The game was exported to {path}.").format(
        path=as_spelled(str(path))
    )


def sheet_sentence(path: Path) -> str:
    text = translate("History", "The sheet is in {path}, ready to print.")
    return text.format(path=as_spelled(str(path)))


def backed_up_sentence(path: Path, done: BackedUp) -> str:
    text = translate("History", "The backup was written to {path}. Finished games in it: {count}.")
    sentence = text.format(path=as_spelled(str(path)), count=done.games)
    left_out = translate("History", "Damaged games left out: {count}.").format(count=done.damaged)
    return f"{sentence} {left_out}" if done.damaged else sentence


def restored_sentence(done: Restored) -> str:
    if not (done.games or done.dailies):
        return translate("History", "Everything in that backup is here already.")
    text = translate(
        "History", "The backup is restored. Games added: {added}; here already: {had}."
    )
    if done.now_practice:
        text += " " + translate(
            "History", "A daily code counts only once, so its other attempt is now practice."
        )
    return text.format(added=done.games, had=done.known)


def imported_sentence(imported: Imported) -> str:
    if imported.new:
        return translate("History", "The game was imported.")
    return translate("History", "That game is already in the history.")


def imported_as_number_sentence(imported: Imported) -> str:
    """For the terminal, where a game is named by its number."""
    return (
        translate("History", "The game was imported as number {number}.")
        if imported.new
        else translate("History", "That game is already in the history, as number {number}.")
    ).format(number=imported.record.id)
