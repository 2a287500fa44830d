"""No secret is on the wire, or anywhere at the codebreaker's, before its board ends."""

import gc
import re
import types

import pytest

from mastermind_qt.engine.player.turn import Task
from mastermind_qt.game.actions import Action
from mastermind_qt.game.commitment import Secret
from mastermind_qt.runtime.sessions.link import Link
from tests.runtime.network.taps import Tap
from tests.runtime.programs import ONE_ROUND


def everything_held_by(session):
    """All that can be reached from the session, short of code and modules."""
    seen, waiting = {}, [session]
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, type | types.ModuleType):
            continue
        seen[id(each)] = each
        is_code = isinstance(each, types.FunctionType)
        waiting += (each.__closure__ or ()) if is_code else gc.get_referents(each)
    return list(seen.values())


def in_bytes(secret, data):
    spellings = (secret.code, [symbol + 1 for symbol in secret.code])
    # Bounded, or four digits would now and then be found inside a hash.
    patterns = (
        "(?<![0-9a-f])" + r"\W*".join(map(str, each)) + "(?![0-9a-f])" for each in spellings
    )
    found = [re.search(pattern.encode(), data) for pattern in (*patterns, secret.salt)]
    return any(found)


def in_session(secret, session):
    return any(
        each in (secret.code, list(secret.code), secret.salt, secret)
        for each in everything_held_by(session)
        if isinstance(each, tuple | list | str | Secret)
    )


@pytest.mark.parametrize("table", ["host", "server"])
def test_a_secret_leaves_its_maker_only_when_the_board_ends(
    table, programs, servers, tmp_path, home
):
    red = programs.host(ONE_ROUND) if table == "host" else None
    recorder = Tap(red.place.address.port if red else servers.start().port)
    recorder.decrypts = True
    if not red:
        red = programs.join(recorder.serverPort(), "Red")
        programs.wait(lambda: red.link is Link.WAITING)
    blue = programs.join(recorder.serverPort())

    def sightings(secret, breaker):
        folder = tmp_path / breaker.place.name
        files = [*folder.glob("journal.sqlite*"), *home.glob("server-*")]
        # In a file, text stands among raw bytes and times that could spell any four digits.
        stored = b"".join(file.read_bytes() for file in files)
        listed = str(list(secret.code)).replace(" ", "").encode()
        return {
            "wire": any(in_bytes(secret, stream) for stream in recorder.streams),
            "session": in_session(secret, breaker),
            "journal": listed in stored or secret.salt.encode() in stored,
        }

    for board, (maker, breaker, code) in enumerate([(red, blue, "7352"), (blue, red, "8164")]):
        programs.place(maker, code)
        secret = maker.record.private.secrets[board]
        assert in_session(secret, maker)
        programs.guess(breaker, "1234", "5678")
        programs.reach(breaker, Task.GUESS)
        assert sightings(secret, breaker) == {"wire": False, "session": False, "journal": False}
        breaker.perform(Action.GIVE_UP)
        programs.wait(lambda b=breaker, number=board: b.match.boards[number].code)
        assert sightings(secret, breaker) == {"wire": True, "session": True, "journal": True}
    recorder.cut()
    recorder.deleteLater()
