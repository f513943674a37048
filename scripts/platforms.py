#!/usr/bin/env python3
"""Check Kems on other platforms than the one at hand. Each is described in the docs."""

import argparse
import os
import platform
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts.platform_checks import checks, wine
from scripts.setup.client import build_client, client_is_stale
from scripts.setup.steps import go_where_importable
from scripts.workspace import say

CHECKS = {
    "wine": wine.check,
    "pythons": checks.pythons,
    "firefox": checks.firefox,
    "installs": checks.installs,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", nargs="?", choices=CHECKS, help="all of them by default")
    parser.add_argument("pytest", nargs=argparse.REMAINDER, help="arguments for pytest")
    options = parser.parse_args()
    if platform.system() != "Linux":
        sys.exit("These checks need Linux. To test this computer itself, run scripts/check.py.")
    go_where_importable("tests.platforms.firefox")
    if client_is_stale():
        build_client()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each test's server compiles Kems anew
    verdicts = []
    for name in [options.check] if options.check else CHECKS:
        began_s = time.monotonic()
        for part, passed in CHECKS[name](options.pytest):
            verdicts.append((part, passed, time.monotonic() - began_s))
            began_s = time.monotonic()
    for part, passed, took_s in verdicts:
        say(f"{part}: {'passed' if passed else 'FAILED'} ({took_s:.0f} s)")
    sys.exit(0 if all(passed for _, passed, _ in verdicts) else 1)


if __name__ == "__main__":
    main()
