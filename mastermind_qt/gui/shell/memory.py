"""Giving back the memory of a page that has gone."""

import sys


def give_back() -> None:
    """Unless it is asked, glibc keeps each freed picture of a page, as big as the window."""
    if sys.platform == "linux":
        import ctypes  # Not needed for the first frame.

        ctypes.CDLL(None).malloc_trim(0)
