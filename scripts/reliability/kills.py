"""Kill a real server in play and at work on its data, and check that nothing told is lost."""

import argparse

from scripts.benchmarks import docs
from scripts.benchmarks.report import Figures, Row, Value
from tests.kit.kills import kill_repeatedly
from tests.kit.store_kills import kill_at_random_points

COUNTED = ("kills", "acknowledged asks", "asks in flight")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="in play, half of them in each game")
    parser.add_argument("--write-docs", action="store_true", help="update the docs")
    options = parser.parse_args()
    kills, rows = options.kills, []
    for game, share in (("kems", kills - kills // 2), ("codenames", kills // 2)):
        seen = kill_repeatedly(game, share)
        counts = ", ".join(f"{count:,} {name}" for name, count in sorted(seen.items()))
        print(f"{game}: {counts}; nothing lost", flush=True)
        counted: dict[str, Value] = {name: seen[name] for name in COUNTED}
        # A lost or doubled ask would have stopped the run.
        rows.append(Row({"game": game, **counted, "lost or applied twice": 0}))
    folder_rows = []
    for work in ("upgrade", "backup", "restore"):
        seen = kill_at_random_points(work, kills // 2)
        print(f"{work}: {seen['kills']} kills, {seen['in mid-work']} in mid-work; nothing lost")
        counted = {name: seen[name] for name in ("kills", "in mid-work")}
        folder_rows.append(Row({"during": work, **counted, "lost or doubled": 0}))
    if options.write_docs:
        command = f"`python3 -m scripts.reliability.kills --kills {kills}`"
        docs.write(
            "kills", Figures([rows, folder_rows]), f"Counted by {command}, on {docs.hardware()}."
        )


if __name__ == "__main__":
    main()
