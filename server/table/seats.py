"""Getting a seat back without its token: somebody who can see the asker's face must approve."""

from typing import TYPE_CHECKING

from kems.engine.game import Actor, Refusal
from kems.server.messages import SeatRequest, refused
from kems.server.table.screens import Screen

if TYPE_CHECKING:
    from kems.server.table.table import Table

HOST_ANSWERS_WITHIN_MS = 15_000


def request(table: "Table", screen: Screen, player_id: int | None) -> Refusal | None:
    screen.request, screen.turned_down = None, False
    if player_id is None:
        return None
    player = table.ledger.party.player(player_id)
    if table.screens.player_of(screen) is not None:
        return refused("already_joined")
    if player is None or player.bot:
        return refused("no_such_player")
    if player_id in table.screens.present_people():
        return refused("seat_in_use")
    screen.requested_ms = table.clock.stamp()
    screen.request = SeatRequest(round(screen.requested_ms * 1000), player_id)
    return None


def may_approve(table: "Table", actor: Actor, asker: Screen) -> bool:
    if actor.hosts or asker.request is None:
        return actor.hosts
    host_is_there = any(screen.hosts and screen.present for screen in table.screens)
    if host_is_there and table.clock.now_ms < asker.requested_ms + HOST_ANSWERS_WITHIN_MS:
        return False
    people = table.ledger.owners.values()
    allies = [
        ally for ally in table.game.allies(table.state, asker.request.player) if ally in people
    ]
    return actor.player in allies if allies else actor.leads


def answer(table: "Table", actor: Actor, request_id: int, approve: bool) -> Refusal | None:
    asker = next((s for s in table.screens if s.request and s.request.id == request_id), None)
    if asker is None or asker.request is None:
        return refused("not_now")
    if not may_approve(table, actor, asker):
        return refused("not_allowed")
    player = asker.request.player
    asker.request, asker.turned_down = None, not approve
    if approve:
        table.ledger.unseat(player, tell=False)
        table.ledger.owners[asker.device] = player
    return None


def drop_idle_requests(table: "Table") -> None:
    """A request lapses when the seat is gone, its owner is back, or the asker has another."""
    present = table.screens.present_people()
    for screen in table.screens:
        if screen.request and (
            screen.request.player in present
            or table.ledger.party.player(screen.request.player) is None
            or table.screens.player_of(screen) is not None
        ):
            screen.request = None
