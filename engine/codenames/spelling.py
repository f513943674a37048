"""When two pieces of text are the same word, and what may stand on a card."""

import unicodedata
from collections.abc import Iterable

MAX_WORD_CHARS = 32
# Normalising takes quadratic time on a pile of accents, so text far too long for a card is cut.
_MAX_TEXT_CHARS = 8 * MAX_WORD_CHARS
# Persian, the Indic scripts and emoji are spelt with these. At a word's edge they mean nothing.
_JOINERS = "\u200c\u200d"


def tidy(text: str) -> str:
    """The text in NFC, with single spaces and nothing invisible but the joiners inside a word."""
    spaced = " ".join(text.split())[:_MAX_TEXT_CHARS]
    if not spaced.isprintable():
        seen = "".join(char for char in spaced if char.isprintable() or char in _JOINERS)
        spaced = " ".join(filter(None, (word.strip(_JOINERS) for word in seen.split())))
    return unicodedata.normalize("NFC", spaced)


def fold(text: str) -> str:
    """A key that ignores letter case and Unicode form. Æ, ø and å stay letters of their own."""
    unjoined = text.replace("\u200c", "").replace("\u200d", "")
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", unjoined).casefold())


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """The first spelling of each word."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(fold(word), word)
    return tuple(first.values())


def fits_a_card(word: str) -> bool:
    return len(word) <= MAX_WORD_CHARS and any(map(str.isalnum, word))
