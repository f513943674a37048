"""What can be asked of the party itself, whatever the game, and who may ask it."""

from dataclasses import dataclass, replace
from typing import Literal

from kems.engine.game import Actor, BotLevel, PlayerId, Refusal
from kems.engine.games import GAMES
from kems.engine.party import roster
from kems.engine.party.presence import Presence
from kems.engine.party.roster import JoinRefusal, Party

PartyRefusal = Literal[
    "already_joined", "malformed", "no_such_player", "not_allowed", "not_now", "seat_in_use"
]
Outcome = Party | PartyRefusal | JoinRefusal


@dataclass(frozen=True)
class Join:
    name: str


@dataclass(frozen=True)
class AskForSeat:
    player: PlayerId | None
    """None takes the request back."""


@dataclass(frozen=True)
class AnswerSeat:
    request: int
    approve: bool


@dataclass(frozen=True)
class Remove:
    player: PlayerId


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
    player: PlayerId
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


ACTIONS: dict[str, type] = {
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


def decide(now: Presence, actor: Actor, action: object) -> Party | Refusal:
    """The party after the action. What it does to devices and games is left to the table."""
    outcome = _outcome(now, actor, action)
    if outcome == "name_taken" and isinstance(action, Join):
        namesake = now.party.named(action.name)  # so that the phone can ask for that seat
        return Refusal(outcome, namesake.id if namesake and not namesake.bot else None)
    return Refusal(outcome) if isinstance(outcome, str) else outcome


def _outcome(now: Presence, actor: Actor, action: object) -> Outcome:
    party = now.party
    match action:
        case Join(name):
            return roster.join(party, name) if actor.player is None else "already_joined"
        case AskForSeat(player):
            return party if player is None else _ask_for_seat(now, actor, player)
        case AnswerSeat(request_id):
            request = next((each for each in now.requests if each.id == request_id), None)
            if request is None:
                return "not_now"
            return party if now.may_answer(actor, request) else "not_allowed"
        case Remove(player):
            return _remove(party, actor, player)
        case StandIn(player, on) if actor.leads or actor.player == player:
            return _stand_in(now, actor, player, on)
        case ChooseGame(game) if actor.leads:
            return _choose_game(now, game)
        case AddBots(fill) if actor.leads:
            return _add_bots(now, fill)
        case SetBotLevel(level) if actor.leads:
            return replace(party, bot_level=level)
        case Lock(locked) if actor.hosts:
            return replace(party, locked=locked)
        case ChooseAddress() | OpenTable() | StartAfresh() if actor.hosts:
            return party
    return "not_allowed"


def _ask_for_seat(now: Presence, actor: Actor, player_id: PlayerId) -> Outcome:
    player = now.party.player(player_id)
    if actor.player is not None:
        return "already_joined"
    if player is None or player.bot:
        return "no_such_player"
    return "seat_in_use" if player_id in now.people else now.party


def _remove(party: Party, actor: Actor, player_id: PlayerId) -> Outcome:
    player = party.player(player_id)
    if player is None:
        return "no_such_player"
    allowed = actor.player == player_id or actor.hosts or (actor.leads and player.bot)
    return roster.remove(party, player_id) if allowed else "not_allowed"


def _stand_in(now: Presence, actor: Actor, player_id: PlayerId, on: bool) -> Outcome:
    player = now.party.player(player_id)
    if player is None or player.bot:
        return "no_such_player"
    if on and (now.game.bot is None or player_id not in now.seated):
        return "not_now"
    if on and actor.player != player_id and player_id in now.people:
        return "seat_in_use"
    return roster.stand_in(now.party, player_id, on)


def _choose_game(now: Presence, game: str) -> Outcome:
    if game not in GAMES:
        return "malformed"
    if now.game.tempo(now.state) not in ("lobby", "over"):
        return "not_now"
    players = tuple(replace(player, stand_in=False) for player in now.party.players)
    return replace(now.party, game=game, players=players)


def _add_bots(now: Presence, fill: bool) -> Outcome:
    if now.game.bot is None:
        return "not_now"
    party = now.party
    for _ in range(now.game.bots_wanted(now.state) if fill else 1):
        grown = roster.add_bot(party)
        if isinstance(grown, str):
            return grown
        party = grown
    return party
