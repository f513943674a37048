"""What each screen is told about the party. The game adds its own view."""

from kems.engine.game import Actor, PlayerId
from kems.engine.party.presence import Presence
from kems.server.messages import AddressView, ControlView, Health, PartyView, PlayerView
from kems.server.network import Address

SLOW_LAG_MS = 90
BAD_LAG_MS = 200
LAG_STEP_MS = 10

Lags = dict[PlayerId, int]
"""For each player who is present, in milliseconds."""


def lag_to_show(lag_ms: float, shown_ms: int) -> int:
    """Rounded, and changed seldom, since every change sends new views."""
    moved = abs(lag_ms - shown_ms) > max(LAG_STEP_MS, shown_ms / 5)
    return round(lag_ms / LAG_STEP_MS) * LAG_STEP_MS if moved else shown_ms


def party_view(now: Presence, lags: Lags, code: str, origin: str | None) -> PartyView:
    party, game = now.party, now.game
    players = tuple(
        PlayerView(p.id, p.name, p.face, p.bot, p.stand_in, _health(0 if p.bot else lags.get(p.id)))
        for p in party.players
        if game.bot or not p.bot
    )
    tempo, level = game.tempo(now.state), party.bot_level if game.bot else None
    return PartyView(
        code, origin, party.game, tempo, party.locked, players, now.seated, now.leader, level
    )


def control_view(
    now: Presence, lags: Lags, actor: Actor, saving: bool, addresses: list[Address]
) -> ControlView | None:
    if not actor.leads:
        return None
    hosts = actor.hosts
    offered = tuple(AddressView(each.ip, each.interface) for each in addresses) if hosts else ()
    return ControlView(hosts, saving, tuple(lags.items()), _slowing(lags, now.seated), offered)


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
