"""Four people-like players play whole matches of Kems in real browsers, and every touch is judged.

Exits with 1 on a fault, or if a hard case never came up.
"""

import argparse
import asyncio
import sys
from itertools import cycle
from random import Random

from scripts.benchmarks.report import progress
from tests.kit.browser.chromium import HOST_NAME
from tests.kit.people.evening import SEATS, Evening, gather_round
from tests.kit.people.report import Report
from tests.kit.server import Server

TARGET = 2
BETWEEN_PAUSES_S = (10, 25)


async def play(server: Server, touches: int, seed: str) -> Report:
    async with gather_round(server, seed) as evening:
        await evening.start(TARGET)
        async with evening.playing(), asyncio.TaskGroup() as group:
            pauses = group.create_task(_interrupt(evening, Random(seed)))
            await _count_to(evening, touches)
            pauses.cancel()
        return await evening.report()


async def _interrupt(evening: Evening, rng: Random) -> None:
    for by_the_leader in cycle((False, False, True)):
        await asyncio.sleep(rng.uniform(*BETWEEN_PAUSES_S))
        await evening.until(lambda: evening.game["stage"] == "play")
        await (evening.call_a_pause() if by_the_leader else evening.step_out(rng.choice([*SEATS])))


async def _count_to(evening: Evening, touches: int) -> None:
    for done in range(1, touches + 1):
        await evening.until(lambda: evening.touches >= done)  # noqa: B023
        progress("touches", done, touches)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m scripts.people", description=__doc__)
    parser.add_argument("--touches", type=int, default=2_000)
    parser.add_argument("--seed", default="people", help="for the people's choices, not the deal")
    options = parser.parse_args()
    with Server(address=HOST_NAME) as server:
        report = asyncio.run(play(server, options.touches, options.seed))
    print(report)
    sys.exit(1 if report.faults or report.never_came_up else 0)


if __name__ == "__main__":
    main()
