"""What is remembered between runs, other than games. The keys are stored, and never change.

Several programs may share the file. Each keeps to the values that it first read, and writes only
what differs from those, so it never undoes another program's change by passing on a stale value.
"""

import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QCoreApplication, QLockFile, QObject, QSettings, QSignalBlocker, Signal

from mastermind_qt.game.codes import Code, Marks
from mastermind_qt.game.level import Level
from mastermind_qt.game.parsing.words import can_be_seen, quoted
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unreadable
from mastermind_qt.game.rules import Rules, parse_marks
from mastermind_qt.game.setup import Maker, Terms, TieBreak, Way, stored_name
from mastermind_qt.kinds.entry import Choices, Entry, Setting
from mastermind_qt.kinds.ways import usual_level
from mastermind_qt.runtime.paths import preferences_path

if TYPE_CHECKING:
    from mastermind_qt.protocol.address import Address

T = TypeVar("T")
Rows = tuple[tuple[Code, Marks], ...]

LANGUAGES = {"en": "English", "fr": "Français", "ru": "Русский"}
_THEMES = ("system", "light", "dark")
_RECENT_ADDRESSES = 8
_LOCK_WAIT_MS = 2000
_BETWEEN_BOARDS = "\n\n"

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
    """A name that cannot be seen is as good as none."""
    return stored_name(text) if can_be_seen(text) else ""


def usual_friend() -> str:
    return QCoreApplication.translate("Names", "Friend")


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
        if self._key not in preferences.seen:
            preferences.seen[self._key] = preferences.settings.value(self._key)
        stored = preferences.seen[self._key]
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
            preferences.seen[self._key] = stored
            preferences.settings.setValue(self._key, stored)
            preferences.changed.emit()


def _as_text(stored: object) -> str:
    # Qt reads a value with a comma as a list, unless it was written in quotes.
    parts = stored if isinstance(stored, list) else [stored]
    if not all(isinstance(part, str | int) for part in parts):
        raise Unreadable(Reason.NOT_TEXT_VALUE)
    return ", ".join(map(str, parts))


def _differing(one: Terms, another: Terms) -> list[str]:
    names = (each.name for each in fields(Terms))
    return [name for name in names if getattr(one, name) != getattr(another, name)]


def _tag(rules: Rules) -> str:
    # Imported here, because the window reads preferences before its first frame.
    from mastermind_qt.game.sharing.numbers import rules_tag

    return rules_tag(rules)


def _board_text(rules: Rules, rows: Rows) -> str:
    return "\n".join(f"{rules.format(guess)} {exact} {other}" for guess, (exact, other) in rows)


