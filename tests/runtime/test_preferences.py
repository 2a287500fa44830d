import json
import shutil
import subprocess
import sys
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from mastermind_qt import PRESETS
from mastermind_qt.game.level import Level
from mastermind_qt.game.setup import Maker, Terms, TieBreak
from mastermind_qt.kinds import ways
from mastermind_qt.kinds.entry import Choices
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.paths import preferences_path
from mastermind_qt.runtime.preferences import Preferences
from mastermind_qt.view.words.language import use_language
from mastermind_qt.view.words.refusals import refusal_sentence

STORED = Terms(PRESETS["classic"], rounds=5, turn_seconds=None, maker=Maker.ME)
HUGE = "9" * 5000


@pytest.fixture
def load(qapp, home):
    def load(*lines):
        home.mkdir(exist_ok=True)
        (home / "preferences.ini").write_text("\n".join(["[General]", *lines, ""]), "utf-8")
        return Preferences()

    use_language("en")
    return load


def terms_line(**changes):
    text = json.dumps(asdict(STORED) | changes).replace('"huge"', HUGE)
    return f"terms={json.dumps(text)}"


@pytest.mark.parametrize(
    ("key", "value", "default", "cause"),
    [
        ("port", HUGE, 0, "a port is 1 to 65535"),
        ("port", "70000", 0, "a port is 1 to 65535"),
        ("port", "²", 0, "a port is 1 to 65535"),
        ("port", "@Size(1 2)", 0, "it is not text"),
        ("motion", "maybe", True, "maybe is not one of true, false"),
        ("theme", "a,b", "system", "a, b is not one of system, light, dark"),
        ("language", "xx", "", "xx is not one of en, fr, ru"),
        ("match_level", "7", Level.MEDIUM, "7 is not one of easy"),
        ("friend", "x" * 25, "", "a name has 1 to 24 characters"),
        ("geometry", "@ByteArray(zz)", "", "it is not text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_value_is_named_and_falls_back_alone(load, key, value, default, cause):
    preferences = load(f"{key}={value}", "beep=true", terms_line())
    [problem] = map(refusal_sentence, preferences.check())
    assert problem.startswith(f"The preference {key} in {preferences_path()} is ignored: {cause}")
    assert (getattr(preferences, key), preferences.beep, preferences.terms) == (
        default,
        True,
        STORED,
    )


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("rounds", 2.5),
        ("rounds", True),
        ("rounds", "huge"),
        ("rounds", 0),
        ("turn_seconds", [1]),
        ("both_at_once", "yes"),
        ("maker", None),
        ("rules", "classic"),
        ("rules", {"holes": 9}),
        ("rules", {"holes": "four", "repeats": 2}),
    ],
)
def test_each_of_the_terms_falls_back_alone(load, field, value):
    preferences = load(terms_line(**{field: value}))
    [problem] = map(refusal_sentence, preferences.check())
    assert f"terms/{field}" in problem
    assert len(problem) < len(str(preferences_path())) + 150
    assert preferences.terms == replace(STORED, **{field: getattr(Terms(), field)})


@pytest.mark.parametrize("text", ["[1", "[]", "null", "[" * 100_000], ids=len)
def test_terms_that_cannot_be_read_are_the_usual_ones(load, text):
    preferences = load(f'terms="{text}"')
    assert (len(preferences.check()), preferences.terms) == (1, Terms())


def test_values_as_people_type_them_are_understood(load):
    preferences = load("theme= Dark ", "motion=FALSE", "name=Red, the Bold", "port=4242")
    assert preferences.check() == []
    read = preferences.theme, preferences.motion, preferences.name, preferences.port
    assert read == ("dark", False, "Red, the Bold", 4242)


def test_choosing_again_mends_a_bad_value_even_if_the_choice_is_the_default(load):
    preferences = load("motion=maybe")
    preferences.motion = True
    preferences.save()
    assert Preferences().check() == []


def test_release_1_wrote_what_is_read_here(qapp, home):
    shutil.copytree(Path(__file__).parents[1] / "data" / "preferences-1", home)
    preferences = Preferences()
    assert preferences.check() == []
    assert (preferences.name, preferences.terms, preferences.port) == ("Зоя", STORED, 4242)
    assert (preferences.match_level, preferences.motion) == (Level.HARD, False)
    assert preferences.recent_addresses == ["localhost:4243", "localhost/kitchen"]


def test_a_way_remembers_only_what_it_asks_for(load):
    preferences = load(terms_line())
    chosen = Choices("Blue", Terms(PRESETS["super"]), Level.EASY, port=4242)
    preferences.remember(ways.THINK, chosen)
    assert preferences.terms == replace(STORED, rules=PRESETS["super"])
    assert (preferences.think_level, preferences.match_level) == (Level.EASY, Level.MEDIUM)
    assert (preferences.name != "Blue", preferences.port) == (True, 0)


def elsewhere(code):
    """Another process, since two `QSettings` in one share their memory."""
    start = "from tests.runtime.test_preferences import *; p = Preferences()"
    subprocess.run([sys.executable, "-c", f"{start}; {code}; p.save()"], check=True)


def test_no_program_writes_back_what_it_did_not_change(load):
    here = load(terms_line(tie_break="time"))
    here.check()
    attic = Address("attic")
    offered = {entry: here.choices(entry) for entry in (ways.COMPUTER, ways.FRIEND, ways.JOIN)}
    elsewhere(
        "p.name, p.friend, p.beep, p.port, p.match_level = 'Ann', 'Bob', True, 4242, Level.HARD;"
        "p.terms = replace(p.terms, rounds=9);"
        "p.remember(ways.JOIN, p.choices(ways.JOIN)._replace(address=Address('den')));"
        "p.keep_assisted(PRESETS['super'], (((7,) * 5, (0, 0)),))"
    )
    here.rules = PRESETS["mastermind"]
    here.keep_assisted(PRESETS["classic"], (((0, 0, 1, 1), (1, 0)),))
    for entry, choices in offered.items():
        terms = replace(choices.terms, rules=here.rules, turn_seconds=30)
        here.remember(entry, choices._replace(terms=terms, opponent="Friend", address=attic))
    here.remember(ways.HOST, here.choices(ways.HOST)._replace(port=21680))
    here.save()
    kept = Preferences()
    assert (kept.name, kept.friend, kept.beep, kept.port) == ("Ann", "Bob", True, 4242)
    assert kept.terms == Terms(PRESETS["mastermind"], 9, 30, Maker.ME, TieBreak.TIME)
    assert (kept.match_level, kept.recent_addresses) == (Level.HARD, ["attic", "den"])
    assert [len(kept.assisted(PRESETS[name])) for name in ("super", "classic")] == [1, 1]


def test_a_board_and_a_name_that_1_1_0_stored_still_open(load):
    preferences = load(r'assisted="{\"mastermind\": \"1234 0 2\\n2468 0 0\"}"', "name=\u0301")
    rows = ((0, 1, 2, 3), (0, 2)), ((1, 3, 5, 7), (0, 0))
    assert (preferences.assisted(PRESETS["mastermind"]), preferences.check()) == (rows, [])


def test_the_assistant_keeps_a_board_for_each_set_of_rules():
    boards = {
        PRESETS["classic"]: (((0, 0, 1, 1), (1, 0)),),
        PRESETS["super"]: (((7,) * 5, (0, 0)),),
    }
    preferences = Preferences()
    for rules, rows in boards.items():
        preferences.keep_assisted(rules, rows)
    preferences.save()
    assert {rules: Preferences().assisted(rules) for rules in boards} == boards
    assert Preferences().assisted(PRESETS["mastermind"]) == ()
