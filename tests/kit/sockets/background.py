"""The one event loop that all socket phones and relays run on, in a thread of its own.

The caller's thread stays free for plain steps, or for Playwright, which keeps its own loop there.
"""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Iterable
from functools import cache
from typing import Any, TypeVar

T = TypeVar("T")

THREAD_NAME = "phones and relays"


@cache
def loop() -> asyncio.AbstractEventLoop:
    made = asyncio.new_event_loop()
    threading.Thread(target=made.run_forever, name=THREAD_NAME, daemon=True).start()
    return made


def run(work: Coroutine[Any, Any, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, loop()).result()


def run_all(works: Iterable[Coroutine[Any, Any, None]]) -> None:
    """Run them side by side, and return when all are done."""
    for future in [asyncio.run_coroutine_threadsafe(work, loop()) for work in works]:
        future.result()


def call(act: Callable[..., T], *args: Any) -> T:
    """Call `act` on the loop's thread, whichever thread this is."""

    async def on_the_loop() -> T:
        return act(*args)

    return act(*args) if threading.current_thread().name == THREAD_NAME else run(on_the_loop())