def _read_board(rules: Rules, text: str) -> Rows:
    parts = (row.partition(" ") for row in text.splitlines())
    return tuple((rules.parse(guess), parse_marks(rules, marks)) for guess, _, marks in parts)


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
    relay = _Stored("", str)
    """As the player typed it. Empty for the public one."""
    last_server = _Stored("", str)
    """The address of the last dedicated server that the player was at."""
    hosts_party = _Stored(False, _boolean)
    geometry = _Stored("", str)
    match_level = _Stored(usual_level(Way.COMPUTER), _level)
    think_level = _Stored(usual_level(Way.THINK), _level)
    _name = _Stored("", _name)
    _terms = _Stored("", str)
    _recent = _Stored("", str)
    _assisted = _Stored("", str)
    """A JSON object, with the assistant's boards for each set of rules, the latest first."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = QSettings(str(preferences_path()), QSettings.Format.IniFormat, self)
        self.seen: dict[str, object] = {}
        """By key, what this program first read or last wrote."""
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

    def _reread(self, key: str) -> None:
        self.settings.sync()
        self.seen.pop(key, None)

    @contextmanager
    def _updating(self, key: str) -> Iterator[None]:
        """For changing a part of a value: it is read afresh, and other programs wait meanwhile."""
        lock = QLockFile(f"{preferences_path()}.update")
        # Where no lock can be made, the change must still hold for this program.
        lock.tryLock(_LOCK_WAIT_MS)
        try:
            self._reread(key)
            yield
            self.save()
        finally:
            lock.unlock()

    @property
    def name(self) -> str:
        """Never the account's name, which the player may not want others to see."""
        return self._name or QCoreApplication.translate("Names", "Player")

    @name.setter
    def name(self, name: str) -> None:
        self._name = name

    @property
    def has_name(self) -> bool:
        """If not, a person is asked for one before a game over the network."""
        return bool(self._name)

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
        self._change_terms(self.terms, terms)

    def _change_terms(self, offered: Terms, chosen: Terms) -> None:
        """Store only the terms that the player has changed, and mend any that were unreadable."""
        changes = {name: getattr(chosen, name) for name in _differing(offered, chosen)}
        unreadable = [key for key in self.problems if key.startswith("terms")]
        if not (changes or unreadable):
            return
        own = replace(self.terms, **changes)
        # No signal yet, since this program goes on with its own terms, not the merged ones.
        with QSignalBlocker(self), self._updating("terms"):
            self._terms = json.dumps(asdict(replace(self.terms, **changes)))
        self.seen["terms"] = json.dumps(asdict(own))
        for key in unreadable:
            self.problems.pop(key, None)
        self.changed.emit()

    @property
    def rules(self) -> Rules:
        return self.terms.rules

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.terms = replace(self.terms, rules=rules)

    @property
    def recent_addresses(self) -> list[str]:
        self._reread("recent")
        return self._recent.splitlines()

    def is_server(self, address: "Address") -> bool:
        """Whether it is known to be a dedicated server's. Only a server has rooms."""
        return bool(address.room) or address.with_port == self.last_server

    def assisted(self, rules: Rules) -> Rows:
        """The rows that an assistant had when it last followed these rules."""
        return next(iter(self.assisted_boards(rules)), ())

    def assisted_boards(self, rules: Rules) -> list[Rows]:
        """The latest first. There are several if assistants have been open at the same time."""
        self._reread("assisted")
        boards = []
        for text in filter(None, self._boards().get(_tag(rules), "").split(_BETWEEN_BOARDS)):
            try:
                boards.append(_read_board(rules, text))
            except Refusal as cause:
                self.note_problem("assisted", cause)
        return boards

    def keep_assisted(
        self, rules: Rules, rows: Rows, instead_of: Rows = (), *, latest: bool = True
    ) -> None:
        """Every board but `instead_of` stays, since it may be another assistant's."""
        tag, new, old = _tag(rules), _board_text(rules, rows), _board_text(rules, instead_of)
        with self._updating("assisted"):
            boards = self._boards()
            kept = boards.get(tag, "").split(_BETWEEN_BOARDS)
            others = [each for each in kept if each not in (old, new)]
            in_order = [new, *others] if latest else [*others, new]
            boards[tag] = _BETWEEN_BOARDS.join(filter(None, in_order))
            self._assisted = json.dumps({each: text for each, text in boards.items() if text})

    def _boards(self) -> dict[str, str]:
        try:
            return {tag: str(text) for tag, text in _json_object(self._assisted).items()}
        except Refusal as cause:
            self.note_problem("assisted", cause)
            return {}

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
        """Keep the choices that this way of playing asks for, where they are not as offered."""
        from mastermind_qt.protocol.address import DEFAULT_PORT

        if Setting.PORT in entry.settings:
            self.hosts_party = entry.way is Way.PARTY
        for setting in entry.settings:
            match setting:
                case Setting.RULES | Setting.PRESET:
                    self.rules = choices.terms.rules
                case Setting.TERMS | Setting.PROPOSAL:
                    self._change_terms(self.terms.fitted_to(entry.way), choices.terms)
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
                case Setting.NAME if choices.name != self.name:
                    self.name = choices.name
                case Setting.FRIEND if choices.opponent != (self.friend or usual_friend()):
                    self.friend = choices.opponent or ""
                case Setting.PORT if choices.port not in (None, self.port or DEFAULT_PORT):
                    self.port = choices.port or 0
                # An invitation ends with its occasion, so it is not offered again.
                case Setting.ADDRESS if choices.address and not choices.address.invitation:
                    with self._updating("recent"):
                        recent = dict.fromkeys([str(choices.address), *self.recent_addresses])
                        self._recent = "\n".join(list(recent)[:_RECENT_ADDRESSES])
