"""The addresses at which a friend can reach this machine."""

import ipaddress
import re
from collections.abc import Iterable

from PySide6.QtNetwork import QHostAddress, QNetworkAddressEntry, QNetworkInterface

from mastermind_qt.protocol.address import Address

_VIRTUAL = re.compile(
    "docker|podman|cni|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|lxc|lxd|tun|tap|utun|wg|zt|tailscale",
    re.IGNORECASE,
)
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]


def bind_address(bind: str) -> QHostAddress:
    """Where to listen: everywhere if `bind` is empty. It is null if `bind` is no address."""
    text = bind.strip().strip("[]").lower()
    if not text:
        return QHostAddress(QHostAddress.SpecialAddress.Any)
    return QHostAddress("127.0.0.1" if text == "localhost" else text)


def live_entries() -> list[tuple[str, QNetworkAddressEntry]]:
    """Each address of each interface that is up, with the interface's name."""
    live = QNetworkInterface.InterfaceFlag.IsUp | QNetworkInterface.InterfaceFlag.IsRunning
    return [
        (interface.humanReadableName(), entry)
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & live == live
        for entry in interface.addressEntries()
    ]


def own_addresses(bind: str, port: int) -> list[Address]:
    """What to hand out when listening at `bind`, the likeliest first."""
    bound = bind_address(bind).toString() if bind.strip() else ""
    if bound not in ("", "0.0.0.0", "::"):
        return [Address(bound, port)]
    found = [(interface, entry.ip().toString()) for interface, entry in live_entries()]
    hosts = rank(each for each in found if not bound or (":" in each[1]) == (":" in bound))
    return [Address(host, port) for host in hosts or ["::1" if bound == "::" else "127.0.0.1"]]


def rank(found: Iterable[tuple[str, str]]) -> list[str]:
    """Order (interface, address) pairs. Those that no friend can use are left out."""
    ranked = []
    for interface, host in found:
        ip = ipaddress.ip_address(host)
        # An IPv6 link-local address needs a zone that only the friend's machine knows.
        if ip.is_loopback or (ip.version == 6 and ip.is_link_local):
            continue
        home = next((i for i, net in enumerate(_HOME_NETWORKS) if ip in net), len(_HOME_NETWORKS))
        ranked.append((bool(_VIRTUAL.match(interface)), ip.is_link_local, ip.version, home, host))
    return [host for *_, host in sorted(ranked)]
