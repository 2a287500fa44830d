"""What is remembered between runs, other than games. The keys are stored, and never change."""

import json
import logging
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, fields, replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QSettings, Signal

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.level import Level
from mastermind_qt.game.numbers import rules_tag
from mastermind_qt.game.parsing.words import quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules, parse_marks
from mastermind_qt.game.setup import Maker, Terms, TieBreak, Way, clean_name
from mastermind_qt.runtime.paths import preferences_path
from mastermind_qt.runtime.ways import Choices, Entry, Setting, usual_level

T = TypeVar("T")

LANGUAGES = {"en": "English", "fr": "Français", "ru": "Русский"}
_THEMES = ("system", "light", "dark")
_RECENT_ADDRESSES = 8

_log = logging.getLogger(__name__)


def _one_of(choices: Mapping[str, T]) -> Callable[[str], T]:
    def read(text: str) -> T:
        if (typed := text.strip().lower()) not in choices:
            listed = ", ".join(filter(None, choices))
            raise Unreadable(Reason.NOT_A_CHOICE, text=quoted(text) or '""', choices=listed)
        return choices[typed]

    return read


_boolean = _one_of({"true": True, "false": False})
_level = _one_of({level.value: level for level in Level})


def _port(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) <= 5 and int(text) <= 65535):
        raise Unreadable(Reason.LISTENING_PORT_RANGE)
    return int(text)


def _whole_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 18):
        raise Unreadable(Reason.NOT_A_NUMBER, text=quoted(text))
    return int(text)


def _name(text: str) -> str:
    return text and clean_name(text)


def _json_object(text: str) -> dict[str, Any]:
    try:
        # Numbers stay text, so that each is judged by its own field, however long it is.
        found = json.loads(text or "{}", parse_int=str)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise Unreadable(Reason.MALFORMED, text=quoted(text))
    return found


def _rules(text: str) -> Rules:
    stored = _json_object(text)
    names = (each.name for each in fields(Rules) if each.name in stored)
    return Rules(**{name: _read_field(name, stored[name]) for name in names})


def _read_field(name: str, value: object) -> Any:
    """A field of the stored terms, or of their rules."""
    if value is None and name in ("tries", "turn_seconds"):
        return None
    return _FIELDS.get(name, _boolean)(value if isinstance(value, str) else json.dumps(value))


_FIELDS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("holes", "symbols", "tries", "rounds", "turn_seconds"), _whole_number),
    "rules": _rules,
    "maker": _one_of({maker.value: maker for maker in Maker}),
    "tie_break": _one_of({tie_break.value: tie_break for tie_break in TieBreak}),
}


class _Stored(Generic[T]):
    """Kept under its attribute's name. `read` raises a `Refusal`, and the default then holds."""

    def __init__(self, default: T, read: Callable[[str], T]) -> None:
        self._default, self._read = default, read

    def __set_name__(self, _owner: type, name: str) -> None:
        self._key = name.removeprefix("_")

    def __get__(self, preferences: "Preferences", _owner: type) -> T:
        stored = preferences.settings.value(self._key)
        if stored is None:
            return self._default
        try:
            return self._read(_as_text(stored))
        except Refusal as cause:
            preferences.note_problem(self._key, cause)
            return self._default

    def __set__(self, preferences: "Preferences", value: T) -> None:
        differs = value != self.__get__(preferences, Preferences)
        if preferences.problems.pop(self._key, None) or differs:
            stored = value.value if isinstance(value, Level) else value
            preferences.settings.setValue(self._key, stored)
            preferences.changed.emit()


def _as_text(stored: object) -> str:
    # Qt reads a value with a comma as a list, unless it was written in quotes.
    parts = stored if isinstance(stored, list) else [stored]
    if not all(isinstance(part, str | int) for part in parts):
        raise Unreadable(Reason.NOT_TEXT_VALUE)
    return ", ".join(map(str, parts))


