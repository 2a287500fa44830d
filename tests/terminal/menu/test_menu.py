import re

from tests.end_to_end.test_namespaces import HERE, machines, namespaces  # noqa: F401
from tests.systems import needs_refusals
from tests.terminal.driver import Piped, beginning, run


def test_the_menu_reaches_both_directions_of_bulls_and_cows_and_remembers_the_rules():
    cracked = run(typed=["99", "help", "1", "bulls and cows", "give up", "never read"])
    assert beginning(cracked.lines, "Sorry") == ["Sorry, type a number from 1 to 18."]
    assert beginning(cracked.lines, "The code was")
    assert cracked.stdout.count("Preferences") == 1
    thought = run(typed=["think", "", "easy", "0 1"])
    assert beginning(thought.lines, "Row 1")[0].endswith("0 bulls, 1 cow")
    assert beginning(run(typed=["continue"]).lines, "My guess 2")
    assert beginning(run("solo").lines, "Mastermind: 4 holes, 8 colours")


def test_the_menu_lists_games_here_then_over_the_network_then_the_rest():
    listed = (re.match(r" +\d+  (.+?)(  |$)", line) for line in run().lines)
    assert [found[1] for found in listed if found] == [
        *("Crack a code", "Think of a code", "Daily code", "Play the computer"),
        *("Play a friend here", "Puzzles", "Play a game number", "Learn to play", "Strict play"),
        *("Assistant", "A code for a friend", "Dodging codemaker"),
        *("Host a game", "Join a game"),
        *("Continue", "Past daily codes", "Past games", "Preferences"),
    ]


def test_a_script_that_wants_more_options_may_keep_watchers_out():
    more = ["yes", "", "", ""]
    with Piped() as host:
        host.send("host", "match", "Red", "", "", "", *more, "no", "0")
        watcher = run("watch", f"127.0.0.1:{host.port()}")
    assert watcher.returncode == 1
    assert "closed to watchers" in watcher.stderr


def test_a_custom_match_is_set_up_and_each_wrong_answer_is_asked_again():
    names = ["5", "Red", "x" * 25, "Blue"]
    rules = ["custom", "yes", "no", "9", "3", "2", "4", "5", "no"]
    terms = ["0", "1", "oui", "0", "me", "yes"]
    done = run(typed=[*names, *rules, *terms, "123", "123", "321", "give up"])
    assert len(beginning(done.lines, "Sorry")) == 4
    assert "Custom: 3 holes, 4 digits, no repeats, may not begin with 0, 5 tries" in done.lines
    assert beginning(done.lines, "1 round, no clock, ties broken by time")
    assert "Final score: Red 13, Blue -4" in done.lines


def test_past_games_are_exported_deleted_imported_and_retried(tmp_path):
    file = tmp_path / "my game.json"
    run(typed=["play a game number", "1", "7", "1234", "5678", "give up"])
    steps = [["export", "", file], ["delete", "1", "yes"], ["review", ""], ["import", f"'{file}'"]]
    steps += [["history"], ["stats"], ["back"], ["retry", "", "2"]]
    done = run(typed=[line for step in steps for line in ("past games", *step)])
    assert "The game is deleted." in done.lines
    assert beginning(done.lines, "Row ") == ["Row 1: 1234  0 black, 2 white"]
    assert beginning(done.lines, "Your guess") == ["Your guess (try 2 of 12):"]
    assert (done.returncode, done.stderr) == (0, "")


@needs_refusals
def test_a_wrong_address_leads_back_to_the_menu_and_a_right_one_to_a_match():
    with Piped("host", "--bind", "127.0.0.1", "--port", 0, "--maker", "opponent") as host:
        wrong = ["join", "127.0.0", "127.0.0.1:1", ""]
        done = run(typed=[*wrong, "join", f"127.0.0.1:{host.port()}", "Blue", "resign"])
    assert beginning(done.lines, "Sorry") == ["Sorry, the address is incomplete."]
    assert "was refused" in done.stdout
    assert beginning(done.lines, "Final score: Blue 0")


def test_a_match_hosted_from_the_menu_is_picked_from_those_nearby(machines):  # noqa: F811
    host, guest = (machine.play() for machine in machines)
    host.send("host", "", "Red", "super", "2", "", "no", "")
    assert host.port() == 21680
    guest.send("join")
    listed = f"Red's match  Super, 2 rounds, 60 seconds a turn · {HERE}"
    assert guest.expect("  1  Join") == f"  1  Join: {listed}"
    assert guest.next() == f"  2  Watch: {listed}"
    guest.send("1", "Blue")
    host.answer("Knock: Blue", "admit")
    guest.expect("Match against Red")
    host.expect("Match against Blue")


def test_statistics_have_no_figures_for_rules_that_were_only_practised():
    run("solo", "--game", 7, typed=["1234", "give up"])
    heading, remark = run("stats").lines
    assert heading.startswith("Mastermind: 4 holes")
    assert remark.startswith("Not counted: 1 game")


def test_deleting_a_begun_board_says_first_that_it_gives_it_up():
    run("solo", "--rules", "bulls-and-cows", "--holes", 8, typed=["01234567"])
    lines = run(typed=["past games", "delete", "1", "no"]).lines
    [asked] = beginning(lines, "Delete game 1 for good")
    assert lines[lines.index(asked) - 1].endswith("deleting it counts as giving it up.")
