"""What each screen is told about the party. The game adds its own view."""

from typing import NamedTuple

from kems.engine.game import Actor, PlayerId
from kems.engine.party.presence import Presence
from kems.engine.party.roster import Party, Player
from kems.server.laptop.addresses import Addresses
from kems.server.tables.messages import (
    AddressView,
    ControlView,
    DeviceView,
    Health,
    PartyView,
    PlayerView,
    RoomCheckView,
    StandingView,
    WifiView,
)
from kems.server.tables.record import Record
from kems.server.tables.screens import Screen

SLOW_LAG_MS = 90
BAD_LAG_MS = 200
LAG_STEP_MS = 10

Lags = dict[PlayerId, int]
"""For each player who is present, in milliseconds."""


class Laptop(NamedTuple):
    saving: bool
    may_sleep: bool


def lag_to_show(lag_ms: float, shown_ms: int) -> int:
    """Rounded, and changed seldom, since every change sends new views."""
    moved = abs(lag_ms - shown_ms) > max(LAG_STEP_MS, shown_ms / 5)
    return round(lag_ms / LAG_STEP_MS) * LAG_STEP_MS if moved else shown_ms


def party_view(
    now: Presence,
    lags: Lags,
    record: Record,
    addresses: Addresses,
    check: RoomCheckView | None = None,
) -> PartyView:
    party, game = now.party, now.game
    left_out = [p for p in party.players if p.phoneless and not game.phoneless_view]
    shown = [p for p in party.players if (game.bot or not p.bot) and p not in left_out]
    return PartyView(
        record.code,
        addresses.origin,
        party.game,
        game.tempo(now.state),
        party.locked,
        tuple(_player(p, lags.get(p.id)) for p in shown),
        now.seated,
        now.leader,
        party.bot_level if game.bot else None,
        _standings(party),
        tuple(_player(p, 0) for p in (*party.departed, *left_out)),
        party.podium,
        WifiView(addresses.wifi.name, addresses.wifi_changes) if addresses.wifi else None,
        record.opened_from if record.is_practice else None,
        check,
    )


def device_view(
    now: Presence, actor: Actor, record: Record, screen: Screen, controls: ControlView | None
) -> DeviceView:
    lost_seat, asked = record.lost_seat(screen.device), record.requests.get(screen.device)
    return DeviceView(
        actor.player,
        lost_seat in ("removed", "kept_out"),
        asked.player if asked else None,
        screen.turned_down,
        tuple(request for request in now.requests if now.may_answer(actor, request)),
        controls,
        lost_seat,
        actor.shared,
    )


def control_view(
    now: Presence, lags: Lags, actor: Actor, record: Record, addresses: Addresses, laptop: Laptop
) -> ControlView | None:
    if not actor.leads:
        return None
    hosts, slowing = actor.hosts, _slowing(lags, now.seated)
    offered = tuple(AddressView(each.ip, each.interface) for each in addresses.offered if hosts)
    kept_out = list(record.lost_seats.values()).count("kept_out")
    lags_ms, may_sleep = tuple(lags.items()), hosts and laptop.may_sleep
    return ControlView(hosts, laptop.saving, lags_ms, slowing, offered, kept_out, may_sleep)


def _player(p: Player, lag_ms: int | None) -> PlayerView:
    health = _health(0 if p.bot or p.phoneless else lag_ms)
    return PlayerView(p.id, p.name, p.face, p.bot, p.stand_in, health, p.pinned, p.phoneless)


def _standings(party: Party) -> tuple[StandingView, ...]:
    deeds: dict[PlayerId, dict[str, int]] = {}
    for credit in party.standings:
        deeds.setdefault(credit.player, {})[credit.deed] = credit.count
    people = [*party.players, *(each for each in party.departed if each.played or each.id in deeds)]
    rows = [StandingView(p.id, p.played, **deeds.get(p.id, {})) for p in people if not p.bot]
    return tuple(sorted(rows, key=lambda row: (-row.wins, row.wrong_calls - row.right_calls)))


def _health(lag_ms: int | None) -> Health:
    if lag_ms is None:
        return "away"
    return "good" if lag_ms < SLOW_LAG_MS else "slow" if lag_ms < BAD_LAG_MS else "bad"


def _slowing(lags: Lags, seated: tuple[PlayerId, ...]) -> PlayerId | None:
    """The one phone that makes everyone wait far longer than any other does."""
    ranked = sorted((player for player in lags if player in seated), key=lambda p: -lags[p])
    if len(ranked) > 1 and lags[ranked[0]] >= max(SLOW_LAG_MS, 1.5 * lags[ranked[1]]):
        return ranked[0]
    return None
