import re

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QLabel, QMenu

from mastermind_qt import PRESETS
from mastermind_qt.game.setup import Maker, Terms
from mastermind_qt.game.sharing.numbers import game_tag
from mastermind_qt.runtime.preferences import LANGUAGES


def titles(player):
    return [action.iconText() for action in player.window.menuBar().actions()]


def english(player):
    """The words in Latin letters that are drawn or spoken, other than those that Russian keeps."""
    shown = " ".join([*player.drawn(), *player.accessible_names(), player.instruction])
    # A game number names its rules in the same way for everyone.
    shown = shown.replace(game_tag(PRESETS["mastermind"], 7), "")
    return set(re.findall("[A-Za-z]{2,}", shown)) - {"Mastermind", "Enter", "Red"}


def repeated_keys(texts):
    keys = [QKeySequence.mnemonic(text).toString() for text in texts if "&" in text]
    assert keys
    return {key for key in keys if keys.count(key) > 1}


def test_the_window_opens_in_the_systems_language(open_window, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert open_window().instruction == "Choisissez un mode de jeu"


def test_a_switch_changes_the_menus_and_the_home_screen_and_is_remembered(player, open_window):
    player.menu("language=fr")
    assert titles(player)[2:] == ["Réseau", "Affichage", "Aide"]
    assert "Taureaux et vaches" in player.drawn()
    player.menu("language=")
    assert titles(player) == ["Game", "Play", "Network", "View", "Help"]
    player.menu("language=ru")
    assert titles(player)[2:] == ["Сеть", "Вид", "Справка"]
    assert "Быки и коровы" in player.drawn()
    assert english(player) == set()
    player.close()
    assert open_window().instruction == "Выберите, как играть"


def test_a_game_goes_on_in_the_new_language_with_its_hint_and_its_draft(player):
    player.use(PRESETS["bulls-and-cows"])
    player.play_number(7)
    player.enter("0123")
    player.hint()
    player.press("4", "5")
    player.menu("language=ru")
    assert player.instruction == "Отгадайте код компьютера: попытка 2"
    assert "2" in player.text("reason")
    assert player.text("hintText")
    assert english(player) == set()
    player.enter("67")
    assert player.row(1).startswith("Ряд 2: 4, 5, 6, 7; ")


def start_match(player):
    player.start_match(Terms(maker=Maker.OPPONENT))
    player.wait_for("Try to crack")
    player.enter("1234")


def start_thinking(player):
    player.menu("think")
    player.wait_for("Mark the")


def finish_game(player):
    player.play_number(7)
    player.enter("1234")
    player.give_up()
    player.figure("skill")


@pytest.mark.parametrize(
    "reach", [start_match, start_thinking, finish_game, lambda player: player.menu("lesson")]
)
def test_no_english_stays_on_a_screen_after_a_switch(player, reach):
    reach(player)
    assert english(player)
    player.menu("language=ru")
    assert english(player) == set()


def test_the_pages_that_look_back_follow_a_switch(player):
    finish_game(player)
    player.menu("history")
    player.menu("language=ru")
    assert "Назад" in player.accessible_names()
    player.press("Escape")
    player.click("review")
    player.figure("skill")
    assert english(player) == set()
    for page in ("history", "statistics", "calendar"):
        player.menu(page)
        assert "Назад" in player.accessible_names()
        assert english(player) == set()


@pytest.mark.parametrize(
    ("language", "cancel", "close"), [("fr", "Annuler", "Fermer"), ("ru", "Отмена", "Закрыть")]
)
def test_qts_own_buttons_are_translated(player, language, cancel, close):
    player.menu(f"language={language}")
    player.menu("friend")
    assert player.dialog.cancel.text().replace("&", "") == cancel
    player.push(player.dialog.cancel)
    player.menu("rules")
    [button] = player.dialog.findChild(QDialogButtonBox).buttons()
    assert button.text().replace("&", "") == close


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_menu_or_dialog_has_an_accelerator_twice(player, language):
    player.menu(f"language={language}")
    bar = player.window.menuBar()
    menus = [menu for menu in bar.findChildren(QMenu) if menu.menuAction() in bar.actions()]
    assert len(menus) == 5
    for menu in (bar, *menus):
        texts = [action.text() for action in menu.actions() if action.text()]
        assert all("&" in text for text in texts)
        assert repeated_keys(texts) == set(), texts
    for name in ("computer", "friend", "host", "join", "custom_rules"):
        player.menu(name)
        dialog = player.dialog
        texts = [w.text() for kind in (QLabel, QAbstractButton) for w in dialog.findChildren(kind)]
        assert repeated_keys(texts) == set(), texts
        player.push(dialog.cancel)
