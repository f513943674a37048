"""Which screens have something new to be told, and the message for each."""

from collections.abc import Iterator
from functools import cache

from kems.engine.party.presence import Presence
from kems.server.laptop.addresses import Addresses
from kems.server.tables import views
from kems.server.tables.messages import RoomCheckView, View
from kems.server.tables.record import Record
from kems.server.tables.screens import Screen, Screens


def next_views(
    now: Presence,
    record: Record,
    screens: Screens,
    shared: Screen | None,
    addresses: Addresses,
    check: RoomCheckView | None,
    laptop: views.Laptop,
    stamp_ms: float,
    events: tuple[object, ...],
    game_changed: bool,
) -> Iterator[tuple[Screen, View]]:
    """A screen whose view is unchanged is sent nothing, so secret moves leave no trace."""
    phones = screens.phones(record)
    lags = {player: phones[player].shown_lag_ms for player in sorted(now.people)}
    party = views.party_view(now, lags, record, addresses, check)
    game_for = cache(lambda player: now.game.view(now.state, player))  # watchers share one
    for screen in list(screens.values()):
        actor = now.actor(record.owners.get(screen.device), screen.hosts, screen is shared)
        controls = views.control_view(now, lags, actor, record, addresses, laptop)
        device, last = views.device_view(now, actor, record, screen, controls), screen.last_view
        game = game_for(actor.player) if game_changed or not last else last.game
        if events or not last or (party, device, game) != (last.party, last.device, last.game):
            yield (
                screen,
                View(last.number + 1 if last else 1, stamp_ms, party, device, game, events),
            )
