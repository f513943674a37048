"""Which of this computer's addresses a phone in the room can reach.

We judge this from the interfaces alone. The usual trick of connecting somewhere to see which
address is used would give the VPN's address, and would fail on a Wi-Fi with no internet.
"""

import platform
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network, ip_address

import psutil


@dataclass(frozen=True)
class Address:
    ip: str
    interface: str


@dataclass(frozen=True)
class Interface:
    """One IPv4 address of a network interface, as the operating system describes it."""

    name: str
    ip: str
    is_up: bool = True
    is_point_to_point: bool = False
    mac: str = ""
    netmask: str = "255.255.255.255"
    speed_mbps: int = 0
    """Zero if the system does not say, as is usual for Wi-Fi."""

    @property
    def network(self) -> IPv4Network:
        return IPv4Network((self.ip, self.netmask), strict=False)


class _Kind(IntEnum):
    WIFI = 0
    ETHERNET = 1
    UNKNOWN = 2
    VIRTUAL = 3


# The first match decides. macOS calls both Wi-Fi and Ethernet "en0", "en1" and so on.
_KINDS_BY_NAME = (
    (_Kind.VIRTUAL, r"^(docker|br-[0-9a-f]{12}|veth(?!ernet)|virbr|lx[cd]br|incusbr|podman|cni)"),
    (_Kind.VIRTUAL, r"^(flannel|cali|vboxnet|vnic|vmenet|dummy|awdl|llw|lo\d*$)"),
    (_Kind.VIRTUAL, r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham\d|cscotun|gpd)"),
    (_Kind.VIRTUAL, r"vpn|wireguard|tailscale|zerotier|hamachi|nordlynx|mullvad|warp|anyconnect"),
    (_Kind.VIRTUAL, r"virtualbox|vmware|vmnet|loopback|bluetooth"),
    (_Kind.VIRTUAL, r"^vethernet \((wsl|default switch|nat|docker)"),
    (_Kind.WIFI, r"^wl|wi-?fi|wireless|trådløs"),
    (_Kind.ETHERNET, r"^(eth|en)"),
)

# Windows names many virtual adapters "Ethernet 2", and only the hardware address gives them away.
_VIRTUAL_MAC_PREFIXES = (
    "0a:00:27",  # VirtualBox, host side
    "00:50:56:c0",  # VMware, host side
    "00:ff",  # OpenVPN
    "00:05:9a",  # Cisco AnyConnect
    "02:50:41",  # GlobalProtect
    "00:09:0f",  # FortiClient
)


# On an IPv6-only hotspot, a computer gives itself one of these (RFC 7335).
_TRANSLATED = IPv4Network("192.0.0.0/29")
# Inside WSL2, an adapter with this prefix is on a network that only Windows itself can reach. In
# WSL2's mirrored mode the adapters have other prefixes.
_HYPER_V_MAC_PREFIX = "00:15:5d"
# macOS makes "bridge100" and up for Internet Sharing, with these addresses, and for virtual
# machines, with others.
_SHARED_BY_MACOS = IPv4Network("192.168.2.0/23")


def rank(interfaces: Iterable[Interface]) -> list[Address]:
    """The addresses worth offering, best first.

    Virtual and VPN addresses are offered last, in case we misjudged one. If there are no others,
    the computer counts as being on no network.
    """
    found = list(filter(_is_usable, interfaces))
    usable = sorted(found, key=lambda each: (not _is_cable_to_wifi(each, found), _preference(each)))
    if all(_kind(interface) is _Kind.VIRTUAL for interface in usable):
        return []
    return [Address(interface.ip, interface.name) for interface in usable]


def lan_addresses() -> list[Address]:
    """This computer's addresses, best first. Empty when it is on no network, or cannot tell."""
    try:
        return scan()
    except (OSError, RuntimeError):
        return []


def scan() -> list[Address]:
    """Raises if an interface comes or goes while it is being read, or listing is not allowed."""
    return rank(_interfaces())


def only_this_computer_reaches(host: str) -> bool:
    try:
        ip = ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return ip.is_loopback or ip.is_unspecified or ip in _TRANSLATED


def _interfaces() -> Iterable[Interface]:
    states = psutil.net_if_stats()
    for name, addresses in psutil.net_if_addrs().items():
        state = states.get(name)
        mac = next((entry.address for entry in addresses if entry.family == psutil.AF_LINK), "")
        for entry in addresses:
            if entry.family == socket.AF_INET:
                is_up = state is None or state.isup
                netmask, speed = entry.netmask or Interface.netmask, state.speed if state else 0
                is_tunnel = entry.ptp is not None
                yield Interface(name, entry.address, is_up, is_tunnel, mac, netmask, speed)


def _is_usable(interface: Interface) -> bool:
    ip = IPv4Address(interface.ip)
    return interface.is_up and not (ip.is_link_local or only_this_computer_reaches(interface.ip))


def _kind(interface: Interface) -> _Kind:
    mac = interface.mac.lower().replace("-", ":")
    if interface.is_point_to_point or mac.startswith(_VIRTUAL_MAC_PREFIXES):
        return _Kind.VIRTUAL
    if mac.startswith(_HYPER_V_MAC_PREFIX) and "microsoft" in platform.release().lower():
        return _Kind.VIRTUAL
    name = interface.name.lower()
    if re.fullmatch(r"bridge1\d\d", name) and IPv4Address(interface.ip) not in _SHARED_BY_MACOS:
        return _Kind.VIRTUAL
    return next((kind for kind, names in _KINDS_BY_NAME if re.search(names, name)), _Kind.UNKNOWN)


def _is_cable_to_wifi(interface: Interface, interfaces: list[Interface]) -> bool:
    """True for a cable to the Wi-Fi's own network. Any other cable may not reach the phones."""
    return _kind(interface) is _Kind.ETHERNET and any(
        IPv4Address(other.ip) in interface.network
        # On macOS, only the missing speed tells Wi-Fi from a cable.
        and (_kind(other) is _Kind.WIFI or other.speed_mbps == 0 < interface.speed_mbps)
        for other in interfaces
    )


def _preference(interface: Interface) -> tuple[_Kind, bool, bool, str]:
    is_public = not IPv4Address(interface.ip).is_private
    # An address that ends in .1 is usually on a network that this computer made for itself.
    is_own_network = interface.ip.endswith(".1")
    return _kind(interface), is_public, is_own_network, interface.name
