"""The addresses at which a friend can reach this machine."""

import ipaddress
import re
from collections.abc import Iterable

from PySide6.QtNetwork import QNetworkInterface

from mastermind_qt.play.address import Address

_VIRTUAL = re.compile(
    "docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|lxc|lxd|tun|tap|utun|wg|zt|tailscale",
    re.IGNORECASE,
)
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def own_addresses(bind: str, port: int) -> list[Address]:
    """What to hand out when listening at `bind`, the likeliest first."""
    if bind not in ("", "0.0.0.0", "::"):
        return [Address(bind, port)]
    live = QNetworkInterface.InterfaceFlag.IsUp | QNetworkInterface.InterfaceFlag.IsRunning
    found = [
        (interface.humanReadableName(), entry.ip().toString())
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & live == live
        for entry in interface.addressEntries()
        if bind == "" or (":" in entry.ip().toString()) == (":" in bind)
    ]
    return [Address(host, port) for host in rank(found)]


def rank(found: Iterable[tuple[str, str]]) -> list[str]:
    """Order (interface, address) pairs. Loopback is offered only when there is nothing else."""
    ranked = []
    for interface, host in found:
        ip = ipaddress.ip_address(host)
        # An IPv6 link-local address needs a zone that only the friend's machine knows.
        if ip.is_loopback or (ip.version == 6 and ip.is_link_local):
            continue
        home = next((i for i, net in enumerate(_HOME_NETWORKS) if ip in net), len(_HOME_NETWORKS))
        ranked.append((bool(_VIRTUAL.match(interface)), ip.is_link_local, ip.version, home, host))
    return [host for *_, host in sorted(ranked)] or ["127.0.0.1"]
