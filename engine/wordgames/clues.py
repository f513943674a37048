"""The part of the clue rules that a program can judge. It knows no game's state."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import Literal

from kems.engine.game import Language
from kems.engine.languages import VOCABULARIES
from kems.engine.wordgames import lexicon
from kems.engine.wordgames.spelling import MAX_WORD_CHARS, fold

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
_OUTER_DIGITS = re.compile(r"^\d+|\d+$")
_NUMBER = re.compile(r"\W*\d+\W*")
# Shorter words begin and end too many others by chance: is, pris.
_SHORTEST_PART = 3
_SHORTEST_UNKNOWN_REST = 4
_SHORTEST_UNKNOWN_COMPOUND = 8
_SHORTEST_STEM = 4


@dataclass(frozen=True, slots=True)
class Fault:
    code: FaultCode
    word: str | None = None
    """The card that the clue conflicts with, or the character that is not allowed."""


def fault(
    clue: str, visible: tuple[str, ...], language: Language, list_language: Language | None = None
) -> Fault | None:
    """The clue must have been through `tidy`. A refusal takes priority over a warning.

    `language` is that of the built-in cards, and `list_language` that of the host's own.
    """
    if found := _fault_in_writing(clue):
        return found
    cards = [(card, each) for card in visible for each in _languages(card, language, list_language)]
    for code, applies in _CHECKS.items():
        for card, its_language in cards:
            if applies(clue, card, its_language):
                return Fault(code, card)
    return None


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


def _languages(card: str, built_in: Language, own: Language | None) -> list[Language]:
    both = dict.fromkeys((built_in, own or built_in))
    return [each for each in both if lexicon.is_listed(fold(card), each)] or [own or built_in]


def _is_certain_form(clue: str, card: str, language: Language) -> bool:
    said = _words(fold(clue), language)
    said |= {_OUTER_DIGITS.sub("", word) for word in said}
    # An accent is easily left out, but one that is added may make another word: rose, rosé.
    words = _words(fold(card), language) | _words(_plain(fold(card), language), language)
    lookalikes = VOCABULARIES[language].lookalikes.split()
    forms = {form for word in words for form in _family(word, language)}
    return bool(said & words or (said & forms).difference(lookalikes))


def _is_likely_form(clue: str, card: str, language: Language) -> bool:
    endings = VOCABULARIES[language].likely_endings.replace("-", "").split()
    for said, word in product(_loosely(clue, language), _loosely(card, language)):
        stems = {word}
        if not lexicon.is_listed(word, language):  # The card may itself be an inflected form.
            cut = {word.removesuffix(ending) for ending in endings}
            stems |= {stem for stem in cut if len(stem) >= _SHORTEST_STEM}
            stems |= {*lexicon.bases(word, language), *([said] * (len(said) >= _SHORTEST_PART))}
        if any({said, word} <= lexicon.likely_forms(stem, language) for stem in stems):
            return True
    return False


def _is_likely_compound(clue: str, card: str, language: Language) -> bool:
    """True if either is a part of the other. A hyphen shows where the parts are."""
    pieces = (_loosely(re.sub(f"[{_HYPHENS}]", " ", text), language) for text in (clue, card))
    return any(
        (len(word) > 1 and said in lexicon.likely_forms(word, language))
        or _is_part(word, said, language)
        or _is_part(said, word, language)
        for said, word in product(*pieces)
    )


_CHECKS: dict[FaultCode, Callable[[str, str, Language], bool]] = {
    "visible_word": _is_certain_form,
    "likely_form": _is_likely_form,
    "likely_compound": _is_likely_compound,
}


def _is_part(part: str, whole: str, language: Language) -> bool:
    """True if `part` begins or ends `whole`, and the rest is a listed word or a long one."""
    if len(part) < _SHORTEST_PART and not lexicon.is_listed(part, language):
        return False
    has_suffix = whole.endswith(tuple(VOCABULARIES[language].suffixes.split()))
    for form in _family(part, language):
        for rest in {whole.removeprefix(form), whole.removesuffix(form)} - {whole}:
            is_long = len(form) >= _SHORTEST_PART and len(rest) >= _SHORTEST_UNKNOWN_REST
            is_long &= len(whole) >= _SHORTEST_UNKNOWN_COMPOUND
            is_suffix = has_suffix and not whole.startswith(form)
            if _is_known(rest, language) or (is_long and not is_suffix):
                return True
    return False


def _is_known(rest: str, language: Language) -> bool:
    """True for a listed word, perhaps with a link to the other part of a compound."""
    links = VOCABULARIES[language].links.split()
    unlinked = {rest, *map(rest.removeprefix, links), *map(rest.removesuffix, links)}
    return any(
        len(each) >= _SHORTEST_PART and lexicon.is_listed(each, language) for each in unlinked
    )


def _family(word: str, language: Language) -> set[str]:
    """The word's certain forms. An own word may be a form of a listed one: bøker, bok, boka."""
    lookalikes = VOCABULARIES[language].lookalikes
    stands_alone = lexicon.is_listed(word, language) or word in lookalikes.split()
    bases = () if stands_alone else lexicon.bases(word, language)
    return {form for base in (word, *bases) for form in lexicon.forms(base, language)}


def _words(text: str, language: Language) -> set[str]:
    """Each word but the articles, all of them run together, and what an apostrophe sets apart."""
    articles = VOCABULARIES[language].articles.split()
    words = [word for word in text.split() if word not in articles]
    words += [max(re.split(f"[{_APOSTROPHES}]", word), key=len) for word in words]
    return {"".join(filter(_is_in_word, word)) for word in (text, *words)} - {""}


def _loosely(text: str, language: Language) -> set[str]:
    """The words with no accents, and with ß as ss."""
    return _words(_plain(fold(text).casefold(), language), language)


def _plain(text: str, language: Language) -> str:
    accented = VOCABULARIES[language].accented
    return "".join(unicodedata.normalize("NFD", c)[0] if c in accented else c for c in text)


def _is_in_word(char: str) -> bool:
    """Thai and Hindi write vowels as combining marks, and Persian needs the joiners."""
    return char.isalnum() or char in _JOINERS or unicodedata.category(char).startswith("M")
