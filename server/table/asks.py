"""Each ask is applied once, however often it is sent, and whenever the server dies."""

from kems.server.table.record import DEVICES_REMEMBERED, Asked, Ledger

UNPLAYED_REMEMBERED = 64


class Asks:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        # The arbiter's queue is not saved: what it held was never applied, and may come again.
        self._lost = {
            (device, ask_id) for device, asked in ledger.asks.items() for ask_id in asked.unplayed
        }

    def last_id(self, device: str) -> int:
        return self._ledger.asks.get(device, Asked()).last

    def admit(self, device: str, ask_id: int) -> bool:
        """False for a repeat. An ask that is let in counts as unplayed until it is settled."""
        if ask_id <= self.last_id(device) and (device, ask_id) not in self._lost:
            return False
        self._lost.discard((device, ask_id))
        asks = self._ledger.asks
        asked = asks[device] = asks.pop(device, Asked())
        asked.last = max(asked.last, ask_id)
        asked.unplayed = sorted({*asked.unplayed, ask_id})[-UNPLAYED_REMEMBERED:]
        if len(asks) > DEVICES_REMEMBERED:
            del asks[next(oldest for oldest in asks if oldest not in self._ledger.owners)]
        return True

    def settle(self, device: str, ask_id: int) -> None:
        """Call before the save that holds the ask's outcome."""
        asked = self._ledger.asks.get(device)
        if asked and ask_id in asked.unplayed:
            asked.unplayed.remove(ask_id)
