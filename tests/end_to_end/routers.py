"""Two homes, each behind its own router, and the internet between them, as network namespaces.

The routers pick random ports and let nothing in unasked. No namespace has a way out of the five.
"""

import os
import subprocess
from contextlib import ExitStack

RELAY_HOST = "192.0.2.10"
HOMES = {"red": "198.51.100", "blue": "203.0.113"}
"""Each with its public network."""
_ROUTER_RULES = """
table ip router {
    chain out { type nat hook postrouting priority 100; oifname "wan" masquerade fully-random; }
    chain through { type filter hook forward priority 0; iifname "wan" ct state new drop; }
}
"""


class TwoHomes(ExitStack):
    def __enter__(self):
        for place in ("internet", *HOMES, *(f"{home}-router" for home in HOMES)):
            subprocess.run(["ip", "netns", "add", self._namespace(place)], check=True)
            self.callback(subprocess.run, ["ip", "netns", "delete", self._namespace(place)])
            self._ip(place, "link set lo up")
        self._ip("internet", f"address add {RELAY_HOST}/32 dev lo")
        for home, public in HOMES.items():
            router = f"{home}-router"
            # Both homes have the same addresses, as real ones often do.
            self._connect(home, "eth0", router, "lan", "10.0.0")
            self._connect(router, "wan", "internet", home, public)
            self._run(router, "sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
            self._run(router, "nft", _ROUTER_RULES)
        return self

    def inside(self, place):
        """What to put before a command, to run it there."""
        return ["ip", "netns", "exec", self._namespace(place)]

    def set_cable(self, home, state):
        """The computer notices this at once. The state is "up" or "down"."""
        self._ip(f"{home}-router", f"link set lan {state}")

    def set_line(self, home, state):
        """Nobody at home is told of this, and the router forgets its connections."""
        self._ip(f"{home}-router", f"link set wan {state}")
        if state == "up":
            self._ip(f"{home}-router", f"route replace default via {HOMES[home]}.1")

    def _connect(self, inner, inner_end, outer, outer_end, network):
        peer = f"peer name {outer_end} netns {self._namespace(outer)}"
        self._ip(inner, f"link add {inner_end} type veth {peer}")
        for place, end, last in ((inner, inner_end, 2), (outer, outer_end, 1)):
            self._ip(place, f"address add {network}.{last}/24 dev {end}")
            self._ip(place, f"link set {end} up")
        self._ip(inner, f"route add default via {network}.1")

    def _namespace(self, place):
        return f"mastermind-{os.getpid()}-{place}"

    def _ip(self, place, command):
        self._run(place, "ip", *command.split())

    def _run(self, place, *command):
        subprocess.run([*self.inside(place), *command], check=True)
