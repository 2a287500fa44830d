"""Keeping the program at full speed while other people wait on it."""

import ctypes
import sys
from contextlib import ExitStack

import appnope

_NAPS = sys.platform == "darwin"
_OBJC = "/usr/lib/libobjc.A.dylib"


def stay_awake() -> ExitStack:
    """Turn off macOS's App Nap until the result is closed. It would delay our pings."""
    awake = ExitStack()
    if _NAPS:
        objc = ctypes.CDLL(_OBJC)
        objc.objc_retain.argtypes = objc.objc_release.argtypes = [ctypes.c_void_p]
        options = appnope.NSActivityUserInitiatedAllowingIdleSystemSleep
        activity = appnope.beginActivityWithOptions(options, "A network match is open")
        # appnope does not retain the activity, so Cocoa would end and free it after this event.
        objc.objc_retain(activity)
        awake.callback(objc.objc_release, activity)
        awake.callback(appnope.endActivity, activity)
    return awake
