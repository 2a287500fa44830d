"""Bring `resources/translations` up to date with the source, using Qt's own tools."""

import argparse
import re
import subprocess
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterator
from io import TextIOWrapper
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
PACKAGE = ROOT / "mastermind_qt"
FOLDER = ROOT / "resources" / "translations"
# Each `pyside6-` script would start another Python only to run the program in this folder.
TOOLS = Path(sysconfig.get_path("platlib"), "PySide6")
PLURAL_FORMS = {"en": 2, "fr": 2, "ru": 3}

# Those of `str.format`, Qt and argparse. A stray brace counts, since `format` would raise.
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|[{}]|%L?(?:n|\d+)|%(?:\(\w+\))?[sr]")


class Message(NamedTuple):
    context: str
    source: str
    disambiguation: str
    plural: bool

    def __str__(self) -> str:
        meaning = f" ({self.disambiguation})" if self.disambiguation else ""
        return f"{self.context} {self.source!r}{meaning}"


class Translation(NamedTuple):
    forms: list[str]
    state: str
    """Empty once it is finished."""


def read(path: Path) -> dict[Message, Translation]:
    found = {}
    for context in ElementTree.parse(path).iter("context"):
        for element in context.iter("message"):
            message = Message(
                context.findtext("name", ""),
                element.findtext("source", ""),
                element.findtext("comment", ""),
                element.get("numerus") == "yes",
            )
            for translation in element.iter("translation"):
                forms = translation.findall("numerusform") or [translation]
                texts = [form.text or "" for form in forms]
                found[message] = Translation(texts, translation.get("type", ""))
    return found


def update(package: Path = PACKAGE, folder: Path = FOLDER) -> None:
    for language in PLURAL_FORMS:
        path = folder / f"mastermind_{language}.ts"
        if language == "en":
            _extract(package, path, "-pluralonly")
            _fill_english_plurals(path)
        else:
            before = read(path) if path.is_file() else {}
            _extract(package, path)
            _carry_over(before, path)
        _compile(path, path.with_suffix(".qm"))


def problems(package: Path = PACKAGE, folder: Path = FOLDER) -> list[str]:
    """A line for each. Nothing is changed."""
    found: list[str] = []
    with TemporaryDirectory() as scratch:
        template, compiled = Path(scratch, "template.ts"), Path(scratch, "compiled.qm")
        _extract(package, template)
        messages = list(read(template))
        found += _repeats(messages)
        for language, forms in PLURAL_FORMS.items():
            path = folder / f"mastermind_{language}.ts"
            if not path.is_file():
                found.append(f"{path.name}: missing")
                continue
            wanted = [message for message in messages if message.plural or language != "en"]
            found += [f"{path.name}: {fault}" for fault in _faults(wanted, read(path), forms)]
            _compile(path, compiled)
            shipped = path.with_suffix(".qm")
            if not shipped.is_file() or shipped.read_bytes() != compiled.read_bytes():
                found.append(f"{shipped.name}: out of date with {path.name}")
    return found


def _repeats(messages: list[Message]) -> Iterator[str]:
    """A text with two contexts would be translated twice, and the two would drift apart."""
    contexts = defaultdict(list)
    for message in messages:
        contexts[message.source, message.disambiguation].append(message.context)
    for (source, _), names in contexts.items():
        if len(names) > 1:
            yield f"stands twice: {source!r} in {' and '.join(names)}"


def _faults(wanted: list[Message], held: dict[Message, Translation], forms: int) -> Iterator[str]:
    for message in wanted:
        if message not in held:
            yield f"missing: {message}"
            continue
        texts, state = held[message]
        if state or len(texts) != (forms if message.plural else 1) or not all(texts):
            yield f"unfinished: {message}"
        elif any(_placeholders(text) != _placeholders(message.source) for text in texts):
            yield f"placeholders differ: {message}"
    for message in sorted(held.keys() - wanted):
        yield f"obsolete: {message}"


def _placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def _extract(package: Path, path: Path, *options: str) -> None:
    sources = sorted(str(each) for kind in ("*.py", "*.qml") for each in package.rglob(kind))
    # With locations, every edit of the source would change the files.
    usual = ["-silent", "-no-obsolete", "-locations", "none", "-source-language", "en"]
    _run("lupdate", *usual, *options, *sources, "-ts", path)


def _compile(path: Path, compiled: Path) -> None:
    _run("lrelease", "-silent", path, "-qm", compiled)


def _run(tool: str, *arguments: str | Path) -> None:
    subprocess.run([TOOLS / tool, *arguments], check=True)


def _carry_over(before: dict[Message, Translation], path: Path) -> None:
    """A message that has moved to another context keeps its translation."""
    known = {message[1:]: forms for message, (forms, state) in before.items() if not state}
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        texts = message.findtext("source", ""), message.findtext("comment", "")
        forms = known.get((*texts, message.get("numerus") == "yes"))
        translation = message.find("translation")
        if forms and translation is not None and translation.attrib.pop("type", None):
            places = translation.findall("numerusform") or [translation]
            for place, text in zip(places, forms, strict=True):
                place.text = text
    _save(tree.getroot(), path)


def _save(root: ElementTree.Element, path: Path) -> None:
    data = ElementTree.tostring(root, "utf-8", xml_declaration=True, short_empty_elements=False)
    path.write_bytes(data + b"\n")


def _fill_english_plurals(path: Path) -> None:
    """The source writes "%n row(s)" and "%n try(ies)", from which both forms follow."""
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        source, translation = message.findtext("source", ""), message.find("translation")
        assert translation is not None
        translation.attrib.pop("type", None)
        one, many = translation.findall("numerusform")
        one.text = re.sub(r"\((?:ies|e?s)\)", "", source)
        many.text = re.sub(r"\((e?s)\)", r"\1", source.replace("y(ies)", "ies"))
    _save(tree.getroot(), path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    text = "change nothing, and fail if a translation is missing or stale"
    parser.add_argument("--check", action="store_true", help=text)
    check = parser.parse_args().check
    if not check:
        update()
    found = problems()
    if found:
        if isinstance(sys.stdout, TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        print(*found, sep="\n")
        print(
            "Run `python3 packaging/dev.py translations`, translate what is unfinished "
            "(in pyside6-linguist or an editor), and run it again."
        )
    return int(check and bool(found))


if __name__ == "__main__":
    sys.exit(main())
