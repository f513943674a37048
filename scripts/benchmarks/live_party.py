"""Ten phones on real sockets, racing at a table of a real `kems` process."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random
from typing import Any

from msgspec import Struct

from kems.engine.arbiter.queue import REACTION_MS
from kems.engine.kems.timing import EMPTY_PLACE_MS, SAME_TIME_MS
from kems.server.tables.messages import Reply, View
from scripts.benchmarks import profiles
from scripts.benchmarks.races import ENDLESS, Touch, Race
from tests.kit.relay import Relay
from tests.kit.sockets.phone import LivePhone

MARGIN_MS = 10.0
PLANNED_AHEAD_MS = 50.0  # or a hiccup here would let a beat overtake a touch not yet made


class GameView(Struct):
    """The part of a view that a racer reads."""

    now_ms: float
    game: Any


class LiveRacer(LivePhone):
    """Keeps only its newest view, and notes when it was told of each card on the table."""

    view_type = GameView

    def __init__(self, origin: str, code: str, key: str, polls: bool = False) -> None:
        transports = ("polling",) if polls else ("polling", "websocket")
        super().__init__(origin, code, key, transports=transports)
        self.told_ms: dict[int, float] = {}
        self.answered_ms: dict[int | None, float] = {}

    @property
    def play(self) -> Any:
        match = self.view.game.get("match")
        return match and match["play"]

    def on_view(self, view: View) -> None:
        self.views = [view]
        cards = self.play["slots"] if self.play and self.play["grip_ms"] is not None else ()
        now_ms = self.timeline.now_ms
        self.told_ms = {card["id"]: self.told_ms.get(card["id"], now_ms) for card in cards if card}

    def on_reply(self, reply: Reply) -> None:
        super().on_reply(reply)
        self.answered_ms[reply.id] = self.timeline.now_ms

    async def insist(self, to: str, name: str, args: object = None) -> Reply:
        reply = await self.ask_and_wait(to, name, args)
        if reply.refusal:
            raise RuntimeError(f"{name} was refused: {reply.refusal.code}")
        return reply

    async def play_without_end(self) -> None:
        await self.insist("kems", "configure", ENDLESS)


class LiveParty:
    def __init__(self, phones: list[LiveRacer], rng: Random) -> None:
        self.phones, self.rng = phones, rng
        self.host = phones[0]
        self._called_ms = 0.0

    @property
    def now_ms(self) -> float:
        return self.host.timeline.now_ms

    async def deal(self) -> None:
        """A new round, up to the announcement of its grip."""
        if self.host.view.game["stage"] in ("lobby", "match_over"):
            await self.host.insist("kems", "start")
        await self.host.insist("kems", "deal_now")
        dealer = self.host.view.game["match"]["dealer"]
        await asyncio.gather(*(p.until(lambda p=p: p.play) for p in self.phones))  # type: ignore[misc]
        await next(p for p in self.phones if p.view.game["own"]["seat"] == dealer).insist(
            "kems", "grip"
        )
        await self.host.until(lambda: self.host.told_ms)

    async def await_stillness(self, slots: range, call: bool = False) -> list[int]:
        """Until every phone has those cards and is owed no credit. Returns their placements."""
        if not self.host.play:
            await self.deal()
        cards = [self.host.play["slots"][slot] for slot in slots]
        until_ms = self._called_ms + SAME_TIME_MS + MARGIN_MS if call else 0.0
        for card in cards:
            reveal_ms = self.host.world_ms(max(card["reveal_ms"], self.host.play["grip_ms"]))
            until_ms = max(until_ms, reveal_ms + MARGIN_MS)
            for phone in self.phones:
                await phone.until(lambda p=phone, card=card: card["id"] in p.told_ms)  # type: ignore[misc]
            shown_ms = max(phone.told_ms[card["id"]] for phone in self.phones) + EMPTY_PLACE_MS
            if shown_ms > reveal_ms:
                until_ms = max(until_ms, shown_ms + REACTION_MS + MARGIN_MS)
        await asyncio.sleep(max(0.0, until_ms - self.now_ms) / 1000)
        return [card["id"] for card in cards]

    async def duel(
        self, racers: list[int], gap_ms: float, in_ms: float, take: tuple[int, int] | None
    ) -> Race:
        """For a slot's placement, or for a call. Its time of decision is when the winner hears."""
        race = Race([Touch(phone, n * gap_ms, 0.0) for n, phone in enumerate(racers)], 0.0)
        start_ms = self.now_ms + PLANNED_AHEAD_MS + in_ms
        await asyncio.gather(*(self._touch(race, each, start_ms, take) for each in race.fingers))
        if take is None:
            self._called_ms = start_ms + gap_ms
        return race

    async def catch_up(self) -> None:
        """Until the host's view holds the outcome of everything answered so far."""
        newest_ms = max(phone.view.now_ms for phone in self.phones)
        moved = max(self.phones, key=lambda phone: phone.view.now_ms)
        slots = moved.play and moved.play["slots"]
        await self.host.until(
            lambda: (
                self.host.view.now_ms >= newest_ms
                or (self.host.play and self.host.play["slots"]) == slots
            )
        )

    async def _touch(
        self, race: Race, finger: Touch, start_ms: float, take: tuple[int, int] | None
    ) -> None:
        phone = self.phones[finger.phone]
        name, args = "call", dict[str, object](call="games")
        if take:
            name, args = (
                "take",
                {"placement": take[1], "give": phone.view.game["own"]["hand"][take[0]]},
            )
        finger.touched_ms = start_ms + finger.after_ms
        asked = asyncio.Future[int]()
        phone.timeline.at(
            finger.touched_ms + self.rng.uniform(*profiles.INPUT_LAG_MS),
            lambda: asked.set_result(phone.ask("kems", name, args, finger.touched_ms)),
        )
        reply = await phone.reply_to(await asked)
        answered_ms = phone.answered_ms.pop(reply.id)
        if reply.refusal:
            race.refusals.append(reply.refusal.code)
        else:
            race.winner, race.decided_ms = finger, answered_ms


@asynccontextmanager
async def live_party(
    port: int, code: str, key: str, profile: str | None, seed: str, polling: int = 0
) -> AsyncIterator[LiveParty]:
    """With a profile, each phone goes through a relay of its own. All hold the host's key.

    The slowest `polling` of them never open a WebSocket.
    """
    rng = Random(seed)
    async with AsyncExitStack() as stack:
        origins = [f"http://127.0.0.1:{port}"] * profiles.PHONES
        for number, (up, down) in enumerate(profiles.links(profile, rng) if profile else ()):
            relay = Relay(port, up.delays(rng), down.delays(rng))
            origins[number] = (await stack.enter_async_context(relay)).origin
        phones = [
            LiveRacer(origin, code, key, len(origins) - number <= polling)
            for number, origin in enumerate(origins)
        ]
        for number, phone in enumerate(phones):
            await stack.enter_async_context(phone)
            await phone.insist("party", "join", {"name": f"Phone {number} at {code}"})
        await phones[0].play_without_end()
        yield LiveParty(phones, rng)
