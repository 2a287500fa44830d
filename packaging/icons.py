"""Draw the icon's PNG, ICO and ICNS files from `resources/icons/mastermind.svg`."""

import struct
from pathlib import Path

from icnsutil import IcnsFile
from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImageReader, QImageWriter

SOURCE = Path(__file__).resolve().parent.parent / "resources" / "icons" / "mastermind.svg"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {"ic11": 32, "ic12": 64, "ic07": 128, "ic08": 256, "ic09": 512}


def png(size: int) -> bytes:
    reader, buffer = QImageReader(str(SOURCE)), QBuffer()
    reader.setScaledSize(QSize(size, size))
    if not QImageWriter(buffer, b"png").write(reader.read()):
        raise ValueError(f"{SOURCE}: {reader.errorString()}")
    return bytes(buffer.data().data())


# Qt writes this format too, but with a single size in each file.
def ico() -> bytes:
    index, images = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES)), b""
    for size in WINDOWS_SIZES:
        image, start = png(size), 6 + 16 * len(WINDOWS_SIZES) + len(images)
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), start)
        images += image
    return index + images


if __name__ == "__main__":
    SOURCE.with_suffix(".png").write_bytes(png(256))
    SOURCE.with_suffix(".ico").write_bytes(ico())
    icns = IcnsFile()
    for kind, size in MACOS_SIZES.items():
        icns.add_media(kind, data=png(size))
    icns.write(SOURCE.with_suffix(".icns"))
