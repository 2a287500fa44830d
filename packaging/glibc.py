"""The oldest glibc that the Linux download runs on."""

import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

OF_QT = (2, 34)
"""What Qt's wheels need."""


def needed_by(programs: Iterable[Path]) -> tuple[int, ...]:
    headers = subprocess.run(["objdump", "-p", *programs], capture_output=True, text=True).stdout
    return max(tuple(map(int, each)) for each in re.findall(r" GLIBC_(\d+)\.(\d+)", headers))


def use_old_hypot(library: Path) -> None:
    """Python asks for glibc 2.35's `hypot`, and any version of it will do."""
    import lief

    binary = lief.ELF.parse(str(library))
    assert binary
    newer = {
        symbol.name: version
        for symbol in binary.imported_symbols
        if (version := symbol.symbol_version) and str(version).startswith("GLIBC_2.35")
    }
    if list(newer) == ["hypot"] and (maths := binary.find_version_requirement("libm.so.6")):
        newer["hypot"].as_global()
        maths.remove_aux_requirement("GLIBC_2.35")
        binary.write(str(library))
