"""The file that holds a table's key: made once, private, and replaced only when damaged."""

import stat
import sys
import tempfile

import pytest

from mastermind_qt.game.reasons import Reason
from mastermind_qt.runtime.network import table_key
from mastermind_qt.runtime.sessions.link import Link
from mastermind_qt.view.words.network import absence_sentence


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The folder of the host, Red."""
    monkeypatch.setenv("MASTERMIND_HOME", str(tmp_path / "Red"))
    return tmp_path / "Red"


def certificate_of(programs, peers):
    host = programs.host()
    line = peers.connect(host.place.address.port)
    return host, line.tls.session.getpeercert(binary_form=True)


def test_the_key_is_made_once_and_only_its_owner_can_read_it(programs, peers, home):
    assert certificate_of(programs, peers)[1] == certificate_of(programs, peers)[1]
    [file] = home.glob("table-key*")
    assert sys.platform == "win32" or stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("kept", [0, 200])
def test_a_damaged_key_is_kept_and_replaced_and_the_host_is_told(programs, peers, home, kept):
    _, first = certificate_of(programs, peers)
    file = home / "table-key.pem"
    file.write_bytes(damaged := file.read_bytes()[:kept])
    assert first != certificate_of(programs, peers)[1] == certificate_of(programs, peers)[1]
    [news] = programs.problems
    assert (news.reason, news.values["path"].read_bytes()) == (Reason.KEY_REPLACED, damaged)


def test_a_key_that_cannot_be_stored_is_used_and_stored_later(programs, peers, home, monkeypatch):
    monkeypatch.setattr(table_key, "_RETRY_SECONDS", 0.01)
    home.write_text("a file where the folder should be")
    _, first = certificate_of(programs, peers)
    home.unlink()
    programs.wait((home / "table-key.pem").exists)
    assert certificate_of(programs, peers)[1] == first


def test_with_no_room_for_a_key_anywhere_the_host_is_told(programs, home, monkeypatch):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    host = programs.host()
    assert absence_sentence(host).startswith("The key that encrypts a match could not be written")
    home.unlink()
    host.start()
    assert host.link is Link.WAITING
