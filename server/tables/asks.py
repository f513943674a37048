"""Each ask is applied once, however often it is sent, and whenever the server dies."""

from collections.abc import Collection

from kems.server.tables.record import DEVICES_REMEMBERED, Asked

UNPLAYED_REMEMBERED = 64

Asks = dict[str, Asked]
"""By device, the most recent last."""


def unplayed(asks: Asks) -> set[tuple[str, int]]:
    return {(device, ask_id) for device, asked in asks.items() for ask_id in asked.unplayed}


def last_id(asks: Asks, device: str) -> int:
    return asks.get(device, Asked()).last


def admitted(asks: Asks, device: str, ask_id: int, owners: Collection[str]) -> Asks:
    """The ask counts as unplayed until it is settled. Devices with no seat are forgotten first."""
    asks = dict(asks)
    before = asks.pop(device, Asked())
    waiting = sorted({*before.unplayed, ask_id})[-UNPLAYED_REMEMBERED:]
    asks[device] = Asked(max(before.last, ask_id), waiting)
    if len(asks) > DEVICES_REMEMBERED:
        del asks[next(oldest for oldest in asks if oldest not in owners)]
    return asks


def settled(asks: Asks, device: str, ask_id: int) -> Asks:
    if asked := asks.get(device):
        return asks | {device: Asked(asked.last, [n for n in asked.unplayed if n != ask_id])}
    return asks
