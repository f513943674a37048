"""A crowd of racing phones on either back end, and keeping its tables busy."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from kems.engine.kems.grip import LAYOUT_SIZE
from tests.kit.driver import ENDLESS_AND_STILL, STEP_MS, Driver
from tests.kit.races.arena import Arena
from tests.kit.races.links import PHONES, links
from tests.kit.races.race import Race
from tests.kit.races.racer import Racer
from tests.kit.races.screens import VirtualRacer
from tests.kit.virtual.driver import VirtualDriver
from tests.kit.virtual.world import World

RACE_EVERY_MS = 5_000
"""For each phone, so that a busy table of ten has two races a second."""
ASK_EVERY_MS = 60  # One screen may not ask more often than this for long.


@dataclass(frozen=True)
class Busy:
    races: list[Race]
    messages_per_s: float
    """For each phone, both ways."""

    @property
    def right(self) -> int:
        return sum(race.winner is race.first for race in self.races)

    @property
    def delays_ms(self) -> list[float]:
        """From the first touch until the winner heard of it, in the races that anybody won."""
        return [race.decided_ms - race.first.touched_ms for race in self.races if race.winner]


def join(driver: Driver[Any], phone: Racer, number: int) -> None:
    driver.reconnect(phone)
    driver.until(lambda: phone.views)
    driver.does(phone, "party", "join", name=f"Phone {number}")


def split_into_arenas(
    driver: Driver[Any], phones: Sequence[Racer], table_size: int, rng: Random
) -> list[Arena]:
    """The phones have joined. A split makes tables of four, and the host moves people on."""
    host = driver.host
    driver.does(host, "kems", "configure", settings=ENDLESS_AND_STILL)
    tables = [list(phones)]
    if len(phones) > table_size:
        driver.does(host, "party", "split")
        driver.until(lambda: all(each.view.party.crowd for each in phones))
        driver.until(lambda: all(map(_table_of, phones)))
        tables = [[p for p in phones if _table_of(p) == n] for n in range(1, len(phones) // 4 + 1)]
    while len(tables[0]) < table_size or len(tables[-1]) < table_size:
        phone, target = tables[-1].pop(), min(tables[: len(phones) // table_size], key=len)
        player = next(p for p in phone.view.party.players if p.id == phone.view.device.player)
        driver.does(host, "party", "move", person=player.person, table=tables.index(target) + 1)
        target.append(phone)
        tables = [table for table in tables if table]
        driver.wait(ASK_EVERY_MS)
    arenas = [Arena(driver, table, rng) for table in tables]
    for arena in arenas:
        # Only this one gets the key, since a screen with a key is sent more than a guest is.
        arena.phones[0].key = host.key
        driver.reconnect(arena.phones[0])
        driver.until(lambda: arena.phones[0].view.device.controls)  # noqa: B023
    return arenas


def keep_busy(arenas: Sequence[Arena], for_ms: float, gap_ms: float) -> Busy:
    """Race at every table, with each race ending in a swap. The cards must have been laid out."""
    driver, began_ms = arenas[0].driver, arenas[0].now_ms
    phones = [phone for arena in arenas for phone in arena.phones]
    messages, races = sum(phone.messages for phone in phones), list[Race]()
    every_ms = RACE_EVERY_MS / len(arenas[0].phones)
    raced = dict.fromkeys(arenas, 0)
    due_ms = {arena: began_ms + arena.rng.random() * every_ms for arena in arenas}
    while (now_ms := driver.timers.now_ms) < began_ms + for_ms:
        for arena, number in raced.items():
            if due_ms[arena] <= now_ms and arena.is_still(number % LAYOUT_SIZE):
                races.append(arena.duel(number % LAYOUT_SIZE, gap_ms))
                raced[arena] += 1
                due_ms[arena] = began_ms + (number + 1 + arena.rng.random()) * every_ms
        driver.wait(STEP_MS)
    messages = sum(phone.messages for phone in phones) - messages
    arenas[0].settle(*races)
    return Busy(races, messages / len(phones) / for_ms * 1000)


@contextmanager
def virtual_crowd(
    people: int, table_size: int, profile: str, seed: object
) -> Iterator[tuple[World, list[Arena]]]:
    """Tables whose cards have been laid out, in virtual time."""
    with TemporaryDirectory(prefix="kems-") as folder:
        driver = VirtualDriver(Path(folder), people=0, seed=seed)
        rng, phones = driver.world.rng, []
        for number in rng.sample(range(people), people):
            phone, (up, down) = (
                VirtualRacer(driver.world, None),
                links(profile, rng)[number % PHONES],
            )
            phone.key, phone.up.delay_ms, phone.down.delay_ms = (
                None,
                up.delays(rng),
                down.delays(rng),
            )
            join(driver, phone, number)
            phones.append(phone)
        arenas = split_into_arenas(driver, phones, table_size, rng)
        for arena in arenas:
            arena.lay_out()
        yield driver.world, arenas
        driver.world.stop_server()


def _table_of(phone: Racer) -> int | None:
    return phone.view.party.crowd.table if phone.view.party.crowd else None
