"""Reading an invitation as people send and type it."""

import itertools
import math

import pytest

from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.sharing import invitation
from mastermind_qt.game.sharing.invitation import find_invitation, new_invitation
from mastermind_qt.game.sharing.letters import LETTERS, spell
from mastermind_qt.game.sharing.pasted import find_sent
from mastermind_qt.protocol.address import Address, parse_destination
from tests.storage.probes import reason_of

SENT = "QBRMG-HNZZR-FGCLT-XCVWN"
GROUPS = SENT.split("-")


def test_it_is_four_groups_with_at_least_76_random_bits(monkeypatch):
    made = {new_invitation() for _ in range(50)}
    assert len(made) == 50
    assert {(find_invitation(each) == each, len(each)) for each in made} == {(True, len(SENT))}
    drawn_below = []
    monkeypatch.setattr(invitation.secrets, "randbelow", lambda n: drawn_below.append(n) or 1)
    new_invitation()
    assert math.log2(*drawn_below) >= 76


@pytest.mark.parametrize(
    "typed",
    [
        SENT.lower(),
        "".join(GROUPS),
        " ".join(GROUPS),
        " – ".join(GROUPS),
        f"{GROUPS[0]}-{GROUPS[1]}-\r\n{GROUPS[2]}-{GROUPS[3]}",
        f"\ufeff «{SENT}». ",
        "\u200b".join(SENT),
        SENT.translate(str.maketrans("BCKMHPTX", "ВСКМНРТХ")),
        f"[18:04] Ann: Play Mastermind with me! Choose Join, and paste this: {SENT}\nhttps://x.org",
        f"Pls {SENT} thx",
    ],
)
def test_it_is_read_however_it_was_sent(typed):
    assert parse_destination(typed) == Address("", invitation=SENT)


def slips():
    letters = "".join(GROUPS).lower()
    for at, sign in itertools.product(range(len(letters)), [*LETTERS, "", "5", "o"]):
        yield letters[:at] + sign + letters[at + 1 :]
    for first, second in itertools.combinations(range(len(letters)), 2):
        swapped = list(letters)
        swapped[first], swapped[second] = letters[second], letters[first]
        yield "".join(swapped)


def test_every_wrong_missing_or_swapped_letter_is_refused_and_never_taken_for_a_computer():
    mistyped = set(slips()) - {"".join(GROUPS).lower()}
    in_groups = {"-".join(each[at : at + 5] for at in range(0, 20, 5)) for each in mistyped}
    reasons = {reason_of(parse_destination, each) for each in mistyped | in_groups}
    assert reasons == {Reason.MISTYPED_INVITATION}


@pytest.mark.parametrize("typed", ["-".join(GROUPS[:2]), "-".join(GROUPS[:3]), spell(0, 20)])
def test_a_part_of_one_or_a_held_key_is_refused(typed):
    assert reason_of(parse_destination, typed) is Reason.MISTYPED_INVITATION


@pytest.mark.parametrize(
    "name", ["DESKTOP-K3J9XQ2", "anns-old-macbook-pro", "srv-prd-01.corp.net", "pc", "fd00::bcdf"]
)
def test_the_name_of_a_computer_is_not_taken_for_one(name):
    assert parse_destination(name) == Address(name.lower())


def test_it_and_a_friends_code_each_say_where_they_belong():
    assert reason_of(find_sent, SENT) is Reason.IS_AN_INVITATION
    assert reason_of(parse_destination, "GMFWW-TZBKB-HNCHF") is Reason.IS_A_FRIENDS_CODE
