"""Import and restore refuse the same things, and nothing that they accept breaks a screen."""

import io
import json
import random
import shutil
import sys
from pathlib import Path

import pytest
from rich.console import Console

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.terminal.menu import reports
from mastermind_qt.terminal.menu.statistics import stats
from mastermind_qt.view.words.sharing import shared_result
from tests.storage.probes import edit, reason_of

DATA = Path(__file__).parents[1] / "data"
# The games of `backup-2.json`, in order
SOLO, DAILY, PUZZLE, MATCH, PARTY = range(5)
PUZZLES_FIELD = {"grade": "easy", "number": 1, "wrong": 0}
ODD_VALUES = (None, True, -1, 0, 1, 2, 10**6, 10**30, 1e300, "", "0001-01-01", "daily", [], {})


@pytest.fixture
def archive(journal):
    return Archive(journal)


@pytest.fixture
def backup(tmp_path):
    return shutil.copy(DATA / "backup-2.json", tmp_path / "backup.json")


def cause(action, file):
    with pytest.raises(Unavailable) as caught:
        action(file)
    refusal = caught.value
    refusal = refusal.values["cause"] if refusal.reason is Reason.BAD_GAME else refusal
    return refusal.values.get("cause", refusal.reason)


def first(log, kind):
    return next(event for event in log["events"] if event["kind"] == kind)


@pytest.mark.parametrize(
    ("game", "change", "field"),
    [
        (MATCH, lambda g: g.update(puzzle=PUZZLES_FIELD), "puzzle"),
        (MATCH, lambda g: g.update(strict=True), "strict"),
        (MATCH, lambda g: g.update(placing=[1, 2]), "placing"),
        (MATCH, lambda g: g.update(day="2026-03-01"), "day"),
        (MATCH, lambda g: g["setup"]["terms"].pop("turn_seconds"), "turn_seconds"),
        (SOLO, lambda g: g.update(hinted={"0": [99]}), "hinted"),
        (SOLO, lambda g: g.update(seat=1), "seat"),
        (SOLO, lambda g: first(g, "guessed").pop("ms"), "ms"),
        (SOLO, lambda g: first(g, "revealed").update(salt="0" * 64), Reason.OTHER_CODE),
        (DAILY, lambda g: g.update(day="2026-03-01"), "day"),
        (PUZZLE, lambda g: g["puzzle"].update(number=0), "puzzle"),
        (PUZZLE, lambda g: g["puzzle"].update(wrong=10**12), "puzzle"),
        (PARTY, lambda g: g.update(placing=[1, 2]), "placing"),
        (PARTY, lambda g: g["party"]["standings"][0].update(points=0), "party"),
        (PARTY, lambda g: g["party"]["guests"].pop(), "party"),
        (
            PARTY,
            lambda g: first(g["party"]["guests"][0], "revealed").update(salt="0" * 64),
            Reason.OTHER_CODE,
        ),
    ],
)
def test_import_and_restore_refuse_alike(archive, backup, tmp_path, game, change, field):
    edit(backup, lambda d: change(d["games"][game]), summed=True)
    fields = json.loads(backup.read_bytes())["games"][game]
    export = tmp_path / "game.json"
    export.write_text(json.dumps({"format": "mastermind-game", "version": 3, **fields}))
    assert cause(archive.restore, backup) == cause(archive.import_game, export) == field
    assert archive.history() == []


@pytest.mark.parametrize(
    ("game", "fields"),
    [
        (SOLO, {"ratings": {"0": [1_000_000, 50, 4.6, []]}}),
        (SOLO, {"ratings": {"0": [90, 101, 4.6, []]}}),
        (SOLO, {"ratings": {"0": [90, 50, 1e300, []]}}),
        (SOLO, {"ratings": {"7": [90, 50, 4.6, []]}}),
        (SOLO, {"origin": "daily"}),
        (DAILY, {"utc_offset": 10**6}),
        (MATCH, {"from_friend": True}),
        (MATCH, {"deleted": True}),
        (MATCH, {"lesson": True}),
        (MATCH, {"game_number": 7}),
    ],
)
def test_restore_checks_what_only_a_backup_has(archive, backup, game, fields):
    edit(backup, lambda d: d["games"][game].update(fields), summed=True)
    assert [cause(archive.restore, backup)] == list(fields)


def places(value):
    """Each value in a document, as its container and its key there."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list) and key != "events":
            yield from places(value[key])


def look_at_everything(archive):
    console = Console(file=io.StringIO())
    reports.history(archive, console)
    stats(archive, console)
    for number, _, game in archive.history():
        record = archive.journal.read(number)
        archive.streak_after(record)
        archive.path(game.rules).next()
        if game.way == "crack":
            shared_result(record, 0)
        if archive.offers(number).is_open(Action.REVIEW):
            reports.review(archive, console, number)


def test_a_changed_value_is_refused_or_does_no_harm(qapp, open_journal, backup, tmp_path):
    rng, accepted = random.Random(20), 0
    archive = Archive(open_journal())

    def change(document):
        document["games"] = [rng.choice(document["games"])]
        container, key = rng.choice([*places(document["games"][0]), *places(document["dailies"])])
        container[key] = rng.choice(ODD_VALUES)

    for _ in range(150):
        edit(shutil.copy(DATA / "backup-2.json", backup), change, summed=True)
        try:
            archive.restore(backup)
        except Refusal:
            continue
        accepted += 1
        look_at_everything(archive)
        archive = Archive(open_journal(tmp_path / str(accepted) / "journal.sqlite"))
    assert 5 < accepted < 75


def test_nesting_of_any_depth_is_read_or_refused(archive, backup):
    """Python's recursion limit may stop the reading, the checksum or the comparison."""
    limit, text = sys.getrecursionlimit(), backup.read_text("utf-8")
    refused = set()
    for depth in (1, *range(limit - 100, limit), 100 * limit):
        deep = f'"deep": {"[" * depth}{"]" * depth}, "helped"'
        backup.write_text(text.replace('"helped"', deep, 1), "utf-8")
        refused.add(reason_of(archive.restore, backup))
        archive.back_up(backup)
    assert {Reason.ALTERED, Reason.NOT_A_BACKUP} <= refused


@pytest.mark.parametrize("value", [float("nan"), float("inf"), "\ud800"], ids=ascii)
def test_what_only_pythons_json_allows_is_refused(archive, backup, value):
    edit(backup, lambda d: d["games"][SOLO].update(ratings={"0": [90, 50, value]}), summed=True)
    assert reason_of(archive.restore, backup) in (Reason.BAD_GAME, Reason.BAD_FIELD)
