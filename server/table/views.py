"""What each screen is told about the party. The game adds its own view."""

from collections.abc import Collection

from kems.engine.game import Actor
from kems.server.messages import (
    AddressView,
    ControlView,
    DeviceView,
    Health,
    PartyView,
    PlayerView,
)
from kems.server.table import seats
from kems.server.table.room import Room
from kems.server.table.screens import Screen

SLOW_LAG_MS = 90
BAD_LAG_MS = 200
LAG_STEP_MS = 10


def review_lag(screen: Screen) -> None:
    if abs(screen.link.lag_ms - screen.lag_ms) > max(LAG_STEP_MS, screen.lag_ms / 5):
        screen.lag_ms = round(screen.link.lag_ms / LAG_STEP_MS) * LAG_STEP_MS


def party_view(room: Room) -> PartyView:
    ledger, game, phones = room.ledger, room.game, room.screens.phones()
    party, seated = ledger.party, game.seated(room.state)
    return PartyView(
        ledger.code,
        room.house.links.origin,
        party.game,
        game.tempo(room.state),
        party.locked,
        tuple(
            PlayerView(p.id, p.name, p.face, p.bot, p.stand_in, _health(phones.get(p.id), p.bot))
            for p in party.players
            if game.bot or not p.bot
        ),
        seated,
        room.screens.leader(seated),
        party.bot_level if game.bot else None,
    )


def device_view(room: Room, screen: Screen, actor: Actor, askers: list[Screen]) -> DeviceView:
    return DeviceView(
        actor.player,
        actor.player is None and screen.device in room.ledger.removed,
        screen.request.player if screen.request else None,
        screen.turned_down,
        tuple(a.request for a in askers if a.request and seats.may_approve(room, actor, a)),
        _controls(room, actor) if actor.leads else None,
    )


def _health(screen: Screen | None, bot: bool) -> Health:
    if bot:
        return "good"
    if screen is None or not screen.present:
        return "away"
    return (
        "good" if screen.lag_ms < SLOW_LAG_MS else "slow" if screen.lag_ms < BAD_LAG_MS else "bad"
    )


def _controls(room: Room, actor: Actor) -> ControlView:
    phones = room.screens.phones()
    lags = {player: phones[player].lag_ms for player in sorted(phones) if phones[player].present}
    addresses = room.house.links.addresses if actor.hosts else []
    return ControlView(
        actor.hosts,
        room.house.store.saving,
        tuple(lags.items()),
        _slowing(lags, room.game.seated(room.state)),
        tuple(AddressView(address.ip, address.interface) for address in addresses),
    )


def _slowing(lags: dict[int, int], seated: Collection[int]) -> int | None:
    """The one phone that makes everyone wait far longer than any other does."""
    ranked = sorted((player for player in lags if player in seated), key=lambda p: -lags[p])
    if len(ranked) > 1 and lags[ranked[0]] >= max(SLOW_LAG_MS, 1.5 * lags[ranked[1]]):
        return ranked[0]
    return None
