"""What can be asked of the party itself, whatever the game."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kems.engine import party as parties
from kems.engine.game import Actor, BotLevel, Refusal, Stop
from kems.engine.games import GAMES
from kems.engine.party import JoinRefusal, Party
from kems.server.messages import refused
from kems.server.table import seats
from kems.server.table.screens import Screen

if TYPE_CHECKING:
    from kems.server.table.table import Table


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


def run(table: "Table", screen: Screen, actor: Actor, command: object) -> Refusal | str | None:
    """A refusal, the path of a new table, or None for done."""
    party = table.ledger.party
    match command:
        case Join(name):
            return _join(table, screen, name) if actor.player is None else refused("already_joined")
        case AskForSeat(player):
            return seats.request(table, screen, player)
        case AnswerSeat(request, approve):
            return seats.answer(table, actor, request, approve)
        case Remove(player):
            return _remove(table, actor, player)
        case StandIn(player, on) if actor.leads or actor.player == player:
            return _stand_in(table, actor, player, on)
        case ChooseGame(game) if actor.leads:
            return _choose_game(table, actor, game)
        case AddBots(fill) if actor.leads:
            return _add_bots(table, fill)
        case SetBotLevel(level) if actor.leads:
            return _become(table, replace(party, bot_level=level))
        case Lock(locked) if actor.hosts:
            return _become(table, replace(party, locked=locked))
        case ChooseAddress(ip) if actor.hosts:
            return None if table.house.choose_address(ip) else refused("no_such_address")
        case OpenTable() if actor.hosts:
            return table.house.open_another_table() or refused("too_many_tables")
        case StartAfresh() if actor.hosts:
            table.ledger.owners.clear()
            table.record.reset_games()
            return _become(table, Party(party.game, joined=party.joined))
    return refused("not_allowed")


def _become(table: "Table", party: Party | JoinRefusal) -> Refusal | None:
    if isinstance(party, str):
        return Refusal(party)
    table.ledger.party = party
    return None


def _join(table: "Table", screen: Screen, name: str) -> Refusal | None:
    ledger = table.ledger
    if refusal := _become(table, parties.join(ledger.party, name)):
        namesake = ledger.party.named(name) if refusal.code == "name_taken" else None
        return replace(refusal, player=namesake.id) if namesake else refusal
    ledger.owners[screen.device] = ledger.party.joined
    ledger.removed = [device for device in ledger.removed if device != screen.device]
    return None


def _remove(table: "Table", actor: Actor, player_id: int) -> Refusal | None:
    player = table.ledger.party.player(player_id)
    if player is None:
        return refused("no_such_player")
    leaves = actor.player == player_id
    if not (leaves or actor.hosts or (actor.leads and player.bot)):
        return refused("not_allowed")
    table.ledger.unseat(player_id, tell=not leaves)
    return _become(table, parties.remove(table.ledger.party, player_id))


def _stand_in(table: "Table", actor: Actor, player_id: int, on: bool) -> Refusal | None:
    player = table.ledger.party.player(player_id)
    if player is None or player.bot:
        return refused("no_such_player")
    if on and (table.game.bot is None or player_id not in table.game.seated(table.state)):
        return refused("not_now")
    if on and actor.player != player_id and player_id in table.screens.present_people():
        return refused("seat_in_use")
    return _become(table, parties.stand_in(table.ledger.party, player_id, on))


def _choose_game(table: "Table", actor: Actor, game: str) -> Refusal | None:
    if game not in GAMES:
        return refused("malformed")
    if table.game.tempo(table.state) not in ("lobby", "over"):
        return refused("not_now")
    table.take(table.game.apply(table.state, actor, Stop(), table.moment()))
    party = table.ledger.party
    players = tuple(replace(player, stand_in=False) for player in party.players)
    return _become(table, replace(party, game=game, players=players))


def _add_bots(table: "Table", fill: bool) -> Refusal | None:
    if table.game.bot is None:
        return refused("not_now")
    party = table.ledger.party
    for _ in range(table.game.bots_wanted(table.state) if fill else 1):
        grown = parties.add_bot(party)
        if isinstance(grown, str):
            return Refusal(grown)
        party = grown
    return _become(table, party)
