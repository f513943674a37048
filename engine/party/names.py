"""People's names: shown as typed, compared as they look, or made up."""

import re
import unicodedata
from collections.abc import Callable
from itertools import product
from random import Random
from typing import Literal

from kems.engine.game import Language
from kems.engine.languages import VOCABULARIES

LONGEST_NAME = 20
MOST_CODE_POINTS = 100
_JOINER = "\u200d"
# Unicode's default-ignorable characters outside the category Cf, and symbols drawn as blanks.
_DRAWN_AS_NOTHING = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufff0-\ufff8\ufffc\U0001d159\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that cannot be told from Latin ones.
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТХЅІЈаеорсухѕіјΑΒΕΖΗΙΚΜΝΟΡΤΥΧο",  # noqa: RUF001
    "ABEKMHOPCTXSIJaeopcyxsijABEZHIKMNOPTYXo",
)

NameFault = Literal["name_empty", "name_too_long"]


def tidy(name: str) -> str:
    kept = "".join(c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join(unicodedata.normalize("NFC", kept).split())


def likeness(name: str) -> str:
    """A key for comparing names.

    It ignores case, spacing, look-alike letters and invisible ones.
    """
    seen = "".join(c for c in _DRAWN_AS_NOTHING.sub("", name) if unicodedata.category(c) != "Cf")
    latin = unicodedata.normalize("NFKC", seen).translate(_AS_LATIN)
    return "".join(latin.casefold().translate(_AS_LATIN).split())


def fault_in(name: str) -> NameFault | None:
    """A name made only of combining accents or invisible characters counts as empty."""
    if all(unicodedata.category(char).startswith("M") for char in likeness(name)):
        return "name_empty"
    return "name_too_long" if _is_too_long(name) else None


def made_up(language: Language, is_free: Callable[[str], bool], lots: Random) -> str:
    """A name such as "Lucky Otter". A number is added once every such name is taken."""
    words = VOCABULARIES[language]
    pairs = [" ".join(pair) for pair in product(words.name_starts.split(), words.name_ends.split())]
    lots.shuffle(pairs)
    names = (f"{pair} {n}" if n > 1 else pair for n in range(1, 100) for pair in pairs)
    return next(filter(is_free, names))


def letters_of(name: str) -> list[str]:
    """An emoji built from several parts counts as one letter, and so does an accented one."""
    letters: list[str] = []
    for char in name:
        if letters and _continues(letters[-1], char):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _is_too_long(name: str) -> bool:
    return len(letters_of(name)) > LONGEST_NAME or len(name) > MOST_CODE_POINTS


def _continues(letter: str, char: str) -> bool:
    category = unicodedata.category(char)
    is_skin_tone = "\U0001f3fb" <= char <= "\U0001f3ff"
    is_joined = (letter[-1], category) == (_JOINER, "So")
    return category in ("Mn", "Me", "Cf") or is_skin_tone or is_joined or _is_flag(letter + char)


def _is_flag(text: str) -> bool:
    return len(text) == 2 and all("\U0001f1e6" <= char <= "\U0001f1ff" for char in text)
