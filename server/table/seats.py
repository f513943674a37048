"""Getting a seat back without its token: somebody who can see the asker's face must approve."""

from kems.engine.game import Actor, Refusal
from kems.server.messages import SeatRequest, refused
from kems.server.table.room import Room
from kems.server.table.screens import Screen

HOST_ANSWERS_WITHIN_MS = 15_000


def request(room: Room, screen: Screen, player_id: int | None) -> Refusal | None:
    if player_id is None:
        screen.request, screen.turned_down = None, False
        return None
    player = room.ledger.party.player(player_id)
    if room.screens.player_of(screen) is not None:
        return refused("already_joined")
    if player is None or player.bot:
        return refused("no_such_player")
    if player_id in room.screens.present_people():
        return refused("seat_in_use")
    screen.requested_ms, screen.turned_down = room.clock.stamp(), False
    screen.request = SeatRequest(round(screen.requested_ms * 1000), player_id)
    return None


def may_approve(room: Room, actor: Actor, asker: Screen) -> bool:
    if actor.hosts or asker.request is None:
        return actor.hosts
    host_is_there = any(screen.hosts and screen.present for screen in room.screens)
    if host_is_there and room.clock.now_ms < asker.requested_ms + HOST_ANSWERS_WITHIN_MS:
        return False
    people = room.ledger.owners.values()
    allies = [ally for ally in room.game.allies(room.state, asker.request.player) if ally in people]
    return actor.player in allies if allies else actor.leads


def answer(room: Room, actor: Actor, request_id: int, approve: bool) -> Refusal | None:
    asker = next((s for s in room.screens if s.request and s.request.id == request_id), None)
    if asker is None or asker.request is None:
        return refused("not_now")
    if not may_approve(room, actor, asker):
        return refused("not_allowed")
    player = asker.request.player
    asker.request, asker.turned_down = None, not approve
    if approve:
        room.ledger.unseat(player, tell=False)
        room.ledger.seat(asker.device, player)
    return None


def drop_idle_requests(room: Room) -> None:
    """A request lapses when the seat is gone, its owner is back, or the asker has another."""
    present = room.screens.present_people()
    for screen in room.screens:
        if screen.request and (
            screen.request.player in present
            or room.ledger.party.player(screen.request.player) is None
            or room.screens.player_of(screen) is not None
        ):
            screen.request = None
