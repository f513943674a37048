"""How a phone gets here: the Wi-Fi, and the address that goes into links and the QR code."""

import re
from collections.abc import Callable

from kems.engine.party.actions import ShowWifi
from kems.server.laptop.network import Address


class Addresses:
    def __init__(self, port: int, find_addresses: Callable[[], list[Address]]) -> None:
        self._port = port
        self._find_addresses = find_addresses
        self._chosen: str | None = None
        self.offered = find_addresses()
        self.wifi: ShowWifi | None = None
        self.wifi_changes = 0

    def refresh(self) -> bool:
        """Look at the network again, and tell whether it has changed."""
        before, self.offered = self.offered, self._find_addresses()
        return self.offered != before

    def choose(self, ip: str) -> bool:
        offered = any(address.ip == ip for address in self.offered)
        if offered:
            self._chosen = ip
        return offered

    @property
    def origin(self) -> str | None:
        """Uses the address that the host chose while it is available, and otherwise the best."""
        ips = [address.ip for address in self.offered]
        if not ips:
            return None
        host = self._chosen if self._chosen in ips else ips[0]
        return f"http://[{host}]:{self._port}" if ":" in host else f"http://{host}:{self._port}"


def join_path(code: str) -> str:
    return f"/join/{code}"


def host_path(code: str, key: str) -> str:
    # Browsers never send the fragment, so the key stays out of every request line.
    return f"/table/{code}#{key}"


def wifi_text(wifi: ShowWifi) -> str:
    """The text of a QR code that makes a phone's camera offer to join the Wi-Fi."""
    name, password = (re.sub(r'[\\;,:"]', r"\\\g<0>", part) for part in (wifi.name, wifi.password))
    kind = "SAE" if wifi.wpa3_only else "WPA"
    security = f"T:{kind};P:{password}" if password else "T:nopass"
    return f"WIFI:S:{name};{security};{'H:true;' if wifi.hidden else ''};"
