"""A bare WebSocket to the server, for sending what no page would."""

import json
from typing import Any, Self

import aiohttp

from tests.kit.sockets.phone import PATIENCE_S

SOCKET_PATH = "/socket.io/?EIO=4&transport="
UPGRADE = (
    f"GET {SOCKET_PATH}websocket HTTP/1.1\r\nHost: party.test\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: a2Vtcw==\r\n\r\n"
).encode()


def frame(event: object, *payload: object) -> str:
    return "42" + json.dumps([event, *payload])


async def open_poll(http: aiohttp.ClientSession) -> str:
    """The path of a new polling session."""
    opened = await (await http.get(f"{SOCKET_PATH}polling")).text()
    return f"{SOCKET_PATH}polling&sid={json.loads(opened[1:])['sid']}"


class RawSocket:
    """`async with` does the Socket.IO handshake and nothing more."""

    def __init__(self, origin: str) -> None:
        self._url = f"{origin}{SOCKET_PATH}websocket"

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession()
        self.socket = await self._http.ws_connect(self._url)
        await self.socket.receive(PATIENCE_S)
        await self.send("40")
        await self.socket.receive(PATIENCE_S)
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._http.close()

    async def send(self, data: str | bytes) -> None:
        if isinstance(data, str):
            await self.socket.send_str(data)
        else:
            await self.socket.send_bytes(data)

    async def hello(self, code: str, token: str, key: str | None = None) -> Any:
        await self.send(frame("hello", {"code": code, "token": token, "key": key}))
        return await self.next("welcome")

    async def next(self, event: str) -> Any:
        """The payload of the next such event, or None once the socket is closed."""
        while (message := await self.socket.receive(PATIENCE_S)).type is aiohttp.WSMsgType.TEXT:
            if message.data == "2":
                await self.send("3")
            elif message.data.startswith(f'42["{event}"'):
                return json.loads(message.data[2:])[1]
        return None
