"""Which libraries a program or a library asks for by name."""

import re
import subprocess
import sys

from PyInstaller.depend.bindepend import get_imports


def libraries_of(binary: str) -> list[str]:
    if sys.platform != "linux":
        return [name for name, _ in get_imports(binary)]  # type: ignore[no-untyped-call]
    # PyInstaller would add those that this system's own libraries ask for in turn.
    headers = subprocess.run(["objdump", "-p", binary], capture_output=True, text=True).stdout
    return re.findall(r"^ +NEEDED +(\S+)", headers, re.MULTILINE)
