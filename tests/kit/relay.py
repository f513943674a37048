"""One phone's Wi-Fi: a TCP relay on loopback that can be slow, fall silent or block WebSockets."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, Self

from tests.kit.sockets import background

Delay = Callable[[], float]
FORBIDDEN = b"HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


@dataclass(eq=False)
class _Connection:
    flowing: asyncio.Event = field(default_factory=asyncio.Event)
    writers: list[asyncio.StreamWriter] = field(default_factory=list)


class Relay:
    """`with` runs it in the background.

    The delays are in ms, drawn for each chunk, and never reorder. They and `websockets` may be
    changed at any time, and every method may be called from any thread.
    """

    def __init__(
        self,
        target_port: int,
        up_ms: Delay = lambda: 0.0,
        down_ms: Delay = lambda: 0.0,
        *,
        websockets: Literal["pass", "refuse", "hang", "mute"] = "pass",
    ) -> None:
        self.up_ms, self.down_ms, self.websockets = up_ms, down_ms, websockets
        self._target_port, self._loop = target_port, background.loop()
        self._connections: dict[_Connection, asyncio.Task[None]] = {}
        self._silenced: set[_Connection] | None = None

    def __enter__(self) -> Self:
        self._listener = background.run(asyncio.start_server(self._accept, "127.0.0.1", 0))
        self.port: int = self._listener.sockets[0].getsockname()[1]
        return self

    def __exit__(self, *_error: object) -> None:
        background.run(self._close())

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def go_silent(self) -> None:
        """Nothing passes either way, on old connections or new, not even a close."""
        self._loop.call_soon_threadsafe(self._go_silent)

    def recover(self, *, old_connections: bool = True) -> None:
        """What was held back arrives. Without `old_connections`, those stay silent for good."""
        self._loop.call_soon_threadsafe(self._recover, old_connections)

    def cut(self) -> None:
        """Close every connection, as both ends will notice."""
        self._loop.call_soon_threadsafe(self._cut)

    async def _close(self) -> None:
        self._listener.close()
        tasks = list(self._connections.values())
        self._cut()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _go_silent(self) -> None:
        self._silenced = self._silenced or set()
        for connection in self._connections:
            if connection.flowing.is_set():
                connection.flowing.clear()
                self._silenced.add(connection)

    def _recover(self, old_connections: bool) -> None:
        if old_connections:
            for connection in self._silenced or ():
                connection.flowing.set()
        self._silenced = None

    def _cut(self) -> None:
        for task in self._connections.values():
            task.cancel()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = _Connection(writers=[writer])
        if self._silenced is None:
            connection.flowing.set()
        else:
            self._silenced.add(connection)
        task = self._connections[connection] = asyncio.create_task(self._relay(connection, reader))
        task.add_done_callback(lambda _: self._forget(connection))

    def _forget(self, connection: _Connection) -> None:
        del self._connections[connection]
        for writer in connection.writers:
            writer.close()

    async def _relay(self, connection: _Connection, from_phone: asyncio.StreamReader) -> None:
        await connection.flowing.wait()
        try:
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._target_port)
        except OSError:
            return
        connection.writers.append(to_server)
        to_phone = connection.writers[0]
        up, down = asyncio.Queue[tuple[float, bytes]](), asyncio.Queue[tuple[float, bytes]]()
        async with asyncio.TaskGroup() as group:
            tasks = [
                group.create_task(self._read(from_phone, up, lambda: self.up_ms(), to_phone)),
                group.create_task(self._read(from_server, down, lambda: self.down_ms(), None)),
                group.create_task(self._write(connection, up, to_server)),
                group.create_task(self._write(connection, down, to_phone)),
            ]
            await asyncio.wait(tasks[2:], return_when=asyncio.FIRST_COMPLETED)
            for task in tasks:
                task.cancel()

    async def _read(
        self,
        reader: asyncio.StreamReader,
        queue: asyncio.Queue[tuple[float, bytes]],
        delay_ms: Delay,
        to_phone: asyncio.StreamWriter | None,
    ) -> None:
        muted = False  # the handshake has passed, and no frame will
        with suppress(OSError):
            while chunk := await reader.read(2**16):
                if muted:
                    continue
                if to_phone and self.websockets != "pass" and _asks_for_websocket(chunk):
                    if self.websockets == "refuse":
                        to_phone.write(FORBIDDEN)
                        break
                    if self.websockets == "hang":
                        continue
                    muted = True
                queue.put_nowait((self._loop.time() + delay_ms() / 1000, chunk))
        queue.put_nowait((self._loop.time() + delay_ms() / 1000, b""))

    async def _write(
        self,
        connection: _Connection,
        queue: asyncio.Queue[tuple[float, bytes]],
        writer: asyncio.StreamWriter,
    ) -> None:
        with suppress(OSError):
            while True:
                due_s, chunk = await queue.get()
                if due_s > self._loop.time():
                    await asyncio.sleep(due_s - self._loop.time())
                await connection.flowing.wait()
                if not chunk:
                    return
                writer.write(chunk)
                await writer.drain()


def _asks_for_websocket(chunk: bytes) -> bool:
    return chunk.startswith(b"GET ") and b"upgrade: websocket" in chunk.lower()
