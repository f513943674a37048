"""Kill a real server with SIGKILL at random moments of play, and check that nothing told is lost.

After each restart, every phone must find its own seat and everything that was acknowledged. An
acknowledged ask that is sent again must be refused.
"""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from random import Random
from typing import Any

from kems.server.tables.messages import Reply
from tests.kit.driver import ENDLESS_AND_STILL, kems_play
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.sockets.phone import SocketPhone

LONGEST_PLAY_MS = 1_000
ASK_GAP_MS = 50  # This keeps each phone within its allowance of asks.
WRONG_DOUBLE = -2


@dataclass
class Memory:
    """What one phone knows must be saved, and what may be besides."""

    told: Any = None
    hoped: Any = None
    last_ask: dict[str, Any] | None = None


class Trial:
    def __init__(self, driver: SocketDriver, game: str, rng: Random) -> None:
        self.driver, self.game, self.rng = driver, game, rng
        self.seen = Counter[str]()

    def kill_once(self) -> None:
        driver, phones = self.driver, self.driver.phones
        if self.game == "kems":
            driver.await_grip()
        memories = [Memory(self._standing(phone)) for phone in phones]
        seats = [(phone.view.device.player, self._secret(phone)) for phone in phones]
        with ThreadPoolExecutor(len(phones)) as players:
            acknowledged = players.map(self._play, phones, memories)
            driver.wait(self.rng.uniform(0, LONGEST_PLAY_MS))
            driver.server.kill()
        self.seen.update({"kills": 1, "acknowledged asks": sum(acknowledged)})
        driver.restart()
        assert seats == [(phone.view.device.player, self._secret(phone)) for phone in phones]
        for phone, memory in zip(phones, memories, strict=True):
            self._check(phone, memory)

    def _play(self, phone: SocketPhone, memory: Memory) -> int:
        """Play until the server dies, and count the asks that it acknowledged."""
        acknowledged = 0
        while phone.connection:
            if choice := self._choose(phone, memory):
                name, args, memory.hoped = choice
                reply = self._ask(phone, name, args)
                if reply is None:
                    break
                if reply.refusal is None:
                    memory.told, acknowledged = memory.hoped, acknowledged + 1
                    memory.last_ask = {"id": reply.id, "to": self.game, "name": name, "args": args}
                memory.hoped = None
            self.driver.wait(self.rng.uniform(0, ASK_GAP_MS))
        return acknowledged

    def _ask(self, phone: SocketPhone, name: str, args: object) -> Reply | None:
        """The reply, or None if the server died before it gave one."""
        ask_id = phone.ask(self.game, name, args)
        self.driver.until(lambda: ask_id in phone.replies or not phone.connection)
        return phone.replies.pop(ask_id, None)

    def _check(self, phone: SocketPhone, memory: Memory) -> None:
        found = self._standing(phone)
        self.seen["asks in flight"] += memory.hoped is not None
        if self.game == "kems":
            assert found in (memory.told, memory.hoped), (found, memory)
        else:  # The turn is shared, so others may have moved it on.
            assert found >= memory.told, (found, memory)
        if memory.last_ask:
            phone.emit("ask", memory.last_ask)
            refusal = self.driver.reply_to(phone, memory.last_ask["id"]).refusal
            assert refusal and refusal.code == "duplicate", refusal

    def _standing(self, phone: SocketPhone) -> Any:
        game = phone.view.game
        if self.game == "codenames":
            return game.turn, game.phase == "guess"
        seat, scores = game.own.seat, game.match.scores
        # Only the first of each pair calls, so the score is that phone's own doing.
        return set(game.own.hand), scores[seat] if seat < len(scores) else None

    def _secret(self, phone: SocketPhone) -> object:
        game = phone.view.game
        if self.game == "kems":
            return game.own.seat, game.own.sign
        return [(card.word, card.role) for card in game.board.cards]

    def _choose(self, phone: SocketPhone, memory: Memory) -> tuple[str, object, Any] | None:
        """An order, and the standing that it leads to."""
        game = phone.view.game
        if self.game == "codenames":
            turn = game.turn
            if "clue" in game.may:
                return "clue", {"turn": turn, "word": "xyzzy", "number": 1}, (turn, True)
            if "end_turn" in game.may:
                return "end_turn", {"turn": turn}, (turn + 1, False)
            return None
        (hand, score), play = memory.told, kems_play(phone)
        if score is not None and self.rng.random() < 0.2:
            return "call", {"call": "double"}, (hand, score + WRONG_DOUBLE)
        if play is None:
            return None
        taken, given = self.rng.choice(play.slots), self.rng.choice(sorted(hand))
        after = hand - {given} | {taken.card}
        return "take", {"placement": taken.id, "give": given}, (after, score)


def kill_repeatedly(game: str, kills: int, seed: object = 0) -> Counter[str]:
    with Server() as server, SocketDriver(server) as driver:
        if game == "kems":
            driver.play_kems(**ENDLESS_AND_STILL)
        else:
            driver.start_codenames()
        trial = Trial(driver, game, Random(f"{game}/{seed}"))
        for _ in range(kills):
            trial.kill_once()
        assert "Traceback" not in server.output and "kems: " not in server.output, server.output
    return trial.seen
