"""What the clue check knows of French, written for this game by a language model."""

from kems.engine.languages.fr import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
cours fils frais marais marché vers
"""

_IRREGULAR = """
beau//beaux,bel,belle,belles blanc/n/blanche,blanches caillou//cailloux corail//coraux
fou/n/folle,folles monsieur//messieurs nouveau//nouveaux,nouvel,nouvelle,nouvelles pneu//pneus
pou//poux travail//travaux vieux//vieil,vieille,vieilles vitrail//vitraux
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
        "n": "-s",  # noun
        "e": "-s -e -es",  # noun like lapin, lapine
        "f": "-s -esse -esses",  # noun like tigre, tigresse
        "v": "-s -er -é -ée -és -ées -ez -ent",  # noun that is also a verb, like danse
    },
    plain_endings="-s",
    likely_endings="-s -x -e -es -er -ee -ees -ez -ent -ons -ant -ait -ne -nes -ette -ettes",
    spelling=(
        (r"(au|eu)-s\b", r"\1x"),  # bateau, bateaux
        (r"al-s\b", "aux"),  # cheval, chevaux
        (r"(?<=[sxz])-s\b", ""),  # souris
        (r"e\+?-(?=[eéao])", ""),  # danse, danser
    ),
    suffixes="ment ments age ages tion tions eur eurs ier iers",
    articles="le la les un une des du de",
)
