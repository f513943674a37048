"""Everything that a table sends. Views have this one exit."""

from kems.server.messages import Reply, View, Welcome
from kems.server.table import views
from kems.server.table.pulses import next_pulse
from kems.server.table.room import Room
from kems.server.table.screens import Screen


def welcome(room: Room, screen: Screen, last_ask: int) -> None:
    room.house.sender.send(screen.connection, "welcome", Welcome(last_ask))


def reply(room: Room, screen: Screen, answer: Reply) -> None:
    if screen.connection in room.screens.by_connection:
        room.house.sender.send(screen.connection, "reply", answer)


def pulse(room: Room, screen: Screen, racing: bool, probe_ms: float | None = None) -> None:
    message = next_pulse(screen, racing, room.clock.stamp(), probe_ms)
    room.house.sender.send(screen.connection, "pulse", message)


def publish(room: Room, events: tuple[object, ...] = (), *, game_changed: bool = True) -> None:
    """A screen whose view is unchanged is sent nothing, so secret moves leave no trace."""
    party = views.party_view(room)
    askers = [screen for screen in room.screens if screen.request]
    now_ms = room.clock.stamp()
    for screen in room.screens:
        actor = room.screens.actor(screen, party.leader)
        device = views.device_view(room, screen, actor, askers)
        if game_changed or not screen.last_view:
            game = room.game.view(room.state, actor.player)
        else:
            game = screen.last_view[-1]
        if events or (party, device, game) != screen.last_view:
            screen.last_view = (party, device, game)
            screen.views_sent += 1
            view = View(screen.views_sent, now_ms, party, device, game, events)
            room.house.sender.send(screen.connection, "view", view)
