"""Which bots a table needs, and when they next act."""

from math import inf
from typing import Any

from kems.engine.game import Bot, BotLevel, Game, PlayerId
from kems.engine.party.roster import Party

RunningBots = dict[tuple[PlayerId, str, BotLevel], Bot]
"""Keyed by player, game and level, so that a change in any of them makes a new bot."""


def needed(
    bots: RunningBots, party: Party, game: Game[Any], seed: str, now_ms: float
) -> RunningBots:
    if game.bots is None:
        return {}
    level, make = party.bot_level, game.bots.make
    keys = [(p.id, party.game, level) for p in party.players if p.bot or p.stand_in]
    return {key: bots.get(key) or make(level, f"bot/{key[0]}/{now_ms}/{seed}") for key in keys}


def wake_ms(*bots: Bot) -> float:
    return min((ms for bot in bots if (ms := bot.wake_ms()) is not None), default=inf)
