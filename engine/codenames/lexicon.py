"""The built-in cards, and the forms of any word.

A list entry is `word/classes` or `word/classes/form,form`. Each class is one letter that adds a
regular set of endings (see inflection.py), and the forms after it are the irregular ones.
"""

from collections.abc import Mapping
from functools import cache

from kems.engine.codenames import words_en, words_nb
from kems.engine.codenames.inflection import genitives, inflect, regular_forms
from kems.engine.game import Language

_CARDS = {"nb": words_nb.CARDS, "en": words_en.CARDS}
_OTHER_WORDS = {"nb": words_nb.OTHER_WORDS, "en": words_en.OTHER_WORDS}


@cache
def cards(language: Language) -> Mapping[str, frozenset[str]]:
    """Each built-in card with all its forms, itself included."""
    entries = {}
    for entry in _CARDS[language].split():
        word, classes, *irregular = entry.replace(",", "/").split("/")
        entries[word] = frozenset({word, *irregular, *inflect(word, classes, language)})
    return entries


@cache
def known_words(language: Language) -> frozenset[str]:
    return frozenset(_OTHER_WORDS[language].split()).union(*cards(language).values())


def forms(word: str, language: Language) -> frozenset[str]:
    return cards(language).get(word) or regular_forms(word, language)


def is_form_of(said: str, word: str, language: Language) -> bool:
    """Both are folded. A word that is not built in may itself be an inflected form."""
    family = forms(word, language)
    if said in family:
        return True
    # "brus" is a word of its own, not the genitive of "bru".
    if said in genitives(word, family, language) and said not in known_words(language):
        return True
    if word in cards(language):
        return False
    return word in forms(said, language) or any(
        word in listed and said in listed for listed in cards(language).values()
    )
