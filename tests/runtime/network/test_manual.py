"""What `docs/protocol.md` and `docs/network.md` say is what the programs do."""

import hashlib
import hmac
import json
import re
from pathlib import Path
from typing import get_args

from mastermind_qt.engine import opening
from mastermind_qt.game.setup import NAME_LENGTH
from mastermind_qt.game.talk import LINE_LENGTH
from mastermind_qt.protocol import limits, messages, proofs

DOCS = Path(__file__).parents[3] / "docs"
PROTOCOL = (DOCS / "protocol.md").read_text(encoding="utf-8")
NETWORK = (DOCS / "network.md").read_text(encoding="utf-8")
TRANSCRIPT = re.findall("^(Ann|Bob) (connects|hangs up|<|>) ?(.*)$", PROTOCOL, re.MULTILINE)


def without_times(message):
    return re.sub(r'("(?:ms|claim_in_ms|\d+)": |"away_ms": \[0, )\d+', r"\1_", json.dumps(message))


def test_the_transcript_replays_against_the_server(servers, peers, monkeypatch):
    monkeypatch.setattr(opening, "new_token", lambda: re.search(r'"id":"(\w+)"', PROTOCOL)[1])
    server, lines, ended = servers.start(), {}, []
    server.match_ended.connect(ended.append)
    for player, step, text in TRANSCRIPT:
        if step == "connects":
            lines[player] = peers.connect(server.port)
        elif step == "hangs up":
            lines[player].close()
        elif step == ">":
            lines[player].write(f"{text}\n".encode())
        else:
            assert without_times(lines[player].next()) == without_times(json.loads(text))
    [match] = ended
    assert (match.score(0), match.score(1), match.outcome.winner) == (20, -3, 1)


def test_the_example_of_a_commitment_gives_the_transcripts_hash():
    text = re.search(r"^mastermind-commitment-1:\w.*$", PROTOCOL, re.MULTILINE)[0]
    assert hashlib.sha256(text.encode()).hexdigest() == re.search(r'"hash":"(\w+)"', PROTOCOL)[1]


def test_a_proof_is_made_as_the_page_says():
    old, new = "a" * 32, "b" * 32
    values = {"the new token": new, "nonce": "n", "the host's address": "10.0.0.23", "port": "7"}
    texts = re.findall("^mastermind-proof-1:.*$", PROTOCOL, re.MULTILINE)
    filled = [re.sub("<(.*?)>", lambda name: values[name[1]], text) for text in texts]
    made = [hmac.new(old.encode(), text.encode(), "sha256").hexdigest()[:32] for text in filled]
    assert made == [proofs.at_join(old, new), proofs.at_search(old, "n", "10.0.0.23", 7)]


def test_an_invitation_and_what_follows_from_it_are_as_the_page_says():
    invitation = re.search("^Invitation: (.*)$", NETWORK, re.MULTILINE)[1]
    letters = re.search("20 of the letters `(.*?)`", PROTOCOL)[1]
    digits = map(letters.index, invitation.replace("-", ""))
    assert sum(digit * 20**place for place, digit in enumerate(digits)) % 1381 == 0
    token, key = (
        hmac.new(invitation.encode(), text.encode(), "sha256").hexdigest()
        for text in re.findall("^mastermind-invitation-1:.*$", PROTOCOL, re.MULTILINE)
    )
    proof = hmac.new(key.encode(), b"mastermind-proof-1:host:abc", "sha256").hexdigest()[:32]
    assert token == proofs.relay_token(invitation)
    assert proof == proofs.of_invitation(invitation, "host", "abc")


def test_the_table_of_limits_gives_the_real_ones():
    section = NETWORK.partition("## Limits")[2].partition("\n## ")[0]
    rows = re.findall(r"^\| [^|]+ \| ([\d,]+) \| ?([\d,]*) \|$", section, re.MULTILINE)
    assert [tuple(int(cell.replace(",", "")) for cell in row if cell) for row in rows] == [
        (limits.LINE_BYTES,) * 2,
        (limits.ACT_BYTES,) * 2,
        (limits.NESTING,) * 2,
        (NAME_LENGTH[-1],) * 2,
        (limits.ROOM_LENGTH,),
        (limits.MESSAGES_A_SECOND,) * 2,
        (limits.MESSAGE_BURST,) * 2,
        (limits.QUEUED_BYTES,) * 2,
        (limits.HELLO_SECONDS,) * 2,
        (limits.SILENCE_SECONDS,) * 2,
        (limits.CONNECTIONS, limits.HOST_CONNECTIONS),
        (limits.CONNECTIONS_PER_ADDRESS, limits.HOST_CONNECTIONS_PER_ADDRESS),
        (limits.ANSWERS_A_SECOND,) * 2,
    ]


def test_the_limits_on_talk_are_the_real_ones():
    section = NETWORK.partition("## Limits on talk")[2].partition("\n## ")[0]
    lines = limits.LINE_BURST, limits.LINES_A_SECOND
    assert list(map(int, re.findall(r"\d+", section))) == [
        *(LINE_LENGTH, *lines, 2 * limits.LINE_BURST, *lines, limits.LINES_HELD),
        *(limits.DRAFTS_A_SECOND, limits.WATCHERS, limits.WATCHERS_A_SECOND, limits.WATCHERS),
    ]


def test_every_message_and_refusal_is_on_the_page():
    kinds = {*get_args(messages.FromPlayer), *get_args(messages.FromTable)}
    names = *(kind.__struct_config__.tag for kind in kinds), *messages.REFUSALS
    assert {name for name in names if f"`{name}`" not in PROTOCOL} == {"not-reading"}


def test_the_times_that_players_are_promised_are_the_real_ones():
    prose = " ".join(NETWORK.split())
    assert f"gives up after {limits.CONNECT_SECONDS:.0f} s" in prose
    assert f"kept for {limits.KEPT_DAYS} days" in prose
    assert f"of more than {limits.KEPT_MATCHES:,} the oldest go" in prose
    assert f"{limits.CLAIM_SECONDS:.0f} s at a stretch" in prose
    assert f"{limits.CLAIM_IN_ALL_SECONDS:.0f} s in all" in prose
    idle, warned = limits.IDLE_SECONDS / 60, limits.IDLE_WARNING_SECONDS / 60
    assert f"for {idle:.0f} minutes. Both are warned at {warned:.0f}." in prose
    assert f"at a server within {limits.REJOIN_SECONDS / 60:.0f} minutes" in prose
    assert "tries again at least every 5 s" in prose
    assert limits.RETRY_SECONDS + limits.RETRY_CONNECT_SECONDS <= 5
    assert f"nobody has come for {limits.NOBODY_CAME_SECONDS:.0f} s" in prose
    assert f"At most {limits.KNOCKS} knocks" in prose
