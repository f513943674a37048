"""Players' names: shown as typed, compared as they look."""

import unicodedata
from itertools import pairwise

LONGEST_NAME = 20
MOST_CODE_POINTS = 100
_JOINER = "\u200d"
# Letters by category, but drawn as blanks.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def tidy(name: str) -> str:
    kept = "".join(c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", kept).split())


def likeness(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if not c.isspace() and not _is_invisible(c))


def is_too_long(name: str) -> bool:
    """An emoji built from several parts counts as one letter, and so does an accented one."""
    letters = sum(not _continues(before, char) for before, char in pairwise(f" {name}"))
    return letters > LONGEST_NAME or len(name) > MOST_CODE_POINTS


def _continues(before: str, char: str) -> bool:
    category = unicodedata.category(char)
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    return category in ("Mn", "Me", "Cf") or is_skin_tone or (before, category) == (_JOINER, "So")


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or char in _BLANKS or "\ufe00" <= char <= "\ufe0f"
