"""Send malformed and out-of-turn messages to a real server, in the middle of each game."""

import argparse

from scripts.benchmarks import docs
from scripts.benchmarks.report import Figures, Row
from tests.kit.fuzz import fuzz


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--write-docs", action="store_true", help="update the docs")
    options = parser.parse_args()
    refusals = fuzz(options.messages, options.seed)
    for code, count in refusals.most_common():
        print(f"{count:>10,}  {code}")
    print(f"{refusals.total():>10,}  refused in all, with no traceback and no change to the game")
    if options.write_docs:
        # A traceback or a change would have stopped the run.
        row = Row({"messages refused with a code": refusals.total(), "tracebacks or changes": 0})
        command = f"`python3 -m scripts.reliability.fuzz --messages {options.messages}`"
        docs.write("fuzz", Figures([[row]]), f"Counted by {command}, on {docs.hardware()}.")


if __name__ == "__main__":
    main()
