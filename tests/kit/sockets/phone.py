"""A phone on a real Socket.IO connection, in real time."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any, Self

import aiohttp
import msgspec
import socketio
from engineio.payload import Payload

from kems.server.net.sessions import PACKETS_PER_POLL
from kems.server.tables.messages import Bye, Pulse, Reply, View, Welcome
from tests.kit.handset import Handset

PATIENCE_S = 30.0
PULSES_KEPT = 500
MESSAGES = {"welcome": Welcome, "pulse": Pulse, "reply": Reply, "bye": Bye}

# A browser reads a poll of any length. Python's client hangs up past 16 packets, which pile up
# whenever this process stands still for half a second.
LIBRARYS_PACKETS_PER_POLL = Payload.max_decode_packets
Payload.max_decode_packets = PACKETS_PER_POLL


class RealTime:
    """World time is `time.perf_counter` in ms, the same for every phone."""

    def __init__(self) -> None:
        self.rng = Random()

    @property
    def now_ms(self) -> float:
        return time.perf_counter() * 1000

    def at(self, when_ms: float, act: Callable[..., None], *args: Any) -> None:
        asyncio.get_running_loop().call_later((when_ms - self.now_ms) / 1000, act, *args)


class LivePhone(Handset):
    """`async with` connects it. A game's view and events stay plain JSON values.

    Unlike a page it does not come back by itself: call `connect` again.
    """

    view_type: type = View

    def __init__(
        self,
        origin: str,
        code: str,
        key: str | None = None,
        *,
        transports: tuple[str, ...] = ("polling", "websocket"),
    ) -> None:
        super().__init__(RealTime(), code, key)
        self.origin, self.transports = origin, transports
        self.client: Any = None
        self.pulses_ms: deque[float] = deque(maxlen=PULSES_KEPT)
        """When each was heard."""
        self._sending: set[asyncio.Task[None]] = set()
        self._heard = asyncio.Event()

    async def __aenter__(self) -> Self:
        await self.connect()
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self.disconnect()

    async def connect(self) -> None:
        """On a new socket. Returns with the first view, or when turned away."""
        await self.disconnect()
        self._http = aiohttp.ClientSession()
        client = self.client = socketio.AsyncClient(
            reconnection=False,
            handle_sigint=False,
            http_session=self._http,
            request_timeout=PATIENCE_S,
        )
        connection, seen = f"socket-{self.timeline.now_ms}", len(self.views)

        def hear(event: str, message: object) -> None:
            kind = self.view_type if event == "view" else MESSAGES.get(event)
            self._hear(connection, event, msgspec.convert(message, kind) if kind else None)
            self._heard.set()

        client.on("*", hear)
        client.on("disconnect", lambda _reason: hear("disconnect", None))
        await client.connect(self.origin, transports=list(self.transports), wait_timeout=PATIENCE_S)
        self._greet(connection)
        await self.until(lambda: len(self.views) > seen or not self.connection)

    async def disconnect(self) -> None:
        """Hang up without waiting for the other end, which may be dead or out of reach."""
        client, self.client, self.connection = self.client, None, None
        if client is None:
            return
        with suppress(TimeoutError, OSError, aiohttp.ClientError):
            await asyncio.wait_for(client.eio.disconnect(), 0.2)
        for task in filter(None, (client.eio.read_loop_task, client.eio.write_loop_task)):
            task.cancel()
        await self._http.close()

    async def until(self, condition: Callable[[], object], patience_s: float = PATIENCE_S) -> None:
        """Wait for something that this phone will hear of."""
        async with asyncio.timeout(patience_s):
            while not condition():
                self._heard.clear()
                await self._heard.wait()

    async def reply_to(self, ask_id: int) -> Reply:
        await self.until(lambda: ask_id in self.replies or not self.connection)
        if ask_id not in self.replies:
            raise ConnectionError("The connection closed before the reply came.")
        return self.replies[ask_id]

    async def ask_and_wait(self, to: str, name: str, args: object = None) -> Reply:
        return await self.reply_to(self.ask(to, name, args))

    def _on_pulse(self, pulse: Pulse) -> None:
        self.pulses_ms.append(self.timeline.now_ms)
        super()._on_pulse(pulse)

    def is_polling(self) -> bool:
        return self.client is not None and self.client.transport() == "polling"

    def _transmit(self, connection: str, event: str, payload: object) -> None:
        # Tasks start in the order made, and emitting only queues.
        task = asyncio.create_task(_emit(self.client, event, payload))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)


async def _emit(client: Any, event: str, payload: object) -> None:
    with suppress(socketio.exceptions.BadNamespaceError):  # closed meanwhile
        await client.emit(event, payload)
