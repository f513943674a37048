#!/usr/bin/env python3
"""Set up whatever is missing, then run `kems` with the given flags."""

import os
import signal
import subprocess
import sys

from workspace import VENV_BIN, set_up


def main() -> None:
    try:
        set_up(dev=False)
    except KeyboardInterrupt:
        sys.exit("Stopped. Run this again to finish setting up.")
    command = [str(VENV_BIN / "kems"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches the server too, so wait for it to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
