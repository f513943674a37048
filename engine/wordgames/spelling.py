"""When two pieces of text are the same word, and what may stand on a card."""

import re
import unicodedata
from collections.abc import Iterable

MAX_WORD_CHARS = 32
# Normalising takes quadratic time on a pile of accents, so text far too long for a card is cut.
_MAX_TEXT_CHARS = 8 * MAX_WORD_CHARS
# Persian, the Indic scripts and emoji are spelt with these. At a word's edge they mean nothing.
_JOINERS = "\u200c\u200d"
# The joiners and the emoji selector change only how a word is drawn.
_ONLY_DRAWN = str.maketrans("", "", _JOINERS + "\ufe0f")
# Python takes an emoji that is newer than itself for an unprintable character.
_EMOJI = re.compile("[\u231a-\u23ff\u2600-\u27bf\u2b00-\u2b55\U0001f000-\U0001faff]")


def tidy(text: str) -> str:
    """The text in NFC, with single spaces and nothing invisible but the joiners inside a word."""
    spaced = " ".join(text.split())[:_MAX_TEXT_CHARS]
    if not spaced.isprintable():
        seen = "".join(c for c in spaced if c.isprintable() or c in _JOINERS or _EMOJI.match(c))
        spaced = " ".join(filter(None, (word.strip(_JOINERS) for word in seen.split())))
    return unicodedata.normalize("NFC", spaced)


def fold(text: str) -> str:
    """A key that ignores letter case and Unicode form. Æ, ø, å and ß stay letters of their own."""
    return unicodedata.normalize("NFKC", text.translate(_ONLY_DRAWN)).lower()


def distinct(words: Iterable[str]) -> tuple[str, ...]:
    """The first spelling of each word."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(fold(word), word)
    return tuple(first.values())


def fits_a_card(word: str) -> bool:
    return len(word) <= MAX_WORD_CHARS and (
        any(map(str.isalnum, word)) or bool(_EMOJI.search(word))
    )
