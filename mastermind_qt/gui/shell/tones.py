"""The game's sounds, made from their notes when they are first played."""

import math
from array import array
from functools import cache
from typing import NamedTuple

from mastermind_qt.view.cues import Cue

RATE = 22_050
_PEAK = 6_000
_ATTACK_SECONDS = 0.002


class _Note(NamedTuple):
    start: float
    hertz: float
    seconds: float
    loudness: float = 1.0


_SCORES = {
    Cue.PEG: [_Note(0, 420, 0.05), _Note(0, 1150, 0.02, 0.5)],
    Cue.NOTE: [_Note(0, 1500, 0.025, 0.4)],
    Cue.REFUSED: [_Note(0, 165, 0.09), _Note(0.1, 147, 0.12)],
    Cue.EXACT: [_Note(0, 784, 0.09, 0.8)],
    Cue.MISPLACED: [_Note(0, 523, 0.09, 0.7)],
    Cue.NO_MARKS: [_Note(0, 220, 0.12)],
    Cue.CRACKED: [
        *(_Note(0.09 * step, hertz, 0.25) for step, hertz in enumerate((523, 659, 784))),
        _Note(0.27, 1047, 0.7),
        _Note(0.27, 523, 0.7, 0.5),
    ],
    Cue.FAILED: [_Note(0, 392, 0.25), _Note(0.18, 311, 0.5)],
    Cue.HURRY: [_Note(0, 880, 0.08), _Note(0.14, 880, 0.08)],
    Cue.KNOCK: [_Note(0, 659, 0.35), _Note(0.22, 523, 0.6)],
}


@cache
def samples(cue: Cue) -> "array[int]":
    """Signed, 16 bits, one channel. Each note is struck and dies away, as on a wooden bar."""
    notes = _SCORES[cue]
    sound = [0.0] * math.ceil(RATE * max(note.start + note.seconds for note in notes))
    for start, hertz, seconds, loudness in notes:
        for step in range(int(RATE * seconds)):
            time = step / RATE
            level = min(1.0, time / _ATTACK_SECONDS) * (1 - time / seconds) ** 3
            angle = math.tau * hertz * time
            wave = math.sin(angle) + 0.25 * level * math.sin(4 * angle)
            sound[int(RATE * start) + step] += loudness * level * wave
    return array("h", (round(_PEAK * each) for each in sound))
