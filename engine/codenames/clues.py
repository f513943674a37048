"""The part of the clue rules that a program can judge."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from kems.engine.codenames import compounds, lexicon
from kems.engine.codenames.spelling import MAX_WORD_CHARS, fold
from kems.engine.game import Language

FaultCode = Literal[
    "not_one_word",
    "clue_too_long",
    "clue_has_number",
    "clue_has_sign",
    "visible_word",
    "likely_compound",
    "likely_form",
]
WARNINGS = frozenset({"likely_compound", "likely_form"})
"""The faults that the spymaster can override."""

_JOINERS = "\u200c\u200d"
_APOSTROPHES = "'\u2019"
_HYPHENS = "-\u2010\u2011"
_POSSESSIVE = re.compile(f"[{_APOSTROPHES}]s$")
_OUTER_DIGITS = re.compile(r"^\d+|\d+$")
_NUMBER = re.compile(r"\W*\d+\W*")
_ACCENTED = "áàâçéèêëíìîïñóòôúùûü"
# Joiners and the emoji selector change only how a word is drawn.
_PLAIN = str.maketrans(_ACCENTED, "aaaceeeeiiiinooouuuu", _JOINERS + "\ufe0f")
# The t of "t-skjorte" gives nothing away.
_SHORTEST_PIECE = 2


@dataclass(frozen=True, slots=True)
class Fault:
    code: FaultCode
    word: str | None = None
    """The card that the clue conflicts with, or the character that is not allowed."""


def fault(clue: str, visible: tuple[str, ...], language: Language) -> Fault | None:
    """The clue must have been through `tidy`. A refusal takes priority over a warning."""
    return _fault_in_writing(clue) or _fault_on_board(clue, visible, language)


def _fault_in_writing(clue: str) -> Fault | None:
    if len(clue) > MAX_WORD_CHARS:
        return Fault("clue_too_long")
    words = [word for word in clue.split() if any(map(str.isalnum, word))]
    if len(words) > 1:
        only_numbers_too_many = sum(not _NUMBER.fullmatch(word) for word in words) <= 1
        return Fault("clue_has_number" if only_numbers_too_many else "not_one_word")
    for at, char in enumerate(clue):
        between_letters = 0 < at < len(clue) - 1 and all(
            map(_is_in_word, clue[at - 1] + clue[at + 1])
        )
        joins = between_letters and char in _HYPHENS + _APOSTROPHES
        if not (joins or char.isspace() or _is_in_word(char)):
            return Fault("clue_has_sign", char)
    return None if words and len(clue.split()) == 1 else Fault("not_one_word")


def _fault_on_board(clue: str, visible: tuple[str, ...], language: Language) -> Fault | None:
    parts = _pieces(_POSSESSIVE.sub("", fold(clue)))
    whole = "".join(parts)
    said = _OUTER_DIGITS.sub("", whole) or whole
    words = [(word, card) for card in visible for word in _words_on(card)]
    doubt = None
    for word, card in words:
        kinship = lexicon.kinship(whole if whole == word else said, word, language)
        # An accent is easily left out, but one that is added may make another word: rose, rosé.
        if kinship == "maybe" or (kinship and _has_accent(clue) and not _has_accent(card)):
            doubt = doubt or Fault("likely_form", card)
        elif kinship:
            return Fault("visible_word", card)
    if doubt:
        return doubt
    # A hyphen shows where the parts are, on a card as in a clue.
    pieces = [(piece, card) for card in visible for piece in _pieces(fold(card))]
    for word, card in dict.fromkeys(words + pieces):
        if len(word) >= _SHORTEST_PIECE and (
            any(lexicon.is_form_of(part, word, language) for part in (said, *parts))
            or compounds.is_likely_compound(said, word, language)
        ):
            return Fault("likely_compound", card)
    return None


def _is_in_word(char: str) -> bool:
    """Thai and Hindi write vowels as combining marks, and Persian needs the joiners."""
    return char.isalnum() or char in _JOINERS or unicodedata.category(char).startswith("M")


def _has_accent(text: str) -> bool:
    return any(char in _ACCENTED for char in fold(text))


def _pieces(folded: str) -> list[str]:
    """The runs of letters, without the accents that people leave out: kafé, kafe."""
    plain = folded.translate(_PLAIN)
    if plain.isalnum():
        return [plain]
    kept = (char for char in _POSSESSIVE.sub("", plain) if char not in _APOSTROPHES)
    return "".join(char if _is_in_word(char) else " " for char in kept).split()


def _words_on(card: str) -> list[str]:
    """The words that a card rules out as clues: each word on it, and all of them run together."""
    words = ["".join(_pieces(word)) for word in fold(card).split()]
    whole = "".join(_pieces(fold(card)))
    return [word for word in dict.fromkeys((whole, "".join(words), *words)) if word]
