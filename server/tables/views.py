"""What each screen is told about the party. The game adds its own view."""

from dataclasses import dataclass
from functools import cache, cached_property

from msgspec.structs import replace

from kems.engine.game import PlayerId
from kems.engine.party import joining, requests
from kems.engine.party.group import FACES, PersonId
from kems.engine.party.labels import labels_of
from kems.engine.party.results import Totals
from kems.engine.party.roster import Player, Request
from kems.engine.party.snapshot import TableSnapshot
from kems.engine.powers import HOLDERS, Power, Roles, has_power
from kems.server.groups.history import StandingView, standing_view, standing_views
from kems.server.tables.house import House
from kems.server.tables.messages import (
    AddressView,
    ControlView,
    DeviceView,
    Health,
    PartyView,
    PlayerView,
    RequestView,
    RoomCheckView,
    WifiView,
)
from kems.server.tables.place import Place
from kems.server.tables.screens import Screen, Screens

SLOW_LAG_MS = 90
BAD_LAG_MS = 200
LAG_STEP_MS = 10


@dataclass(frozen=True)
class Scene:
    """All that the views of one table are drawn from."""

    code: str
    table: TableSnapshot
    house: House
    screens: Screens
    shared: Screen | None
    check: RoomCheckView | None
    place: Place

    @cached_property
    def lags_ms(self) -> dict[PlayerId, int]:
        """The lag that is shown for each player who is present."""
        phones = self.screens.phones(self.table.party)
        return {
            player: phones[player].shown_lag_ms for player in sorted(self.table.present_players)
        }

    @cached_property
    def requests(self) -> list[Request]:
        return requests.waiting(self.table)


def lag_to_show(lag_ms: float, shown_ms: int) -> int:
    """Round the lag and ignore small changes, since every change sends new views."""
    moved = abs(lag_ms - shown_ms) > max(LAG_STEP_MS, shown_ms / 5)
    return round(lag_ms / LAG_STEP_MS) * LAG_STEP_MS if moved else shown_ms


def party_view(scene: Scene) -> PartyView:
    """The view for anyone who may see the table. `publish` adds the Wi-Fi for those allowed it."""
    table, house = scene.table, scene.house
    party, game, standings = table.party, table.game, _standings(scene)
    left_out = [p for p in party.players if p.phoneless and not game.phoneless_view]
    shown = [p for p in party.players if (game.bots or not p.bot) and p not in left_out]
    named = {*table.named_in_match, *(row.player for row in standings)} if party.departed else ()
    departed = [p for p in party.departed if p.id in named and (p.bot or table.person_of(p))]
    return PartyView(
        code=scene.code,
        origin=house.addresses.origin,
        game=party.game,
        tempo=game.tempo(table.state),
        locked=table.door.locked if scene.place.is_locked is None else scene.place.is_locked,
        players=tuple(player_view(table, p, scene.lags_ms.get(p.id)) for p in shown),
        seated=table.seated,
        leader=table.leader,
        bot_level=party.bot_level if game.bots else None,
        standings=standings,
        departed=tuple(player_view(table, p, 0) for p in (*departed, *left_out)),
        podium=party.podium,
        practice_for=house.practice_for,
        room_check=scene.check,
        group=table.group.name,
        has_history=house.stored_group.last_evening is not None,
        name_rule=table.group.name_rule,
        crowd=scene.place.crowd,
        tables=scene.place.tables,
    )


def from_outside(party: PartyView) -> PartyView:
    """The view for a screen that is locked out or kept out. It has just enough to ask to join."""
    bare = PartyView(party.code, party.origin, party.game, "lobby", party.locked)
    return replace(bare, name_rule=party.name_rule)


def for_a_phone_in_the_hall(party: PartyView, player: PlayerId | None) -> PartyView:
    """It is told only of itself, so that one arrival is not sent to a hundred phones.

    One that has yet to join is told who is away, since it may be the new phone of one of them.
    """
    away = tuple(each for each in party.players if player is None and each.health == "away")
    own_row = tuple(row for row in party.standings if player is not None and row.player == player)
    return replace(
        party,
        players=away or tuple(each for each in party.players if each.id == player),
        standings=party.standings if party.podium else own_row,
        seated=(),
        departed=(),
        tables=(),
    )


def wifi_view(house: House) -> WifiView | None:
    wifi = None if house.practice_for else house.addresses.wifi
    return WifiView(wifi.name, house.addresses.wifi_changes) if wifi else None


