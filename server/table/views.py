"""What each screen is told about the party. The game adds its own view."""

from collections.abc import Collection
from typing import TYPE_CHECKING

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
from kems.server.table.screens import Screen

if TYPE_CHECKING:
    from kems.server.table.table import Table

SLOW_LAG_MS = 90
BAD_LAG_MS = 200
LAG_STEP_MS = 10


def review_lag(screen: Screen) -> None:
    if abs(screen.link.lag_ms - screen.lag_ms) > max(LAG_STEP_MS, screen.lag_ms / 5):
        screen.lag_ms = round(screen.link.lag_ms / LAG_STEP_MS) * LAG_STEP_MS


def party_view(table: "Table") -> PartyView:
    ledger, game, phones = table.ledger, table.game, table.screens.phones()
    party, seated = ledger.party, game.seated(table.state)
    return PartyView(
        ledger.code,
        table.house.links.origin,
        party.game,
        game.tempo(table.state),
        party.locked,
        tuple(
            PlayerView(p.id, p.name, p.face, p.bot, p.stand_in, _health(phones.get(p.id), p.bot))
            for p in party.players
            if game.bot or not p.bot
        ),
        seated,
        table.screens.leader(seated),
        party.bot_level if game.bot else None,
    )


def device_view(table: "Table", screen: Screen, actor: Actor, askers: list[Screen]) -> DeviceView:
    return DeviceView(
        actor.player,
        actor.player is None and screen.device in table.ledger.removed,
        screen.request.player if screen.request else None,
        screen.turned_down,
        tuple(a.request for a in askers if a.request and seats.may_approve(table, actor, a)),
        _controls(table, actor) if actor.leads else None,
    )


def _health(screen: Screen | None, bot: bool) -> Health:
    if bot:
        return "good"
    if screen is None or not screen.present:
        return "away"
    return (
        "good" if screen.lag_ms < SLOW_LAG_MS else "slow" if screen.lag_ms < BAD_LAG_MS else "bad"
    )


def _controls(table: "Table", actor: Actor) -> ControlView:
    phones = table.screens.phones()
    lags = {player: phones[player].lag_ms for player in sorted(phones) if phones[player].present}
    addresses = table.house.links.addresses if actor.hosts else []
    return ControlView(
        actor.hosts,
        table.house.store.saving,
        tuple(lags.items()),
        _slowing(lags, table.game.seated(table.state)),
        tuple(AddressView(address.ip, address.interface) for address in addresses),
    )


def _slowing(lags: dict[int, int], seated: Collection[int]) -> int | None:
    """The one phone that makes everyone wait far longer than any other does."""
    ranked = sorted((player for player in lags if player in seated), key=lambda p: -lags[p])
    if len(ranked) > 1 and lags[ranked[0]] >= max(SLOW_LAG_MS, 1.5 * lags[ranked[1]]):
        return ranked[0]
    return None
