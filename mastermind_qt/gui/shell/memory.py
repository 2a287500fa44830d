"""Giving back the memory of a page that has gone."""

import sys


def give_back() -> None:
    """Return freed memory to the system. glibc would keep each closed page's picture."""
    if sys.platform == "linux":
        import ctypes  # Not needed for the first frame.

        ctypes.CDLL(None).malloc_trim(0)