def device_view(scene: Scene, screen: Screen) -> DeviceView:
    table, caller = scene.table, screen.caller
    roles, player = table.roles(caller), table.party.owners.get(caller.device)
    asked, last = table.party.request_of(caller.device), table.group.last_on(caller.device)
    to_approve = (each for each in scene.requests if requests.may_answer(table, caller, each))
    return DeviceView(
        player=player,
        screen=caller.device,
        powers=_powers(roles),
        known_as=last.name if last and player is None else None,
        may_rename=joining.may_rename(table, table.person_of(table.party.player(player))),
        asking=asked.kind if asked else None,
        asking_for=asked.player if asked else None,
        turned_down=screen.turned_down,
        to_approve=tuple(_request(table, each) for each in to_approve),
        controls=_controls(scene, roles) if has_power(roles, "run_match") else None,
        lost_seat="kept_out" if "kept_out" in roles else table.party.lost_seats.get(caller.device),
        shared=screen is scene.shared,
    )


@cache
def _powers(roles: Roles) -> tuple[Power, ...]:
    return tuple(power for power in HOLDERS if has_power(roles, power))


def _request(table: TableSnapshot, request: Request) -> RequestView:
    given = joining.name_given_to(table, request.device) if request.kind == "join" else None
    is_new = requests.is_a_new_name(table, request)
    return RequestView(request.id, request.kind, request.player, request.name, is_new, given)


def _controls(scene: Scene, roles: Roles) -> ControlView:
    house, group, hosts = scene.house, scene.table.group, has_power(roles, "manage")
    offered = tuple(
        AddressView(each.ip, each.interface) for each in house.addresses.offered if hosts
    )
    return ControlView(
        hosts=hosts,
        saving=house.stored_group.store.saving,
        lags_ms=tuple(scene.lags_ms.items()),
        slowing=_slowing(scene.lags_ms, scene.table.seated),
        addresses=offered,
        kept_out=len(group.kept_out) if hosts else 0,
        may_sleep=hosts and house.may_sleep,
        host_leads=group.host_leads,
        has_groups_to_manage=hosts and house.has_groups_to_manage(),
        waiting_at=tuple(sorted(house.with_requests - {scene.code})) if hosts else (),
        lists=house.library.summaries,
        unfinished=scene.place.unfinished,
        split=scene.place.split if hosts else (),
        has_tournaments=scene.table.game.crowds.tournaments is not None,
    )


def player_view(table: TableSnapshot, p: Player, lag_ms: int | None) -> PlayerView:
    person, health = table.person_of(p), _health(0 if p.bot or p.phoneless else lag_ms)
    name, face = (person.name, person.face) if person else (p.bot_name, p.id % FACES)
    label = table.group.labels[name] if person else labels_of((name,))[name]
    long_away = health == "away" and table.is_long_away(p.id)
    marks = (p.pinned, p.phoneless, long_away)
    return PlayerView(p.id, p.person, name, label, face, p.bot, p.stand_in, health, *marks)


def _standings(scene: Scene) -> tuple[StandingView, ...]:
    """Tonight's or the tournament's standings, followed by those who have yet to play.

    One of a crowd's tables gets only its own people's rows, with their ranks in the whole crowd.
    """
    party, place, stored_group = scene.table.party, scene.place, scene.house.stored_group
    players = {each.person: each.id for each in (*party.departed, *party.players)}
    standings, differences = stored_group.tonight, dict[PersonId, int]()
    if place.tournament is not None:
        standings, differences = stored_group.of_tournament(place.tournament)
    if place.crowd and not place.is_hall:
        standings = [(rank, totals) for rank, totals in standings if totals.person in players]
    rows = standing_views(stored_group, standings, players)
    people, counted = stored_group.group.people, {row.person for row in rows}
    yet_to_play = (
        standing_view(stored_group.group, people[person], 0, Totals(person), players.get(person))
        for person in dict.fromkeys((*party.people, *place.everyone))
        if person in people and person not in counted
    )
    return (*(replace(row, difference=differences.get(row.person)) for row in rows), *yet_to_play)


def _health(lag_ms: int | None) -> Health:
    if lag_ms is None:
        return "away"
    return "good" if lag_ms < SLOW_LAG_MS else "slow" if lag_ms < BAD_LAG_MS else "bad"


def _slowing(lags_ms: dict[PlayerId, int], seated: tuple[PlayerId, ...]) -> PlayerId | None:
    """The one phone that makes everyone wait far longer than any other does."""
    ranked = sorted((player for player in lags_ms if player in seated), key=lambda p: -lags_ms[p])
    if len(ranked) > 1 and lags_ms[ranked[0]] >= max(SLOW_LAG_MS, 1.5 * lags_ms[ranked[1]]):
        return ranked[0]
    return None
