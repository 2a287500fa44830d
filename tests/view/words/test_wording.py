import ast
import re

import pytest

import translations
from mastermind_qt import PRESETS
from mastermind_qt.game.codes import Marks
from mastermind_qt.game.reasons import Reason
from mastermind_qt.game.refusal import Refusal, Unavailable
from mastermind_qt.game.rules import Rules, parse_marks
from mastermind_qt.terminal.game.commands import WATCH, read_command, read_yes
from mastermind_qt.view.words.coach.hints import count_sentence
from mastermind_qt.view.words.language import system_language
from mastermind_qt.view.words.refusals import refusal_sentence
from mastermind_qt.view.words.rules import code_names, marks_text, rules_name, rules_text

BULLS = PRESETS["bulls-and-cows"]


def catalogue(language):
    return translations.read(translations.FOLDER / f"mastermind_{language}.ts")


def texts(language):
    return [text for forms, _ in catalogue(language).values() for text in forms]


@pytest.mark.parametrize(
    ("language", "count", "expected"),
    [
        ("ru", 0, "0 быков, 0 коров"),
        ("ru", 1, "1 бык, 1 корова"),
        ("ru", 2, "2 быка, 2 коровы"),
        ("ru", 5, "5 быков, 5 коров"),
        ("fr", 0, "0 taureau, 0 vache"),
        ("fr", 1, "1 taureau, 1 vache"),
        ("fr", 2, "2 taureaux, 2 vaches"),
        ("en", 0, "0 bulls, 0 cows"),
        ("en", 1, "1 bull, 1 cow"),
    ],
)
def test_marks_take_the_right_plural(speak, language, count, expected):
    speak(language)
    assert marks_text(BULLS, Marks(count, count)) == expected


def test_russian_counts_past_ten_and_in_thousands(speak):
    speak("ru")
    tries = [rules_text(Rules(tries=n)).split(", ")[-1] for n in (11, 12, 21, 22)]
    assert tries == ["11 попыток", "12 попыток", "21 попытка", "22 попытки"]
    assert count_sentence(32768) == "Осталось 32\xa0768 возможных кодов."


def test_the_games_terms(speak):
    french = {message.source: forms[0] for message, (forms, _) in catalogue("fr").items()}
    terms = ("Codemaker", "Codebreaker", "Tries", "Round {number}", "Bulls", "Cows")
    expected = ["Codeur", "Décodeur", "Essais", "Manche {number}", "Taureaux", "Vaches"]
    assert [french[term] for term in terms] == expected
    speak("ru")
    assert rules_name(BULLS) == "Быки и коровы"


def test_each_language_keeps_its_typography():
    wrong_in_french = re.compile("""['"]| [?!:;»]|« |[^\xa0][?!:;»](?: |$)""")
    assert [text for text in texts("fr") if wrong_in_french.search(text)] == []
    assert [text for text in texts("ru") if re.search('"|\\bеще\\b', text)] == []


@pytest.mark.parametrize("language", ["fr", "ru"])
def test_what_is_printed_can_be_typed_back(speak, language):
    speak(language)
    wide = Rules(holes=5, symbols=10)
    for code in ((0, 1, 2, 3, 4), (5, 6, 7, 8, 9)):
        assert wide.parse(code_names(wide, code)) == code
    for rules in (wide, BULLS):
        for marks in (Marks(0, 1), Marks(1, 2), Marks(2, 0)):
            assert parse_marks(rules, marks_text(rules, marks)) == marks


@pytest.mark.parametrize("language", ["fr", "ru"])
def test_the_terminal_reads_each_word_that_its_prompts_quote(language):
    said = {m: forms for m, (forms, _) in catalogue(language).items()}
    contexts = ("Menu", "Terminal")
    yes_or_no = said["Reason", Reason.NOT_YES_OR_NO.value, "", False]
    prompts = [*yes_or_no, *(text for m in said if m.context in contexts for text in said[m])]
    quoted = {word for text in prompts for word in re.findall(r"«\s?(\w+)\s?»", text)}
    assert len(quoted) >= 6
    unread = [w for w in quoted if not read_command(w)[0] and read_yes(w) is None]
    assert [w for w in unread if not re.fullmatch(WATCH, w)] == []
    assert [read_yes(said["Menu", word, "", False][0]) for word in ("yes", "no")] == [True, False]


def test_errors_are_translated_with_their_values(speak):
    speak("ru")
    with pytest.raises(Refusal) as refused:
        Rules().parse("1123")
    assert refusal_sentence(refused.value) == "Цвет 1 (красный) встречается дважды."
    full = Unavailable(Reason.NOT_WRITTEN, path="a.json", cause="No space left on device")
    assert refusal_sentence(full) == "Не удалось записать файл a.json (на диске нет места)."


@pytest.mark.parametrize(("asked", "chosen"), [("ru_RU", "ru"), ("de:fr_CA:en", "fr")])
def test_the_first_known_language_asked_for_is_the_systems(monkeypatch, asked, chosen):
    monkeypatch.setenv("LANGUAGE", asked)
    assert system_language() == chosen


def test_no_call_escapes_lupdate():
    """It passes over calls in an f-string, for one, and says nothing."""
    known = {message.source for message in catalogue("fr")}
    places = {"tr": 0, "translate": 1, "QT_TRANSLATE_NOOP": 1}
    asked = set()
    for path in translations.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                place = places.get(ast.unparse(call.func).rpartition(".")[2], len(call.args))
                for text in call.args[place : place + 1]:
                    assert not isinstance(text, ast.JoinedStr), f"{path}:{text.lineno}"
                    if isinstance(text, ast.Constant) and isinstance(text.value, str):
                        asked.add(text.value)
    assert len(asked) > 500
    assert asked - known == set()
