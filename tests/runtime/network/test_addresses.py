"""These addresses are only sorted: nothing connects to them."""

import pytest

from mastermind_qt.protocol.address import Address
from mastermind_qt.runtime.network.addresses import own_addresses, rank


def test_the_likeliest_address_comes_first():
    likeliest_first = [
        ("wlan0", "192.168.1.23"),
        ("eth0", "10.0.0.5"),
        ("eth1", "172.20.0.2"),
        ("eth2", "203.0.113.9"),
        ("wlan0", "2001:db8::7"),
        ("eth3", "169.254.7.7"),
        ("VirtualBox Host-Only Network", "192.168.56.1"),
        ("vEthernet (WSL)", "192.168.80.1"),
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.64.0.3"),
    ]
    assert rank(reversed(likeliest_first)) == [host for _, host in likeliest_first]


def test_addresses_that_no_friend_can_use_are_left_out():
    assert rank([("lo", "127.0.0.1"), ("lo", "127.0.1.1"), ("lo", "::1"), ("e", "fe80::1%e")]) == []


@pytest.mark.parametrize(
    ("bind", "host"), [("127.0.0.1", "127.0.0.1"), ("localhost", "127.0.0.1"), ("[::1]", "::1")]
)
def test_a_bound_host_gives_out_only_that_address(bind, host):
    assert own_addresses(bind, 5000) == [Address(host, 5000)]
