"""`packaging/translations.py`, on a copy of itself beside a small program."""

import shutil
import subprocess
import sys

import pytest

import translations

SOURCE = """\
translate("Game", "Hello, {name}")
translate("Game", "%n bull(s)", None, count)
"""
WORDS = {"fr": ["Salut, {name}", "%n taureau", "%n taureaux"]}
WORDS["ru"] = ["Привет, {name}", "%n бык", "%n быка", "%n быков"]


class Project:
    def __init__(self, root):
        self.package, self.folder = root / "mastermind_qt", root / "resources" / "translations"
        self.source, self.french = self.package / "game.py", self.folder / "mastermind_fr.ts"
        self._script = root / "packaging" / "translations.py"

    def create(self):
        for folder in (self.package, self.folder, self._script.parent):
            folder.mkdir(parents=True)
        shutil.copy(translations.__file__, self._script)
        self.source.write_text(SOURCE)
        self.update()
        for language, words in WORDS.items():
            path = self.folder / f"mastermind_{language}.ts"
            replace(path, ' type="unfinished"', "")
            for word in words:
                tag = "translation" if "{" in word else "numerusform"
                replace(path, f"<{tag}></{tag}>", f"<{tag}>{word}</{tag}>", 1)
        self.update()

    def update(self):
        translations.update(self.package, self.folder)

    def check(self):
        command = [sys.executable, self._script, "--check"]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.returncode, done.stdout.splitlines()[:-1]

    def files(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}


def replace(path, old, new, times=-1):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, times), encoding="utf-8")


@pytest.fixture(scope="module")
def translated(tmp_path_factory):
    root = tmp_path_factory.mktemp("translated")
    Project(root).create()
    return root


@pytest.fixture
def project(translated, tmp_path):
    return Project(shutil.copytree(translated, tmp_path / "project"))


def test_a_whole_translation_passes_and_an_update_leaves_it_alone(project):
    before = project.files()
    assert project.check() == (0, [])
    project.update()
    assert project.files() == before


def test_a_new_string_is_missing_and_then_unfinished(project):
    before = project.files()
    (project.package / "Home.qml").write_text('Text { text: qsTr("Play") }\n')
    assert project.check() == (1, [f"mastermind_{x}.ts: missing: Home 'Play'" for x in WORDS])
    assert project.files() == before
    project.update()
    assert project.check() == (1, [f"mastermind_{x}.ts: unfinished: Home 'Play'" for x in WORDS])


def test_a_reworded_string_leaves_an_obsolete_translation(project):
    replace(project.source, "bull(s)", "cow(s)")
    status, lines = project.check()
    assert status == 1
    for language in ("en", "fr", "ru"):
        assert f"mastermind_{language}.ts: obsolete: Game '%n bull(s)'" in lines
        assert f"mastermind_{language}.ts: missing: Game '%n cow(s)'" in lines


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("Salut, {name}", "Salut, {nom}", "placeholders differ: Game 'Hello, {name}'"),
        ("Salut, {name}", "Salut, {name} }", "placeholders differ: Game 'Hello, {name}'"),
        ("Salut, {name}", "Salut, {name} %1", "placeholders differ: Game 'Hello, {name}'"),
        ("%n taureaux", "taureaux", "placeholders differ: Game '%n bull(s)'"),
        ("%n taureaux", "", "unfinished: Game '%n bull(s)'"),
    ],
)
def test_a_faulty_translation_is_named(project, old, new, fault):
    replace(project.french, old, new)
    project.update()
    assert project.check() == (1, [f"mastermind_fr.ts: {fault}"])


def test_an_edit_must_be_compiled(project):
    replace(project.french, "Salut", "Bonjour")
    assert project.check() == (1, ["mastermind_fr.qm: out of date with mastermind_fr.ts"])
    project.update()
    assert project.check() == (0, [])
