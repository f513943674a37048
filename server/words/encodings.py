"""Bytes to text."""

import math

from kems.server.words.answers import WordFileError

CODECS = {
    "utf-8": "utf_8",
    "utf-16": "utf_16",
    "windows-1252": "cp1252",
    "macintosh": "mac_roman",
    "ms-dos": "cp850",
}
_NAMES = {codec: name for name, codec in CODECS.items()} | {
    "utf_16_le": "utf-16",
    "utf_16_be": "utf-16",
    "utf_32": "utf-32",
}


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    if encoding:
        return data.decode(CODECS[encoding], "replace"), encoding
    from charset_normalizer import from_bytes  # Slow to import, and seldom needed.

    # A word list is not prose, so we turn off the library's tests for messy text and for language.
    readings = from_bytes(
        data,
        cp_isolation=list(_NAMES),
        threshold=math.inf,
        language_threshold=math.inf,
        preemptive_behaviour=False,
    )
    # The library ranks the readings, but one "€" or "½" in a short list can push UTF-8 down.
    # So we prefer UTF-8, unless zero bytes suggest UTF-16 without a byte-order mark.
    best = max(readings, key=lambda each: each.encoding == "utf_8" and 0 not in data, default=None)
    if best is None:
        raise WordFileError("wrong_kind")
    return str(best), _NAMES[best.encoding]
