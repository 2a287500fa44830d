"""Bring `resources/translations` up to date with the source, using Qt's own tools."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "resources" / "translations"
TOOLS = Path(sys.executable).parent


def fill_english_plurals(path: Path) -> None:
    """The source writes "%n row(s)" and "%n try(ies)", from which both forms follow."""
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        assert translation is not None
        translation.attrib.pop("type", None)
        one, many = translation.findall("numerusform")
        one.text = re.sub(r"\((?:ies|e?s)\)", "", source)
        many.text = re.sub(r"\((e?s)\)", r"\1", source.replace("y(ies)", "ies"))
    tree.write(path, encoding="utf-8", xml_declaration=True)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    package = ROOT / "mastermind_qt"
    sources = sorted([*package.rglob("*.py"), *package.rglob("*.qml")])
    english = FOLDER / "mastermind_en.ts"
    options = ["-silent", "-no-obsolete", "-locations", "none", "-pluralonly"]
    subprocess.run([TOOLS / "pyside6-lupdate", *options, *sources, "-ts", english], check=True)
    fill_english_plurals(english)
    subprocess.run([TOOLS / "pyside6-lrelease", "-silent", english], check=True)


if __name__ == "__main__":
    main()
