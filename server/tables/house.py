"""What all the tables of one server share."""

from collections.abc import Callable
from dataclasses import dataclass

from kems.engine.party.actions import ShowWifi
from kems.server.groups.deleting import Wastebasket
from kems.server.groups.stored_group import StoredGroup
from kems.server.laptop.addresses import Addresses
from kems.server.tables.messages import Sender
from kems.server.words.library import Library


@dataclass
class House:
    stored_group: StoredGroup
    """The group that is playing."""
    library: Library
    addresses: Addresses
    sender: Sender
    steady_ms: Callable[[], float]
    wall_s: Callable[[], float]
    may_sleep: bool = False
    """The computer could not be kept awake, and the host is to be told."""
    practice_for: str | None = None
    """The real table's code, if this is a practice table's own house, which saves nothing."""

    def __post_init__(self) -> None:
        self.wastebasket = Wastebasket(self.stored_group.store)
        self.with_requests: set[str] = set()
        """The codes of the tables at which a request is waiting for approval."""

    def has_groups_to_manage(self) -> bool:
        group, [(groups,)] = (
            self.stored_group.group,
            self.stored_group.store.rows("SELECT count(*) FROM groups"),
        )
        return bool(
            group.with_results or group.name or groups > 1 or self.wastebasket.shown(group.id)
        )

    def show_wifi(self, wifi: ShowWifi | None) -> None:
        store, had_password = self.stored_group.store, bool(self.addresses.wifi)
        self.addresses.wifi = wifi
        self.addresses.wifi_changes += 1
        store.change("DELETE FROM settings WHERE name LIKE 'wifi%'")
        if wifi:
            store.set_setting("wifi_name", wifi.name)
            store.set_setting("wifi_password", wifi.password)
            if wifi.hidden:
                store.set_setting("wifi_hidden", "yes")
            if wifi.wpa3_only:
                store.set_setting("wifi_wpa3_only", "yes")
        if had_password:
            store.rewrite()
