import json
import random
from datetime import date

import pytest

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Unavailable
from mastermind_qt.game.rules import PRESETS, Rules
from mastermind_qt.kinds.origin import Origin
from mastermind_qt.kinds.solo.crack import Crack
from mastermind_qt.kinds.solo.daily import Daily
from mastermind_qt.storage.exchange import documents
from mastermind_qt.storage.exchange.export import export_game, import_game
from mastermind_qt.storage.history import find, stored_games
from mastermind_qt.view.words.refusals import refusal_sentence
from tests.storage import samples
from tests.storage.probes import edit, reason_of, run_sql


@pytest.fixture
def file(journal, tmp_path):
    path = tmp_path / "game.json"
    boards = ("1234", samples.TIME_OUT, samples.GIVE_UP), samples.GUESSES
    export_game(journal, samples.match(journal, *boards, opponent="Café Ёж"), path)
    return path


@pytest.fixture
def friend(open_journal, tmp_path):
    return open_journal(tmp_path / "friend" / "journal.sqlite")


def exported_again(journal, file):
    copy = file.with_name("copy.json")
    export_game(journal, find(journal, None), copy)
    return copy.read_bytes()


def first(document, kind):
    return next(event for event in document["events"] if event["kind"] == kind)


def test_an_import_is_stored_once_becomes_the_latest_and_exports_the_same(file, friend):
    assert import_game(friend, file).new
    samples.crack(friend)
    assert not import_game(friend, file).new
    assert [entry.summary.origin for entry in stored_games(friend)] == [
        Origin.FRESH,
        Origin.IMPORTED,
    ]
    assert exported_again(friend, file) == file.read_bytes()


def test_importing_ones_own_game_leaves_it_as_it_is(file, journal):
    before = stored_games(journal)
    assert not import_game(journal, file).new
    assert stored_games(journal) == before


@pytest.mark.parametrize("kind", [Crack(987654321), Daily(date(2031, 3, 1), 987654321)])
def test_an_unfinished_export_has_no_secret_game_number_token_or_date(journal, file, kind):
    private = Private(token="my-token", tokens={1: "their-token"})
    record = samples.crack(journal, ("1234",), private=private, kind=kind)
    export_game(journal, record, file)
    text = "".join(file.read_text(encoding="utf-8").split())
    assert "[0,1,2,3]" in text
    for hidden in ("[5,0,7,2]", private.secrets[0].salt, "987654321", "token", "2031-"):
        assert hidden not in text


def test_an_unfinished_import_cannot_be_continued_but_a_later_export_extends_it(
    journal, file, programs
):
    games, early = programs.games(), file.with_name("early.json")
    record = samples.match(journal, samples.GUESSES)
    export_game(journal, record, early)
    number = import_game(games.journal, early).record.id
    assert games.journal.unfinished(5) == []
    assert reason_of(games.resume, number) is Reason.IMPORTED
    record.append(ev.Resigned(1))
    export_game(journal, record, file)
    assert [import_game(games.journal, each).new for each in (file, early)] == [True, False]
    assert games.journal.read(number).events == record.events
    assert reason_of(games.resume, number) is Reason.OVER


def test_a_file_cannot_add_moves_to_a_game_played_here_or_change_any(journal, file):
    edit(file, lambda document: first(document, "guessed").update(ms=1))
    assert reason_of(import_game, journal, file) is Reason.OTHER_LOG
    export_game(journal, samples.match(journal, samples.GUESSES), file)
    edit(file, lambda document: document["events"].append({"kind": "resigned", "seat": 1}))
    assert reason_of(import_game, journal, file) is Reason.OTHER_LOG


def test_a_damaged_game_can_be_brought_back_from_its_export(journal, path, file):
    run_sql(path, "DELETE FROM private")
    assert import_game(journal, file).new


@pytest.mark.parametrize(
    "resave",
    [
        *(
            lambda text, encoding=encoding: text.encode(encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-be"),
        lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text), separators=(",", ":")).encode(),
    ],
)
def test_a_file_saved_again_by_an_editor_reads_the_same(file, friend, resave):
    original = file.read_bytes()
    file.write_bytes(resave(original.decode()))
    import_game(friend, file)
    assert exported_again(friend, file) == original


def test_the_longest_match_fits_the_limits_however_it_is_saved(journal, friend, file):
    rules = Rules(8, 10, repeats=True, tries=30)
    boards = [samples.random_board(rules, random.Random(seed), 30) for seed in range(40)]
    record = samples.match(journal, *boards, rules=rules, rounds=20)
    export_game(journal, record, file)
    text = json.dumps(json.loads(file.read_bytes()), indent=8).replace("\n", "\r\n")
    file.write_bytes(text.encode("utf-32"))
    assert import_game(friend, file).record.match == record.match


