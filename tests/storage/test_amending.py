"""A rating is stored whenever it has been worked out, often from an old copy of the game."""

from mastermind_qt.engine.record import Private
from mastermind_qt.game import events as ev
from mastermind_qt.game.reasoning.rating import Mistake, Rating
from mastermind_qt.runtime.archive import Archive
from mastermind_qt.storage.history import stored_games
from tests.storage import samples
from tests.storage.probes import contents, locked

RATING = Rating(90, 40, 4.653, (Mistake.BLUNT,))


def test_a_rating_is_stored_and_no_date_changes(journal, open_journal):
    copy = journal.read(samples.crack(journal).id)
    playing = journal.take(copy.id)
    for record, rating in ((playing, RATING), (copy, RATING._replace(skill=1))):
        playing.save()
        dates = journal.read_dated(copy.id)[1]
        record.rate(0, rating)
        assert open_journal().read_dated(copy.id)[1] == dates
        assert stored_games(journal)[0].summary.ratings == (rating,)


def test_an_old_copy_does_not_overwrite_a_game_that_goes_on(journal, open_journal):
    copy = journal.read(samples.match(journal, samples.GUESSES, ("1234",)).id)
    open_journal().take(copy.id).append(ev.Guessed(1, 1, (4, 5, 6, 7)))
    before = contents(journal)
    copy.rate(0, RATING)
    assert contents(journal) == before


def test_two_copies_keep_each_others_ratings(journal):
    number = samples.match(journal, *[samples.GUESSES] * 4, rounds=2).id
    one, other = journal.read(number), journal.read(number)
    one.rate(0, RATING)
    other.rate(2, RATING)
    assert stored_games(journal)[0].summary.ratings == (RATING, RATING)


def test_rating_a_game_that_has_been_deleted_does_nothing(journal, problems):
    copy = journal.read(samples.crack(journal).id)
    journal.delete(copy.id)
    copy.rate(0, RATING)
    assert (contents(journal), problems) == ({}, [])


def test_a_failing_disk_loses_only_the_rating_of_a_game_that_is_looked_at(journal, path, problems):
    copy = journal.read(samples.crack(journal).id)
    before = contents(journal)
    with locked(path):
        copy.rate(0, RATING)
    assert (journal.saving, journal.has_unsaved, problems) == (True, False, [])
    assert contents(journal) == before


def test_the_rating_of_a_game_in_play_reaches_the_disk_when_it_works_again(journal, path):
    record = journal.take(samples.crack(journal).id)
    dates = journal.read_dated(record.id)[1]
    with locked(path):
        record.rate(0, RATING)
    journal.catch_up()
    stored, after = journal.read_dated(record.id)
    assert (journal.saving, stored.private.ratings, after) == (True, {0: RATING}, dates)


def test_a_backup_carries_all_that_is_kept_beside_the_log(journal, open_journal, tmp_path):
    kept = {"hinted": {0: [1]}, "ratings": {0: RATING}}
    kept |= {"deleted": True, "luck_is_current": {0}}
    samples.crack(journal, private=Private(**kept))
    Archive(journal).back_up(file := tmp_path / "all.json")
    Archive(moved := open_journal(tmp_path / "new" / "journal.sqlite")).restore(file)
    assert moved.read(1).private == Private(**kept)
