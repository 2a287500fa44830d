import logging
import time
from contextlib import closing
from types import SimpleNamespace

import miniaudio
import pytest

from mastermind_qt.gui.shell.speaker import Speaker
from mastermind_qt.gui.shell.tones import samples
from mastermind_qt.view.cues import Cue
from tests.gui.game.test_crack import MASTERMIND, MISS, SECRET
from tests.gui.player import wait_until


def test_pegs_notes_marks_and_the_win_are_heard_unless_sounds_are_off(player, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, cues: heard.append(list(cues)))
    player.play_number(7)
    player.enter(MISS)
    assert heard == []
    player.window.preferences.sounds = True
    player.click("cell0_0", "check")
    assert heard == [[Cue.NOTE], [Cue.REFUSED]]
    player.enter(MASTERMIND.format((*SECRET[:2], SECRET[3], SECRET[2])))
    assert heard[2:] == [[Cue.PEG]] * 4 + [[Cue.EXACT] * 2 + [Cue.MISPLACED] * 2]
    player.enter(MASTERMIND.format(SECRET))
    assert heard[-1][-1] is Cue.CRACKED


@pytest.mark.parametrize("cue", Cue)
def test_a_sound_is_audible_never_clips_and_ends_without_a_click(cue):
    sound = samples(cue)
    assert 1000 < max(map(abs, sound)) < 2**15 - 1
    assert abs(sound[0]) + abs(sound[-1]) < 50


class Devices:
    """Opens miniaudio's silent device, which asks for sound as a real one does."""

    def __init__(self, monkeypatch):
        self.plugged_in, self.attempts, self.opened = True, 0, []
        self._real = miniaudio.PlaybackDevice
        monkeypatch.setattr(miniaudio, "PlaybackDevice", self._open)

    def _open(self, **options):
        plugged_in, self.attempts = self.plugged_in, self.attempts + 1
        if not plugged_in:
            raise miniaudio.MiniaudioError("no device")
        self.opened.append(self._real(**options | {"backends": [miniaudio.Backend.NULL]}))
        return self.opened[-1]

    def are_playing(self, count):
        return len(self.opened) == count and self.opened[-1].running


def test_with_no_device_only_the_log_is_told_and_a_later_one_is_used(monkeypatch, capfd, caplog):
    caplog.set_level(logging.INFO)
    devices = Devices(monkeypatch)
    devices.plugged_in = False
    with closing(Speaker()) as speaker:
        for attempt in (1, 2):
            speaker.play([Cue.PEG])
            wait_until(lambda attempt=attempt: devices.attempts == attempt)
        devices.plugged_in = True
        speaker.play([Cue.PEG])
        wait_until(lambda: devices.are_playing(1))
    assert not devices.opened[0].running
    assert caplog.messages == ["There is no sound (no device)"]
    assert capfd.readouterr() == ("", "")


def test_a_device_that_stops_asking_for_sound_is_replaced_at_the_next_cue(monkeypatch):
    devices = Devices(monkeypatch)
    with closing(Speaker()) as speaker:
        speaker.play([Cue.PEG])
        wait_until(lambda: devices.are_playing(1))
        devices.opened[0].stop()
        later = SimpleNamespace(monotonic=lambda: time.monotonic() + 3)
        monkeypatch.setattr("mastermind_qt.gui.shell.speaker.time", later)
        speaker.play([Cue.PEG])
        wait_until(lambda: devices.are_playing(2))
