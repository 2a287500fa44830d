"""Two machines on one network, as two Linux network namespaces joined by a cable.

They have no other interface, so nothing that is sent here, broadcasts included, goes further.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from mastermind_qt.protocol import limits
from tests.terminal.driver import PATIENCE, Piped, Process, beginning, environment, fork, program

HERE, HERE_TOO, THERE, THERE_TOO = (f"198.51.100.{last}" for last in (1, 2, 11, 12))
AFAR = "203.0.113.7"
DEAD_PROXY = {
    "http_proxy": "http://127.0.0.1:9",
    "all_proxy": "socks5://127.0.0.1:9",
    "no_proxy": None,
}
ONE_ROUND = ("--rounds", 1, "--maker", "me")


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


class Inside(Piped):
    def __init__(self, namespace, command, home, **variables):
        self.lines, self._read_to = [], 0
        command = [*map(str, command)]
        env = environment(home, **{"MASTERMIND_DISCOVERY": None, **variables})
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        popen = fork(command, env, pipes.values(), namespace=namespace) or subprocess.Popen(
            ["ip", "netns", "exec", namespace, *command],
            cwd=Path(__file__).parents[2],
            env=env,
            **pipes,
        )
        Process.__init__(self, popen)


class Machine:
    def __init__(self, namespace, home, stack):
        self._namespace, self._home, self._stack = namespace, home, stack

    def play(self, *arguments, **variables):
        return self._start([program(), *arguments], variables)

    def serve(self, *arguments, **variables):
        return self._start([program("mastermind-server"), *arguments], variables)

    def neighbour(self, *arguments, **variables):
        command = [sys.executable, "-m", "tests.runtime.network.neighbour", *arguments]
        return self._start(command, variables)

    def _start(self, command, variables):
        return self._stack.enter_context(Inside(self._namespace, command, self._home, **variables))


@pytest.fixture(scope="module")
def namespaces():
    if not shutil.which("ip"):
        pytest.skip("network namespaces need Linux and its ip command")
    here, there = names = [f"mastermind-{os.getpid()}-{side}" for side in ("here", "there")]
    with ExitStack() as stack:
        try:
            for name in names:
                ip(f"netns add {name}")
                stack.callback(ip, f"netns delete {name}")
            ip(f"-n {here} link add eth0 type veth peer name eth0 netns {there}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"network namespaces cannot be made: {error.stderr.decode().strip()}")
        for name, addresses in ((here, (HERE, HERE_TOO)), (there, (THERE, THERE_TOO))):
            for address in addresses:
                ip(f"-n {name} address add {address}/24 dev eth0")
            ip(f"-n {name} link set lo up")
            ip(f"-n {name} link set eth0 up")
        ip(f"-n {there} address add {AFAR}/32 dev eth0")
        ip(f"-n {here} route add {AFAR} via {THERE}")
        yield names


@pytest.fixture
def machines(namespaces, tmp_path):
    with ExitStack() as stack:
        yield [Machine(name, tmp_path / name, stack) for name in namespaces]


def until_listed(search, *rows):
    while json.loads(search.expect()) != [*rows]:
        pass


def play_round(red, blue):
    red.send("1234", "8765")
    blue.send("5678", "1234", "8765")
    for player in (red, blue):
        assert player.expect("Final score") == "Final score: Red 1, Blue 2"
        assert (player.wait(), player.errors()) == (0, "")


@pytest.mark.parametrize("proxy", [{}, DEAD_PROXY], ids=["direct", "with a proxy set"])
def test_a_host_is_found_joined_and_played(machines, proxy):
    here, there = machines
    search = there.neighbour("search", **proxy)
    red = here.play("host", "--name", "Red", *ONE_ROUND, **proxy)
    until_listed(search, [HERE, "Red", 1])
    blue = there.play("join", HERE, "--name", "Blue", **proxy)
    blue.expect("Waiting to be let in by Red")
    red.answer("Knock: Blue", "admit")
    red.expect("Choose your code")
    until_listed(search, [HERE, "watch", "Red"])
    play_round(red, blue)
    assert any(HERE in line for line in red.lines)
    assert not any("127.0.0.1" in line for line in red.lines)


def test_one_knock_waits_from_an_address_and_can_be_refused(machines):
    here, there = machines
    red = here.play("party", "--name", "Red", "--players", 2)
    red.port()
    red.send("admit")
    red.expect("Sorry, nobody is waiting to be let in")
    blue = there.play("join", HERE, "--name", "Blue")
    red.expect("Knock: Blue")
    assert "somebody at your own address already is" in there.play("watch", HERE).errors()
    red.send("refuse")
    assert blue.errors().startswith("The host has not let you in")


def test_a_searcher_whose_firewall_lets_in_only_the_games_port_finds_a_host(machines, namespaces):
    def nft(rules):
        subprocess.run(["ip", "netns", "exec", namespaces[1], "nft", rules], check=True)

    here, there = machines
    nft("add table ip wall")
    try:
        nft("add chain ip wall in { type filter hook input priority 0; }")
        nft("add rule ip wall in udp dport != 21680 drop")
        searches = [there.neighbour("search") for _ in range(2)]
        here.play("host", "--name", "Red", *ONE_ROUND)
        for search in searches:
            until_listed(search, [HERE, "Red", 1])
        assert there.neighbour("ask", THERE, HERE, 512, 1).expect() == "[]"
    finally:
        nft("delete table ip wall")


def test_a_server_is_listed_with_the_terms_of_whoever_waits_and_runs_the_match(machines):
    here, there = machines
    search, server = there.neighbour("search"), here.serve(**DEAD_PROXY)
    assert server.port() == 21680
    assert server.expect("Players") == f"Players join at {HERE}"
    until_listed(search, [HERE, True, None])
    red = there.play("join", HERE, "--name", "Red", "--watchers", *ONE_ROUND)
    until_listed(search, [HERE, True, 1])
    blue = here.play("join", HERE, "--name", "Blue", "--watchers")
    until_listed(search, [HERE, "watch", ["Red", "Blue"]], [HERE, True, None])
    play_round(red, blue)
    until_listed(search, [HERE, True, None])
    server.kill()
    until_listed(search)


def test_every_host_on_a_machine_is_listed_where_it_listens_unless_it_hides(machines):
    here, there = machines
    hosts = [
        here.play("host", "--name", "Local", "--port", 5001, "--bind", "127.0.0.1"),
        here.play("host", "--name", "Quiet", "--port", 5002, MASTERMIND_DISCOVERY="off"),
        here.play("host", "--name", "Ann", "--port", 5003, "--rounds", 5),
        here.play("host", "--name", "Bob", "--port", 5004, "--bind", HERE_TOO),
    ]
    switched_off = there.neighbour("search", MASTERMIND_DISCOVERY="off")
    assert [host.port() for host in hosts] == [5001, 5002, 5003, 5004]
    searches = [machine.neighbour("search") for machine in machines]
    for search in searches:
        until_listed(search, [f"{HERE}:5003", "Ann", 5], [f"{HERE_TOO}:5004", "Bob", 3])
    hosts[2].kill()
    for search in searches:
        until_listed(search, [f"{HERE_TOO}:5004", "Bob", 3])
        assert not any("Local" in line or "Quiet" in line for line in search.lines)
    assert switched_off.lines == []


def test_answers_amplify_nothing(machines):
    here, there = machines
    here.serve().port()

    def lengths(source, size, count):
        return json.loads(there.neighbour("ask", source, HERE, size, count).expect())

    assert lengths(THERE, 511, 3) == []
    assert lengths(AFAR, 512, 3) == []
    began = time.monotonic()
    answers = lengths(THERE, 512, 1000)
    assert 0 < len(answers) <= limits.ANSWERS_A_SECOND * (1 + time.monotonic() - began)
    assert max(answers) <= 512


@pytest.mark.parametrize("table", ["host", "server"])
def test_one_address_cannot_take_every_connection(machines, table):
    here, there = machines
    if table == "host":
        port, most = here.play("host").port(), limits.HOST_CONNECTIONS_PER_ADDRESS
    else:
        port, most = here.serve().port(), limits.CONNECTIONS_PER_ADDRESS
    crowd = there.neighbour("crowd", HERE, port, f"{THERE}*{most + 3}", f"{THERE_TOO}*30")
    assert crowd.expect() == "[3, 0]"


def test_an_address_on_no_known_network_says_so(machines):
    guest = machines[1].play("join", "192.0.2.1")
    assert guest.wait(PATIENCE) == 1
    assert f"on another network, since this computer is {THERE}" in guest.errors()


@pytest.fixture
def undo():
    with ExitStack() as stack:
        yield lambda command: stack.callback(ip, command)


@pytest.fixture
def hasty(tmp_path):
    """For programs that find each other absent in 2 s."""
    (tmp_path / "sitecustomize.py").write_text(
        "from mastermind_qt.protocol import limits\n"
        "limits.PING_SECONDS, limits.OVERDUE_SECONDS, limits.SILENCE_SECONDS = 0.4, 1.2, 2.0\n"
        "limits.CLAIM_SECONDS = 0.1\n"
    )
    return {"PYTHONPATH": tmp_path}


def begin_match(machines, *flags, **variables):
    here, there = machines
    red = here.play("host", "--name", "Red", "--open", *ONE_ROUND, *flags, **variables)
    red.port()
    blue = there.play("join", HERE, "--name", "Blue", **variables)
    red.answer("Choose your code", "1234")
    blue.expect("Your guess")
    return red, blue


def test_a_host_whose_network_goes_down_is_told_and_costs_its_guest_no_try(
    machines, namespaces, undo, hasty
):
    red, blue = begin_match(machines, "--turn-seconds", 5, **hasty)
    undo(f"-n {namespaces[0]} route replace {AFAR} via {THERE}")
    undo(up := f"-n {namespaces[0]} link set eth0 up")
    ip(f"-n {namespaces[0]} link set eth0 down")
    red.answer("Your own network is down", "claim")
    assert red.expect("Sorry").startswith("Sorry, your own network is down")
    time.sleep(5)  # The break must outlast the turn.
    ip(up)
    blue.answer("The match goes on", "1234")
    assert red.expect("Row") == blue.expect("Row") == "Row 1: 1234  4 black, 0 white"


@pytest.mark.parametrize("guest", ["stays", "joins anew"])
def test_a_host_whose_address_changes_shows_it_and_is_found_again(
    machines, namespaces, undo, hasty, guest
):
    red, blue = begin_match(machines, **hasty)
    if guest == "joins anew":
        blue.kill()
    moved, on = "198.51.100.77", f"-n {namespaces[0]}"
    undo(f"{on} route replace {AFAR} via {THERE}")
    for address in (HERE_TOO, HERE):
        undo(f"{on} address add {address}/24 dev eth0")
    undo(flush := f"{on} -4 address flush dev eth0")
    ip(flush)
    ip(f"{on} address add {moved}/24 dev eth0")
    red.expect(f"Address: {moved}:21680")
    if guest == "joins anew":
        blue = machines[1].play()
        blue.send("join")
        blue.expect(f"  1  Join: Red's match  Your seat is waiting · {moved}")
        blue.send("1", "Blue")
    blue.send("1234")
    assert red.expect("Row") == blue.expect("Row") == "Row 1: 1234  4 black, 0 white"


def test_the_address_on_the_default_route_comes_first_and_each_is_labelled(
    machines, namespaces, undo
):
    on = f"-n {namespaces[0]}"
    interfaces = {
        "enp3s0": "192.168.56.1/24",
        "docker0": "172.17.0.1/16",
        "tailscale0": "100.64.0.3/32",
        "wlan0": "10.0.0.23/24",
    }
    for name, address in interfaces.items():
        ip(f"{on} link add {name} type veth peer name x{name}")
        undo(f"{on} link delete {name}")
        ip(f"{on} address add {address} dev {name}")
        for end in (name, f"x{name}"):
            ip(f"{on} link set {end} up")
    ip(f"{on} route add default via 10.0.0.1")
    host = machines[0].play("host")
    host.expect("Your friend can join")
    assert beginning(host.lines, "Address") == [
        "Address: 10.0.0.23:21680  (Wi-Fi)",
        "Address: 192.168.56.1:21680  (cable)",
        f"Address: {HERE}:21680  (cable)",
        f"Address: {HERE_TOO}:21680  (cable)",
        "Address: 100.64.0.3:21680  (VPN)",
    ]