class Preferences(QObject):
    changed = Signal()

    language = _Stored("", _one_of({code: code for code in ("", *LANGUAGES)}))
    """Empty for the system's."""
    theme = _Stored("system", _one_of({theme: theme for theme in _THEMES}))
    motion = _Stored(True, _boolean)
    digits_on_pegs = _Stored(True, _boolean)
    white_is_exact = _Stored(False, _boolean)
    sounds = _Stored(True, _boolean)
    beep = _Stored(False, _boolean)
    warn_of_contradiction = _Stored(False, _boolean)
    strict = _Stored(False, _boolean)
    muted = _Stored(False, _boolean)
    shares_row = _Stored(True, _boolean)
    """Whether the codemaker and the watchers see the row that is being built."""
    hosts_watchers = _Stored(True, _boolean)
    server_watchers = _Stored(False, _boolean)
    plays_in_party = _Stored(False, _boolean)
    seen_example = _Stored(False, _boolean)
    friend = _Stored("", _name)
    port = _Stored(0, _port)
    """0 for the usual one."""
    geometry = _Stored("", str)
    match_level = _Stored(usual_level(Way.COMPUTER), _level)
    think_level = _Stored(usual_level(Way.THINK), _level)
    _name = _Stored("", _name)
    _terms = _Stored("", str)
    _recent = _Stored("", str)
    _assisted = _Stored("", str)
    """A JSON object, with the assistant's rows for each set of rules."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = QSettings(str(preferences_path()), QSettings.Format.IniFormat, self)
        self.problems: dict[str, Refusal] = {}
        """By key, for each stored value that has been found wrong."""

    def check(self) -> list[Refusal]:
        """Read every preference, and say what is wrong with any."""
        stored = (name for name, each in vars(Preferences).items() if isinstance(each, _Stored))
        for name in (*stored, "terms"):
            getattr(self, name)
        problems = list(self.problems.values())
        if self.settings.status() is QSettings.Status.FormatError:
            problems.append(Unreadable(Reason.BAD_PREFERENCES_FILE, path=preferences_path()))
        for problem in problems:
            _log.warning("%s", problem)
        return problems

    def note_problem(self, key: str, cause: Refusal) -> None:
        path = preferences_path()
        self.problems[key] = Unreadable(Reason.BAD_PREFERENCE, key=key, path=path, cause=cause)

    def save(self) -> None:
        self.settings.sync()
        if self.settings.status() is QSettings.Status.AccessError:
            _log.warning("The preferences could not be saved to %s", preferences_path())

    @property
    def name(self) -> str:
        import getpass  # The window reads preferences before its first frame, but not this one.

        try:
            return self._name or clean_name(getpass.getuser().capitalize())
        except (ValueError, OSError, KeyError, ImportError) as error:
            _log.info("The account's name cannot be the player's: %s", error)
            return QCoreApplication.translate("Names", "Player")

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    @property
    def terms(self) -> Terms:
        """The last rules and match settings. Each of them falls back alone."""
        terms, stored = Terms(), {}
        try:
            stored = _json_object(self._terms)
        except Refusal as cause:
            self.note_problem("terms", cause)
        for name in (each.name for each in fields(Terms) if each.name in stored):
            try:
                terms = replace(terms, **{name: _read_field(name, stored[name])})
            except Refusal as cause:
                self.note_problem(f"terms/{name}", cause)
        return terms

    @terms.setter
    def terms(self, terms: Terms) -> None:
        self._terms = json.dumps(asdict(terms))

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.terms = replace(self.terms, rules=rules)

    @property
    def recent_addresses(self) -> list[str]:
        return self._recent.splitlines()

    def assisted(self, rules: Rules) -> tuple[tuple[Code, Marks], ...]:
        """The rows that the assistant had when it last followed these rules."""
        try:
            kept = str(_json_object(self._assisted).get(rules_tag(rules), ""))
            parts = (row.partition(" ") for row in kept.splitlines())
            return tuple((rules.parse(guess), parse_marks(rules, m)) for guess, _, m in parts)
        except Refusal as cause:
            self.note_problem("assisted", cause)
            return ()

    def keep_assisted(self, rules: Rules, rows: Iterable[tuple[Code, Marks]]) -> None:
        lines = [f"{rules.format(guess)} {exact} {other}" for guess, (exact, other) in rows]
        boards = {}
        with suppress(Refusal):  # `assisted` has named the problem.
            boards = _json_object(self._assisted)
        boards[rules_tag(rules)] = "\n".join(lines)
        self._assisted = json.dumps({tag: kept for tag, kept in boards.items() if kept})

    def choices(self, entry: Entry) -> Choices:
        """What was chosen last, to offer again."""
        terms, hosting = self.terms.fitted_to(entry.way), Setting.PORT in entry.settings
        if entry.way is Way.PARTY:
            terms = replace(terms, maker=Maker.OPPONENT if self.plays_in_party else Maker.ME)
        return Choices(
            self.name,
            terms,
            self.match_level if entry.way.is_match else self.think_level,
            opponent=(self.friend or None) if Setting.FRIEND in entry.settings else None,
            port=self.port or None,
            strict=self.strict,
            watchers=self.hosts_watchers if hosting else self.server_watchers,
        )

    def remember(self, entry: Entry, choices: Choices) -> None:
        """Keep the choices that this way of playing asks for."""
        for setting in entry.settings:
            match setting:
                case Setting.RULES | Setting.PRESET:
                    self.rules = choices.terms.rules
                case Setting.TERMS | Setting.PROPOSAL:
                    self.terms = choices.terms
                case Setting.PARTY:
                    self.plays_in_party = choices.terms.maker is not Maker.ME
                    self.terms = choices.terms.with_duel_terms_of(self.terms)
                case Setting.WATCHERS if Setting.PORT in entry.settings:
                    self.hosts_watchers = choices.watchers
                case Setting.WATCHERS:
                    self.server_watchers = choices.watchers
                case Setting.LEVEL if entry.way.is_match:
                    self.match_level = choices.level
                case Setting.LEVEL:
                    self.think_level = choices.level
                case Setting.NAME:
                    self.name = choices.name
                case Setting.FRIEND:
                    self.friend = choices.opponent or ""
                case Setting.PORT if choices.port is not None:
                    self.port = choices.port
                case Setting.ADDRESS:
                    recent = dict.fromkeys([str(choices.address), *self.recent_addresses])
                    self._recent = "\n".join(list(recent)[:_RECENT_ADDRESSES])
