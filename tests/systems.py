"""Marks for the tests that a system cannot run."""

import ctypes
import sys

import pytest

WINE = sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")
needs_interfaces = pytest.mark.skipif(WINE, reason="Wine lists no network interface to Qt")
needs_refusals = pytest.mark.skipif(WINE, reason="Wine never tells Qt of a refused connection")
