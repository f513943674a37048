"""Rewrite the description and the samples of the current saved format."""

import sys

from kems.server.store.schema import FORMAT_VERSION
from tests.kit.saved import DESCRIPTION, SCENES, describe, described, write_sample
from tests.kit.shapes import breaking_changes, write


def main() -> None:
    now = describe()
    if broken := breaking_changes(described(), now):
        sys.exit(
            f"Files of format {FORMAT_VERSION} would not open whole: {', '.join(broken)}.\n"
            "Raise FORMAT_VERSION in server/store/schema.py, and add a step to upgrades.py."
        )
    write(DESCRIPTION, now)
    for scene in SCENES:
        write_sample(scene)


if __name__ == "__main__":
    main()
