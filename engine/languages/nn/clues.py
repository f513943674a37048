"""What the clue check knows of Nynorsk, written for this game by a language model."""

from kems.engine.languages.nn import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
under
"""

_IRREGULAR = """
barn/n/born,borna bror//broren,brør,brørne dotter//dottera,døtrer,døtrene far//faren,fedrar,fedrane
mann//mannen,menn,mennene mor//mora,mødrer,mødrene syster//systera,systrer,systrene
"""

VOCABULARY = Vocabulary(
    cards=words.CARDS,
    easy_cards=words.EASY_CARDS,
    illustrated=words.ILLUSTRATED,
    name_starts=words.NAME_STARTS,
    name_ends=words.NAME_ENDS,
    irregular=_IRREGULAR,
    lookalikes=_LOOKALIKES,
    endings={
        "m": "-en -ar -ane -ens",  # masculine noun
        "f": "-a -er -ene",  # feminine noun
        "n": "-et -a -ets",  # neuter noun
        "l": "-en -ens <-ar <-ane",  # noun like nøkkel
    },
    plain_endings="-en -et -ar -ane -ene",
    likely_endings="- -e -en -et -a -ar -er -ane -ene -s -ens -ets -ande -te -de -are -ast -aste"
    " <-ar <-ane <-er <-ene <-a",
    spelling=(
        (r"(.)\1?[ae]([lnr])<", r"\1\2"),  # "<" shortens the word: nøkkel, nøklar
        (r"([aeiouyæøå].*)e-", r"\1-"),  # eple, eplet, but tre, treet
        (r"(.)\1-(?=[td])", r"\1-"),  # kjenn, kjende
        (r"([^e])\+-(?=[ae])", r"\1\1-"),  # kam, kammen
        (r"(?:um)?\+?<", ""),  # museum, museet
    ),
    links="s e a",
    suffixes="ering eringa eringar leg lege bar bare",
    articles="ein ei eit å den det dei",
    is_guessed=False,  # A list's letters are too like Bokmål's.
)
