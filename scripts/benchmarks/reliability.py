"""The long runs that look for a broken promise: simulated parties, kills and junk."""

import sys
from collections import Counter
from functools import partial
from zlib import crc32

from scripts.benchmarks.report import Figures, Options, Row, Value
from scripts.benchmarks.trials import side_by_side
from tests.kit.fuzz import send_junk
from tests.kit.kills import kill_repeatedly
from tests.kit.simulation.judge import HARD_CASES
from tests.kit.simulation.party import PLAYED, simulate
from tests.kit.simulation.promises import Broken
from tests.kit.store_kills import kill_at_random_points

COUNTED = ("parties", "failures", "calls judged", "restarts")


def simulation(options: Options) -> Figures:
    """Whole parties on bad links and a server that dies, with every promise checked."""
    first = 0 if options.seed == Options.seed else crc32(options.seed.encode())
    jobs = [partial(_party, first + number) for number in range(options.count(2_000, 30))]
    seen = sum(side_by_side(jobs, options), Counter[str]())
    values: dict[str, Value] = {name: seen[name] for name in COUNTED}
    values["calls too close"] = seen["calls too close to a swap to judge"]
    values["results"] = sum(seen[f"{game} in the ledger"] for game in (*PLAYED, "kemps"))
    rarest = values["rarest case"] = min(seen[case] for case in HARD_CASES)
    print(*(f"{seen[case]:>7,}  {case}" for case in HARD_CASES), sep="\n", file=sys.stderr)
    # A full run in which some hard case never came up has not shown what the docs say it shows.
    met = not seen["failures"] and (options.quick or rarest > 0)
    return Figures([[Row(values, "no failure", met)]])


def kills(options: Options) -> Figures:
    """A real server killed in play, and at work on its data. Any loss stops the run."""
    each, in_play, at_work = options.count(30, 2), [], []
    for game in PLAYED:
        seen = kill_repeatedly(game, each, options.seed)
        counted = {name: seen[name] for name in ("kills", "acknowledged asks", "asks in flight")}
        in_play.append(Row({"game": game, **counted, "lost or doubled": 0}))
    for work in ("upgrade", "backup", "restore"):
        seen = kill_at_random_points(work, each, options.seed)
        at_work.append(Row({"during": work, **seen, "lost or doubled": 0}))
    return Figures([in_play, at_work])


def fuzz(options: Options) -> Figures:
    """Malformed and out-of-turn messages. A traceback or a change to the game stops the run."""
    refused = send_junk(options.count(100_000, 500), options.seed).total()
    return Figures([[Row({"messages refused": refused, "tracebacks or changes": 0})]])


def _party(number: int) -> Counter[str]:
    try:
        return simulate(number) + Counter(parties=1)
    except Broken as broken:
        print(f"Broken: {broken}. Replay it with --party {number}", file=sys.stderr)
        return Counter(parties=1, failures=1)
