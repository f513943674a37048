"""A host's screen and some phones at a real server's first table."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, Self

from tests.kit.driver import NAMES, Driver
from tests.kit.server import Server
from tests.kit.sockets.phone import PATIENCE_S, LivePhone


class LiveEvening(Driver):
    """`async with` joins one phone through each origin, or four straight to the server."""

    host: LivePhone
    phones: list[LivePhone]

    def __init__(self, server: Server, origins: Sequence[str] | None = None, **link: Any) -> None:
        self.host = LivePhone(server.origin, server.code, server.key, **link)
        origins = [server.origin] * 4 if origins is None else origins
        self.phones = [LivePhone(origin, server.code, **link) for origin in origins]
        self.screens = [self.host, *self.phones]

    async def __aenter__(self) -> Self:
        await self.connect()
        for phone, name in zip(self.phones, NAMES, strict=False):
            await self.does(phone, "party", "join", name=name)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await asyncio.gather(*(screen.disconnect() for screen in self.screens))

    async def connect(self) -> None:
        await asyncio.gather(*(screen.connect() for screen in self.screens))

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_S):
            while not condition():
                await asyncio.sleep(0.005)