@pytest.mark.parametrize("rows", [1500, 16_000])
def test_a_board_with_no_limit_on_tries_is_read_back_however_long(journal, friend, file, rows):
    record = samples.crack(journal, samples.solved_in(rows), rules=PRESETS["bulls-and-cows"])
    export_game(journal, record, file)
    assert import_game(friend, file).record.match == record.match


def test_a_match_that_ended_in_a_failed_audit_is_read_back(journal, friend, file):
    record = journal.take(samples.match(journal, ("1234",)).id)
    secret = record.private.secrets[0]
    record.append(ev.GaveUp(0, 1), ev.Revealed(0, (0, 1, 2, 3), secret.salt))
    export_game(journal, record, file)
    assert import_game(friend, file).record.match.outcome.ending is ev.Ending.OTHER_CODE


def test_what_is_too_big_to_read_is_not_written(journal, friend, file, monkeypatch):
    before = file.read_bytes()
    monkeypatch.setattr(documents, "MOST_BYTES", len(before) - 1)
    assert reason_of(import_game, friend, file) is Reason.TOO_BIG
    assert reason_of(export_game, journal, find(journal, None), file) is Reason.TOO_BIG_TO_WRITE
    assert file.read_bytes() == before


def test_a_file_cut_anywhere_is_refused_as_cut(file, friend):
    data = file.read_bytes().rstrip()
    for length in (*range(0, len(data), 41), data.index("é".encode()) + 1, len(data) - 1):
        file.write_bytes(data[:length])
        assert reason_of(import_game, friend, file) is Reason.CUT


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda d: d.update(format="chess"), "is not an exported game"),
        (lambda d: d.update(version=5), "newer version"),
        (lambda d: d.update(version=0), "wrong field (version)"),
        (lambda d: d.update(seat=2), "seat"),
        (lambda d: d.pop("events"), "events"),
        (lambda d: d["setup"]["terms"].pop("turn_seconds"), "wrong field (turn_seconds)"),
        (lambda d: d["setup"]["terms"]["rules"].update(holes=99), "3 to 8 holes"),
        (lambda d: d["setup"].update(names=["\x1b[2J", "b"]), "names"),
        (lambda d: d["setup"].update(names=["\ud800", "b"]), "wrong field"),
        (lambda d: d["events"].pop(1), "replay at event 2: that move is out of turn"),
        (lambda d: first(d, "guessed").update(code=[0, 0, 1, 2]), "(red) is there twice"),
        (lambda d: first(d, "guessed").update(kind="flew"), "replay at event 3"),
        (lambda d: first(d, "marked").update(misplaced=1), "audit: a row is marked wrongly"),
        (lambda d: first(d, "revealed").update(code=[0, 1, 2, 3]), "audit: a code revealed"),
        (lambda d: d.update(events=d["events"] * 200), "came too late"),
    ],
)
def test_a_changed_file_is_refused_with_the_cause_and_stores_nothing(
    qapp, file, friend, change, words
):
    edit(file, change)
    with pytest.raises(Unavailable) as caught:
        import_game(friend, file)
    assert words in refusal_sentence(caught.value)
    assert stored_games(friend) == []


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"Dear diary", Reason.NOT_A_GAME),
        (b"[" * 50_000, Reason.NOT_A_GAME),
        (b'{"a": ' + b"9" * 5000 + b"}", Reason.NOT_A_GAME),
        (b'{"a": 1,\n"b" 2}', Reason.NOT_JSON),
        (b'{"a": 1}\x1a', Reason.NOT_JSON),
        (b'{"large and not parsed": ' + b"?" * 2**20, Reason.NOT_A_GAME),
        (b'{"format": "mastermind-game", "version": "3"}', Reason.BAD_FIELD),
        (b'{"name": "Caf\xe9 B"}', Reason.NOT_TEXT),
        (b'{"format": "mastermind-backup"}', Reason.IS_A_BACKUP),
    ],
    ids=range(9),
)
def test_a_file_that_is_no_game_is_refused(file, friend, data, fault):
    file.write_bytes(data)
    assert reason_of(import_game, friend, file) is fault


def test_a_field_that_is_given_twice_is_refused(file, friend):
    file.write_bytes(file.read_bytes().replace(b'"seat": 0', b'"seat": 1, "seat": 0'))
    assert reason_of(import_game, friend, file) is Reason.BAD_FIELD


def test_files_that_cannot_be_used_are_refused_and_the_journal_is_safe(journal, path, file):
    record, nowhere = find(journal, None), file.parent / "no" / "such.json"
    for target in (nowhere, file.parent):
        assert reason_of(import_game, journal, target) is Reason.NOT_READ
        assert reason_of(export_game, journal, record, target) is Reason.NOT_WRITTEN
    assert reason_of(export_game, journal, record, path) is Reason.IS_THE_JOURNAL


def test_an_import_that_cannot_be_saved_says_so(file, open_journal):
    assert reason_of(import_game, open_journal(file / "journal.sqlite"), file) is Reason.NOT_STORED
