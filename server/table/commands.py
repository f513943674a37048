"""What can be asked of the party itself, whatever the game."""

from dataclasses import dataclass, replace

from kems.engine import party as parties
from kems.engine.game import Actor, BotLevel, Moment, Refusal, Stop
from kems.engine.games import GAMES
from kems.engine.party import JoinRefusal, Party
from kems.server.messages import refused
from kems.server.table import seats
from kems.server.table.room import Room
from kems.server.table.screens import Screen


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class AskForSeat:
    player: int | None


@dataclass(frozen=True)
class AnswerSeat:
    request: int
    approve: bool


@dataclass(frozen=True)
class Remove:
    player: int


@dataclass(frozen=True)
class ChooseGame:
    game: str


@dataclass(frozen=True)
class AddBots:
    fill: bool = False


@dataclass(frozen=True)
class SetBotLevel:
    level: BotLevel


@dataclass(frozen=True)
class StandIn:
    player: int
    on: bool


@dataclass(frozen=True)
class Lock:
    locked: bool


@dataclass(frozen=True)
class ChooseAddress:
    ip: str


@dataclass(frozen=True)
class OpenTable:
    pass


@dataclass(frozen=True)
class StartAfresh:
    pass


COMMANDS: dict[str, type] = {
    "join": Join,
    "ask_for_seat": AskForSeat,
    "answer_seat": AnswerSeat,
    "remove": Remove,
    "choose_game": ChooseGame,
    "add_bots": AddBots,
    "set_bot_level": SetBotLevel,
    "stand_in": StandIn,
    "lock": Lock,
    "choose_address": ChooseAddress,
    "open_table": OpenTable,
    "start_afresh": StartAfresh,
}


def run(room: Room, screen: Screen, command: object) -> Refusal | str | None:
    """A refusal, the path of a new table, or None for done."""
    party, actor = room.ledger.party, room.actor(screen)
    match command:
        case Join(name):
            return _join(room, screen, name) if actor.player is None else refused("already_joined")
        case AskForSeat(player):
            return seats.request(room, screen, player)
        case AnswerSeat(request, approve):
            return seats.answer(room, actor, request, approve)
        case Remove(player):
            return _remove(room, actor, player)
        case StandIn(player, on) if actor.leads or actor.player == player:
            return _stand_in(room, actor, player, on)
        case ChooseGame(game) if actor.leads:
            return _choose_game(room, actor, game)
        case AddBots(fill) if actor.leads:
            return _add_bots(room, fill)
        case SetBotLevel(level) if actor.leads:
            return _become(room, replace(party, bot_level=level))
        case Lock(locked) if actor.hosts:
            return _become(room, replace(party, locked=locked))
        case ChooseAddress(ip) if actor.hosts:
            return None if room.house.choose_address(ip) else refused("no_such_address")
        case OpenTable() if actor.hosts:
            return room.house.open_another_table() or refused("too_many_tables")
        case StartAfresh() if actor.hosts:
            room.record.clear()
            return None
    return refused("not_allowed")


def _become(room: Room, party: Party | JoinRefusal) -> Refusal | None:
    if isinstance(party, str):
        return Refusal(party)
    room.ledger.party = party
    return None


def _join(room: Room, screen: Screen, name: str) -> Refusal | None:
    ledger = room.ledger
    if refusal := _become(room, parties.join(ledger.party, name)):
        namesake = ledger.party.named(name) if refusal.code == "name_taken" else None
        return replace(refusal, player=namesake.id) if namesake and not namesake.bot else refusal
    ledger.seat(screen.device, ledger.party.joined)
    return None


def _remove(room: Room, actor: Actor, player_id: int) -> Refusal | None:
    player = room.ledger.party.player(player_id)
    if player is None:
        return refused("no_such_player")
    leaves = actor.player == player_id
    if not (leaves or actor.hosts or (actor.leads and player.bot)):
        return refused("not_allowed")
    room.ledger.unseat(player_id, tell=not leaves)
    return _become(room, parties.remove(room.ledger.party, player_id))


def _stand_in(room: Room, actor: Actor, player_id: int, on: bool) -> Refusal | None:
    player = room.ledger.party.player(player_id)
    if player is None or player.bot:
        return refused("no_such_player")
    if on and (room.game.bot is None or player_id not in room.game.seated(room.state)):
        return refused("not_now")
    if on and actor.player != player_id and player_id in room.screens.present_people():
        return refused("seat_in_use")
    return _become(room, parties.stand_in(room.ledger.party, player_id, on))


def _choose_game(room: Room, actor: Actor, game: str) -> Refusal | None:
    if game not in GAMES:
        return refused("malformed")
    if room.game.tempo(room.state) not in ("lobby", "over"):
        return refused("not_now")
    now = Moment(room.clock.now_ms, room.clock.now_ms)
    room.state = room.game.apply(room.state, actor, Stop(), now).state
    party = room.ledger.party
    players = tuple(replace(player, stand_in=False) for player in party.players)
    return _become(room, replace(party, game=game, players=players))


def _add_bots(room: Room, fill: bool) -> Refusal | None:
    if room.game.bot is None:
        return refused("not_now")
    party = room.ledger.party
    for _ in range(room.game.bots_wanted(room.state) if fill else 1):
        grown = parties.add_bot(party)
        if isinstance(grown, str):
            return Refusal(grown)
        party = grown
    return _become(room, party)
