"""A host's screen and some phones at a real server's first table."""

import asyncio
from collections.abc import Sequence
from typing import Any, Self

from scripts.live.phone import LivePhone
from scripts.live.server import Server
from scripts.virtual.evening import NAMES


class LiveEvening:
    """`async with` joins one phone through each origin, or four straight to the server."""

    def __init__(self, server: Server, origins: Sequence[str] = (), **link: Any) -> None:
        self.host = LivePhone(server.origin, server.code, server.key, **link)
        origins = origins or [server.origin] * 4
        self.phones = [LivePhone(origin, server.code, **link) for origin in origins]
        self.screens = [self.host, *self.phones]

    async def __aenter__(self) -> Self:
        await self.connect()
        for phone, name in zip(self.phones, NAMES, strict=False):
            await does(phone, "party", "join", name=name)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await asyncio.gather(*(screen.disconnect() for screen in self.screens))

    async def connect(self) -> None:
        await asyncio.gather(*(screen.connect() for screen in self.screens))

    async def play_kems(self) -> None:
        """An endless match whose table is never swept unasked, up to just after the first grip."""
        settings = {"target": None, "sweep_after_s": None}
        await does(self.host, "kems", "configure", settings=settings)
        await does(self.host, "kems", "start")
        await does(self.host, "kems", "deal_now")
        await self.await_grip()

    async def await_grip(self) -> None:
        await asyncio.gather(*map(_await_grip, self.phones))

    async def play_codenames(self) -> None:
        await does(self.host, "party", "choose_game", game="codenames")
        await does(self.host, "codenames", "start")
        await asyncio.gather(*map(_await_board, self.phones))


async def does(phone: LivePhone, to: str, order: str, /, **args: object) -> None:
    refusal = (await phone.order(to, order, args)).refusal
    assert refusal is None, f"{order} was refused: {refusal}"


def kems_play(phone: LivePhone) -> Any:
    """The cards on the table, while the game is on and not paused."""
    match = phone.view.game["match"]
    return match["play"] if match and not match["pause"] else None


async def _await_grip(phone: LivePhone) -> None:
    await phone.until(lambda: kems_play(phone))
    if phone.view.game["own"]["seat"] == phone.view.game["match"]["dealer"]:
        phone.ask("kems", "grip")

    def gripped() -> bool:
        grip_ms = (kems_play(phone) or {}).get("grip_ms")
        return grip_ms is not None and phone.timeline.now_ms > phone.world_ms(grip_ms + 50)

    await phone.until(gripped)


async def _await_board(phone: LivePhone) -> None:
    await phone.until(lambda: phone.view.game.get("board"))
