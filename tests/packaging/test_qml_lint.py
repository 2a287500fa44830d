import re
import shutil
import subprocess
import sys

import qml_lint


def test_a_misspelt_property_or_an_untyped_one_fails_the_check(tmp_path):
    folder = shutil.copytree(qml_lint.GUI / "qml", tmp_path / "qml")
    for name, right, wrong in (
        ("board/Board.qml", "root.game.holes", "root.game.hoels"),
        ("screens/GameScreen.qml", "game.coach", "game.caoch"),
        ("screens/HomeScreen.qml", "view.resume()", "view.resmue()"),
        ("controls/Theme.qml", "Look.accent\n", "Look.acent\n"),
        ("together/Banner.qml", "property LinkView", "property var"),
    ):
        text = (folder / name).read_text("utf-8")
        assert right in text
        (folder / name).write_text(text.replace(right, wrong), "utf-8")
    done = subprocess.run(
        [sys.executable, qml_lint.__file__, folder], capture_output=True, text=True
    )
    assert done.returncode != 0
    for word in ("hoels", "caoch", "resmue", "acent"):
        assert f'Member "{word}" not found' in done.stdout + done.stderr
    assert re.search(r"Banner.qml:\d+: give this property a type", done.stdout)
