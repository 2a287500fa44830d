"""These addresses are only sorted: nothing connects to them."""

import sys

import pytest
from PySide6.QtNetwork import QNetworkInterface

from mastermind_qt.game.reasons import Reason
from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.addresses import Found, Medium, medium_of, own_addresses, rank
from mastermind_qt.runtime.network.causes import narrowed

Type = QNetworkInterface.InterfaceType


def found(*pairs):
    return [Found(host, 24, medium_of(name, Type.Ethernet)) for name, host in pairs]


def test_the_likeliest_address_comes_first():
    likeliest_first = found(
        ("eth9", "172.20.0.2"),
        ("wlan0", "10.0.0.23"),
        ("eth0", "192.168.1.23"),
        ("eth1", "10.0.0.5"),
        ("eth2", "203.0.113.9"),
        ("tailscale0", "100.64.0.3"),
        ("wlan0", "2001:db8::7"),
        ("eth3", "169.254.7.7"),
    )
    assert rank(reversed(likeliest_first), "172.20.0.2") == likeliest_first


@pytest.mark.parametrize(
    ("name", "kind", "medium"),
    [
        ("en0", Type.Wifi, Medium.WIFI),
        ("Wi-Fi 2", Type.Ethernet, Medium.WIFI),
        ("enp3s0", Type.Ethernet, Medium.CABLE),
        ("Tailscale", Type.Unknown, Medium.VPN),
        ("utun4", Type.Unknown, Medium.VPN),
        ("ProtonVPN TUN", Type.Ethernet, Medium.VPN),
        ("office", Type.Virtual, Medium.VPN),
        ("br-5f0c2a9e", Type.Ethernet, Medium.CONTAINER),
        ("vEthernet (WSL)", Type.Ethernet, Medium.CONTAINER),
        ("VirtualBox Host-Only Network", Type.Ethernet, Medium.CONTAINER),
    ],
)
def test_an_interface_is_told_by_its_name_and_type(name, kind, medium):
    assert medium_of(name, kind) is medium


def test_a_bridge_is_left_out_unless_it_leads_to_the_world_or_is_all_there_is():
    cable, bridge = found(("eth0", "10.0.0.5"), ("docker0", "172.17.0.1"))
    assert rank([bridge, cable], cable.host) == [cable]
    assert rank([cable, bridge], bridge.host) == [bridge._replace(medium=Medium.CABLE), cable]
    assert rank([bridge], "") == [bridge]


def test_addresses_that_no_friend_can_use_are_left_out():
    useless = found(("lo", "127.0.0.1"), ("lo", "127.0.1.1"), ("lo", "::1"), ("e", "fe80::1%e"))
    assert rank(useless, "") == []


@pytest.mark.parametrize(
    ("bind", "host"), [("127.0.0.1", "127.0.0.1"), ("localhost", "127.0.0.1"), ("[::1]", "::1")]
)
def test_a_bound_host_gives_out_only_that_address(bind, host):
    assert own_addresses(bind, 5000) == [Address(host, 5000)]


@pytest.mark.parametrize(
    ("said", "host", "likeliest"),
    [
        (Reason.CONNECTION_REFUSED, "192.168.1.9", Reason.CONNECTION_REFUSED),
        (Reason.CONNECTION_REFUSED, "192.168.1.23", Reason.OWN_ADDRESS),
        (Reason.CONNECTION_REFUSED, "localhost", Reason.OWN_ADDRESS),
        (Reason.TIMED_OUT, "192.168.1.9", Reason.NOBODY_THERE),
        (Reason.UNREACHABLE, "192.168.1.9", Reason.NOBODY_THERE),
        (Reason.TIMED_OUT, "192.168.0.9", Reason.OTHER_NETWORK),
        (Reason.UNREACHABLE, "100.64.0.3", Reason.OTHER_NETWORK),
        (Reason.TIMED_OUT, "93.184.216.34", Reason.BEYOND_ROUTER),
        (Reason.TIMED_OUT, "annas-laptop", Reason.TIMED_OUT),
    ],
)
def test_the_likeliest_cause_depends_on_where_the_address_lies(said, host, likeliest, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert narrowed(said, host, found(("wlan0", "192.168.1.23"))) is likeliest


def test_a_mac_with_no_route_to_its_own_network_is_told_of_the_permission(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    here = found(("en0", "192.168.1.23"))
    assert narrowed(Reason.UNREACHABLE, "192.168.1.9", here) is Reason.LOCAL_NETWORK_DENIED
    assert narrowed(Reason.TIMED_OUT, "192.168.1.9", here) is Reason.NOBODY_THERE
