"""Simulate whole parties on the real table code. A failure names the seed that replays it."""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from scripts.benchmarks import docs
from scripts.benchmarks.report import Figures, Row, Value
from tests.kit.simulation.judge import HARD_CASES
from tests.kit.simulation.party import simulate
from tests.kit.simulation.promises import Broken

COUNTED = ("parties", "failures", "calls judged", "calls too close to a swap to judge", "restarts")


def _tally(seed: int) -> Counter[str]:
    started_s = time.process_time()
    try:
        seen = simulate(seed)
    except Broken as broken:
        print(f"Broken: {broken}. Replay with --seed {seed}", flush=True)
        seen = Counter(failures=1)
    return seen + Counter({"parties": 1, "CPU ms": round((time.process_time() - started_s) * 1000)})


def _figures(seen: Counter[str]) -> Figures:
    values: dict[str, Value] = {name: seen[name] for name in COUNTED}
    for game in ("Kems", "Kemps", "Codenames"):
        values[f"{game} results"] = seen[f"{game.lower()} in the ledger"]
    values["rarest hard case, times"] = min(seen[case] for case in HARD_CASES)
    return Figures([[Row(values, "no failure", not seen["failures"])]])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parties", type=int, default=10_000)
    parser.add_argument("--seed", type=int, help="replay one party, with a traceback if it fails")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--write-docs", action="store_true", help="update the docs")
    options = parser.parse_args()
    if options.seed is not None:
        seen = simulate(options.seed)
    else:
        with ProcessPoolExecutor(options.jobs) as pool:
            seen = sum(pool.map(_tally, range(options.parties), chunksize=20), Counter())
    for name in sorted({"failures", *seen}.difference(HARD_CASES)):
        print(f"{seen[name]:>10,}  {name}")
    print("\nHard cases:", *(f"{seen[case]:>10,}  {case}" for case in HARD_CASES), sep="\n")
    untried = options.seed is None and not all(seen[case] for case in HARD_CASES)
    if untried:
        print("A hard case never came up, so this run does not show it.")
    if options.write_docs and options.seed is None:
        command = f"`python3 -m scripts.reliability.simulate --parties {options.parties}`"
        docs.write("simulate", _figures(seen), f"Simulated, by {command}.")
    return int(seen["failures"] > 0 or untried)


if __name__ == "__main__":
    raise SystemExit(main())
