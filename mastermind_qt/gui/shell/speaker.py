"""Playing sounds on a thread of their own, since opening a device can take long."""

import logging
import queue
import sys
import threading
import time
from array import array
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from mastermind_qt.gui.shell.memory import import_without
from mastermind_qt.gui.shell.tones import RATE, samples
from mastermind_qt.view.cues import Cue

if TYPE_CHECKING:
    import miniaudio

# The device is closed after this much silence, since an open one keeps the processor awake.
_IDLE_SECONDS = 10.0
_GONE_SECONDS = 2.0
_BUFFER_MS = 30

_log = logging.getLogger(__name__)


class Speaker:
    """With no audio device it is silent, says so only in the log, and tries again at each cue."""

    def __init__(self) -> None:
        self._cues: queue.SimpleQueue[Sequence[Cue] | None] = queue.SimpleQueue()
        self._thread: threading.Thread | None = None
        self._playing = array("h")
        self._lock = threading.Lock()
        self._heard_from_device_at = 0.0

    def play(self, cues: Sequence[Cue]) -> None:
        """Play these one after another, and stop whatever is still sounding."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="speaker", daemon=True)
            self._thread.start()
        if self._thread.is_alive():
            self._cues.put(cues)

    def close(self) -> None:
        if self._thread:
            self._cues.put(None)
            self._thread.join(2)

    def _serve(self) -> None:
        # It wants these for Internet radio and for NumPy's arrays. They would take 20 MB, and
        # delay the first sound.
        import_without("miniaudio", {"urllib.request", "numpy"})
        import miniaudio

        cues, had_device = self._next_cues(), True
        while cues is not None:
            try:
                with self._open() as device:
                    next(stream := self._stream())
                    self._heard_from_device_at = time.monotonic()
                    device.start(stream)
                    had_device = True
                    cues = self._play_while_open(cues)
            except miniaudio.MiniaudioError as error:
                if had_device:
                    _log.info("There is no sound (%s)", error)
                cues, had_device = (), False
            if cues == ():
                cues = self._next_cues()

    def _play_while_open(self, cues: Sequence[Cue]) -> Sequence[Cue] | None:
        """Returns the cues for a new device, `()` after a long silence, or `None` on `close`."""
        while True:
            sound = sum(map(samples, cues), array("h"))
            with self._lock:
                self._playing = sound
            following = self._next_cues(_IDLE_SECONDS)
            # miniaudio does not always say that a device has gone, but it stops asking for sound.
            if not following or time.monotonic() - self._heard_from_device_at > _GONE_SECONDS:
                return following
            cues = following

    def _next_cues(self, seconds: float | None = None) -> Sequence[Cue] | None:
        """Wait for cues, and keep only the latest, so that none pile up behind a slow device."""
        try:
            cues = self._cues.get(timeout=seconds)
        except queue.Empty:
            return ()
        while cues is not None and not self._cues.empty():
            cues = self._cues.get()
        return cues

    def _stream(self) -> Generator["array[int]", int, None]:
        wanted = yield array("h")
        while True:
            self._heard_from_device_at = time.monotonic()
            with self._lock:
                part, self._playing = self._playing[:wanted], self._playing[wanted:]
            wanted = yield part + array("h", bytes(2 * (wanted - len(part))))

    def _open(self) -> "miniaudio.PlaybackDevice":
        import miniaudio

        backend = miniaudio.Backend
        backends = {"win32": [backend.WASAPI, backend.WINMM], "darwin": [backend.COREAUDIO]}.get(
            sys.platform,
            # With no sound card, ALSA would complain on standard error.
            [backend.PULSEAUDIO, *([backend.ALSA] * Path("/proc/asound/card0").exists())],
        )
        return miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=backends,
            app_name="Mastermind",
        )
