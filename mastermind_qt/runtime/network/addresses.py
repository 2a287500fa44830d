"""This machine's own addresses: which a friend can reach, and whether it has any."""

import ipaddress
import re
from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtNetwork import (
    QHostAddress,
    QNetworkAddressEntry,
    QNetworkInterface,
    QNetworkProxy,
    QUdpSocket,
)

from mastermind_qt.protocol.address import Address


class Medium(Enum):
    """What an address is reached through, the likeliest first."""

    WIFI = auto()
    CABLE = auto()
    VPN = auto()
    CONTAINER = auto()
    LOOPBACK = auto()


class Found(NamedTuple):
    host: str
    prefix: int
    medium: Medium

    @property
    def network(self) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
        return ipaddress.ip_network((self.host, self.prefix), strict=False)


class OwnAddress(NamedTuple):
    address: Address
    medium: Medium | None
    """`None` for a server's address, which a guest passes on."""


_Type = QNetworkInterface.InterfaceType
# The systems give most virtual interfaces the type of a cable, so the name decides first.
_NAMES = {
    Medium.CONTAINER: "docker|podman|cni|flannel|br-|bridge1|vethernet|virbr|vmnet|vmware|vbox"
    "|virtualbox|lxc|lxd|incus",
    Medium.VPN: "u?tun|tap|ipsec|wg|zt|zerotier|tailscale|wireguard|nordlynx|ham|.*vpn",
    Medium.WIFI: "wl|wi-?fi",
}
_HOME_NETWORKS = [
    ipaddress.ip_network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")
]
# Reserved for documentation, so that no route but the default one leads there.
_FAR_AWAY = "203.0.113.1"


def bind_address(bind: str) -> QHostAddress:
    """Where to listen: everywhere if `bind` is empty. It is null if `bind` is no address."""
    text = bind.strip().strip("[]").lower()
    if not text:
        return QHostAddress(QHostAddress.SpecialAddress.Any)
    return QHostAddress("127.0.0.1" if text == "localhost" else text)


def host_of(address: QHostAddress) -> str:
    """A socket that listens for both families gives IPv4 addresses in IPv6's form."""
    return address.toString().removeprefix("::ffff:")


def is_loopback(host: str) -> bool:
    return bind_address(host).isLoopback()


def live_entries() -> list[tuple[QNetworkInterface, QNetworkAddressEntry]]:
    """Each address of each interface that is up."""
    live = QNetworkInterface.InterfaceFlag.IsUp | QNetworkInterface.InterfaceFlag.IsRunning
    return [
        (interface, entry)
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & live == live
        for entry in interface.addressEntries()
    ]


def medium_of(name: str, kind: _Type) -> Medium:
    named = (each for each, start in _NAMES.items() if re.match(start, name, re.IGNORECASE))
    by_type = {_Type.Wifi: Medium.WIFI, _Type.Virtual: Medium.VPN, _Type.Ppp: Medium.VPN}
    return next(named, by_type.get(kind, Medium.CABLE))


def found_here() -> list[Found]:
    """The addresses that a friend might use, the likeliest first."""
    found = [
        Found(
            entry.ip().toString(),
            max(0, entry.prefixLength()),
            medium_of(interface.humanReadableName(), interface.type()),
        )
        for interface, entry in live_entries()
    ]
    choices = [each for each in found if ":" not in each.host and not is_loopback(each.host)]
    plain = len(choices) <= 1 and all(each.medium is not Medium.CONTAINER for each in choices)
    return rank(found, "" if plain else _on_default_route())


def rank(found: Iterable[Found], on_default_route: str) -> list[Found]:
    """Sort the usable addresses, likeliest first. A container's is kept only if all are such."""
    ranked = []
    for each in found:
        ip, default = ipaddress.ip_address(each.host), each.host == on_default_route
        # An IPv6 link-local address needs a zone that only the friend's machine knows.
        if ip.is_loopback or (ip.version == 6 and ip.is_link_local):
            continue
        home = next((i for i, net in enumerate(_HOME_NETWORKS) if ip in net), len(_HOME_NETWORKS))
        # A bridge that carries the default route is really the machine's cable.
        medium = Medium.CABLE if default and each.medium is Medium.CONTAINER else each.medium
        order = not default, ip.is_link_local, ip.version, medium.value, home
        ranked.append((order, each._replace(medium=medium)))
    usable = [each for _, each in sorted(ranked, key=lambda pair: pair[0])]
    return [each for each in usable if each.medium is not Medium.CONTAINER] or usable


def labelled_addresses(bind: str, port: int) -> list[OwnAddress]:
    """What to hand out when listening at `bind`, the likeliest first."""
    bound, here = bind_address(bind).toString() if bind.strip() else "", found_here()
    if bound not in ("", "0.0.0.0", "::"):
        unlisted = Medium.LOOPBACK if is_loopback(bound) else None
        medium = next((each.medium for each in here if each.host == bound), unlisted)
        return [OwnAddress(Address(bound, port), medium)]
    return [
        OwnAddress(Address(each.host, port), each.medium)
        for each in here
        if not bound or (":" in each.host) == (":" in bound)
    ] or [OwnAddress(Address("::1" if bound == "::" else "127.0.0.1", port), Medium.LOOPBACK)]


def own_addresses(bind: str, port: int) -> list[Address]:
    return [each.address for each in labelled_addresses(bind, port)]


def has_no_way_to(host: str) -> bool:
    """Whether no network of this machine could reach `host`.

    Only Wi-Fi and cables count, since a VPN or a container's bridge stays up when the network
    beneath it has gone.
    """
    if is_loopback(host):
        return False
    here, target = found_here(), QHostAddress(host)
    bridges = (each for each in here if each.medium is Medium.CONTAINER)
    inside = any(target.isInSubnet(QHostAddress(each.host), each.prefix) for each in bridges)
    return not inside and all(each.medium not in (Medium.WIFI, Medium.CABLE) for each in here)


def is_offline(own_host: str) -> bool:
    """Whether a host has lost this address of its own, or every network if none is named."""
    named = own_host not in ("", "0.0.0.0", "::")
    lost = named and all(host_of(entry.ip()) != own_host for _, entry in live_entries())
    return not is_loopback(own_host) and (lost or has_no_way_to(own_host if named else ""))


def _on_default_route() -> str:
    """This machine's address on the default route, which Qt's list of interfaces does not give.

    Connecting a UDP socket makes the system pick a route, and sends nothing.
    """
    socket = QUdpSocket()
    socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
    socket.connectToHost(QHostAddress(_FAR_AWAY), 9)
    host = host_of(socket.localAddress())
    socket.abort()
    return host
