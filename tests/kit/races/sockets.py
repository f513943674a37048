"""The arena at a real `kems` process, over real sockets and in real time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from random import Random
from typing import Any

from tests.kit.races.arena import Arena
from tests.kit.races.links import PHONES, links
from tests.kit.races.racer import Racer
from tests.kit.relay import Relay
from tests.kit.server import Server
from tests.kit.sockets.driver import SocketDriver
from tests.kit.sockets.phone import SocketPhone

BY_ORDER_OF_ARRIVAL = """
from kems.engine.arbiter.queue import Arbiter
submit = Arbiter.submit
Arbiter.submit = lambda self, move, now_ms, link=None, *_, **__: submit(self, move, now_ms, link)
"""
"""A `Server`'s prelude that makes it ignore the stamps."""


class SocketRacer(Racer, SocketPhone):
    pass


class SocketArena(Arena):
    """A race counts as decided when its winner hears of it."""

    planned_ahead_ms = 50.0  # Otherwise a hiccup here would let a beat overtake a touch.

    def __init__(self, driver: SocketDriver, phones: list[SocketRacer], rng: Random) -> None:
        self.driver, self.phones, self.rng = driver, phones, rng
        self.seat()

    def game(self, phone: Racer | None = None) -> Any:
        return (phone or max(self.phones, key=lambda each: each.view.now_ms)).view.game

    def connect(self, phone: SocketRacer) -> None:
        self.driver.reconnect(phone)


@contextmanager
def socket_arenas(
    server: Server, seed: str, tables: int = 1, profile: str | None = None, polling: int = 0
) -> Iterator[list[SocketArena]]:
    """Ten seated phones at each table. The slowest `polling` of them never open a WebSocket.

    With a profile of links, each phone goes through a relay of its own.
    """
    with ExitStack() as relays, SocketDriver(server, people=None) as driver:
        arenas: list[SocketArena] = []
        for table in range(tables):
            rng, origins = Random(f"{seed}/{table}"), [server.origin] * PHONES
            for number, (up, down) in enumerate(links(profile, rng) if profile else ()):
                relay = Relay(server.port, up.delays(rng), down.delays(rng))
                origins[number] = relays.enter_context(relay).origin
            code = driver.open_table(arenas[0].phones[0])[0] if arenas else server.code
            phones = [
                SocketRacer(origin, code, server.key, polls=number >= PHONES - polling)
                for number, origin in enumerate(origins)
            ]
            arenas.append(SocketArena(driver, phones, rng))
        yield arenas
