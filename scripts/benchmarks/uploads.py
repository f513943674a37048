"""Whether a host's upload holds up the verdicts at another table."""

import asyncio
import gc
import io
import json
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import count
from random import Random
from statistics import median

import aiohttp
import openpyxl

from kems.engine.codenames.deck import MAX_OWN_WORDS
from kems.server.web.table_routes import LONGEST_QR_TEXT
from kems.server.words.limits import MAX_ENTRIES, MAX_FILE_BYTES
from scripts.benchmarks.live_party import LiveParty, LiveRacer, live_party
from scripts.benchmarks.report import Figures, Options, Row, Value
from tests.kit.server import Server

TOUCH_EVERY_S = 0.01
QUIET_S = 2.0
MOST_ADDED_MS = 25

Uploads = dict[str, tuple[str, bytes]]
"""By what it is: the route, and the body."""


def uploads(options: Options) -> Figures:
    """The largest uploads at one table, and the verdicts at another."""
    bodies, times = _largest(Random(options.seed)), options.count(5, 1)
    with Server() as server:
        now = asyncio.run(_added_ms(server, bodies, times, options.seed))
    rows = []
    for name, added_ms in now.items():
        values: dict[str, Value] = {"upload": name}
        values["KB"] = len(bodies[name][1]) // 1000 if name in bodies else ""
        values[f"ms added, worst of {times}"] = added_ms
        target = (f"{MOST_ADDED_MS} ms", added_ms <= MOST_ADDED_MS) if name in bodies else ()
        rows.append(Row(values, *target))
    return Figures([rows])


def _largest(rng: Random) -> Uploads:
    def words(letters: list[str], length: int) -> list[str]:
        return ["".join(rng.choices(letters, k=length)) for _ in range(MAX_OWN_WORDS)]

    plain = words(list("abcdefghijklmnopqrstuvæøå"), 16)
    book, sheet = openpyxl.Workbook(), io.BytesIO()
    for word in plain:
        book.worksheets[0].append([word] * (MAX_ENTRIES // MAX_OWN_WORDS))
    book.save(sheet)
    text = ("\n".join(plain * (MAX_ENTRIES // MAX_OWN_WORDS))).encode()[:MAX_FILE_BYTES]
    accented = {"words": words([f"{letter}\u0301" for letter in "aeiouy"], 32), "use": "alone"}
    saved = {"name": "Long", "replaces": "Long", **accented}
    return {
        "a spreadsheet": ("words", sheet.getvalue()),
        "a text file": ("words", text),
        "a list saved and used": ("list", json.dumps(saved, ensure_ascii=False).encode()),
        "text for a QR code": ("qr", rng.randbytes(LONGEST_QR_TEXT // 2).hex().encode()),
    }


async def _added_ms(server: Server, bodies: Uploads, times: int, seed: str) -> dict[str, float]:
    """The slowest verdict during each, less the usual one."""
    async with live_party(server.port, server.code, server.key, None, seed) as party:
        path = (await party.host.insist("party", "open_table")).path
        code, key = str(path).rpartition("/")[2].partition("#")[0], server.key
        async with (
            LiveRacer(server.origin, code, key) as other_host,
            aiohttp.ClientSession(server.origin, headers={"X-Host-Key": key}) as http,
        ):
            await other_host.insist("party", "choose_game", {"game": "codenames"})
            await party.deal()
            await party.await_stillness(range(1))
            gc.freeze()  # a pause here would be counted as the server's

            async def post(route: str, body: bytes) -> None:
                for _ in range(times):
                    async with http.post(f"/host/{code}/{route}", data=body) as response:
                        response.raise_for_status()
                        await response.read()

            # The first passes send views, so they are not counted.
            await _verdicts_ms(party, partial(asyncio.sleep, QUIET_S))
            quiet_ms = await _verdicts_ms(party, partial(asyncio.sleep, QUIET_S))
            slowest_ms = {"none": max(quiet_ms)}
            for name, upload in bodies.items():
                slowest_ms[name] = max(await _verdicts_ms(party, partial(post, *upload)))
    return {name: round(ms - median(quiet_ms), 1) for name, ms in slowest_ms.items()}


async def _verdicts_ms(party: LiveParty, meanwhile: Callable[[], Awaitable[None]]) -> list[float]:
    """All but one phone pass by turns, so the cards stay, and each pass waits for its verdict."""

    async def verdict_ms(phone: LiveRacer) -> float:
        touched_ms = party.now_ms
        reply = await phone.insist("kems", "pass")
        return phone.answered_ms.pop(reply.id) - touched_ms

    running, verdicts = asyncio.ensure_future(meanwhile()), []
    for number in count():
        verdicts.append(
            asyncio.create_task(verdict_ms(party.phones[number % (len(party.phones) - 1)]))
        )
        await asyncio.sleep(TOUCH_EVERY_S)
        if running.done():
            break
    await running
    return await asyncio.gather(*verdicts)
