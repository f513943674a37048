"""Sending each screen its view, if there is anything new in it."""

from functools import cache

from msgspec.structs import replace

from kems.server.tables import views
from kems.server.tables.messages import View
from kems.server.tables.views import Scene


def publish(scene: Scene, stamp_ms: float, events: tuple[object, ...], game_changed: bool) -> None:
    """A screen whose view is unchanged is sent nothing, so secret moves leave no trace."""
    table, inside = scene.table, views.party_view(scene)
    wifi = views.wifi_view(scene.house)
    is_hall, state = scene.place.is_hall, table.state
    if is_hall:  # Nobody plays there, so its screens need only the settings.
        state = table.game.create("", table.language, state)
    game_for = cache(lambda player: table.game.view(state, player))  # Watchers share one.
    for screen in list(scene.screens.values()):
        device, last = views.device_view(scene, screen), screen.last_view
        party, game, told = inside, last.game if last else None, events
        if "see_table" not in device.powers:
            party, game, told = views.from_outside(inside), None, ()
        elif game_changed or game is None:
            game = game_for(None if is_hall else device.player)
        if is_hall and game is not None and not (screen.table or device.controls):
            party = views.for_a_phone_in_the_hall(inside, device.player)
        if wifi and "see_wifi" in device.powers:
            party = replace(party, wifi=wifi)
        if told or not last or (party, device, game) != (last.party, last.device, last.game):
            screen.last_view = View(stamp_ms, party, device, game, told)
            scene.house.sender.send(screen.connection, "view", screen.last_view)
