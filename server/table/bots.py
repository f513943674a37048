"""The bots at a table. Each is shown its seat's view, and acts through the arbiter."""

from collections.abc import Iterator
from math import inf
from typing import Any

from kems.engine.game import Bot, Game
from kems.server.table.record import Ledger


class Bots:
    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], Bot] = {}

    def show(
        self, game: Game[Any], state: Any, ledger: Ledger, events: tuple[object, ...], now_ms: float
    ) -> None:
        level = ledger.party.bot_level
        wanted = [(p.id, level) for p in ledger.party.players if p.bot or p.stand_in]
        if game.bot is None:
            self._bots = {}
            return
        self._bots = {
            key: self._bots.get(key) or game.bot(level, f"bot/{key[0]}/{now_ms}/{ledger.seed}")
            for key in wanted
        }
        for (player, _), bot in self._bots.items():
            bot.see(game.view(state, player), events, now_ms)

    def wake_ms(self) -> float:
        wakes = (bot.wake_ms() for bot in self._bots.values())
        return min((wake_ms for wake_ms in wakes if wake_ms is not None), default=inf)

    def actions(self, now_ms: float) -> Iterator[tuple[int, object]]:
        for (player, _), bot in self._bots.items():
            wake_ms = bot.wake_ms()
            if wake_ms is not None and wake_ms <= now_ms and (action := bot.act(now_ms)):
                yield player, action
