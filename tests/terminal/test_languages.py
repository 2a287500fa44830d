import subprocess

import pytest

from tests.terminal.driver import PATIENCE, Piped, beginning, environment, program, run

SOLO = ("solo", "--rules", "bulls-and-cows", "--game", 7)


def spaced(lines):
    return [line.replace("\xa0", " ") for line in lines]


@pytest.mark.parametrize(
    ("language", "give_up", "expected"),
    [
        (
            "fr",
            "abandonner",
            [
                "Votre proposition (essai 1) :",
                "Désolé, le 1 figure deux fois.",
                "Vous avez abandonné.",
            ],
        ),
        (
            "ru",
            "сдаюсь",
            ["Ваш ход (попытка 1):", "Извините, цифра 1 встречается дважды.", "Вы сдались."],
        ),
    ],
)
def test_language_wins_over_the_c_locale_in_plain_lines(language, give_up, expected):
    done = run(*SOLO, typed=["1123", "0123", give_up], LANGUAGE=language, LANG="C.UTF-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert set(expected) <= set(spaced(done.lines))
    assert not beginning(done.lines, "Your guess", "Sorry", "Row ", "The code was")


def test_the_menu_switches_language_at_once_and_remembers_it():
    unset = {"LANGUAGE": None}
    done = run(typed=["Preferences", "ru", "", "нет", "нет", "да", "выход"], **unset)
    assert beginning(done.lines, "Ваше имя")
    assert not beginning(done.lines, "Извините")
    assert run("history", **unset).stdout.startswith("Партий пока нет")
    assert run("history", LANGUAGE="fr").stdout.startswith("Aucune partie")


@pytest.mark.parametrize("name", ["mastermind", "mastermind-cli", "mastermind-server"])
def test_help_and_wrong_flags_are_translated(name):
    def start(flag):
        options = {"env": environment(LANGUAGE="ru"), "encoding": "utf-8", "timeout": PATIENCE}
        return subprocess.run([program(name), flag], capture_output=True, **options)

    helped, wrong = start("--help"), start("--wrong")
    assert helped.stdout.startswith("использование: ")
    assert "show" not in helped.stdout
    assert wrong.returncode == 2
    assert "неизвестные аргументы: --wrong" in wrong.stderr


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("solo --holes", "аргумент --holes: нужно указать значение"),
        ("solo --holes four", "аргумент --holes: «four»\xa0— не число"),
        ("solo --rules chess", "аргумент --rules: 'chess' не подходит (варианты: "),
        ("chess", "аргумент SHORTCUT: 'chess' не подходит (варианты: "),
        ("solo --rules clasic", "аргумент --rules: 'clasic' не подходит (варианты: "),
        ("sol", "аргумент SHORTCUT: 'sol' не подходит (варианты: "),
        ("host --both-at-once=1", "аргумент --both-at-once: значение '1' лишнее"),
        ("join", "не хватает аргументов: ADDRESS"),
    ],
)
def test_each_complaint_of_argparse_is_translated(line, complaint):
    done = run(*line.split(), LANGUAGE="ru")
    assert done.returncode == 2
    assert complaint in done.stderr


def test_translated_help_has_its_headings_and_an_aligned_usage():
    first, second, *rest = run("join", "--help", LANGUAGE="ru").lines
    assert first.startswith("использование: mastermind-cli join [-h]")
    assert first.index("[") == second.index("[")
    assert {"аргументы:", "параметры:"} <= set(rest)
    assert "options\xa0:" in run("--help", LANGUAGE="fr").lines


def test_two_players_each_read_their_own_language():
    terms = ("--rules", "bulls-and-cows", "--rounds", 1, "--maker", "me")
    hosting = ("host", "--bind", "127.0.0.1", "--port", 0, "--name", "Anne", *terms)
    with Piped(*hosting, LANGUAGE="fr") as host:
        address = f"127.0.0.1:{host.expect('À l’écoute sur le port').split()[-1]}"
        with Piped("join", address, "--name", "Игорь", LANGUAGE="ru") as guest:
            host.answer("Choisissez votre code", "3219")
            guest.answer("Ваш ход", "2310")
            assert guest.expect("Ряд") == "Ряд 1: 2310  1 бык, 2 коровы"
            assert host.expect("Ligne") == "Ligne 1\xa0: 2310  1 taureau, 2 vaches"

            # The French host turns this player away, who reads why in Russian.
            third = run("join", address, LANGUAGE="ru")
            assert third.returncode == 1
            assert third.stderr.startswith(f"В игре по адресу {address} нет мест")

            guest.send("3219", "1123")
            assert guest.expect("Извините") == "Извините, цифра 1 встречается дважды."
            guest.send("5678")
            host.answer("Votre proposition", "567")
            assert host.expect("Désolé") == "Désolé, il faut 4 chiffres."
            host.send("forfait")
            assert (host.wait(), guest.wait()) == (0, 0)
    assert {"Игорь gagne", "Vous avez déclaré forfait."} <= set(host.lines)
    assert {"Вы победили!", "Anne сдаёт матч."} <= set(guest.lines)
