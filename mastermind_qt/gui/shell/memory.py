"""Keeping the window's memory small."""

import builtins
import sys
from collections.abc import Collection
from importlib.util import find_spec, module_from_spec
from types import ModuleType
from typing import Any


def give_back() -> None:
    """Return freed memory to the system. glibc would keep each closed page's picture."""
    if sys.platform == "linux":
        import ctypes  # Not needed for the first frame.

        ctypes.CDLL(None).malloc_trim(0)


def import_without(name: str, unwanted: Collection[str]) -> None:
    """Import a module, and give it `None` for these imports of its own.

    Only that module is affected, so another thread can import the same names meanwhile.
    """

    def import_wanted(imported: str, *arguments: Any) -> ModuleType | None:
        return None if imported in unwanted else builtins.__import__(imported, *arguments)

    if name not in sys.modules:
        spec = find_spec(name)
        assert spec is not None
        assert spec.loader is not None
        module = module_from_spec(spec)
        vars(module)["__builtins__"] = vars(builtins) | {"__import__": import_wanted}
        spec.loader.exec_module(module)
        sys.modules[name] = module
