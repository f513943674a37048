import socket
from types import SimpleNamespace

import psutil
import pytest

from kems.server.laptop.network import Address, Interface, lan_addresses, rank

LINUX_WITHOUT_NETWORK = [
    Interface("lo", "127.0.0.1"),
    Interface("docker0", "172.17.0.1"),
    Interface("br-3fa9c1d2e4b5", "172.18.0.1"),
    Interface("virbr0", "192.168.122.1"),
    Interface("tailscale0", "100.101.5.9", is_point_to_point=True),
    Interface("office", "10.8.0.6", is_point_to_point=True),
    Interface("enp0s31f6", "192.168.0.40", is_up=False),
]
MACOS_WITHOUT_NETWORK = [
    Interface("lo0", "127.0.0.1"),
    Interface("utun3", "10.20.0.14", is_point_to_point=True),
    Interface("vmnet8", "172.16.45.1"),
    Interface("en5", "169.254.12.80"),
    Interface("bridge100", "192.168.64.1"),
    Interface("bridge101", "10.211.55.2"),
]
WINDOWS_WITHOUT_NETWORK = [
    Interface("Loopback Pseudo-Interface 1", "127.0.0.1"),
    Interface("vEthernet (WSL (Hyper-V firewall))", "172.29.64.1"),
    Interface("vEthernet (Default Switch)", "172.21.0.1"),
    Interface("VMware Network Adapter VMnet8", "192.168.80.1"),
    Interface("Ethernet 2", "192.168.56.1", mac="0A-00-27-00-00-0C"),
    Interface("Ethernet 3", "10.9.0.2", mac="00-FF-5A-11-22-33"),
    Interface("NordLynx", "10.5.0.2"),
    Interface("Bluetooth Network Connection", "169.254.3.3", is_up=False),
]


def names(interfaces):
    return [address.interface for address in rank(interfaces)]


@pytest.mark.parametrize(
    ("others", "real"),
    [
        (LINUX_WITHOUT_NETWORK, "wlp2s0"),
        (LINUX_WITHOUT_NETWORK, "eth0"),
        (LINUX_WITHOUT_NETWORK, "br0"),
        (MACOS_WITHOUT_NETWORK, "en0"),
        (WINDOWS_WITHOUT_NETWORK, "Wi-Fi"),
        (WINDOWS_WITHOUT_NETWORK, "WLAN"),
        (WINDOWS_WITHOUT_NETWORK, "Ethernet 4"),
        (WINDOWS_WITHOUT_NETWORK, "vEthernet (External)"),
    ],
)
def test_the_rooms_network_wins_over_containers_virtual_machines_and_vpns(others, real):
    assert rank([*others, Interface(real, "10.0.0.23")])[0] == Address("10.0.0.23", real)


@pytest.mark.parametrize(
    "interfaces", [[], LINUX_WITHOUT_NETWORK, MACOS_WITHOUT_NETWORK, WINDOWS_WITHOUT_NETWORK]
)
def test_virtual_interfaces_alone_are_no_network(interfaces):
    assert rank(interfaces) == []


def test_wifi_comes_before_a_cable_to_another_network_and_a_vpn_can_still_be_chosen():
    interfaces = [
        Interface("lo", "127.0.0.1"),
        Interface("tun0", "10.8.0.6"),
        Interface("eth0", "192.168.0.40"),
        Interface("eth1", "192.168.5.40", is_up=False),
        Interface("eth2", "169.254.1.2"),
        Interface("wlan0", "192.168.1.23"),
    ]
    assert names(interfaces) == ["wlan0", "eth0", "tun0"]


@pytest.mark.parametrize(
    ("wifi", "cable"), [("wlan0", "eth0"), ("Wi-Fi", "Ethernet"), ("en0", "en7")]
)
def test_a_cable_to_the_wifis_own_router_comes_first(wifi, cable):
    interfaces = [
        Interface(wifi, "192.168.1.23", netmask="255.255.255.0"),
        Interface(cable, "192.168.1.40", netmask="255.255.255.0", speed_mbps=1_000),
    ]
    assert names(interfaces) == [cable, wifi]


def test_a_mac_prefers_the_network_it_joined_to_those_it_made_and_to_a_public_one():
    interfaces = [
        Interface("bridge100", "192.168.64.1"),
        Interface("en0", "100.70.3.4"),
        Interface("en1", "192.168.7.1"),
        Interface("en2", "172.20.10.2"),
    ]
    assert names(interfaces) == ["en2", "en1", "en0", "bridge100"]


@pytest.mark.parametrize(
    "hotspot",
    [
        Interface("wlan0", "10.42.0.1"),
        Interface("bridge100", "192.168.2.1"),
        Interface("Local Area Connection* 10", "192.168.137.1"),
    ],
)
def test_a_computer_that_is_itself_the_hotspot_has_a_network(hotspot):
    assert names([Interface("docker0", "172.17.0.1"), hotspot])[0] == hotspot.name


def test_the_systems_table_is_read_for_state_tunnels_and_hardware_addresses(monkeypatch):
    def entry(address, family=socket.AF_INET, ptp=None):
        return SimpleNamespace(family=family, address=address, ptp=ptp, netmask=None)

    addresses = {
        "Ethernet": [entry("0A-00-27-00-00-0C", psutil.AF_LINK), entry("192.168.56.2")],
        "Ethernet 2": [entry("10.8.0.6", ptp="10.8.0.5")],
        "Ethernet 3": [entry("fe80::1", socket.AF_INET6), entry("192.168.1.23")],
        "Wi-Fi": [entry("192.168.0.9")],
    }
    states = {name: SimpleNamespace(isup=name != "Wi-Fi", speed=0) for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert [found.ip for found in lan_addresses()] == ["192.168.1.23", "192.168.56.2", "10.8.0.6"]


def test_this_computer_offers_only_its_own_addresses_and_never_loopback():
    own = {entry.address for entries in psutil.net_if_addrs().values() for entry in entries}
    assert {address.ip for address in lan_addresses()} <= own - {"127.0.0.1"}
