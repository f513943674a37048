"""Regular endings, by word class.

Bokmål: m, f and n are the nouns' genders, r is a noun like "baker", l one like "nøkkel", a is a
verb like "kaste", t like "lyse", d like "leve", s a strong verb, and j an adjective.
English: n is a noun, v a verb, s a strong verb, and j an adjective.
In both, + doubles the last letter before a vowel: kam, kammen; bat, batted.
"""

import re

from kems.engine.game import Language

_NB_ENDINGS = {
    "m": "en er ene",
    "f": "en a er ene",
    "n": "et a ene",
    "r": "en e ne",
    "l": "en",
    "a": "e er es ende et a",
    "t": "e er es ende te t",
    "d": "e er es ende de d",
    "s": "e er es ende",
    "j": "t e ere est este",
}
_NB_VERBS = "atds"
_EN_ENDINGS = {"n": "s", "v": "s ed ing", "s": "s ing", "j": "er est"}
_EN_DOUBLES = re.compile(r"(?:^|[^aeiou])[aeiou][bdglmnprt]$")


def inflect(word: str, classes: str, language: Language) -> set[str]:
    forms_of = _norwegian if language == "nb" else _english
    doubles = "+" in classes
    return {form for c in classes.replace("+", "") for form in forms_of(word, c, doubles)}


def regular_forms(word: str, language: Language) -> frozenset[str]:
    """The likely forms of a word whose class nobody has told us."""
    if language == "nb":
        classes = "fn" + "l" * word.endswith(("el", "er")) + "r" * word.endswith("er")
        doubles = word.endswith("m")
    else:
        classes, doubles = "v", bool(_EN_DOUBLES.search(word))
    doubled = inflect(word, classes + "+", language) if doubles else ()
    return frozenset({word, *inflect(word, classes, language), *doubled})


def genitives(word: str, forms: frozenset[str], language: Language) -> set[str]:
    if language != "nb":
        return set()
    return {form + "s" for form in forms if form == word or form.endswith(("n", "t", "ne", "er"))}


def _norwegian(word: str, word_class: str, doubles: bool) -> set[str]:
    # A final e goes unless it is the only vowel: eple, eplet; tre, treet.
    stem = word.removesuffix("e") if re.search("[aeiouyæøå].", word) else word
    long_stem = stem + stem[-1:] * doubles
    short_stem = _single(stem)
    forms = {
        (short_stem if ending[0] in "td" else long_stem) + ending
        for ending in _NB_ENDINGS[word_class].split()
    }
    if word_class in _NB_VERBS:
        forms.add(stem)
    if word_class == "n" and stem != word:
        forms.add(word + "r")
    if word_class == "l":
        contracted = _single(word[:-2]) + word[-1]
        forms |= {contracted + "er", contracted + "ene"}
    return forms


def _single(stem: str) -> str:
    return stem[:-1] if stem[-1:] == stem[-2:-1] else stem


def _english(word: str, word_class: str, doubles: bool) -> set[str]:
    return {_suffixed(word, ending, doubles) for ending in _EN_ENDINGS[word_class].split()}


def _suffixed(word: str, ending: str, doubles: bool) -> str:
    if ending != "ing" and re.search(r"[^aeiou]y$", word):
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe"))):
        return word[:-1] + ending
    return word + word[-1] * doubles + ending
