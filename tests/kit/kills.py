"""Kill a real server with SIGKILL at random moments of play, and check that nothing told is lost.

After each restart, every phone must find its own seat and everything that was acknowledged. An
acknowledged ask that is sent again must be refused.
"""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

from tests.kit.driver import kems_play
from tests.kit.server import Server
from tests.kit.sockets.evening import LiveEvening
from tests.kit.sockets.phone import LivePhone

LONGEST_PLAY_S = 1.0
ASK_GAP_S = 0.05  # keeps each phone within its allowance
WRONG_DOUBLE = -2


@dataclass
class Memory:
    """What one phone knows must be saved, and what may be besides."""

    told: Any = None
    hoped: Any = None
    last_order: dict[str, Any] | None = None


class Trial:
    def __init__(self, server: Server, evening: LiveEvening, game: str, rng: Random) -> None:
        self.server, self.evening, self.game, self.rng = server, evening, game, rng
        self.seen = Counter[str]()

    async def kill_once(self) -> None:
        phones = self.evening.phones
        if self.game == "kems":
            await self.evening.await_grip()
        memories = [Memory(self._standing(phone)) for phone in phones]
        seats = [(phone.view.device.player, self._secret(phone)) for phone in phones]
        playing = asyncio.gather(*map(self._play, phones, memories))
        await asyncio.sleep(self.rng.uniform(0, LONGEST_PLAY_S))
        self.server.kill()
        await playing
        await asyncio.to_thread(self.server.start)
        await self.evening.connect()
        assert seats == [(phone.view.device.player, self._secret(phone)) for phone in phones]
        for phone, memory in zip(phones, memories, strict=True):
            await self._check(phone, memory)
        self.seen["kills"] += 1

    async def _play(self, phone: LivePhone, memory: Memory) -> None:
        with suppress(ConnectionError):
            while phone.connection:
                if choice := self._choose(phone, memory):
                    name, args, memory.hoped = choice
                    reply = await phone.ask_and_wait(self.game, name, args)
                    if reply.refusal is None:
                        memory.told = memory.hoped
                        memory.last_order = {"id": reply.id, "to": self.game, "name": name}
                        memory.last_order["args"] = args
                        self.seen["acknowledged asks"] += 1
                    memory.hoped = None
                await asyncio.sleep(self.rng.uniform(0, ASK_GAP_S))

    async def _check(self, phone: LivePhone, memory: Memory) -> None:
        found = self._standing(phone)
        self.seen["asks in flight"] += memory.hoped is not None
        if self.game == "kems":
            assert found in (memory.told, memory.hoped), (found, memory)
        else:  # the turn is shared, so others may have moved it on
            assert found >= memory.told, (found, memory)
        if memory.last_order:
            del phone.replies[memory.last_order["id"]]
            phone.emit("ask", memory.last_order)
            refusal = (await phone.reply_to(memory.last_order["id"])).refusal
            assert refusal and refusal.code == "duplicate", refusal

    def _standing(self, phone: LivePhone) -> Any:
        game = phone.view.game
        if self.game == "codenames":
            return game["turn"], game["phase"] == "guess"
        seat, scores = game["own"]["seat"], game["match"]["scores"]
        # Only the first of each pair calls, so the score is that phone's own doing.
        return set(game["own"]["hand"]), scores[seat] if seat < len(scores) else None

    def _secret(self, phone: LivePhone) -> object:
        game = phone.view.game
        if self.game == "kems":
            return game["own"]["seat"], game["own"]["sign"]
        return [(card["word"], card["role"]) for card in game["board"]["cards"]]

    def _choose(self, phone: LivePhone, memory: Memory) -> tuple[str, object, Any] | None:
        """An order, and the standing that it leads to."""
        game = phone.view.game
        if self.game == "codenames":
            turn = game["turn"]
            if "clue" in game["may"]:
                return "clue", {"turn": turn, "word": "xyzzy", "number": 1}, (turn, True)
            if "end_turn" in game["may"]:
                return "end_turn", {"turn": turn}, (turn + 1, False)
            return None
        (hand, score), play = memory.told, kems_play(phone)
        if score is not None and self.rng.random() < 0.2:
            return "call", {"call": "double"}, (hand, score + WRONG_DOUBLE)
        if play is None:
            return None
        taken, given = self.rng.choice(play["slots"]), self.rng.choice(sorted(hand))
        after = hand - {given} | {taken["card"]}
        return "take", {"placement": taken["id"], "give": given}, (after, score)


async def kill_repeatedly(game: str, kills: int, seed: int = 0) -> Counter[str]:
    with Server() as server:
        async with LiveEvening(server) as evening:
            await (evening.play_kems() if game == "kems" else evening.play_codenames())
            trial = Trial(server, evening, game, Random(f"{game}/{seed}"))
            for _ in range(kills):
                await trial.kill_once()
        assert "Traceback" not in server.output and "kems: " not in server.output, server.output
    return trial.seen
