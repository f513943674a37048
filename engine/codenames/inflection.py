"""Regular endings, by word class.

Bokmål: m, f and n are the nouns' genders, r is a noun like "baker", l one like "nøkkel", a is a
verb like "kaste", t like "lyse", d like "leve", s a strong verb, and j an adjective.
English: n is a noun (which can also take a verb's endings), v a verb, s a strong verb, and j an
adjective.
In both, + doubles the last letter before a vowel: kam, kammen; bat, batted.
"""

import re

from kems.engine.game import Language

_NB_ENDINGS = {
    "m": "en er ene",
    "f": "en a er ene",
    "n": "et a er ene",
    "r": "en e ne",
    "l": "en",
    "a": "e er es ende et a ede ete",
    "t": "e er es ende te t",
    "d": "e er es ende de d",
    "s": "e er es ende",
    "j": "t e ere est este",
}
_NB_VERBS = "atds"
_EN_ENDINGS = {"n": "s", "v": "s ed ing", "s": "s ing", "j": "er est"}
_EN_PLURALS = [
    *[("lf", "lves"), ("ief", "ieves"), ("ife", "ives"), ("o", "oes"), ("man", "men")],
    *[("sis", "ses"), ("ium", "ia"), ("ex", "ices"), ("ix", "ices")],
]
_EN_DOUBLES = re.compile(r"(?:^|[^aeiou])[aeiou][bdglmnprt]$|(?:ia|ue)l$")


def inflect(word: str, classes: str, language: Language) -> set[str]:
    forms_of = _norwegian if language == "nb" else _english
    doubles = "+" in classes
    return {form for c in classes.replace("+", "") for form in forms_of(word, c, doubles)}


def regular_forms(word: str, language: Language) -> frozenset[str]:
    """The likely forms of a word whose class is unknown."""
    guess = _guess_norwegian if language == "nb" else _guess_english
    return frozenset({word, *guess(word)})


def possible_forms(word: str, language: Language) -> set[str]:
    """The less likely forms that the word would have as a verb, an adjective or a Latin noun."""
    if language == "en":
        latin = {re.sub("us$", "i", word), re.sub("(?:um|on)$", "a", word)}
        return latin | inflect(word, "j+" if _EN_DOUBLES.search(word) else "j", language)
    if re.search("[aeiouyæøå].*e$", word):
        return inflect(word, "atd", language) | {re.sub("mme$", "m", word)}
    if word[-1] in "aeiouyæøå":
        return {word + ending for ending in ("r", "tt", "dd", "dde", "e")}
    adjective = inflect(word, "j+" if word.endswith("m") else "j", language)
    return adjective | {word + "e", word + "st", word + "ste"}


def genitives(word: str, forms: frozenset[str], language: Language) -> set[str]:
    if language != "nb":
        return set()
    ends = ("n", "t", "a", "ne", "er", "re")
    return {form + "s" for form in forms if form == word or form.endswith(ends)}


def _guess_norwegian(word: str) -> set[str]:
    forms = inflect(word, "fn" + "r" * word.endswith("er"), "nb")
    if word.endswith("m"):
        forms |= inflect(word, "fn+", "nb")
    if re.search("[aeiouyæøå].*[^aeiouyæøå]e[lnr]$", word):
        # The last e falls away: søster, søstre; esel, eslet.
        contracted = _single(word[:-2]) + word[-1]
        forms |= {contracted + ending for ending in ("e", "er", "ene", "et", "a")}
    if word.endswith(("ig", "isk")) and len(word) > 5:
        forms |= inflect(word, "j", "nb")
    if word.endswith("ere") and len(word) > 5:
        forms |= inflect(word, "t", "nb")
    if re.search("...um$", word):
        forms |= {word[:-2] + ending for ending in ("et", "er", "ene", "a")}
    if word.endswith("e"):
        # The e may be stressed: kafe, kafeen.
        forms |= {word + ending for ending in ("en", "er", "ene", "et")}
    return forms


def _guess_english(word: str) -> set[str]:
    forms = _as_a_verb(word)
    for singular, plural in _EN_PLURALS:
        if word.endswith(singular) and word != singular:
            forms.add(word.removesuffix(singular) + plural)
    return forms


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
    if word_class == "m" and word.endswith("ing"):
        forms.add(word + "a")
    if word_class == "l":
        contracted = _single(word[:-2]) + word[-1]
        forms |= {contracted + "er", contracted + "ene"}
    return forms


def _single(stem: str) -> str:
    return stem[:-1] if stem[-1:] == stem[-2:-1] else stem


def _english(word: str, word_class: str, doubles: bool) -> set[str]:
    endings = _EN_ENDINGS[word_class].split()
    forms = {_suffixed(word, ending, doubles) for ending in endings}
    if word_class == "n":
        # Any noun can be used as a verb: ticketed, picnicking.
        return forms | _as_a_verb(word)
    if word_class == "v" and _EN_DOUBLES.search(word) and word.endswith("l"):
        return forms | _as_a_verb(word)  # pedaling, pedalling
    return forms


def _as_a_verb(word: str) -> set[str]:
    if not _EN_DOUBLES.search(word):
        spellings = [False]
    else:
        # One syllable always doubles, so "caring" is not from "car".
        spellings = [True] if len(re.findall("[aeiouy]", word)) == 1 else [True, False]
    return {_suffixed(word, ending, twice) for ending in ("s", "ed", "ing") for twice in spellings}


def _suffixed(word: str, ending: str, doubles: bool) -> str:
    if ending != "ing" and re.search(r"[^aeiou]y$", word):
        return word[:-1] + ("ies" if ending == "s" else "i" + ending)
    if ending == "s":
        return word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if word.endswith("ic"):
        return word + "k" + ending
    if word.endswith("ie") and ending == "ing":
        return word[:-2] + "ying"
    if word.endswith("e") and not (ending == "ing" and word.endswith(("ee", "oe"))):
        return word[:-1] + ending
    return word + word[-1] * doubles + ending
