"""Measure whether the first finger wins, at what cost, how a match plays, and what survives.

Run it from the repository's root: python3 -m scripts.bench. The docs explain each section.
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path

from scripts.benchmarks import (
    costs,
    crowds,
    docs,
    fairness,
    long_history,
    matches,
    pages,
    people,
    reliability,
)
from scripts.benchmarks.report import Figures, Options, markdown
from tests.kit.races.conditions import read_recording
from tests.kit.simulation.party import simulate

Section = Callable[[Options], Figures]

VIRTUAL: tuple[Section, ...] = (
    fairness.order,
    fairness.reveals,
    fairness.share,
    fairness.delay,
    fairness.sleep,
    fairness.handsets,
    fairness.hardships,
    fairness.recorded,
    crowds.channel,
    matches.pace,
    matches.bots,
    reliability.simulation,
)
REAL: tuple[Section, ...] = (
    fairness.sockets,
    pages.browsers,
    pages.rough,
    people.people,
    costs.cost,
    crowds.crowd,
    costs.memory,
    long_history.history,
    pages.load,
    reliability.kills,
    reliability.fuzz,
)
GROUPS = {"virtual": VIRTUAL, "real": REAL} | {each.__name__: (each,) for each in VIRTUAL + REAL}


def recording(text: str) -> Path:
    try:
        read_recording(Path(text))
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error
    return Path(text)


def read_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {each.__name__:12}{each.__doc__}" for each in VIRTUAL + REAL)
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.bench",
        description=__doc__,
        epilog=f"sections:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sections", nargs="*", help="sections, virtual or real; all by default")
    parser.add_argument("--quick", action="store_true", help="a small sample; noisy")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")
    parser.add_argument("--write-docs", action="store_true", help="update the docs")
    parser.add_argument(
        "--wifi",
        type=recording,
        action="append",
        default=[],
        metavar="FILE",
        help="a recording to replay: sent_ms,delay_ms as .csv or .csv.xz; may be repeated",
    )
    parser.add_argument("--seed", default=Options.seed)
    parser.add_argument("--party", type=int, help="replay one party of the simulation, and stop")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1, help="in virtual time")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in GROUPS]:
        parser.error(f"no section {unknown[0]}; choose from {', '.join(GROUPS)}")
    if arguments.workers < 1:
        parser.error("--workers must be at least 1")
    if "recorded" in arguments.sections and not arguments.wifi:
        parser.error("the section recorded needs --wifi FILE")
    return arguments


def source_of(section: Section, options: Options) -> str:
    flags = " --quick" * options.quick + f" --seed {options.seed}" * (options.seed != Options.seed)
    flags += " --wifi FILE" * (section is fairness.recorded)
    command = f"`python3 -m scripts.bench {section.__name__}{flags}`"
    if section in VIRTUAL:
        return f"Simulated by {command}."
    return f"Measured by {command}, on {docs.hardware()}."


def main() -> int:
    arguments = read_arguments()
    if arguments.party is not None:
        print(json.dumps(simulate(arguments.party), indent=2, sort_keys=True))
        return 0
    options = Options(arguments.quick, arguments.seed, arguments.workers, tuple(arguments.wifi))
    names = arguments.sections or (["recorded"] if arguments.wifi else ["virtual", "real"])
    chosen = [each for name in names for each in GROUPS[name]]
    if fairness.recorded in chosen and not arguments.wifi:
        chosen.remove(fairness.recorded)
        print("recorded: left out, since no --wifi was given", file=sys.stderr)
    results = {}
    for section in dict.fromkeys(chosen):
        name, began_s = section.__name__, time.monotonic()
        figures = results[name] = section(options)
        if arguments.write_docs:
            docs.write(name, figures, source_of(section, options))
        if not arguments.json:
            heading = f"{name}: {section.__doc__} ({time.monotonic() - began_s:.0f} s)"
            print(heading, *map(markdown, figures.tables), sep="\n\n", end="\n\n", flush=True)
    if arguments.json:
        sections = {name: asdict(figures) for name, figures in results.items()}
        report = {**asdict(options), "hardware": docs.hardware(), "sections": sections}
        print(json.dumps(report, default=str))
    return 0 if all(figures.met for figures in results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
