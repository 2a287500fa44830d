import pytest

from mastermind_qt.game.actions import Action
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.setup import Way
from mastermind_qt.runtime.archive import Archive
from tests.storage import samples
from tests.storage.probes import reason_of, run_sql
from tests.storage.samples import GUESSES, solved_in

A = Action
ALWAYS = {A.EXPORT, A.DELETE}


def usable(offers):
    return {offer.action for offer in offers if not offer.blocked}


@pytest.mark.parametrize(
    ("make", "expected", "default"),
    [
        (samples.crack, {A.REVIEW, A.RETRY, A.AGAIN}, A.REVIEW),
        (lambda journal: samples.crack(journal, GUESSES[:2]), {A.CONTINUE}, A.CONTINUE),
        (lambda journal: samples.match(journal, GUESSES), {A.CONTINUE}, A.CONTINUE),
        (lambda journal: samples.match(journal, GUESSES, GUESSES), {A.REVIEW, A.RETRY}, A.REVIEW),
        (
            lambda journal: samples.match(journal, solved_in(1), GUESSES[:1], way=Way.COMPUTER),
            {A.CONTINUE, A.REVIEW, A.RETRY},
            A.CONTINUE,
        ),
    ],
    ids=["cracked", "half cracked", "between two", "network, over", "against the computer"],
)
def test_a_stored_game_offers_what_suits_it(journal, make, expected, default):
    offers = Archive(journal).offers(make(journal).id)
    assert (usable(offers), offers.default.action) == (expected | ALWAYS, default)


def test_no_review_helps_with_a_game_in_play(journal):
    for record, reason in (
        (samples.match(journal, GUESSES), Reason.NO_REVIEW_YET),
        (samples.crack(journal, GUESSES[:2]), Reason.NOTHING_TO_REVIEW),
    ):
        assert reason_of(Archive(journal).open_for, A.REVIEW, record.id) is reason


def test_a_damaged_game_can_only_be_deleted(journal, path):
    number = samples.crack(journal).id
    run_sql(path, "UPDATE records SET setup = '{'")
    offers = Archive(journal).offers(number)
    assert usable(offers) == {A.DELETE}
    assert offers.refusal(A.REVIEW).reason is Reason.DAMAGED_GAME
