"""Kill a real server at random moments of play, and check that nothing told is lost."""

import argparse
import asyncio

from tests.kit.kills import kill_repeatedly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="half of them in each game")
    kills = parser.parse_args().kills
    for game, share in (("kems", kills - kills // 2), ("codenames", kills // 2)):
        seen = asyncio.run(kill_repeatedly(game, share))
        counts = ", ".join(f"{count:,} {name}" for name, count in sorted(seen.items()))
        print(f"{game}: {counts}; nothing lost", flush=True)


if __name__ == "__main__":
    main()
