"""A phone on a real Socket.IO connection, in real time."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from random import Random
from typing import Any

import aiohttp
import msgspec
import socketio
from engineio.payload import Payload

from kems.engine.games import GAMES
from kems.server.net.sessions import PACKETS_PER_POLL
from kems.server.tables.messages import Bye, Pulse, Reply, View, Welcome
from tests.kit.handset import Handset
from tests.kit.sockets import background

PATIENCE_S = 30.0
MESSAGES = {"welcome": Welcome, "pulse": Pulse, "reply": Reply, "bye": Bye, "view": View}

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
        loop = background.loop()
        background.call(loop.call_at, loop.time() + (when_ms - self.now_ms) / 1000, act, *args)


class SocketPhone(Handset):
    """It may be used from any thread. Unlike a page, it does not connect again by itself."""

    def __init__(self, origin: str, code: str, key: str | None, polls: bool = False) -> None:
        super().__init__(RealTime(), code, key)
        self.origin = origin
        self.pulse_ms = -inf
        """The server's stamp on the newest pulse."""
        self._transports = ["polling"] if polls else ["polling", "websocket"]
        self._client: Any = None
        self._sending: set[asyncio.Task[None]] = set()

    def connect(self) -> None:
        background.run(self.dial())

    def disconnect(self) -> None:
        background.run(self.hang_up())

    def ask(self, to: str, name: str, args: object = None, touched_ms: float | None = None) -> int:
        return background.call(super().ask, to, name, args, touched_ms)

    def is_polling(self) -> bool:
        return self._client is not None and self._client.transport() == "polling"

    async def dial(self) -> None:
        """Open a new socket, and return with the first view or when turned away."""
        await self.hang_up()
        self._http = aiohttp.ClientSession()
        client = self._client = socketio.AsyncClient(
            reconnection=False,
            handle_sigint=False,
            http_session=self._http,
            request_timeout=PATIENCE_S,
        )
        connection, answered = f"socket-{self.timeline.now_ms}", asyncio.Event()

        def hear(event: str, message: object) -> None:
            self._hear(connection, event, _typed(event, message))
            if event in ("view", "disconnect"):
                answered.set()

        client.on("*", hear)
        client.on("disconnect", lambda _reason: hear("disconnect", None))
        await client.connect(self.origin, transports=self._transports, wait_timeout=PATIENCE_S)
        self.pulse_ms = -inf
        self._greet(connection)
        await asyncio.wait_for(answered.wait(), PATIENCE_S)

    async def hang_up(self) -> None:
        """This does not wait for the other end, which may be dead or out of reach."""
        client, self._client, self.connection = self._client, None, None
        if client is None:
            return
        with suppress(TimeoutError, OSError, aiohttp.ClientError):
            await asyncio.wait_for(client.eio.disconnect(), 0.2)
        for task in filter(None, (client.eio.read_loop_task, client.eio.write_loop_task)):
            task.cancel()
        await self._http.close()

    def _on_pulse(self, pulse: Pulse) -> None:
        self.pulse_ms = pulse.now_ms
        super()._on_pulse(pulse)

    def _beat(self, late_ms: float = 0) -> None:
        background.call(super()._beat, late_ms)

    def _transmit(self, connection: str, event: str, payload: object) -> None:
        # Tasks start in the order made, and emitting only queues.
        task = background.call(asyncio.create_task, _emit(self._client, event, payload))
        self._sending.add(task)
        background.call(task.add_done_callback, self._sending.discard)


def _typed(event: str, payload: object) -> Any:
    """The message as the server made it, which is how a virtual phone gets it."""
    message = msgspec.convert(payload, MESSAGES[event]) if event in MESSAGES else None
    if not isinstance(message, View) or message.game is None:
        return message
    game = GAMES[message.party.game]
    events: list[Any] = [msgspec.convert(each, game.types.event) for each in message.events]
    typed: Any = msgspec.convert(message.game, game.types.view)
    return msgspec.structs.replace(message, game=typed, events=tuple(events))


async def _emit(client: Any, event: str, payload: object) -> None:
    with suppress(socketio.exceptions.BadNamespaceError):  # The socket has closed meanwhile.
        await client.emit(event, payload)
