"""Each ask is applied once, however often it is sent, and whenever the server dies."""

from collections.abc import Collection

from kems.engine.party.roster import DEVICES_REMEMBERED
from kems.server.tables.record import Asked

UNPLAYED_REMEMBERED = 64


class Asks:
    def __init__(self, saved: dict[str, Asked]) -> None:
        """`saved` belongs to the table's record, and is updated in place, latest device last."""
        self._saved = saved
        # The timeline is not saved, so asks that were waiting on it at a restart may be sent again.
        self._lost = {(device, n) for device, asked in saved.items() for n in asked.unplayed}

    def last_id(self, device: str) -> int:
        return self._saved.get(device, Asked()).last

    def admit(self, device: str, ask_id: int, owners: Collection[str]) -> bool:
        """False for a repeat. Otherwise the ask counts as unplayed until it is settled."""
        if ask_id <= self.last_id(device) and (device, ask_id) not in self._lost:
            return False
        self._lost.discard((device, ask_id))
        before = self._saved.pop(device, Asked())
        waiting = sorted({*before.unplayed, ask_id})[-UNPLAYED_REMEMBERED:]
        self._saved[device] = Asked(max(before.last, ask_id), waiting)
        if len(self._saved) > DEVICES_REMEMBERED:  # Devices with no seat are forgotten first.
            del self._saved[next(oldest for oldest in self._saved if oldest not in owners)]
        return True

    def settle(self, device: str, ask_id: int) -> None:
        """Call before the commit, so that one save holds both the ask and its outcome."""
        if asked := self._saved.get(device):
            asked.unplayed = [each for each in asked.unplayed if each != ask_id]

    def keep_only(self, devices: Collection[str]) -> None:
        for device in [each for each in self._saved if each not in devices]:
            del self._saved[device]
