"""The arena at a real `kems` process, over real sockets and in real time."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from random import Random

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


@contextmanager
def socket_racers(
    server: Server, count: int, profile: str | None, rng: Random, polling: int = 0
) -> Iterator[tuple[SocketDriver, list[SocketRacer]]]:
    """Phones that have yet to connect. The slowest `polling` of each ten never open a WebSocket.

    With a profile of links, each phone goes through a relay of its own.
    """
    with ExitStack() as relays, SocketDriver(server, people=None) as driver:
        phones = []
        for number in range(count):
            origin, place = server.origin, number % PHONES
            if profile:
                up, down = links(profile, rng)[place]
                relay = Relay(server.port, up.delays(rng), down.delays(rng))
                origin = relays.enter_context(relay).origin
            phones.append(SocketRacer(origin, server.code, None, polls=place >= PHONES - polling))
        yield driver, phones


@contextmanager
def socket_arena(
    server: Server, seed: str, profile: str | None = None, polling: int = 0
) -> Iterator[Arena]:
    """Ten seated phones."""
    rng = Random(seed)
    with socket_racers(server, PHONES, profile, rng, polling) as (driver, phones):
        for phone in phones:
            phone.key = server.key
        arena = Arena(driver, phones, rng)
        arena.seat()
        yield arena
