"""The languages, each in a folder of its own. README.md says what a folder holds."""

from typing import Literal

from kems.engine.languages.de import clues as de
from kems.engine.languages.en import clues as en
from kems.engine.languages.es import clues as es
from kems.engine.languages.fr import clues as fr
from kems.engine.languages.nb import clues as nb
from kems.engine.languages.nn import clues as nn
from kems.engine.languages.vocabulary import Vocabulary

Language = Literal["nb", "en", "de", "es", "fr", "nn"]

VOCABULARIES: dict[Language, Vocabulary] = {
    "nb": nb.VOCABULARY,
    "en": en.VOCABULARY,
    "de": de.VOCABULARY,
    "es": es.VOCABULARY,
    "fr": fr.VOCABULARY,
    "nn": nn.VOCABULARY,
}
